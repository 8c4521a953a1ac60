// What the keeper decides for the whole club: its name, language, forum and time zone, and its rulings.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "base/markup/render.h"
#include "base/text/daily_hours.h"
#include "club/state/club.h"
#include "engine/program/program.h"

namespace sekundant::club {

// Only a server of many clubs has a list.
enum class Visibility : std::uint8_t { listed, unlisted, members };
inline constexpr std::array visibilities{Visibility::listed, Visibility::unlisted, Visibility::members};
std::string_view id_of(Visibility visibility);
Text label_of(Visibility visibility);

struct Profile {
  std::string name;  // Empty until it is given one.
  std::string about;
  std::optional<Language> language;  // With none, each reader's browser chooses.
  Forum forum = Forum::mybb;
  std::optional<std::int64_t> post_limit;  // In characters. A longer post is given in parts.
  TimeZone time_zone;
  std::optional<DailyHours> night_pause;  // In that zone. Each timed fight pins it when it opens.
  bool several_fights = false;            // Whether a character may be in several that leave nothing behind.
  Visibility visibility = Visibility::unlisted;
  std::string rules;  // The name of its chief game, which forms offer first.

  Document document() const;
};

Profile profile(Club& club);
// It is asked at every request, and so reads no more of the profile than this.
bool is_for_members(Club& club);
// Only the keys that are there change, and a blank clears one.
Profile change_profile(Club& club, const Document& changes);

// How this club plays one rule set.
struct Rulings {
  Document settings = Document::table();  // By ids. They hold in every fight opened from now on.
  bool players_choose = false;            // Whether a challenge may change a setting that has a default.
  std::string text;

  Document document() const;
  // The settings that a challenge may give. The rest are not the players' to bend: one may be the days of
  // rest between fights.
  std::vector<Field> open_settings(const Program& program) const;
  // The rule set's settings, each with what a fight gets if it is left out: the club's value, where it has
  // one.
  std::vector<Field> ruled_settings(const Program& program) const;
  // A challenge's: the club's settings, and then those chosen. Throws a Problem at one that is not open.
  Document settings_with(const Program& program, const Document& chosen) const;
  // What is left today of the settings that a challenge was made with.
  Document bind(const Program& program, const Document& agreed) const;
  // The keeper's fight file, with the club's value for each setting that it leaves out.
  Document applied_to(const Program& program, Document fight) const;
};

// One of a table of settings by ids, or what holds where the table lacks it.
Text setting_in_words(const Program& program, const Field& field, const Document& settings);

Rulings rulings(Club& club, const Program& program);
// Their text as it was when that fight was opened.
std::string rulings_text_for(Club& club, const Program& program, std::int64_t fight);
Rulings change_rulings(Club& club, const Program& program, const Document& typed);

// Whether anyone may ask for the best move in a fight that goes on.
bool gives_advice(Club& club);
void switch_advice(Club& club, bool gives);

}  // namespace sekundant::club
