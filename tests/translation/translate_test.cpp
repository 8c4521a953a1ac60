#include "tools/translation/translate.h"

#include <gmock/gmock.h>

#include "base/text/unicode.h"
#include "engine/dice/sources.h"
#include "engine/program/disassembler.h"
#include "support/cli.h"
#include "support/fights.h"
#include "support/files.h"
#include "support/problems.h"
#include "tools/fight_file/examples.h"
#include "tools/rule_check/rule_check.h"

namespace sekundant {
namespace {

using testing::HasSubstr;

std::vector<SourceFile> translated(std::vector<SourceFile> sources, Language language) {
  sources.front().text = translate(sources, language);
  return sources;
}

std::string translated_text(const std::string& text, Language language) {
  return translate(compile_rules({"my.rules", text}).sources, language);
}

// Without the lines that quote the source.
std::string code_of_program(const Program& program) {
  const std::string listing = disassemble(program);
  std::string code;
  for (const std::string_view line : split(listing, '\n')) {
    if (line.find(".rules:") == std::string_view::npos) code.append(line).append("\n");
  }
  return code;
}

std::vector<bool> examples_of(const std::shared_ptr<const Program>& program) {
  std::vector<bool> passed;
  for (const ExampleResult& result : run_examples(program, Date{20'000}, [] {}))
    passed.push_back(result.passed());
  return passed;
}

TEST(Translate, EveryRuleFileOfTheProjectIsTheSameProgramInEachLanguageAndBack) {
  int programs = 0;
  for (const char* folder : {"rules", "tests"}) {
    for (const auto& entry : std::filesystem::recursive_directory_iterator(test::project_path(folder))) {
      if (entry.path().extension() != ".rules" || entry.path().stem() == "broken") continue;
      SCOPED_TRACE(entry.path().string());
      const Compilation original =
          compile_rules({"my.rules", test::content_of(entry.path())}, [&](const std::string& name) {
            const auto part = entry.path().parent_path() / (name + ".rules");
            return std::filesystem::exists(part) ? std::optional(test::content_of(part)) : std::nullopt;
          });
      programs += original.program ? 1 : 0;
      for (const Language language : {Language::ru, Language::uk}) {
        const std::vector<SourceFile> there = translated(original.sources, language);
        const std::vector<SourceFile> back = translated(there, Language::en);
        if (std::string_view(folder) == "rules") {
          EXPECT_EQ(back.front().text, original.sources.front().text);
        }
        if (!original.program) continue;
        for (const auto* sources : {&there, &back}) {
          const auto program = compile_pinned(*sources).program_or_throw();
          EXPECT_EQ(code_of_program(*program), code_of_program(*original.program));
          EXPECT_EQ(examples_of(program), examples_of(original.program));
          EXPECT_TRUE(std::ranges::equal(
              program->lexicon.sentences, original.program->lexicon.sentences,
              [](const auto& one, const auto& other) { return one.first == other.first; }));
        }
      }
    }
  }
  EXPECT_GE(programs, 18);
}

TEST(Translate, KeepsNamesSentencesCommentsAndLayout) {
  const std::string english = R"(# if this is a comment
each fighter starts with:
	здоровье   =  4d6kh3    # out when
out when здоровье <= 0
effect яд for 2 turns
move удар(цель: enemy):
  say "{actor} is in {if цель is out then 1 else 2|pace|paces}"
  x = if yes
      then (2)d(6)cs>=(4)f1 else count(enemies where здоровье < 3)
  цель gains яд for 21 turns
)";
  const std::string russian = R"(язык: русский
# if this is a comment
в начале у каждого:
	здоровье   =  4к6лучш3    # out when
выбывает, если здоровье <= 0
эффект яд на 2 хода
ход удар(цель: враг):
  написать "{боец} is in {если цель это вне_боя, то 1, иначе 2|pace|paces}"
  x = если да
      то (2)к(6)усп>=(4)пров1, иначе сколько(враги, где здоровье < 3)
  цель получает яд на 21 ход
)";
  EXPECT_EQ(translated_text(english, Language::ru), russian);
  EXPECT_EQ(translated_text(russian, Language::en), english);
  EXPECT_EQ(translated_text(translated_text(russian, Language::uk), Language::ru), russian);
}

TEST(Translate, LeavesAnAuthorHisOwnWords) {
  const std::string rules =
      "sheet:\n  команда: whole\nmove удар:\n  for each боец in team:\n    say \"{actor} {боец.команда}\"\n";
  EXPECT_THAT(translated_text(rules, Language::ru),
              HasSubstr("боец из группы свои:\n    написать \"{ходящий} {боец.команда}\""));
  for (const auto& [text, name] : std::vector<std::pair<std::string, std::string>>{
           {"sheet:\n  левша: да or нет\nmove hit", "“да”"}, {"fight:\n  к1 = 2\n  say \"{к1}\"", "“к1”"}}) {
    EXPECT_THAT(test::problem_of([&] { translated_text(text, Language::ru); }), HasSubstr(name));
  }
  EXPECT_THAT(test::problem_of([] { translated_text("to ничья: say \"x\"\nfight: ничья", Language::ru); }),
              HasSubstr("the rules would change"));
  EXPECT_THAT(test::problem_of([] { translated_text("fight:\n  x = = 1", Language::ru); }),
              HasSubstr("my.rules:2:7"));
  EXPECT_THAT(test::run_cli({"translate", "trg", "--to", "de"}).err, HasSubstr("en, ru or uk"));
}

class ReadersCopy : public testing::TestWithParam<std::string> {};

TEST_P(ReadersCopy, IsOneFileInThatLanguageAndPlaysAlike) {
  const auto original = shipped_rules(GetParam());
  const auto fought = [](const std::shared_ptr<const Program>& program) {
    std::optional<Referee> referee;
    play_example(program, program->examples.front().fight, Date{20'000}, referee);
    SeededDice dice("on");
    referee->follow_tactics(dice);
    return std::pair(referee->dice(), referee->winner());
  };
  for (const Language language : languages) {
    const std::string text = readers_copy(*original, language);
    SCOPED_TRACE(text);
    EXPECT_THAT(text, testing::Not(HasSubstr("parts/")));
    const Compilation copy = compile_rules({"copy.rules", text});
    EXPECT_EQ(copy.report(Diagnostic::Level::warning).in(Language::en), "");
    EXPECT_THAT(examples_of(copy.program_or_throw()), testing::Each(true));
    EXPECT_EQ(fought(copy.program), fought(original));
    if (language == Language::en) continue;
    EXPECT_THAT(text, testing::Not(testing::ContainsRegex("[A-Za-z]{3}|_2")));
    // Its fields have other names, so it cannot share the original's characters.
    EXPECT_NE(copy.program->club.characters, original->club.characters);
  }
}

INSTANTIATE_TEST_SUITE_P(Shipped, ReadersCopy, testing::ValuesIn(shipped_rule_names()));

}  // namespace
}  // namespace sekundant
