#include "front/cli/given_dice.h"

#include "base/text/unicode.h"
#include "base/typed/typed.h"
#include "engine/dice/handful.h"
#include "front/cli/files.h"

namespace sekundant::cli {

GivenDice::GivenDice(const Call& call)
    : seed_(call.has("seed") ? call.required("seed") : fresh_seed()), seeded_(seed_) {
  if (!call.has("dice")) return;
  std::vector<std::int64_t> faces;
  const std::string typed = replace_all(replace_all(call.required("dice"), " ", ","), ";", ",");
  for (const std::string_view face : split(typed, ',')) {
    if (trim(face).empty()) continue;
    faces.push_back(Call::place_of("dice").blame([&] { return typed_whole(face, 1, most_sides); }));
  }
  scripted_.emplace(std::move(faces));
}

void GivenDice::expect_all_used() const {
  if (scripted_) scripted_->expect_all_used();
}

}  // namespace sekundant::cli
