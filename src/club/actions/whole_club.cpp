// The club as a whole: its profile and key, and what has happened in it.
#include "base/text/message.h"
#include "club/actions/actions.h"
#include "club/state/feed.h"
#include "club/state/json.h"
#include "club/state/profile.h"
#include "club/state/restores.h"
#include "club/state/rolls.h"
#include "club/state/version.h"
#include "club/state/views.h"
#include "tools/proof/scheme.h"

namespace sekundant::club {
namespace {

Document club_json(Club& club) {
  const std::string key = club.public_key();
  return std::move(profile(club)
                       .document()
                       .set("key", key)
                       .set("fingerprint", proof::fingerprint_of(key))
                       .set("next_roll", next_roll_anchor(club)));
}

Answer show_key(Asked& asked) {
  const Document json = club_json(asked.club);
  return {{json,
           {{},
            {page::table({}, {{message("club.fingerprint"), page::code(json["fingerprint"].text())},
                              {message("keeper.public_key"), page::code(json["key"].text())},
                              {message("club.next_anchor"), page::code(json["next_roll"].text())}})}}}};
}

Answer set_profile(Asked& asked) {
  const Profile now =
      asked.input().members().empty() ? profile(asked.club) : change_profile(asked.club, asked.input());
  return {
      {club_json(asked.club),
       {{},
        {page::table(
            {}, {{message("members.club_name"), now.name},
                 {message("members.club_about"), now.about},
                 {message("members.club_language"),
                  now.language ? Text(code_of(*now.language)) : message("members.readers_language")},
                 {message("members.forum_kind"), id_of(now.forum)},
                 {message("members.post_limit"), now.post_limit ? Text(*now.post_limit) : "—"},
                 {message("members.time_zone"), now.time_zone.name()},
                 {message("timing.night_pause"), now.night_pause ? now.night_pause->to_string() : "—"},
                 {message("timing.several_fights"), message(now.several_fights ? "input.yes" : "input.no")},
                 {message("members.visibility"), label_of(now.visibility)},
                 {message("members.chief_game"), now.rules.empty() ? "—" : now.rules}})}}}};
}

Answer show_feed(Asked& asked) {
  asked.catch_up();
  const std::int64_t after = asked.whole("after").value_or(0);
  const std::vector<FeedEvent> events =
      feed(asked.club, after, asked.front_end().limits().listed,
           asked.has("character") ? std::optional(asked.character("character").id) : std::nullopt);
  Answer answer = asked.answer_list(
      "events", events, [&](const FeedEvent& event) { return json_of(asked.club, event, asked.language()); },
      [&](const std::vector<FeedEvent>& all) { return feed_table(asked.club, all); });
  answer.report.json.set("cursor", events.empty() ? after : events.back().id);
  return answer;
}

Answer show_restores(Asked& asked) {
  return asked.answer_list(
      "restores", restores(asked.club),
      [&](const Restore& one) {
        return one.document().set("text", one.in_words(asked.club.time_zone()).in(asked.language()));
      },
      [&](const std::vector<Restore>& all) {
        std::vector<page::Line> lines;
        lines.reserve(all.size());
        for (const Restore& one : all) lines.emplace_back(one.in_words(asked.club.time_zone()));
        return lines.empty() ? page::paragraph(message("club.none_yet")) : page::list(lines);
      });
}

Answer show_audit(Asked& asked) {
  return asked.answer_list(
      "changes", audit(asked.club, asked.window()),
      [&](const Change& change) { return json_of(change, asked.language()); },
      [&](const auto& changes) { return changes_table(changes, asked.club.time_zone()); });
}

}  // namespace

std::vector<Action> whole_club_actions() {
  return {
      {{.route = "POST /club",
        .commands = {{"club profile"}},
        .summary = message("keeper.club_profile"),
        .access = Access::keeper,
        .cost = Cost::changing,
        .parameters =
            {{"name", Type::text, message("members.club_name")},
             {"about", Type::text, message("members.club_about")},
             Parameter("language", Type::text, message("keeper.flag.language"))
                 .as_flag("language", "en|ru|uk"),
             Parameter("forum", Type::text, message("keeper.flag.forum_kind")).as_flag("forum", "FORUM"),
             Parameter("post_limit", Type::whole, message("members.post_limit_hint")),
             Parameter("time_zone", Type::text, message("members.time_zone_hint"))
                 .as_flag("time-zone", "CITY"),
             Parameter("night_pause", Type::text, message("timing.night_pause_hint"))
                 .as_flag("night-pause", "HOURS"),
             Parameter("several_fights", Type::yes_no, message("timing.several_fights_hint"))
                 .as_flag("several-fights", "yes|no"),
             Parameter("visibility", Type::text, message("members.visibility"))
                 .one_of({"listed", "unlisted", "members"}),
             Parameter("rules", Type::text, message("members.chief_game")).as_flag("rules", "RULES")},
        .returns = "Club"},
       set_profile},
      {{.route = "GET /club",
        .commands = {{"club key"}},
        .summary = message("keeper.club_key"),
        .returns = "Club"},
       show_key},
      {{.route = "GET /feed",
        .commands = {{"club feed"}},
        .summary = message("keeper.club_feed"),
        .parameters = {Parameter("after", Type::whole, message("keeper.flag.cursor")).as_flag("after", "ID"),
                       {"character", Type::character, message("keeper.flag.character")},
                       whose_rules_parameter()},
        .returns = "Feed"},
       show_feed},
      {{.route = "GET /restores",
        .commands = {{"club restores"}},
        .summary = message("keeper.club_restores"),
        .returns = "RestoreList"},
       show_restores},
      {{.route = "GET /audit",
        .commands = {{"club audit"}},
        .summary = message("keeper.club_audit"),
        .access = Access::keeper,
        .parameters = {last_parameter(), before_parameter()},
        .returns = "ChangeList"},
       show_audit},
      {{.route = "GET /version",
        .summary = "A text that changes whenever a fight, a challenge or a character does",
        .returns = "Version"},
       [](Asked& asked) { return Answer{{Document::table({{"version", version(asked.club)}})}}; }},
  };
}

}  // namespace sekundant::club
