// A character in more than one unfinished fight.
#include "club/fixture.h"
#include "club/state/availability.h"
#include "club/state/challenges.h"
#include "club/state/profile.h"

namespace sekundant::club {
namespace {

class SeveralFights : public ClubTest {
 protected:
  void SetUp() override {
    const std::string rules =
        "rules \"Spar\"\nsheet:\n    scars: whole 0.. = 0\neach fighter starts with:\n    health = 1\n"
        "dead when health <= 0\nmove kill(target: enemy):\n    target.health -= 1\nfight:\n    repeat:\n     "
        "   anyone moves\n"
        "club:\n    characters = \"spar\"\n";
    adopt("spar", rules);
    adopt("scar", rules + "after the fight:\n    for each one in fighters:\n        keep one.scars += 1\n");
    adopt("tire", rules + "    rest_days = 3\n");
    allow(true);
  }
  void allow(bool allows) { change_profile(club, Document::table({{"several_fights", allows}})); }
  static std::string against(const std::string& name, const std::string& rules = "spar") {
    return "rules='" + rules + "'\nfighter=[{name='A'}, {name='" + name + "'}]";
  }
  std::string status() { return status_in_words(club, named("A")).in(Language::en); }
};

TEST_F(SeveralFights, NeedTheClubsSwitch) {
  open(against("B"));
  open(against("C"));
  allow(false);
  EXPECT_THAT(problem_of([&] { open(against("D")); }), HasSubstr("A is still in fight 1"));
  EXPECT_EQ(status(), "in fights 1 and 2");
}

TEST_F(SeveralFights, AreRefusedIfEitherLeavesAnything) {
  for (const char* rules : {"scar", "tire"}) {
    const std::int64_t light = open(against("B")).id;
    EXPECT_THAT(problem_of([&] { open(against("C", rules)); }), HasSubstr("nothing carries over")) << rules;
    abandon_fight(club, light, "next");
    const std::int64_t heavy = open(against("B", rules)).id;
    EXPECT_THAT(problem_of([&] { open(against("C")); }), HasSubstr("nothing carries over")) << rules;
    abandon_fight(club, heavy, "next");
  }
}

TEST_F(SeveralFights, ASheetIsNotReplacedUnderAFightThatWillWriteToIt) {
  const auto replace = [&] { replace_sheet(club, named("A"), table_of("scars=2"), "A new text."); };
  abandon_fight(club, open(against("B")).id, "next");
  const std::int64_t scarring = open(against("B", "scar")).id;
  EXPECT_THAT(problem_of(replace), HasSubstr("A is still in fight 2"));
  abandon_fight(club, scarring, "next");
  open(against("B"));
  replace();
  EXPECT_EQ(named("A").sheet["scars"].whole(), 2);
}

TEST_F(SeveralFights, HeIsFreeOnlyOnceTheLastHasEnded) {
  for (const char* name : {"B", "C", "D"}) open(against(name));
  abandon_fight(club, 1, "enough");
  abandon_fight(club, 3, "enough");
  EXPECT_EQ(status(), "in fight 2");
  EXPECT_THAT(problem_of([&] { change_life(club, named("A").id, Life::retired); }), HasSubstr("in fight 2"));
  abandon_fight(club, 2, "enough");
  EXPECT_EQ(status(), "in the ranks");
}

TEST_F(SeveralFights, ADeathLetsTheOthersBePlayedOutAndNoMoreBegin) {
  begin(against("B"));
  begin(against("C"));
  move(1, "actor='B', action='kill', target='A'");
  EXPECT_EQ(status(), "dead, in fight 2");
  EXPECT_THAT(problem_of([&] { open(against("B")); }), HasSubstr("A is dead"));
  move(2, "actor='A', action='kill', target='C'");
  EXPECT_EQ(status(), "dead");
  EXPECT_EQ(named("A").wins, 1);
  EXPECT_EQ(named("A").losses, 1);
}

TEST_F(SeveralFights, AChallengeNeedNotWait) {
  open(against("B"));
  const Challenge challenge = make_challenge(club, {.challenger = {1}, .opponent = {2}, .rules = "spar"});
  allow(false);
  EXPECT_THAT(standing_of(club, challenge).obstacle.in(Language::en), HasSubstr("still in fight 1"));
  allow(true);
  EXPECT_EQ(accept_challenge(club, challenge.id, "", "").fight, 2);
}

}  // namespace
}  // namespace sekundant::club
