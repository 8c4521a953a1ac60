// What the chats are told as the club's clock moves, and what a copy of the club keeps of them.
#include "front/chat/relay.h"

#include "base/text/moment.h"
#include "club/chats/accounts.h"
#include "club/chats/mail.h"
#include "club/fixture.h"
#include "club/hosting/timekeeper.h"
#include "club/state/backup.h"
#include "club/state/profile.h"
#include "club/state/uploads.h"
#include "front/chat/attention.h"
#include "front/messengers/api.h"
#include "support/files.h"

namespace sekundant::club {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

constexpr std::int64_t hour = 3'600;

// Anna plays A. The adapter only composes: nothing here sends.
class RelayTest : public ClubTest {
 protected:
  void SetUp() override {
    now += seconds_in_day - now % seconds_in_day + 21 * hour;
    change_profile(club, Document::table({{"time_zone", "UTC+1"}, {"night_pause", "23-8"}}));
    Terms terms = terms_of(brawlers());
    terms.move_seconds = 4 * hour;
    const Fight fight = begin(terms);
    first = fight.record.lineup().fighters[0].name;
    second = fight.record.lineup().fighters[1].name;
    join_account(club, anna, issue_link(club, "Anna", {fight.characters[0].value()}).link);
  }

  // The messages that a round of the timekeeper stores, each as its chat and its JSON.
  std::vector<std::string> told() {
    ServedClubs clubs(path, false, [this] { return now; });
    const Duty duty = [&](Club& served) {
      chat::Poster poster(served, services, Language::en);
      if (chat::has_news(served)) served.transaction([&] { chat::relay(poster); });
      return due = chat::next_relay(served);
    };
    Timekeeper(clubs, [](const std::string& failure) { ADD_FAILURE() << failure; }, duty).make_round();
    std::vector<std::string> messages;
    for (const Outgoing& message : outgoing_after(club, taken)) {
      messages.push_back(message.place.chat + " " + message.body.json());
      taken = message.id;
    }
    return messages;
  }

  void both_rest() {
    for (const std::string& name : {first, second}) move(1, "actor='" + name + "', action='rest'");
  }

  static auto to(const std::string& chat, const std::string& words) {
    return AllOf(testing::StartsWith(chat + " "), HasSubstr(words));
  }

  const Account anna{"telegram", "7", "Anna"};
  const ChatPlace group{"telegram", "-5"};
  std::unique_ptr<chat::Service> service = messengers::telegram({});
  chat::Services services{{"telegram", service.get()}};
  std::string first;
  std::string second;
  std::int64_t taken = 0;
  std::optional<std::int64_t> due;
};

TEST_F(RelayTest, HoldsNoticesThroughTheNightAndRemindsOnce) {
  EXPECT_THAT(told(), ElementsAre(to("@7", "fight 1 is waiting for you")));
  now += 2 * hour;
  both_rest();
  both_rest();
  EXPECT_THAT(told(), IsEmpty());
  EXPECT_EQ(due, now + 8 * hour);
  now += 8 * hour;
  EXPECT_THAT(told(),
              ElementsAre(AllOf(to("@7", "is waiting for you"), HasSubstr("Move 1."), HasSubstr("Move 4."))));
  now += 3 * hour / 2;
  EXPECT_THAT(told(), ElementsAre(to("@7", "your time in fight 1 is nearly up")));
  now += hour;
  EXPECT_THAT(told(), IsEmpty());
  now += 2 * hour;
  EXPECT_THAT(told(), ElementsAre(to("@7", "ran out, and a tactic moved")));
}

TEST_F(RelayTest, MentionsInTheGroupByDayAndWritesInTheMorningWhatTheNightBrought) {
  chat::note_group(club, anna, group);
  store_topic(club, {.place = group, .fight = 1});
  EXPECT_THAT(told(), ElementsAre(to("-5", "text_mention")));
  now += 2 * hour;
  both_rest();
  EXPECT_THAT(told(), ElementsAre(AllOf(to("-5", "→ Anna"), Not(HasSubstr("text_mention")))));
  now += 8 * hour;
  EXPECT_THAT(told(), ElementsAre(to("@7", "is waiting for you")));
  chat::switch_notices(club, anna, false);
  both_rest();
  now += 7 * hour / 2;
  EXPECT_THAT(told(), ElementsAre(AllOf(to("-5", "→ Anna"), Not(HasSubstr("text_mention")))));
}

TEST_F(RelayTest, ARestoreTakesBackNoUpdateAndSendsNothingAgain) {
  store_topic(club, {.place = group, .fight = 1});
  told();
  const std::string backup = scratch.path("backup.db");
  back_up(club, backup);
  for (const Outgoing& message : outgoing_after(club, 0)) settle_outgoing(club, message, false);
  club.transaction([&] { EXPECT_TRUE(claim_update(club, "telegram", "1")); });
  both_rest();
  restore(club, backup, true);
  EXPECT_THAT(outgoing_after(club, 0), IsEmpty());
  club.transaction([&] { EXPECT_FALSE(claim_update(club, "telegram", "1")); });
  EXPECT_THAT(told(), ElementsAre(to("-5", "Ready"), to("@7", "Ready")));
  check_club(club);
}

TEST_F(RelayTest, AnUploadOrADownloadMakesTheBotsWriteToNobody) {
  store_topic(club, {.place = group, .fight = 1});
  store_outgoing(club, {anna.private_chat(), "a secret link"});
  EXPECT_THAT(download_of(club), Not(HasSubstr("a secret link")));
  const std::string backup = scratch.path("backup.db");
  back_up(club, backup);
  Club elsewhere(scratch.path("other.db"), [this] { return now; });
  fill_from_upload(elsewhere, {"backup", test::content_of(backup)});
  EXPECT_THAT(outgoing_after(elsewhere, 0), IsEmpty());
  EXPECT_FALSE(has_accounts(elsewhere));
  EXPECT_THAT(topics_with_news(elsewhere), IsEmpty());
}

}  // namespace
}  // namespace sekundant::club
