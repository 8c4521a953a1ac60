#include "tools/operations/given_dice.h"

#include "base/text/message.h"
#include "engine/dice/handful.h"
#include "engine/odds/effort.h"

namespace sekundant::ops {

Parameter seed_parameter(const Text& about) { return {"seed", Type::text, about}; }

Parameter faces_parameter(const Text& about) {
  return Parameter("dice", Type::wholes, about).between(1, most_sides).as_flag("dice", "FACES");
}

std::string seed_in(const Request& request) {
  return request.text("seed").empty() ? request.front_end().fresh_seed() : request.text("seed");
}

std::string sampling_seed(const Request& request) {
  return request.text("seed").empty() ? "sekundant" : request.text("seed");
}

GivenDice::GivenDice(const std::string& seed, std::int64_t most) : seeded_(seed), most_(most) {}

GivenDice::GivenDice(const Request& request, const std::string& seed)
    : GivenDice(seed, request.front_end().limits().dice) {
  if (request.has("dice")) scripted_.emplace(request.wholes("dice"));
}

std::int64_t GivenDice::roll(std::int64_t sides) {
  if (++rolled_ > most_) throw TooLarge(message("operations.too_many_dice", most_));
  return scripted_ ? scripted_->roll(sides) : seeded_.roll(sides);
}

void GivenDice::expect_all_used() const {
  if (scripted_) scripted_->expect_all_used();
}

}  // namespace sekundant::ops
