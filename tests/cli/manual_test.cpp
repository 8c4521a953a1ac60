#include <gmock/gmock.h>

#include <cstdlib>

#include "support/cli.h"
#include "support/files.h"

namespace sekundant {
namespace {

TEST(Manual, HasEachCommandWithItsFlags) {
  const std::string page = test::run_cli({"manual"}).out;
  EXPECT_THAT(page, testing::HasSubstr(".SS\n\\&sekundant fight move ID\n"));
  EXPECT_THAT(page, testing::HasSubstr(".TP\n\\&\\-\\-seed TEXT\n"));
}

TEST(Manual, BashCompletesCommandsAndFlagsAndLeavesFilesToItself) {
  const test::Scratch scratch;
  const std::string script = scratch.write("try.sh", test::run_cli({"completion"}).out + R"(
try() { COMP_WORDS=(sekundant "$@"); COMP_CWORD=$#; COMPREPLY=(); _sekundant sekundant "${!#}"; echo "${COMPREPLY[*]}"; }
try pl; try fight op; try play duel.toml --br; try play du
)");
  ASSERT_EQ(std::system(("bash " + script + " > " + scratch.path("out")).c_str()), 0);
  EXPECT_EQ(test::content_of(scratch.path("out")), "play\nopen\n--brief\n\n");
}

}  // namespace
}  // namespace sekundant
