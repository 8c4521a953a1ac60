#include "fuzz/targets.h"

#include <gtest/gtest.h>

#include "support/files.h"

namespace sekundant::test {
namespace {

// A target that refused everything would be fuzzed in vain.
TEST(FuzzTargets, AcceptGoodInput) {
  EXPECT_TRUE(feed("rules", content_of(project_path("rules/trg.rules"))));
  EXPECT_TRUE(feed("dice", "4d6kh3 + 2"));
  EXPECT_TRUE(feed("fight", content_of(project_path("examples/clans.toml"))));
  EXPECT_TRUE(feed("roster", "name;health;strength;defence;damage\nA;9/36;8;12;6/9/12"));
  EXPECT_TRUE(feed("proof", content_of(project_path("tests/club/formats/1/melee.json"))));
}

}  // namespace
}  // namespace sekundant::test
