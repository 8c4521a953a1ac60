#include <gmock/gmock.h>

#include "support/cli.h"
#include "support/files.h"

namespace sekundant {
namespace {

TEST(Rulebook, ShowsAnIdOnlyWhereTheLabelDiffers) {
  const test::Scratch scratch;
  const std::string file =
      scratch.write("my.rules", "move удар_лапой(цель: enemy)\nwords:\n  цель en \"target\"\n");
  const auto shown = [&](const char* language, const char* format) {
    return test::run_cli({"rules", file, "--lang", language, "--format", format}).out;
  };
  EXPECT_THAT(shown("ru", "markdown"), testing::HasSubstr("**удар лапой**. цель — "));
  EXPECT_THAT(shown("ru", "bbcode"), testing::HasSubstr("[b]удар лапой[/b]. цель — "));
  EXPECT_THAT(shown("ru", "markdown"), testing::HasSubstr("** `yield`\n"));
  EXPECT_THAT(shown("en", "markdown"), testing::HasSubstr("**удар лапой**. target `цель` — "));
  EXPECT_THAT(shown("en", "markdown"), testing::HasSubstr("**yield**\n"));
}

}  // namespace
}  // namespace sekundant
