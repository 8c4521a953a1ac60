// What all commands share: flags, help, languages, exit statuses and files.
#include <gmock/gmock.h>

#include <map>
#include <sstream>

#include "front/cli/commands.h"
#include "front/cli/files.h"
#include "support/cli.h"
#include "support/files.h"

namespace sekundant::cli {
namespace {

using test::run_cli;
using ::testing::AllOf;
using ::testing::HasSubstr;

std::string complaint(const std::vector<std::string>& arguments, const std::string& input = {}) {
  const test::Ran ran = run_cli(arguments, input);
  EXPECT_EQ(ran.status, 2);
  EXPECT_EQ(ran.out, "");
  return ran.err;
}

TEST(Frame, EveryCommandHasHelpInEveryLanguage) {
  for (const Command& command : all_commands()) {
    const std::size_t space = command.name.find(' ');
    std::vector<std::string> words{"--help", "--lang", "uk", command.name.substr(0, space)};
    if (space != std::string::npos) words.push_back(command.name.substr(space + 1));
    EXPECT_THAT(run_cli(words).out,
                AllOf(HasSubstr("sekundant " + command.name), HasSubstr(command.summary.in(Language::uk))));
  }
  EXPECT_THAT(run_cli({}).out, HasSubstr("play FIGHT"));
  EXPECT_THAT(run_cli({"play", "—help"}).out, HasSubstr("--seed"));
  EXPECT_THAT(run_cli({"fight"}).out, HasSubstr("fight abandon ID"));
  EXPECT_THAT(run_cli({"--version"}).out, ::testing::MatchesRegex("sekundant [0-9]+\\.[0-9]+\\.[0-9]+\n"));
}

TEST(Frame, ExplainsMisuse) {
  EXPECT_THAT(complaint({"paly"}), HasSubstr("“play”?"));
  EXPECT_THAT(complaint({"fight", "strat"}), HasSubstr("“fight start”?"));
  EXPECT_THAT(complaint({"play", "f", "--sed", "1"}), HasSubstr("“--seed”?"));
  EXPECT_THAT(complaint({"play", "--lang=ru"}), HasSubstr("Нужно указать FIGHT"));
  EXPECT_THAT(complaint({"play", "—lang", "ru"}), HasSubstr("Нужно указать FIGHT"));
  EXPECT_THAT(complaint({"play", "f", "g"}), HasSubstr("“g” is one word too many"));
  EXPECT_THAT(complaint({"play", "f", "--seed", "--json"}), HasSubstr("--seed needs a value"));
  EXPECT_THAT(complaint({"play", "f", "--json", "—json"}), HasSubstr("twice"));
  EXPECT_THAT(complaint({"play", "f", "--json=1"}), HasSubstr("takes no value"));
  EXPECT_THAT(complaint({"play", "f", "--json", "--format", "html"}), HasSubstr("together"));
  EXPECT_THAT(complaint({"play", "f", "--forum", "phbb"}), HasSubstr("“phpbb”?"));
  EXPECT_THAT(complaint({"play", "f", "--lang", "de"}), HasSubstr("en, ru or uk"));
  EXPECT_THAT(complaint({"play", "--", "--no\x1B"}),
              HasSubstr("Cannot read --no\uFFFD: there is no such file"));
  EXPECT_THAT(complaint({"play", "."}), HasSubstr("is a folder"));
}

TEST(Frame, LimitsTheSizeOfAFile) {
  EXPECT_THAT(complaint({"play", "-"}, std::string(largest_file, '#')), HasSubstr("does not name its rules"));
  EXPECT_THAT(complaint({"play", "-"}, std::string(largest_file + 1, '#')), HasSubstr("8 MiB"));
}

TEST(Frame, FindsRulesAndTheirPartsBesideTheFight) {
  const test::Scratch scratch;
  scratch.write("mine.rules", "\uFEFFrules \"Mine\"\r\nuse \"part\"\r\n");
  scratch.write("part.rules", "fight:\n    draw\n");
  for (const std::string rules : {"mine.rules", "./mine.rules", "mine"}) {
    const std::string fight =
        scratch.write("f.toml", "rules='" + rules + "'\nfighter=[{name='A'}, {name='B'}]");
    EXPECT_EQ(run_cli({"play", fight, "--json"}).json()["rules"], "mine");
  }
  EXPECT_THAT(complaint({"play", scratch.write("g.toml", "rules='gone.rules'")}),
              HasSubstr("gone.rules: there is no such file"));
}

TEST(Frame, FailsIfTheResultCannotBeWritten) {
  std::istringstream in;
  std::ostream full(nullptr);
  std::ostringstream err;
  EXPECT_EQ(run(all_commands(), {"--version"}, {in, full, err}), 1);
  EXPECT_THAT(err.str(), HasSubstr("could not be written"));
}

TEST(Frame, TakesTheLanguageFromTheLocale) {
  const auto language = [](std::map<std::string, const char*> variables) {
    return language_of_environment([&](const char* name) { return variables[name]; });
  };
  EXPECT_EQ(language({{"LANG", "uk_UA.UTF-8"}}), Language::uk);
  EXPECT_EQ(language({{"LANGUAGE", "be:ru"}, {"LANG", "uk_UA"}}), Language::ru);
  EXPECT_EQ(language({{"LANGUAGE", ""}, {"LC_ALL", "C.UTF-8"}, {"LANG", "ru_RU"}}), Language::en);
}

}  // namespace
}  // namespace sekundant::cli
