#include "club/state/profile.h"

#include <algorithm>

#include "base/text/message.h"
#include "base/text/unicode.h"
#include "base/typed/typed.h"
#include "club/state/challenges.h"
#include "club/state/rule_sets.h"
#include "club/storage/database.h"
#include "tools/fight_file/fields.h"
#include "tools/fight_file/keys.h"
#include "tools/proof/opening.h"

namespace sekundant::club {
namespace {

constexpr std::int64_t longest_post_limit = 1'000'000;

std::string rulings_key(const Program& program) { return "rulings " + fold(program.name); }

DailyHours typed_pause(std::string_view typed) {
  const DailyHours hours = typed_hours(typed);
  if (hours.length() > proof::longest_pause)
    throw Problem(
        message("timing.pause_too_long", hours.to_string(), duration_in_words(proof::longest_pause)));
  return hours;
}

Visibility visibility_named(const std::string& typed) {
  static const KnownNames names = [] {
    KnownNames all;
    for (const Visibility one : visibilities) all.add(std::string(id_of(one)), label_of(one), {});
    return all;
  }();
  return visibilities[names.choose(typed, {})];
}

Profile profile_in(const Document& table) {
  const auto read = [&](std::string_view key, const auto& reader) {
    if (!is_blank(table[key])) InputPlace().within({}, key).blame([&] { reader(table[key].text()); });
  };
  Profile made;
  read("name", [&](const std::string& typed) { made.name = typed_name(typed); });
  read("about", [&](const std::string& typed) { made.about = typed_text(typed); });
  read("forum", [&](const std::string& typed) { made.forum = forum_named(typed); });
  read("post_limit", [&](const std::string& typed) {
    made.post_limit = typed_whole(typed, shortest_post_limit, longest_post_limit);
  });
  read("time_zone", [&](const std::string& typed) { made.time_zone = TimeZone::named(typed); });
  read("night_pause", [&](const std::string& typed) { made.night_pause = typed_pause(typed); });
  read("several_fights", [&](const std::string& typed) { made.several_fights = typed_yes_no(typed); });
  read("visibility", [&](const std::string& typed) { made.visibility = visibility_named(typed); });
  made.rules = table["rules"].text();
  read("language", [&](const std::string& typed) {
    made.language = language_from(typed);
    if (!made.language) throw Problem(message("members.unknown_language", excerpt(typed)));
  });
  return made;
}

// Only those that are given, by ids.
Document given_settings(const Program& program, const Document& typed) {
  std::vector<Field> fields = program.settings;
  for (Field& field : fields) field.required = false;
  const Record values = read_record({program}, fields, typed, InputPlace().within({}, "settings"));
  return document_of({program}, fields, values);
}

bool fits(const Program& program, const Field& setting, const Document& value) try {
  read_value({program}, setting, value, {});
  return true;
} catch (const Problem&) {
  return false;
}

}  // namespace

std::string_view id_of(Visibility visibility) {
  constexpr std::array<std::string_view, visibilities.size()> ids{"listed", "unlisted", "members"};
  return ids[static_cast<std::size_t>(visibility)];
}

Text label_of(Visibility visibility) {
  const std::array labels{message("members.listed"), message("members.unlisted"),
                          message("members.members_only")};
  return labels[static_cast<std::size_t>(visibility)];
}

Document Profile::document() const {
  return Document::table({{"name", name},
                          {"about", about},
                          {"language", language ? Document(code_of(*language)) : Document()},
                          {"forum", id_of(forum)},
                          {"post_limit", post_limit},
                          {"time_zone", time_zone.id.empty() ? Document() : Document(time_zone.id)},
                          {"night_pause", night_pause ? Document(night_pause->to_string()) : Document()},
                          {"several_fights", several_fights},
                          {"visibility", id_of(visibility)},
                          {"rules", rules.empty() ? Document() : Document(rules)}});
}

Profile profile(Club& club) { return profile_in(setting(club, "profile")); }

bool is_for_members(Club& club) {
  return setting(club, "profile")["visibility"].text() == id_of(Visibility::members);
}

Profile change_profile(Club& club, const Document& changes) {
  Profile changed;
  club.transaction([&] {
    Document table = profile(club).document();
    for (const auto& [key, value] : changes.members()) table.set(key, value);
    if (!is_blank(changes["rules"])) table.set("rules", find_rules(club, changes["rules"].text())->name);
    changed = profile_in(table);
    change_setting(club, "profile", changed.document(),
                   message(club.is_lobby() ? "hosting.front_page_changed" : "members.profile_changed"));
  });
  return changed;
}

Document Rulings::document() const {
  return Document::table({{"settings", settings}, {"players_choose", players_choose}, {"text", text}});
}

std::vector<Field> Rulings::open_settings(const Program& program) const {
  std::vector<Field> open;
  for (const Field& field : program.settings) {
    if (settings.find(field.id) == nullptr && (players_choose || field.required || field.can_be_auto))
      open.push_back(field);
  }
  return open;
}

std::vector<Field> Rulings::ruled_settings(const Program& program) const {
  std::vector<Field> fields = program.settings;
  for (Field& field : fields) {
    const Document* value = settings.find(field.id);
    if (value == nullptr) continue;
    field.preset = read_value({program}, field, *value, {});
    field.required = field.can_be_auto = false;
  }
  return fields;
}

Document Rulings::settings_with(const Program& program, const Document& chosen) const {
  const std::vector<Field> open = open_settings(program);
  const Document given = given_settings(program, chosen);
  Document all = settings;
  for (const auto& [id, value] : given.members()) {
    if (settings[id] != value && std::ranges::count(open, id, &Field::id) == 0)
      throw Problem(message("members.setting_is_ruled", program.lexicon.label(id)), Problem::Kind::refused,
                    "settings." + id);
    all.set(id, value);
  }
  return all;
}

Document Rulings::bind(const Program& program, const Document& agreed) const {
  Document bound = settings;
  for (const Field& field : open_settings(program)) {
    const Document* value = agreed.find(field.id);
    if (value != nullptr && fits(program, field, *value)) bound.set(field.id, *value);
  }
  return bound;
}

Document Rulings::applied_to(const Program& program, Document fight) const {
  const auto own = std::ranges::find_if(
      fight.members(), [](const Document::Member& member) { return is_key(member.key, FightKey::settings); });
  if (own == fight.members().end()) return std::move(fight.set("settings", settings));
  Document& typed = own->value;
  if (is_blank(typed)) typed = Document::table();
  // Whoever reads the file will say what is wrong with it.
  if (!typed.is_table()) return fight;
  const KnownNames names = KnownNames().add(program.lexicon, program.settings);
  for (const auto& [id, value] : settings.members()) {
    const auto index = names.find(id);
    const auto given = std::ranges::find(
        typed.members(), index, [&](const Document::Member& member) { return names.find(member.key); });
    if (given == typed.members().end()) {
      typed.set(id, value);
    } else if (is_blank(given->value)) {
      given->value = value;
    }
  }
  return fight;
}

Text setting_in_words(const Program& program, const Field& field, const Document& settings) {
  const Document& value = settings[field.id];
  return value.is_null() && field.can_be_auto ? message("members.by_lot")
                                              : stored_in_words(program, field, value);
}

Rulings rulings(Club& club, const Program& program) {
  const Document stored = setting(club, rulings_key(program));
  Rulings found{.players_choose = stored["players_choose"].is_true(), .text = stored["text"].text()};
  // The rule file may have lost a setting since, or the value that was ruled.
  for (const Field& field : program.settings) {
    const Document* value = stored["settings"].find(field.id);
    if (value != nullptr && fits(program, field, *value)) found.settings.set(field.id, *value);
  }
  return found;
}

// The audit has every change of a setting. Most rule sets have no rulings, and so need no search.
std::string rulings_text_for(Club& club, const Program& program, std::int64_t fight) {
  const std::string key = rulings_key(program);
  if (setting(club, key).is_null()) return {};
  return club.database()
      .value(
          "SELECT json_extract(details, '$.after.text') FROM changes "
          "WHERE id < (SELECT id FROM changes WHERE kind = 'open' AND fight = ? ORDER BY id DESC) "
          "AND kind = 'setting' AND json_extract(details, '$.name') = ? ORDER BY id DESC LIMIT 1",
          {fight, key})
      .text();
}

Rulings change_rulings(Club& club, const Program& program, const Document& typed) {
  Rulings made{given_settings(program, typed["settings"])};
  made.text = typed_text(typed["text"].text(), "text");
  made.players_choose = !is_blank(typed["players_choose"]) && typed_yes_no(typed["players_choose"].text());
  announce_overturned(club, [&] {
    change_setting(club, rulings_key(program), made.document(),
                   message("members.rulings_changed", title_of(program)));
  });
  return made;
}

bool gives_advice(Club& club) { return !setting(club, "advice")["is_off"].is_true(); }

void switch_advice(Club& club, bool gives) {
  change_setting(club, "advice", Document::table({{"is_off", !gives}}),
                 message(gives ? "members.advice_turned_on" : "members.advice_turned_off"));
}

}  // namespace sekundant::club
