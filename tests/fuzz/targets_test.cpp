// A short, repeatable run of the fuzz targets. It tells most under the sanitizers.
#include "fuzz/targets.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>

#include "engine/dice/generator.h"
#include "fuzz/seeds.h"

namespace sekundant::test {
namespace {

std::string changed(std::string text, const std::string& donor, Generator& random) {
  constexpr std::array<std::string_view, 14> pieces{
      "0",    "-1", "1.5",    "99999999999999999999", "(", "[", "{", "\"", "\n", "    ", "ё",
      "\xd0", "\t", {"\0", 1}};
  const std::size_t at = random.below(text.size());
  const std::size_t length = 1 + random.below(12);
  const std::size_t digit = text.find_first_of("0123456789", at);
  switch (random.below(5)) {
    case 0: return text.erase(at, length);
    case 1: return text.insert(at, pieces[random.below(pieces.size())]);
    case 2: return text.replace(at, length, donor, random.below(donor.size()), length);
    case 3:
      return digit == std::string::npos ? text : text.replace(digit, 1, std::to_string(random.below(30)));
    default: {
      const std::size_t line = text.rfind('\n', at) + 1;
      return text.erase(line, text.find('\n', line) - line);
    }
  }
}

class FuzzTarget : public ::testing::TestWithParam<const char*> {};

TEST_P(FuzzTarget, TakesOrRefusesChangedInputAndNothingElse) {
  const std::vector<std::string> seeds = seeds_for(GetParam());
  // A target that refused everything would be fuzzed in vain.
  EXPECT_GT(2 * std::ranges::count_if(seeds, [](const std::string& seed) { return feed(GetParam(), seed); }),
            std::ssize(seeds));
  Generator random(GetParam());
  int refused = 0;
  const int trials = std::string_view(GetParam()) == "odds" ? 80 : 300;
  for (int trial = 0; trial < trials; ++trial) {
    const std::string& donor = seeds[random.below(seeds.size())];
    const std::string input = changed(seeds[trial % seeds.size()], donor, random);
    EXPECT_NO_THROW(refused += feed(GetParam(), input) ? 0 : 1) << input;
  }
  EXPECT_GT(refused, 0);
}

INSTANTIATE_TEST_SUITE_P(Seeded, FuzzTarget,
                         ::testing::Values("rules", "odds", "dice", "fight", "roster", "proof"),
                         [](const auto& each) { return std::string(each.param); });

}  // namespace
}  // namespace sekundant::test
