// A fight's course in the club: one roll for each move, seals, secret moves, time and faults in the rules.
#include <thread>

#include "base/markup/render.h"
#include "base/text/unicode.h"
#include "club/fixture.h"
#include "club/state/export.h"
#include "club/state/json.h"
#include "club/state/profile.h"
#include "club/state/rolls.h"
#include "club/state/views.h"
#include "engine/dice/sources.h"
#include "tools/proof/crypto.h"
#include "tools/proof/verify.h"

namespace sekundant::club {
namespace {

using Fights = ClubTest;
using proof::Stage;

std::string protocol_of(const Fight& fight) { return render_text(fight_page(fight.record), Language::en); }
std::string last_kind(const Fight& fight) { return fight.record.entries().back()["kind"].text(); }

// Everything that the club shows to anyone.
std::string all_published(Club& club) {
  std::string all = render_text(club_page(club), Language::en);
  export_club(club, [&](std::string_view piece) { all += piece; });
  return all;
}

TEST_F(Fights, ARefusedMoveChangesAndRevealsNothing) {
  const std::int64_t id = open(brawlers()).id;
  EXPECT_THAT(problem_of([&] { move(id, "actor='A', action='rest'"); }), HasSubstr("not started"));
  EXPECT_THAT(problem_of([&] { start_fight(club, id, {}); }), HasSubstr("at least one phrase"));
  start_fight(club, id, {"x"});
  const Document before = fight_proof(club, id);
  EXPECT_THAT(problem_of([&] { start_fight(club, id, {"y"}); }), HasSubstr("only once"));
  EXPECT_THAT(problem_of([&] { move(id, "actor='B', action='rest'"); }), HasSubstr("turn"));
  EXPECT_THAT(problem_of([&] {
                move(id, "actor='A', action='attack', technique='cut', target='B', distance=0.00001");
              }),
              HasSubstr("too fine"));
  EXPECT_EQ(fight_proof(club, id), before);
  EXPECT_EQ(last_kind(move(id, "actor='A', action='attack', technique='cut', target='B', distance=0.0001")),
            "move");
}

TEST_F(Fights, NothingPublishedHoldsASecretOrALaterLink) {
  const Fight fight = attack(begin(clansmen()).id);
  add_roll(club, {"A", "later", "d6"});
  const std::string all = all_published(club);
  const std::string secret = club.database().value("SELECT secret FROM fights").text();
  EXPECT_THAT(all, HasSubstr(proof::hash_times(secret, most_rolling_entries - 1)));
  EXPECT_THAT(all, Not(HasSubstr(proof::hash_times(secret, most_rolling_entries - 2))));
  for (const char* query : {"SELECT secret FROM fights", "SELECT secret FROM rolls",
                            "SELECT signing_key FROM keys", "SELECT next_roll_secret FROM keys"})
    EXPECT_THAT(all, Not(HasSubstr(club.database().value(query).text()))) << query;
}

TEST_F(Fights, ARepeatedRequestDoesNotRollAgain) {
  const std::int64_t id = open_fight(club, terms_of(clansmen()), "o").id;
  EXPECT_EQ(open_fight(club, terms_of(clansmen()), "o").id, id);
  start_fight(club, id, {"x"});
  const Fight first = attack(id, {"r1"});
  const Fight again = attack(id, {"r1"});
  EXPECT_EQ(again.record.entries(), first.record.entries());
  EXPECT_EQ(again.entries_before, first.entries_before);
  EXPECT_THAT(problem_of([&] { move(id, "actor='A', action='yield'", {"r1"}); }),
              HasSubstr("something else"));
}

TEST_F(Fights, OfSeveralMovesAtOnceOneWins) {
  const Fight fight = begin(clansmen());
  const Guard guard{.seen = std::ssize(fight.record.entries())};
  std::array<std::string, 4> answers;
  {
    std::vector<std::jthread> players;
    players.reserve(answers.size());
    for (std::string& answer : answers) {
      players.emplace_back([&] {
        Club own(path, [&] { return now; });
        answer = problem_of(
            [&] { make_move(own, fight.id, table_of("actor='A', action='attack', target='B'"), {}, guard); });
      });
    }
  }
  EXPECT_THAT(answers, ::testing::Contains("(nothing was refused)").Times(1));
  EXPECT_THAT(answers, ::testing::Contains(HasSubstr("came first")).Times(3));
  EXPECT_EQ(fight_summary(club, fight.id).entries, *guard.seen + 1);
}

TEST_F(Fights, ReplayingUntoldGivesTheSameFight) {
  const std::int64_t id = begin(clansmen()).id;
  attack(id);
  const Fight quick = attack(id, {.news_only = true});
  const Fight full = load_fight(club, id);
  EXPECT_LT(quick.record.referee().events().size(), full.record.referee().events().size());
  EXPECT_EQ(quick.record.body(), full.record.body());
  EXPECT_THAT(render_text(fight_news(quick.record, {}, quick.entries_before), Language::en),
              AllOf(HasSubstr("Move 2"), HasSubstr("d20"), Not(HasSubstr("Move 1"))));
}

TEST_F(Fights, SealedPhrasesAreOpenedOnlyWhenAllAreIn) {
  Terms terms = terms_of(clansmen());
  terms.sealed = true;
  const Fight fight = open_fight(club, terms);
  const auto seal = [&](const char* phrase) { return proof::seal_of(fight.record.commitment(), phrase); };
  EXPECT_THAT(problem_of([&] { hand_in_seal(club, 1, "A", "abc"); }), HasSubstr("64 hex digits"));
  hand_in_seal(club, 1, "A", seal("first"));
  EXPECT_THAT(problem_of([&] { hand_in_seal(club, 1, "A", seal("other")); }), HasSubstr("cannot be changed"));
  EXPECT_THAT(problem_of([&] { hand_in_seal(club, 1, "B", seal("first")); }),
              HasSubstr("very seal is already in"));
  EXPECT_THAT(problem_of([&] { give_phrase(club, 1, "A", "first"); }), HasSubstr("Still awaited: B"));
  hand_in_seal(club, 1, "B", seal("second"));
  EXPECT_THAT(problem_of([&] { give_phrase(club, 1, "A", "second"); }), HasSubstr("does not match"));
  give_phrase(club, 1, {}, "second");
  EXPECT_THAT(problem_of([&] { start_fight(club, 1, {}); }), HasSubstr("Still awaited: A"));
  EXPECT_EQ(start_fight(club, 1, {"first"}).record.entries().back()["declared"].json(),
            R"({"phrases":["first","second"]})");
  EXPECT_THAT(problem_of([&] { make_move(club, 1, table_of("actor='A', action='yield'"), "lucky"); }),
              HasSubstr("takes no phrase"));
  expect_provable(1);
}

TEST_F(Fights, ASecretMoveShowsNowhereUntilAllAreIn) {
  adopt("guess", own_rules);
  Terms terms = terms_of("rules='guess'\nfighter=[{name='A'}, {name='B'}]");
  terms.move_seconds = 60;
  const Guard guard{"request", std::ssize(begin(terms).record.entries())};
  const Fight half =
      make_move(club, 1, table_of("actor='B', action='hide', hand='sinister', description='winks'"),
                "my phrase", guard);
  const std::string shown = all_published(club) + json_of(half.record, Language::en).json();
  for (const char* secret : {"\"sinister\"", "chosen: sinister", "winks", "my phrase"})
    EXPECT_THAT(shown, Not(HasSubstr(secret)));
  EXPECT_THAT(protocol_of(half), HasSubstr("still awaited from: A."));
  EXPECT_THAT(problem_of([&] { move(1, "actor='B', action='hide', hand='dexter'"); }),
              HasSubstr("cannot be changed"));
  expect_provable(1);

  const Fight whole = move(1, "actor='A', action='hide', hand='dexter'", {.seen = guard.seen});
  EXPECT_THAT(protocol_of(whole),
              AllOf(HasSubstr("B has chosen: sinister"), HasSubstr("winks"), HasSubstr("my phrase")));
  move(1, "actor='B', action='hide', hand='dexter'");
  now += 60;
  EXPECT_THAT(protocol_of(load_fight(club, 1)), HasSubstr("B has chosen: dexter"));
  EXPECT_EQ(leave_to_tactics(club, 1).record.stage(), Stage::over);
  expect_provable(1);
}

TEST_F(Fights, TheTacticMovesWhenTimeRunsOut) {
  Terms terms = terms_of(clansmen());
  terms.move_seconds = proof::longest_move_time + 1;
  EXPECT_THAT(problem_of([&] { open_fight(club, terms); }), HasSubstr("at most 365 days"));
  terms.move_seconds = proof::longest_move_time;
  const std::int64_t id = begin(terms).id;
  now += terms.move_seconds - 1;
  move(id, "action='correct', target='B', field='health', value=500, reason='a slip'");
  EXPECT_TRUE(settle_lapses(club).empty());
  now += 1;
  EXPECT_THAT(problem_of([&] { attack(id); }), HasSubstr("ran out"));
  const Fight lapsed = load_fight(club, id);
  EXPECT_EQ(last_kind(lapsed), "lapse");
  EXPECT_EQ(lapsed.record.deadline(), now + terms.move_seconds);
  EXPECT_THAT(protocol_of(lapsed), AllOf(HasSubstr("time for the move ran out"), HasSubstr("a slip")));
  now += terms.move_seconds;
  EXPECT_EQ(settle_lapses(club), std::vector{id});
  now = 0;
  EXPECT_EQ(last_kind(attack(id)), "move") << "a clock that is set back stops nothing";
  expect_provable(id);
}

TEST_F(Fights, TheRulesSeeLapsesAndGendersAndTheProofHolds) {
  adopt("silent",
        "each fighter remembers:\n  silences = 0\ndead when silences >= 3\nmove wait(on: enemy = none)\n"
        "before each move:\n  if actor.lapsed:\n    actor.silences += 1\n"
        "    say \"{actor} holds {actor|his|her} tongue.\"\n");
  const std::int64_t anna = enrol(club, *find_rules(club, "silent"), {{"A", "A"}})[0].id;
  EXPECT_EQ(edit(club, anna, table_of("'пол'='ж'"), "").sheet["gender"], "female");
  Terms terms = terms_of("rules='silent'\nfighter=[{name='A'}, {name='B'}]");
  terms.move_seconds = 3600;
  const std::int64_t id = begin(terms).id;
  for (int silence = 1; silence <= 3; ++silence) {
    now += terms.move_seconds;
    settle_lapses(club);
    if (silence < 3) move(id, "actor='B', action='wait'");
  }
  EXPECT_EQ(named("A").status, Life::dead);
  EXPECT_THAT(protocol_of(load_fight(club, id)),
              AllOf(HasSubstr("A holds her tongue."), Not(HasSubstr("B holds"))));
  expect_provable(id);
  EXPECT_TRUE(edit(club, anna, table_of("gender=''"), "").sheet["gender"].is_null());
}

TEST_F(Fights, AStandingAnswerIsGivenAtOnceAndIsOnTheRecord) {
  const std::int64_t id = begin(brawlers()).id;
  const std::string blow = "actor='A', action='attack', technique='cut', target='B'";
  EXPECT_THAT(problem_of([&] {
                leave_in_advance(club, id, proof::Advance::answer, table_of("actor='B', action='rest'"));
              }),
              HasSubstr("Only an answer"));
  leave_in_advance(club, id, proof::Advance::answer, table_of("actor='B', action='parry'"));
  const Fight answered = move(id, blow);
  EXPECT_EQ(last_kind(answered), "answer");
  EXPECT_THAT(render_text(fight_page(answered.record), Language::ru),
              AllOf(HasSubstr("B оставляет постоянный ответ: пар"), Not(HasSubstr("parry"))));
  leave_in_advance(club, id, proof::Advance::answer, table_of("actor='B'"));
  move(id, "actor='B', action='rest'");
  EXPECT_EQ(last_kind(move(id, blow)), "move");
  EXPECT_EQ(
      last_kind(leave_in_advance(club, id, proof::Advance::answer, table_of("actor='B', action='take'"))),
      "answer");
  expect_provable(id);
}

TEST_F(Fights, ACorrectionAfterTheEndIsANewEntry) {
  const Fight over = begin(hussars("1997-12-15"));
  const Fight corrected =
      move(over.id, "action='correct', target='A', field='vitality', value=9, reason='misread'");
  EXPECT_EQ(corrected.record.entries().size(), over.record.entries().size() + 1);
  EXPECT_THAT(protocol_of(corrected), HasSubstr("misread"));
  EXPECT_EQ(audit(club).front().kind, "correct");
  EXPECT_EQ(named("A").fights, 1);
  EXPECT_THAT(problem_of([&] { abandon_fight(club, over.id, "oops"); }), HasSubstr("already over"));
  expect_provable(over.id);
}

// With a power of a million it overflows for nearly all faces, but for none of those that are tried
// beforehand.
constexpr const char* brittle_rules = R"(rules "Brittle"
each fighter starts with:
    points = 0

move shout(power: whole = 1):
    face = d1000000
    if face > 1 and face < 1000000 and d1000000 != TRIAL:
        actor.points = power * power * power * power
    actor.points += face * power * power

tactic:
    choose shout

fight:
    repeat 9 rounds:
        anyone moves
    draw
)";

TEST_F(Fights, AnOverflowGivesNeitherAVoidFightNorASecondRoll) {
  const std::string mixed = std::to_string([] {
    SeededDice trial("trial");
    trial.roll(1'000'000);
    return trial.roll(1'000'000);
  }());
  adopt("brittle", replace_all(brittle_rules, "TRIAL", mixed));
  const std::int64_t id = begin("rules='brittle'\nfighter=[{name='A'}, {name='B'}]").id;
  const std::int64_t entries = fight_summary(club, id).entries;
  EXPECT_THAT(problem_of([&] { move(id, "actor='A', action='shout', power=10000000"); }),
              HasSubstr("too large"));
  EXPECT_EQ(fight_summary(club, id).entries, entries);

  const Fight fight = move(id, "actor='A', action='shout', power=1000000");
  const Document& entry = fight.record.entries().back();
  EXPECT_EQ(entry["fault"], "tactic");
  EXPECT_EQ(fight.record.stage(), Stage::waiting);
  EXPECT_EQ(fight.record.referee().pools_of(0)[0].number, *entry["dice"].at(0)["value"].number() + 1);
  EXPECT_THAT(protocol_of(fight), HasSubstr("with the same dice"));
  expect_provable(id);
}

TEST_F(Fights, AFaultInTheRulesHaltsTheFightOnTheRecord) {
  adopt("broken", "rules \"Broken\"\nfight:\n    x = 1 / (d6 * 0)\n    say \"{x}\"\n    draw\n");
  const Fight fight = begin("rules='broken'\nfighter=[{name='A'}, {name='B'}]");
  EXPECT_EQ(fight.record.stage(), Stage::halted);
  EXPECT_THAT(protocol_of(fight), HasSubstr("broken.rules:3"));
  EXPECT_THAT(problem_of([&] { start_fight(club, fight.id, {"again"}); }), HasSubstr("halted"));
  abandon_fight(club, fight.id, "the rules were wrong");
  expect_provable(fight.id);
}

TEST_F(Fights, OneThatOutgrowsItsProtocolMoveByMoveStillOpensAndVerifies) {
  adopt("wordy", "rules \"Wordy\"\nmove talk:\n    face = d6\n    repeat 20000 times: say \"" +
                     std::string(1000, '-') + "\"\n");
  const std::int64_t id = begin("rules='wordy'\nfighter=[{name='A'}, {name='B'}]").id;
  for (const char* actor : {"actor='A', action='talk'", "actor='B', action='talk'"})
    move(id, actor, {.news_only = true});
  EXPECT_EQ(load_fight(club, id).record.stage(), Stage::waiting);
  expect_provable(id);
}

TEST_F(Fights, ARulingLapsesWithTheValueThatItNamed) {
  const auto ruled_among = [&](const std::string& grounds) {
    adopt("own", "rules \"Own\"\nsetting ground: " + grounds + " = sand\nfight:\n    draw\n");
    return rulings(club, *find_rules(club, "own")).settings["ground"].text();
  };
  ruled_among("sand or ice");
  change_rulings(club, *find_rules(club, "own"), table_of("settings = {ground = 'ice'}"));
  EXPECT_EQ(ruled_among("sand or ice or mud"), "ice");
  EXPECT_EQ(ruled_among("sand or mud"), "");
}

TEST_F(Fights, ARecordTakesNoMovePastItsSize) {
  const std::int64_t id = begin(clansmen(100)).id;
  // Spaces in an entry's JSON stand in for thousands of long moves.
  const auto fill_to = [&](std::int64_t bytes) {
    club.database().run(
        "UPDATE entries SET entry = entry || printf('%*s', ? - (SELECT sum(length(CAST(entry AS BLOB))) FROM "
        "entries), '') WHERE number = 1",
        {bytes});
  };
  fill_to(most_record_bytes - 1);
  attack(id);
  EXPECT_THAT(problem_of([&] { move(id, "actor='B', action='attack', target='A'"); }), HasSubstr("8 MiB"));
  EXPECT_EQ(leave_to_tactics(club, id).record.stage(), Stage::over);
}

TEST_F(Fights, AFightHasSoManyPhrasesAndMoves) {
  const std::int64_t id = open(brawlers()).id;
  EXPECT_THAT(problem_of([&] { start_fight(club, id, std::vector<std::string>(most_fighters + 1, "x")); }),
              HasSubstr("at most 200 phrases"));
  std::int64_t entries =
      std::ssize(start_fight(club, id, std::vector<std::string>(most_fighters, "x")).record.entries());

  // All but the last move are written in directly, since each real one replays those before it.
  club.database().transaction([&] {
    for (std::int64_t left = most_rolling_entries - 2; left > 0; --left) {
      const Document rest = Document::table({{"actor", left % 2 == 0 ? "A" : "B"}, {"action", "rest"}});
      const Document entry = Document::table({{"kind", "move"},
                                              {"time", now},
                                              {"declared", Document().set("move", rest)},
                                              {"dice", Document::list()}});
      club.database().run("INSERT INTO entries VALUES (?, ?, ?)", {id, ++entries, entry.json()});
    }
    club.database().run("UPDATE fights SET entries = ?", {entries});
  });
  const Guard quickly{.news_only = true};
  leave_in_advance(club, id, proof::Advance::answer, table_of("actor='B', action='take'"), quickly);
  EXPECT_EQ(move(id, "actor='A', action='attack', technique='cut', target='B'", quickly).record.plays(),
            most_rolling_entries);
  EXPECT_THAT(problem_of([&] { move(id, "actor='B', action='take'", quickly); }),
              HasSubstr("used all its 10000 moves"));
  EXPECT_EQ(abandon_fight(club, id, "too long", quickly).record.stage(), Stage::abandoned);
}

TEST_F(Fights, PlainRollsAreNumberedAndBoundBeforehand) {
  const std::string anchor = next_roll_anchor(club);
  EXPECT_THAT(problem_of([&] { add_roll(club, {"Ян", "", "d6", ""}); }), HasSubstr("What for"));
  EXPECT_THAT(problem_of([&] { add_roll(club, {"Ян", "lock", "d6/0", ""}); }), HasSubstr("zero"));
  const proof::RollRecord first = add_roll(club, {"Ян", "lock", "4к6kh3 / 2", "x"}, "r");
  EXPECT_EQ(first.opening().number, 1);
  EXPECT_EQ(first.opening().anchor, anchor);
  EXPECT_EQ(add_roll(club, {"Ян", "lock", "4к6kh3 / 2", "x"}, "r").body(), first.body());

  const proof::RollRecord stated = add_roll(club, {"Ян", "trap", "d20"});
  EXPECT_EQ(stated.opening().anchor, first.next());
  EXPECT_FALSE(proof::verify(roll_proof(club, 2)).roll->is_thrown());
  const Number total = throw_roll(club, 2, "now").outcome()->total;
  EXPECT_THAT(problem_of([&] { throw_roll(club, 2, "again"); }), HasSubstr("only once"));
  EXPECT_EQ(proof::verify(roll_proof(club, 2)).roll->outcome()->total, total);
}

}  // namespace
}  // namespace sekundant::club
