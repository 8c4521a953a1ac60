// What the feed tells each player, and that a reader's cursor stays good.
#include "club/state/feed.h"

#include "club/fixture.h"
#include "club/state/backup.h"
#include "club/state/challenges.h"
#include "tools/proof/scheme.h"

namespace sekundant::club {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

class Feed : public ClubTest {
 protected:
  // Such as "your_move A", since the last call.
  std::vector<std::string> news(Club& of) {
    std::vector<std::string> lines;
    for (const FeedEvent& event : feed(of, cursor, 100)) {
      lines.push_back(std::string(id_of(event.kind)) +
                      (event.character ? " " + character(of, *event.character).name : ""));
      cursor = event.id;
    }
    return lines;
  }
  std::vector<std::string> news() { return news(club); }

  std::int64_t cursor = 0;
};

TEST_F(Feed, FollowsAChallengeToItsAnswer) {
  abandon_fight(club, open(clansmen()).id, "only to enrol them");
  EXPECT_THAT(news(), ElementsAre("your_move A", "your_move B", "ended A", "ended B"));
  const Challenge draft{.challenger = {1}, .opponent = {2}, .rules = "clans"};
  decline_challenge(club, make_challenge(club, draft).id, "no");
  EXPECT_THAT(news(), ElementsAre("challenged B", "declined A"));
  withdraw_challenge(club, make_challenge(club, draft).id);
  EXPECT_THAT(news(), ElementsAre("challenged B", "withdrawn B"));
  accept_challenge(club, make_challenge(club, draft).id, "", "");
  EXPECT_THAT(news(), ElementsAre("challenged B", "your_move A", "your_move B"));
  EXPECT_EQ(feed(club, 0, 100, 1).size(), 4U);
  EXPECT_EQ(feed(club, 0, 3).size(), 3U);
}

TEST_F(Feed, AsksOnceForEachSealPhraseAndSecretMove) {
  adopt("own", own_rules);
  Terms terms = terms_of("rules='own'\nfighter=[{name='A'}, {name='B'}]");
  terms.sealed = true;
  const std::string commitment = open_fight(club, terms).record.commitment();
  EXPECT_THAT(news(), ElementsAre("your_move A", "your_move B"));
  hand_in_seal(club, 1, "A", proof::seal_of(commitment, "a"));
  EXPECT_THAT(news(), IsEmpty());
  hand_in_seal(club, 1, "B", proof::seal_of(commitment, "b"));
  EXPECT_THAT(news(), ElementsAre("your_move A", "your_move B"));
  give_phrase_and_start(club, 1, "A", "a");
  EXPECT_THAT(news(), IsEmpty());
  const Fight begun = give_phrase_and_start(club, 1, "B", "b");
  ASSERT_TRUE(begun.record.is_at_secret_choice());
  EXPECT_EQ(feed(club, cursor, 1).at(0).since, 3);
  EXPECT_THAT(news(), ElementsAre("your_move A", "your_move B"));
  move(1, "actor='A', action='hide', hand='dexter'");
  EXPECT_THAT(news(), IsEmpty());
}

TEST_F(Feed, TellsOfALapseAndOfNothingThatWasRefusedOrRepeated) {
  Terms terms = terms_of(brawlers());
  terms.move_seconds = 60;
  const Fight fight = begin(terms);
  const std::string first = fight.record.awaited_names().in(Language::en);
  EXPECT_EQ(news().back(), "your_move " + first);
  EXPECT_THROW(move(1, "actor='nobody', action='rest'"), Problem);
  EXPECT_THAT(news(), IsEmpty());
  now += 60;
  settle_lapses(club);
  const std::string next = load_fight(club, 1).record.awaited_names().in(Language::en);
  EXPECT_THAT(news(), ElementsAre("lapsed " + first, "your_move " + next));
  leave_to_tactics(club, 1, {"once"});
  EXPECT_THAT(news(), ElementsAre("ended A", "ended B"));
  leave_to_tactics(club, 1, {"once"});
  EXPECT_THAT(news(), IsEmpty());
}

TEST_F(Feed, ACursorOutlivesARestoreEvenIntoANewFile) {
  begin(clansmen());
  back_up(club, scratch.path("backup.db"));
  for (int blow = 0; blow < 5; ++blow) attack(1);
  news();
  const std::int64_t seen = cursor;
  restore(club, scratch.path("backup.db"), true);
  EXPECT_THAT(news(), ElementsAre("restored", "your_move A", "your_move B"));

  cursor = seen;
  Club rebuilt(scratch.path("rebuilt.db"), [this] { return now; });
  restore(rebuilt, scratch.path("backup.db"));
  abandon_fight(rebuilt, 1, "enough");
  EXPECT_THAT(news(rebuilt), ElementsAre("restored", "your_move A", "your_move B", "ended A", "ended B"));
}

}  // namespace
}  // namespace sekundant::club
