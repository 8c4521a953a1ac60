// The shipped games' settings, events and rulings, each worked out on paper from its rulebook.
#include <gmock/gmock.h>

#include "support/fights.h"
#include "support/problems.h"

namespace sekundant {
namespace {

using test::played;
using test::pool_of;
using test::problem_of;
using testing::HasSubstr;

std::string officers(const std::string& settings, const std::string& date = "1997-12-15",
                     const std::string& since = "1997-09") {
  return "date = " + date + "\nsettings = { " + settings +
         " }\nfighter = [{ name = \"A\", rank = \"captain\", commissioned = \"" + since +
         "\" }, { name = \"B\", rank = \"гвардии ротмистр\", hand = \"left\", commissioned = \"" + since +
         "\" }]";
}

TEST(Pistols, AutoTermsAreRolledAgainAtTheEdges) {
  const Referee referee = played("hussar-pistol", officers(""), {1, 1, 6, 5, 5, 5, 3, 1, 10, 10});
  EXPECT_THAT(test::protocol_of(referee), HasSubstr("distance — 40 (by lot); kind — one shot (by lot)"));
  EXPECT_FALSE(referee.winner());
}

TEST(Pistols, OddPacesKeepTheirFractionAndTheFoundingYearGivesTwelve) {
  const Referee referee = played(
      "hussar-pistol", officers("distance = 22, kind = \"one_shot\"", "1995-12-01", "1995-11"), {1, 9, 9});
  EXPECT_EQ(pool_of(referee, 0, "accuracy"), Number::fraction(43, 5));
  EXPECT_EQ(pool_of(referee, 0, "vitality"), 12);
  EXPECT_THAT(problem_of([] { played("hussar-pistol", officers("founded = 1998")); }),
              HasSubstr("before 1998"));
}

TEST(Pistols, AReturnShotCanLevelTheFirstWound) {
  const std::string terms = "distance = 15, kind = \"first_wound\"";
  EXPECT_EQ(played("hussar-pistol", officers(terms), {1, 1, 3, 2}).winner(), 0);
  const Referee returned =
      played("hussar-pistol", officers(terms + ", return_shot = true"), {1, 1, 3, 2, 8, 7, 1});
  EXPECT_EQ(pool_of(returned, 1, "accuracy"), 8) << "the left arm is his fighting arm";
  EXPECT_FALSE(returned.winner());
}

TEST(Pistols, OnlyTheLivingCountTheDuel) {
  const Referee referee = played(
      "hussar-pistol", officers("distance = 15, kind = \"to_death\"", "1997-12-15", "1995-09"), {1, 1, 1, 5});
  EXPECT_EQ(referee.machine().status_of(1), Status::dead);
  ASSERT_EQ(referee.kept().size(), 1U);
  EXPECT_EQ(referee.kept()[0].fighter, 0);
  EXPECT_EQ(referee.kept()[0].value.number, 1);
}

TEST(Blades, ATouchCostsMasteryAndWinsOnlyIfItCounts) {
  const Referee referee =
      played("hussar-blade", officers("kind = \"first_wound\", touch_counts = true"), {1, 2, 3, 2, 3});
  EXPECT_EQ(referee.winner(), 0);
  EXPECT_EQ(pool_of(referee, 1, "mastery"), 6);
  EXPECT_EQ(pool_of(referee, 1, "vitality"), 12);
}

std::string clansmen(const std::string& first, const std::string& moves, const std::string& settings = {}) {
  return "settings = { " + settings +
         " }\nfighter = [{ name = \"A\", clan = \"Red\", health = 41, strength = 10, defence = 10, damage = "
         "20" +
         first + " }, { name = \"B\", health = 100, strength = 0, defence = 0, damage = 10 }]\nmove = [" +
         moves + "]";
}

TEST(Clans, AChangeOfAuraScalesHealthAndRounds) {
  const std::string dies = R"({ action = "king_dies", clan = "red" },)";
  const std::string crowned = R"({ action = "new_king", clan = "RED" },)";
  const std::string enters = R"({ action = "enter_sanctum", target = "A" },)";
  const auto health = [](const std::string& moves) {
    return pool_of(played("clans", clansmen(", wounds = 10", moves)), 0, "health");
  };
  EXPECT_EQ(health(dies), 16);
  EXPECT_EQ(health(dies + crowned), 32);
  EXPECT_EQ(health(enters), 39);
  EXPECT_EQ(health(enters + R"({ action = "leave_sanctum", target = "A" })"), 31);
  EXPECT_EQ(health(enters + dies), 16);
  EXPECT_THAT(problem_of([&] { health(dies + enters); }), HasSubstr("a dead king has no sanctum"));
  EXPECT_THAT(problem_of([&] { health(crowned); }), HasSubstr("has lost its king"));
  EXPECT_EQ(pool_of(played("clans", clansmen(", kind = \"king\"", dies)), 0, "health"), 41);
}

TEST(Clans, ACorrectedAuraScalesHealthOnceAndObeysTheSheet) {
  const auto corrects = [](const std::string& field, const std::string& value) {
    return R"({ action = "correct", target = "A", reason = "a slip", field = ")" + field + R"(", value = ")" +
           value + "\" },";
  };
  const std::string mourns = corrects("king_dead", "yes");
  EXPECT_EQ(pool_of(played("clans", clansmen("", mourns)), 0, "health"), 21);
  EXPECT_EQ(pool_of(played("clans", clansmen("", mourns + R"({ action = "new_king", clan = "Red" })")), 0,
                    "health"),
            42);
  EXPECT_THAT(problem_of([&] { played("clans", clansmen("", mourns + corrects("in_sanctum", "yes"))); }),
              HasSubstr("a dead king has no sanctum"));
  EXPECT_THAT(problem_of([&] { played("clans", clansmen("", corrects("health", "+5"))); }),
              HasSubstr("the new value itself"));
}

TEST(Clans, SettingsSayHowWeaknessMeetsAuraAndWeapon) {
  const auto dealt = [](const std::string& sheet, const std::string& settings) {
    const std::string attack = R"({ actor = "A", action = "attack", target = "B" })";
    return 100 - pool_of(played("clans", clansmen(sheet, attack, settings), {20, 3, 1}), 1, "health");
  };
  const std::string weak = ", king_dead = true, wounds = 16";
  const std::string armed = weak + R"(, weapon = { name = "axe", strength = 5, damage = 30 })";
  EXPECT_EQ(dealt(weak, ""), 5);
  EXPECT_EQ(dealt(weak, "stacking = false"), 10);
  EXPECT_EQ(dealt(armed, ""), 15);
  EXPECT_EQ(dealt(armed, "weapon_weakens = false"), 30);
}

TEST(Fragments, ASharedRollIsMadeOnceAndOnlyIfSomeoneIsInReach) {
  const auto blast = [](const std::string& near, const std::vector<std::int64_t>& faces) {
    return played("fragments",
                  R"(settings = { roll = "d10", radius = 2, shared_roll = true }
fighter = [{ name = "A", health = 99, distance = )" +
                      near + R"( }, { name = "B", health = 99, distance = )" + near + " }]",
                  faces);
  };
  EXPECT_EQ(pool_of(blast("0", {7}), 1, "health"), 99 - 7 * 4);
  EXPECT_EQ(pool_of(blast("3", {}), 1, "health"), 99);
}

std::string shadows(const std::string& moves, const std::string& settings = {}) {
  const std::string sheet = "strength = 10, agility = 5, endurance = 5, perception = 5, energy = 15";
  return "settings = { " + settings + " }\nfighter = [{ name = \"A\", " + sheet +
         " }, { name = \"B\", armour = 0.5, " + sheet + " }]\nmove = [" + moves + "]";
}

std::vector<std::int64_t> sure_hit() {
  std::vector<std::int64_t> faces(10, 10);
  faces.resize(20, 1);
  return faces;
}

TEST(Shadow, ASpellNeedsEnergyAboveItsDifficulty) {
  const std::string cast = R"({ actor = "A", action = "cast", difficulty = "medium", spell = "Fog" })";
  EXPECT_THAT(test::protocol_of(played("shadow", shadows(cast))), HasSubstr("The spell fails."));
  EXPECT_THAT(test::protocol_of(played("shadow", shadows(cast, "medium = 14.5"))),
              HasSubstr("The spell works."));
}

TEST(Shadow, AContestChangesNothingAndCoefficientsCanChange) {
  const Referee contest =
      played("shadow", shadows(R"({ actor = "A", action = "contest", target = "B" })", "health_factor = 3.3"),
             sure_hit());
  EXPECT_THAT(test::protocol_of(contest), HasSubstr("A prevails."));
  EXPECT_EQ(pool_of(contest, 1, "health"), 17);

  const std::string moves =
      R"({ action = "set_coefficient", target = "A", coefficient = "weapon", value = 3 },
                               { actor = "A", action = "charged_strike", target = "B" })";
  EXPECT_EQ(pool_of(played("shadow", shadows(moves), sure_hit()), 1, "health"), 50 - 15 - 8);
  EXPECT_THAT(
      problem_of([] {
        played("shadow",
               shadows(R"({ action = "set_coefficient", target = "A", coefficient = "ward", value = 2 })"));
      }),
      HasSubstr("from 0 to 1"));
}

std::string soldiers(const std::string& moves, const std::string& settings = {}) {
  const std::string sheet =
      R"(strength = 10, endurance = 2, agility = 5, attention = 5, health = 20, techniques = [{ name = "cut", cost = 4 }])";
  return "settings = { " + settings + " }\nfighter = [{ name = \"A\", " + sheet + " }, { name = \"B\", " +
         sheet +
         " }]\nmove = [{ actor = \"A\", action = \"attack\", technique = \"cut\", target = \"B\" }, " +
         moves + "]";
}

TEST(Trg, TheChanceCanBeReadAsAShareAndPoiseReturnsBySetting) {
  const std::string parry = R"({ actor = "B", action = "parry" })";
  EXPECT_EQ(pool_of(played("trg", soldiers(parry), {4, 8}), 1, "poise"), 24) << "50% × 10 ÷ 15 rounds to 35%";
  EXPECT_EQ(pool_of(played("trg", soldiers(parry, "chance = \"share\""), {4, 8}), 1, "poise"), 13)
      << "10 ÷ 25 is 40%";
  const std::string rests = R"({ actor = "B", action = "take" }, { actor = "B", action = "rest" })";
  EXPECT_EQ(pool_of(played("trg", soldiers(rests, "poise_regen = 5"), {4}), 1, "poise"), 18);
}

TEST(Trg, ABlockNeedsStamina) {
  const std::string moves =
      R"({ actor = "B", action = "take" }, { actor = "B", action = "attack", technique = "cut", target = "A" },
                               { actor = "A", action = "block" })";
  EXPECT_THAT(problem_of([&] { played("trg", soldiers(moves), {1, 1}); }),
              HasSubstr("no stamina left to block with"));
}

