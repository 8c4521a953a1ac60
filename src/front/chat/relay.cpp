#include "front/chat/relay.h"

#include <algorithm>

#include "base/text/message.h"
#include "club/chats/accounts.h"
#include "club/chats/memory.h"
#include "club/state/feed.h"
#include "club/state/profile.h"
#include "front/chat/attention.h"
#include "front/chat/cards.h"

namespace sekundant::chat {
namespace {

using club::FeedEvent;

// Longer than any night. What is older was missed while no bot ran, and would only puzzle.
constexpr std::int64_t oldest_notice = seconds_in_day;

std::int64_t cursor_of(club::Club& club, const std::string& name) {
  return club::recall(club, {}, name).whole();
}

// A group hears of an application at once, and a keeper's private chat by day, so each has its own cursor.
constexpr const char* told_in_groups = "applications in groups";
constexpr const char* told_in_private = "applications in private";

std::vector<club::Application> applications_after(club::Club& club, const std::string& cursor) {
  std::vector<club::Application> all = club::applications(club);
  std::erase_if(all,
                [told = cursor_of(club, cursor)](const club::Application& one) { return one.id <= told; });
  return all;
}

bool has_notices(club::Club& club) {
  return !club::feed(club, cursor_of(club, "feed"), 1).empty() ||
         !applications_after(club, told_in_private).empty();
}

// One fight that no longer replays must not silence the rest. Whoever opens it is told why.
bool try_transaction(club::Club& club, const std::function<void()>& work) try {
  club.transaction(work);
  return true;
} catch (const club::OutOfTime&) {
  throw;
} catch (const Problem&) {
  return false;
}

void tell_topic(Poster& poster, club::Topic topic) {
  if (!topic.fight) {
    const club::Challenge challenge = club::load_challenge(poster.club, topic.challenge.value());
    if (!challenge.fight) {
      poster.post(challenge_card(poster, challenge, topic.place), {topic.place});
      topic.told =
          challenge.state == club::Challenge::State::open ? challenge.renewals : club::told_of_closing;
      return club::store_topic(poster.club, topic);
    }
    topic.fight = challenge.fight;
    topic.told.reset();
  }
  tell_fight(poster, topic);
}

// The applicant's group, if a keeper is there to see it.
std::optional<club::ChatPlace> group_for(club::Club& club, const club::Application& application) {
  for (const club::Account& applicant : club::accounts_of_link(club, application.link)) {
    std::optional<club::ChatPlace> group = usual_group(club, applicant);
    const auto is_there = [&](const club::Account& keeper) {
      return is_in_group(club, keeper, group.value());
    };
    if (group && std::ranges::any_of(club::accounts_of_keepers(club), is_there)) return group;
  }
  return std::nullopt;
}

void tell_application(Poster& poster, const club::Application& application, const club::ChatPlace& place) {
  if (!application.note)
    try_transaction(poster.club, [&] { poster.post(application_card(poster, application, place), {place}); });
}

bool is_still_awaited(const club::Fight& fight, std::int64_t character) {
  return std::ranges::any_of(fight.record.awaited(),
                             [&](int fighter) { return fight.characters[fighter] == character; });
}

// The group of his in which the event's fight or challenge is told.
std::optional<club::ChatPlace> group_for(club::Club& club, const FeedEvent& event,
                                         const club::Account& account) {
  for (const club::Topic& topic : club::topics_of(club, event.challenge, event.fight)) {
    if (is_in_group(club, account, topic.place)) return topic.place;
  }
  return std::nullopt;
}

void notify(Poster& poster, const FeedEvent& event, const club::Account& account) {
  using enum FeedEvent::Kind;
  club::Club& club = poster.club;
  const std::optional<club::ChatPlace> group = group_for(club, event, account);
  const bool wants_him = event.kind == your_move || event.kind == challenged || event.kind == overturned;
  // The group has heard of it, and has mentioned him unless it was night.
  if (group && event.kind != time_short && event.kind != overturned &&
      !(wants_him && end_of_night(club, event.time)))
    return;

  const club::ChatPlace own = account.private_chat();
  const Text words = club::in_words(club, event);
  const auto fallback =
      group ? std::optional(Poster::Fallback{*group, message_of(mention(account) + (": " + words))})
            : std::nullopt;
  if (event.challenge) {
    const club::Challenge challenge = club::load_challenge(club, *event.challenge);
    if (wants_him == (challenge.state == club::Challenge::State::open))
      poster.post(challenge_card(poster, challenge, own), {own}, fallback);
    return;
  }
  const club::Fight fight = club::load_fight(club, event.fight.value());
  const bool is_awaited = is_still_awaited(fight, event.character.value());
  if ((wants_him || event.kind == time_short) && !is_awaited) return;
  club::Topic topic = topic_in(club, own, fight.id);
  if (group || event.kind == time_short) topic.told.reset();
  tell_fight(poster, topic, words, fallback);
}

void send_notices(Poster& poster) {
  constexpr std::int64_t most_at_once = 200;
  club::Club& club = poster.club;
  for (std::vector<FeedEvent> events;
       !(events = club::feed(club, cursor_of(club, "feed"), most_at_once)).empty();) {
    for (const FeedEvent& event : events) {
      if (!event.character || event.time < club.now() - oldest_notice) continue;
      for (const club::Account& account : club::accounts_moving(club, event.character)) {
        if (poster.service_of(account.private_chat()) != nullptr && takes_notices(club, account))
          try_transaction(club, [&] { notify(poster, event, account); });
      }
    }
    club::remember(club, {}, "feed", events.back().id);
  }
  for (const club::Application& application : applications_after(club, told_in_private)) {
    const bool is_told_in_group = group_for(club, application).has_value();
    for (const club::Account& keeper : club::accounts_of_keepers(club)) {
      if (!is_told_in_group && takes_notices(club, keeper))
        tell_application(poster, application, keeper.private_chat());
    }
    club::remember(club, {}, told_in_private, application.id);
  }
}

}  // namespace

club::Topic topic_in(club::Club& club, const club::ChatPlace& place, std::int64_t fight) {
  for (club::Topic& topic : club::topics_of(club, {}, fight)) {
    if (topic.place.is_same_chat(place)) return std::move(topic);
  }
  return {.place = place, .fight = fight};
}

void tell_fight(Poster& poster, club::Topic topic, const Text& heading,
                const std::optional<Poster::Fallback>& fallback) {
  const club::Fight fight = club::load_fight(poster.club, topic.fight.value());
  const std::int64_t entries = std::ssize(fight.record.entries());
  if (topic.told == entries) return;
  if (poster.service_of(topic.place) != nullptr) {
    Message card = fight_card(poster, fight, topic);
    card.page.title = heading;
    poster.post(card, {topic.place}, fallback);
  }
  topic.told = entries;
  club::store_topic(poster.club, topic);
}

bool has_news(club::Club& club) {
  return club::has_accounts(club) &&
         (!club::topics_with_news(club).empty() || !applications_after(club, told_in_groups).empty() ||
          (has_notices(club) && !end_of_night(club, club.now())));
}

std::optional<std::int64_t> next_relay(club::Club& club) {
  return club::has_accounts(club) && has_notices(club) ? end_of_night(club, club.now()) : std::nullopt;
}

void relay(Poster& poster) {
  club::Club& club = poster.club;
  if (!club::has_accounts(club)) return;
  for (const club::Topic& topic : club::topics_with_news(club)) {
    if (!try_transaction(club, [&] { tell_topic(poster, topic); })) club::drop_topic(club, topic);
  }
  for (const club::Application& application : applications_after(club, told_in_groups)) {
    if (const auto group = group_for(club, application)) tell_application(poster, application, *group);
    club::remember(club, {}, told_in_groups, application.id);
  }
  if (!end_of_night(club, club.now())) send_notices(poster);
}

}  // namespace sekundant::chat
