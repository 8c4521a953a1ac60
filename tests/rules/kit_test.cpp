// Laws that every shipped rule set obeys. A new file in rules/ is tested here without being named.
#include <gmock/gmock.h>

#include <algorithm>

#include "base/markup/render.h"
#include "base/text/message.h"
#include "base/text/unicode.h"
#include "engine/dice/sources.h"
#include "engine/language/compile.h"
#include "support/cli.h"
#include "support/fights.h"
#include "support/files.h"
#include "tools/fight_file/fight.h"
#include "tools/fight_file/play.h"
#include "tools/rule_check/made_up.h"
#include "tools/rules_page/descriptions.h"
#include "tools/rules_page/rules_page.h"

namespace sekundant {
namespace {

class RuleSet : public testing::TestWithParam<std::string> {
 protected:
  std::shared_ptr<const Program> program = shipped_rules(GetParam());
  std::string example = test::project_path("examples/" + GetParam() + ".toml");
};

INSTANTIATE_TEST_SUITE_P(Shipped, RuleSet, testing::ValuesIn(shipped_rule_names()),
                         [](const auto& named) { return replace_all(named.param, "-", "_"); });

struct RandomFight {
  Referee referee;
  std::vector<Document> moves;
};

std::optional<RandomFight> random_fight(const std::shared_ptr<const Program>& program, DiceSource& dice) {
  std::optional<RandomFight> fight;
  try {
    fight.emplace(Referee(program, made_up_lineup(*program, dice)));
  } catch (const Problem& problem) {
    EXPECT_NE(problem.field, "") << problem.what();
    return std::nullopt;
  }
  Referee& referee = fight->referee;
  referee.start(dice);
  for (int choice = 0; choice < 40 && referee.choice() != nullptr; ++choice) {
    std::vector<LegalMove> legal = referee.legal_moves();
    std::ranges::move(referee.legal_checks_of(0), std::back_inserter(legal));
    if (dice.roll(10) > 1) {
      std::erase_if(legal, [&](const LegalMove& move) {
        return program->moves[move.move].kind == Move::Kind::courtesy;
      });
    }
    const Declaration move = made_up_move(referee, legal, dice);
    // A game master's event may have a parameter that the list could not try.
    if (!move.actor && !referee.allows(move)) continue;
    fight->moves.push_back(document_of(scope_of(referee), move));
    referee.declare(move, dice);
  }
  return fight;
}

void expect_every_die_shown_once(const Referee& referee) {
  std::vector<Die> shown;
  for (const Event& event : referee.events()) shown.insert(shown.end(), event.dice.begin(), event.dice.end());
  EXPECT_TRUE(std::ranges::is_permutation(shown, referee.dice()));
}

void expect_changes_add_up(const Referee& referee) {
  for (int fighter = 0; fighter < referee.machine().fighter_count(); ++fighter) {
    for (std::size_t pool = 0; pool < referee.program().pools.size(); ++pool) {
      Number value = referee.starting_pools()[fighter][pool].number;
      for (const Event& event : referee.events()) {
        if (event.kind != Event::Kind::change || event.fighter != fighter ||
            event.name != referee.program().pools[pool].id)
          continue;
        EXPECT_EQ(std::exchange(value, event.value.number), event.before.number);
      }
      EXPECT_EQ(value, referee.pools_of(fighter)[pool].number);
    }
  }
}

void expect_fair_outcome(const Referee& referee) {
  std::set<std::string> standing;
  for (int fighter = 0; const Sheet& sheet : referee.lineup().fighters) {
    if (referee.machine().status_of(fighter++) == Status::standing) standing.insert(sheet.side);
  }
  if (referee.winner()) {
    EXPECT_TRUE(standing.contains(sides_of(referee.lineup())[*referee.winner()]));
  }
  if (referee.program().has_winner && standing.size() == 1) {
    EXPECT_TRUE(referee.winner());
  }
}

// Through the stored forms, as a club keeps a fight.
void expect_same_replay(const RandomFight& fight) {
  const auto program = compile_pinned(fight.referee.program().sources).program_or_throw();
  Lineup first = fight.referee.lineup();
  first.fighters.resize(fight.referee.first_fighters());
  Referee replay(program, read_lineup(*program, document_of(*program, first), {}));
  std::vector<std::int64_t> faces;
  for (const Die& die : fight.referee.dice()) faces.push_back(die.value);
  ScriptedDice dice(faces);
  play_moves(replay, fight.moves, dice);
  dice.expect_all_used();
  EXPECT_EQ(test::protocol_of(replay), test::protocol_of(fight.referee));
}

TEST_P(RuleSet, RandomFightsObeyTheGeneralLaws) {
  SeededDice dice(GetParam());
  int fought = 0;
  for (int trial = 0; trial < 40; ++trial) {
    const auto fight = random_fight(program, dice);
    if (!fight) continue;
    ++fought;
    SCOPED_TRACE(test::protocol_of(fight->referee));
    expect_every_die_shown_once(fight->referee);
    expect_changes_add_up(fight->referee);
    expect_fair_outcome(fight->referee);
    expect_same_replay(*fight);
  }
  EXPECT_GT(fought, 20);
}

TEST_P(RuleSet, HasExamplesThatPassAndNoWarningsFromTheCompiler) {
  EXPECT_EQ(compile_pinned(program->sources).report(Diagnostic::Level::warning).in(Language::en), "");
  EXPECT_FALSE(program->examples.empty());
  EXPECT_EQ(test::run_cli({"check", GetParam()}).status, 0);
}

// The page ends with the rule text under its labels, so whatever is untranslated would be in Latin letters.
TEST_P(RuleSet, IsWhollyTranslated) {
  std::vector<std::string> sentences = program->about;
  for (const Note& note : program->notes) {
    if (note.kind == Note::Kind::say) sentences.push_back(note.text);
  }
  for (const Language language : {Language::ru, Language::uk}) {
    for (const std::string& sentence : sentences)
      EXPECT_NE(program->lexicon.sentence(sentence).in(language), sentence);

    EXPECT_THAT(render_text(rulebook_page(program, language), language),
                testing::Not(testing::ContainsRegex("[A-Za-z]{3}")));
  }
}

TEST_P(RuleSet, DescribesAllThatAPlayerMeets) {
  const syntax::Rules rules = syntax_of(*program);
  const Descriptions descriptions(*program, rules);
  EXPECT_GT(rules.about.size(), 1);
  EXPECT_THAT(descriptions.warnings(), testing::IsEmpty());
  const auto expect_described = [&](const auto& declared) {
    for (const auto& one : declared) EXPECT_FALSE(descriptions.of(one.name).empty()) << one.name.text;
  };
  expect_described(rules.moves);
  expect_described(rules.sheet);
  expect_described(rules.settings);
  expect_described(rules.effects);
  for (const Language language : languages) {
    const std::string page = render_text(rulebook_page(program, language, RulebookDepth::summary), language);
    EXPECT_EQ(page.find_first_of("_{}"), std::string::npos) << page;
    EXPECT_THAT(page, testing::HasSubstr(message("rulebook.example").in(language)));
  }
}

TEST_P(RuleSet, TranscriptIsAsItWasLastRead) {
  const char* language = GetParam() == "trg" || GetParam() == "pack" ? "uk" : "ru";
  test::expect_golden("tests/rules/transcripts/" + GetParam() + ".txt",
                      test::run_cli({"play", example, "--seed", "5", "--lang", language}).out + "\n" +
                          test::run_cli({"play", example, "--seed", "5", "--lang", "en", "--brief"}).out);
}

TEST_P(RuleSet, HasItsPageInTheDocs) {
  test::expect_golden(
      "docs/rules/" + GetParam() + ".md",
      render_markdown(rulebook_page(program, Language::en, RulebookDepth::summary), Language::en));
}

}  // namespace
}  // namespace sekundant