TEST(Pack, ASpecialMoveAndAHealerHaveTheirLimits) {
  const std::string sides =
      R"(fighter = [{ name = "A", side = "x", rank = "warrior", healer = true }, { name = "B", side = "x", rank = "warrior" },
                                          { name = "C", rank = "warrior" }]
move = [{ actor = "A", action = "attack", blow = "death_grip", target = "C" }, { actor = "C", action = "attack", blow = "bite", target = "B" },
        { actor = "B", action = "attack", blow = "paw_strike", target = "C" }, { actor = "C", action = "attack", blow = "bite", target = "B" },)";
  EXPECT_THAT(problem_of([&] {
                played("pack",
                       sides + R"({ actor = "A", action = "attack", blow = "death_grip", target = "C" }])");
              }),
              HasSubstr("only once on each opponent"));
  const std::string heal = R"({ actor = "A", action = "heal", patient = "B" },)";
  const std::string between =
      R"({ actor = "C", action = "offer_peace" }, { actor = "B", action = "offer_peace" }, { actor = "C", action = "offer_peace" },)";
  EXPECT_EQ(pool_of(played("pack", sides + heal + "]", {3, 4}), 1, "health"), 35);
  EXPECT_THAT(problem_of([&] { played("pack", sides + heal + between + heal + "]", {3, 4}); }),
              HasSubstr("twice running"));
}

}  // namespace
}  // namespace sekundant
