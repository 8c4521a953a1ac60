// What users typed must come out as mere text, whichever command writes it and in whichever format.
#include <gmock/gmock.h>

#include "base/report/report.h"
#include "base/text/unicode.h"
#include "support/cli.h"
#include "support/files.h"

namespace sekundant {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;
using Words = std::vector<std::string>;

const std::string marked_up = "=<x>[x]";
// An escape sequence, and U+202E, which turns a line round.
const std::string controls = "\x1B[2J" + to_utf8(0x202E);

class TextStaysText : public ::testing::Test {
 protected:
  test::Ran in_club(Words words) const {
    words.insert(words.end(), {"--club", scratch.path("club.db")});
    return test::run_cli(words);
  }

  static void expect_harmless(const std::string& output) {
    EXPECT_THAT(output, Not(HasSubstr("\x1B")));
    EXPECT_THAT(output, Not(HasSubstr(to_utf8(0x202E))));
  }

  std::string rules_file(const std::string& name) const {
    return scratch.write(name + ".rules",
                         "rules \"T" + controls + "\" # " + controls + "\nfight:\n    draw\n");
  }

  test::Scratch scratch;
  std::string fight = scratch.write("f.toml", "rules='clans'\nfighter=[{name='" + marked_up +
                                                  "', health=4, strength=1, defence=1, damage=4}, {name='B', "
                                                  "health=4, strength=1, defence=1, damage=4}]");
};

TEST_F(TextStaysText, InEveryFormatOfEveryPage) {
  in_club({"fight", "open", fight});
  in_club({"fight", "start", "1", "--phrase", marked_up});
  in_club({"rolls", "add", "d6", "--who", marked_up, "--for", marked_up});
  const std::string proof = scratch.write("proof.json", in_club({"fight", "export", "1"}).out);
  for (const Words& command : std::vector<Words>{{"play", fight, "--seed", controls},
                                                 {"balance", fight, "--rules", "clans"},
                                                 {"verify", proof},
                                                 {"club", "export", "--club", scratch.path("club.db")}}) {
    for (const auto& [flag, escaped] :
         std::vector<std::pair<std::string, std::string>>{{"--json", marked_up},
                                                          {"--format=text", marked_up},
                                                          {"--format=html", "=&lt;x&gt;[x]"},
                                                          {"--format=markdown", R"(=\<x\>\[x\])"},
                                                          {"--format=bbcode", "=<x>［x］"}}) {
      SCOPED_TRACE(command[0] + " " + flag);
      Words words = command;
      words.push_back(flag);
      const std::string out = test::run_cli(words).out;
      expect_harmless(out);
      EXPECT_THAT(out, HasSubstr(escaped));
      EXPECT_TRUE(escaped == marked_up || out.find(marked_up) == out.npos);
    }
  }
}

TEST_F(TextStaysText, InARuleFileThatIsPrinted) {
  const std::string rules = rules_file(controls);
  for (const Words& words : std::vector<Words>{
           {"rules", rules, "--source"}, {"rules", rules, "--json"}, {"new", rules}, {"check", rules}}) {
    const test::Ran ran = test::run_cli(words);
    EXPECT_EQ(ran.status, 0) << ran.err;
    expect_harmless(ran.out + ran.err);
  }
}

TEST_F(TextStaysText, InAFigure) {
  const std::string plot = scratch.path("plot.svg");
  test::run_cli({"odds", fight, "--plot", plot});
  EXPECT_THAT(test::content_of(plot), ::testing::AllOf(HasSubstr("&lt;x&gt;"), Not(HasSubstr("<x>"))));
  EXPECT_EQ(printable(to_utf8(0xFFFE) + to_utf8(0xFFFF)), "\uFFFD\uFFFD") << "XML forbids these";
}

TEST_F(TextStaysText, InCsv) {
  const auto csv = [](const Words& row) { return Report{.table = {row}}.csv(); };
  EXPECT_EQ(csv({"=A1", "+7", "-1+2", "@x", "\t=A1", "\r=A1"}), "'=A1,'+7,'-1+2,'@x, '=A1,\uFFFD=A1\n");
  EXPECT_EQ(csv({"a;=A1", "a,\"b\"", "a-b=c", ""}), "a;'=A1,\"a,\"\"b\"\"\",a-b=c,\n");
  EXPECT_EQ(csv({"-3", "-0.5", "-1/2", "-1e-07"}), "-3,-0.5,-1/2,-1e-07\n");
}

TEST_F(TextStaysText, InTheNameOfAPublishedFile) {
  for (const char* name : {"..", "a\\b", "index.html", "a?"})
    EXPECT_THAT(in_club({"club", "rules", "--add", rules_file(name)}).err, HasSubstr("address")) << name;
  EXPECT_EQ(in_club({"club", "rules", "--add", rules_file("дуэль v1.2")}).status, 0);
  EXPECT_EQ(in_club({"publish", scratch.path("site")}).status, 0);
  EXPECT_TRUE(std::filesystem::exists(scratch.path("site/rules/дуэль v1.2/index.html")));
}

}  // namespace
}  // namespace sekundant
