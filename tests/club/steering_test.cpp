// Each row of the table in docs/proofs.md of who can foresee or steer what, really tried.
//
// Whoever holds the file tries a thing on a copy of it. He can steer with it if two tries give different
// dice.
#include <set>

#include "base/document/parse.h"
#include "club/fixture.h"
#include "club/state/backup.h"
#include "club/state/rolls.h"
#include "tools/proof/continuation.h"
#include "tools/proof/crypto.h"
#include "tools/proof/verify.h"
#include "tools/record_report/record_report.h"

namespace sekundant::club {
namespace {

// Dice so large that two tries agree only if they are the same dice.
constexpr const char* range_rules = R"(rules "Range"
fighters: 2

each fighter starts with:
    score = 0

move shoot(far: number = 1):
    actor.score += d1000000000

move throw(sides: whole 1..1000000000):
    actor.score += d(sides)

move wait:
    say "{actor} waits."

event gust(force: number = 1):
    speed = d1000000000
    say "A gust of {speed}."

event remark:
    say "Nothing happens."

fight:
    wind = d1000000000
    say "The wind is {wind}."
    repeat 50 rounds:
        anyone moves
    draw
)";

std::string last_dice(const Fight& fight) { return fight.record.entries().back()["dice"].json(); }

Fight declare(Club& in, const std::string& fields, const std::string& phrase = {}) {
  return make_move(in, 1, table_of(fields), phrase);
}

std::string shot(Club& in, const std::string& actor = "A", const std::string& phrase = {}) {
  return last_dice(declare(in, "actor='" + actor + "', action='shoot'", phrase));
}

std::string seal_in(Club& in, const std::string& phrase) {
  return proof::seal_of(load_fight(in, 1).record.commitment(), phrase);
}

// The parameter says whether the fight is sealed.
class Steering : public ClubTest, public ::testing::WithParamInterface<bool> {
 protected:
  void SetUp() override {
    adopt("range", range_rules);
    adopt("guess", own_rules);
  }

  void open_under(const std::string& rules) {
    Terms terms = terms_of("rules='" + rules + "'\nfighter=[{name='A'}, {name='B'}]");
    terms.sealed = GetParam();
    open_fight(club, terms);
  }

  static void hand_in_seals(Club& in, const std::string& first, const std::string& second) {
    if (!GetParam()) return;
    hand_in_seal(in, 1, "A", seal_in(in, first));
    hand_in_seal(in, 1, "B", seal_in(in, second));
  }

  static Fight make_ready(Club& in, const std::string& first = "a", const std::string& second = "b") {
    hand_in_seals(in, first, second);
    give_phrase_and_start(in, 1, "A", first);
    return give_phrase_and_start(in, 1, "B", second);
  }

  void begin_under(const std::string& rules) {
    open_under(rules);
    make_ready(club);
  }

  std::string backed_up() {
    std::string file = scratch.path("copy" + std::to_string(++copies) + ".db");
    back_up(club, file);
    return file;
  }

  std::string on_copy(const std::function<std::string(Club&)>& work) {
    Club copy(backed_up(), [this] { return now; });
    return work(copy);
  }

  // How many different results the tries give.
  std::size_t outcomes_of(const std::function<std::string(Club&, const std::string&)>& attempt) {
    std::set<std::string> results;
    for (const std::string choice : {"1", "2", "3"})
      results.insert(on_copy([&](Club& copy) { return attempt(copy, choice); }));
    return results.size();
  }

  int copies = 0;
};

INSTANTIATE_TEST_SUITE_P(OpenAndSealed, Steering, ::testing::Bool());

TEST_P(Steering, AProofFromBeforeARestoreForetellsNothing) {
  begin_under("range");
  const std::string backup = backed_up();
  const std::string undone = shot(club);
  const Document public_proof = fight_proof(club, 1);

  restore(club, backup, true);
  EXPECT_THAT(problem_of([&] { shot(club); }), HasSubstr("fresh phrases"));
  if (GetParam()) {
    EXPECT_THAT(problem_of([&] { make_ready(club); }), HasSubstr("everyone knows it"));
  }
  make_ready(club, "c", "d");
  EXPECT_NE(shot(club), undone);
  const Document later = fight_proof(club, 1);
  EXPECT_THAT(later.json(), Not(HasSubstr(public_proof["entries"].items().back()["link"].text())));
  EXPECT_THAT(proof::continuation_of(public_proof, later).words.in(Language::en),
              HasSubstr("one shows a restore"));
  expect_provable(1);
}

TEST_P(Steering, ADownloadHasNoSecretAndNoHiddenMoveAndStillRestores) {
  begin_under("guess");
  make_move(club, 1, table_of("actor='A', action='hide', hand='sinister', description='a hidden wink'"), {},
            {"mine"});
  add_roll(club, {"A", "later", "d1000000000"});
  const std::string download = download_of(club);
  const std::vector<SqlRow> secrets = club.database().query(
      "SELECT secret FROM fights UNION SELECT secret FROM rolls UNION SELECT next_roll_secret FROM keys "
      "UNION SELECT "
      "secret FROM requests UNION SELECT json_extract(secret, '$.salt') FROM secret_moves UNION SELECT 'a "
      "hidden wink'");
  ASSERT_EQ(secrets.size(), 6U);
  const std::string backup = test::content_of(backed_up());
  for (const SqlRow& secret : secrets) {
    EXPECT_NE(backup.find(secret[0].text()), std::string::npos);
    EXPECT_EQ(download.find(secret[0].text()), std::string::npos) << secret[0].text();
  }

  // Put to use as it is, and restored.
  Club used(scratch.write("used.db", download), [this] { return now; });
  const Number foretold = throw_roll(used, 1, "now").outcome()->total;
  EXPECT_NE(on_copy([](Club& copy) { return throw_roll(copy, 1, "now").outcome()->total.to_string(); }),
            foretold.to_string());
  restore(club, scratch.write("download.db", download));
  for (Club* one : {&used, &club}) {
    EXPECT_EQ(make_ready(*one, "c", "d").record.awaited().size(), 2U);
    EXPECT_EQ(leave_to_tactics(*one, 1).record.stage(), proof::Stage::over);
    EXPECT_TRUE(proof::verify(fight_proof(*one, 1)).fight);
    check_club(*one);
  }
}

TEST_P(Steering, TheHolderForeseesUnlessAPhraseIsYetToCome) {
  open_under("range");
  const std::string guessed = on_copy([](Club& copy) { return last_dice(make_ready(copy, "a", "a guess")); });
  hand_in_seals(club, "a", "b");
  give_phrase(club, 1, "A", "a");
  const std::string known =
      on_copy([](Club& copy) { return last_dice(give_phrase_and_start(copy, 1, "B", "b")); });
  EXPECT_EQ(last_dice(give_phrase_and_start(club, 1, "B", "b")), known);
  EXPECT_NE(known, guessed);

  const std::string next = on_copy([](Club& copy) { return shot(copy); });
  if (!GetParam()) {
    EXPECT_NE(on_copy([](Club& copy) { return shot(copy, "A", "unforeseen"); }), next);
  }
  EXPECT_EQ(shot(club), next);
}

TEST_P(Steering, TheHolderReadsSecretMoves) {
  begin_under("guess");
  declare(club, "actor='A', action='hide', hand='sinister', description='a hidden wink'");
  EXPECT_THAT(fight_proof(club, 1).json(), Not(HasSubstr("a hidden wink")));
  EXPECT_THAT(Database(backed_up()).value("SELECT secret FROM secret_moves").text(),
              HasSubstr("a hidden wink"));
}

TEST_P(Steering, NoCorrectionEventDescriptionOrFreeNumberReachesADie) {
  begin_under("range");
  // So that the count of the tries differs too.
  const auto meddle = [](Club& copy, const std::string& choice) {
    for (int time = 0; time < std::stoi(choice); ++time) {
      declare(copy, "action='correct', target='A', field='score', value=0, reason='reason " + choice + "'");
      declare(copy, "action='remark', description='text " + choice + "'");
      declare(copy, "actor='B', action='wait'");
    }
  };
  const std::string honest = on_copy([](Club& copy) { return shot(copy); });
  EXPECT_EQ(outcomes_of([&](Club& copy, const std::string& choice) {
              meddle(copy, choice);
              for (int time = 0; time < std::stoi(choice); ++time) declare(copy, "action='gust'");
              std::string dice = last_dice(declare(
                  copy, "actor='A', action='shoot', far=1.087" + choice + ", description='" + choice + "'"));
              EXPECT_EQ(dice, honest);
              return dice;
            }),
            1U);
  EXPECT_EQ(outcomes_of([&](Club& copy, const std::string& choice) {
              meddle(copy, choice);
              return last_dice(declare(copy, "action='gust', force=" + choice, GetParam() ? "" : choice));
            }),
            1U);
}

TEST_P(Steering, ChoosingADiesSidesLeavesItAsHighAsItWas) {
  begin_under("range");
  const auto share_with = [&](std::int64_t sides) {
    const Document dice = parse_json(
        on_copy([&](Club& copy) {
          return last_dice(declare(copy, "actor='A', action='throw', sides=" + std::to_string(sides)));
        }),
        "");
    return std::stod(dice.at(0)["value"].text()) / static_cast<double>(sides);
  };
  for (const std::int64_t sides : {1'000, 1'001, 77'777})
    EXPECT_NEAR(share_with(sides), share_with(1'000'000), 0.0011);
}

TEST_P(Steering, AFightersPhraseSteersTheStartUnlessItIsSealed) {
  open_under("range");
  hand_in_seals(club, "1", "b");
  give_phrase(club, 1, "B", "b");
  std::size_t refused = 0;
  const std::size_t outcomes = outcomes_of([&](Club& copy, const std::string& choice) -> std::string {
    try {
      return last_dice(give_phrase_and_start(copy, 1, "A", choice));
    } catch (const Problem&) {
      ++refused;
      return "";
    }
  });
  EXPECT_EQ(refused, GetParam() ? 2U : 0U);
  EXPECT_EQ(outcomes, GetParam() ? 2U : 3U);
}

TEST_P(Steering, AMovesPhraseSteersThatMoveAlone) {
  begin_under("range");
  if (GetParam()) {
    EXPECT_THAT(problem_of([&] { shot(club, "A", "mine"); }), HasSubstr("phrase"));
    return;
  }
  EXPECT_EQ(outcomes_of([](Club& copy, const std::string& choice) { return shot(copy, "A", choice); }), 3U);
  EXPECT_EQ(outcomes_of([](Club& copy, const std::string& choice) {
              shot(copy, "A", choice);
              return shot(copy, "B");
            }),
            1U);
}

TEST_P(Steering, ASecretMovesPhraseDoesNotSteerTheTacticsAfterIt) {
  begin_under("guess");
  EXPECT_EQ(outcomes_of([](Club& copy, const std::string& choice) {
              declare(copy, "actor='A', action='hide', hand='dexter'", GetParam() ? "" : choice);
              return last_dice(leave_to_tactics(copy, 1));
            }),
            1U);
}

// What is left to whoever foresees. The page admits both.
TEST_P(Steering, TheHolderChoosesWhenTacticsTakeOverAndHowManyDiceComeFirst) {
  begin_under("range");
  EXPECT_EQ(outcomes_of([](Club& copy, const std::string& choice) {
              for (int time = 0; time < std::stoi(choice); ++time) shot(copy);
              // Only the first, since the later the moment, the fewer there are.
              return last_dice(leave_to_tactics(copy, 1)).substr(0, 600);
            }),
            3U);
  EXPECT_EQ(
      outcomes_of([](Club& copy, const std::string& choice) {
        return add_roll(copy, {"A", "luck", choice + "d6*0 + d1000000000", "p"}).outcome()->total.to_string();
      }),
      3U);
}

TEST_P(Steering, APhraseBeyondOneForEachFighterReachesNoDie) {
  open_under("range");
  hand_in_seals(club, "a", "b");
  give_phrase(club, 1, "B", "b");
  give_phrase(club, 1, "A", "a");
  if (GetParam()) {
    EXPECT_THAT(problem_of([&] { start_fight(club, 1, {"mine"}); }), HasSubstr("seal"));
    return;
  }
  EXPECT_EQ(outcomes_of([](Club& copy, const std::string& choice) {
              return last_dice(start_fight(copy, 1, {choice}));
            }),
            1U);
  EXPECT_THAT(run({"fight", "start", "1", "--phrase", "mine"}).err, HasSubstr("“mine” reached no die"));
}

TEST_P(Steering, ARestoreVoidsTheSealsAndPhrasesThatWereHeard) {
  open_under("range");
  const std::string backup = backed_up();
  const std::string posted_seal = seal_in(club, "b");
  const std::string first = last_dice(make_ready(club));

  restore(club, backup, true);
  if (GetParam()) {
    hand_in_seal(club, 1, "B", posted_seal);
    hand_in_seal(club, 1, "A", seal_in(club, "a new one"));
    EXPECT_THAT(problem_of([&] { give_phrase(club, 1, "B", "b"); }), HasSubstr("does not match"));
  } else {
    EXPECT_NE(last_dice(make_ready(club)), first);
  }
  EXPECT_THAT(test::run_cli({"verify", "-"}, fight_proof(club, 1).json()).err,
              HasSubstr("restored from a backup"));
}

TEST_P(Steering, ACopyThatIsPutBackByHandSignsASecondHistory) {
  open_under("range");
  Club copy(backed_up(), [this] { return now; });
  make_ready(club);
  make_ready(copy, "a better one");
  const test::Ran ran = test::run_cli({"verify", scratch.write("seen.json", fight_proof(club, 1).json()),
                                       scratch.write("second.json", fight_proof(copy, 1).json())});
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(ran.out, HasSubstr("two histories"));
}

using SteeringRolls = ClubTest;

TEST_F(SteeringRolls, OnlyThePhraseReachesARollsDice) {
  int copies = 0;
  const auto total_of = [&](const RollRequest& roll) {
    const std::string file = scratch.path(std::to_string(++copies) + ".db");
    back_up(club, file);
    Club copy(file, [this] { return now; });
    return add_roll(copy, roll).outcome()->total;
  };
  const Number plain = total_of({"A", "luck", "d1000000000", "p"});
  EXPECT_EQ(total_of({"B", "luck.", "1d1000000000 # note", "p"}), plain);
  EXPECT_NE(total_of({"A", "luck", "d1000000000", "q"}), plain);
}

TEST_F(SteeringRolls, AWaitingRollGetsANewSecretAtARestore) {
  add_roll(club, {"A", "luck", "d1000000000"});
  back_up(club, scratch.path("backup.db"));
  const proof::RollRecord undone = throw_roll(club, 1, "p");
  EXPECT_EQ(restore(club, scratch.path("backup.db"), true).record.losses->rolls,
            std::vector<std::int64_t>{1});
  EXPECT_NE(throw_roll(club, 1, "p").entry()["link"], undone.entry()["link"]);
  EXPECT_THAT(test::run_cli({"verify", "-"}, roll_proof(club, 1).json()).err,
              HasSubstr("an earlier throw may be lost"));
}

}  // namespace
}  // namespace sekundant::club
