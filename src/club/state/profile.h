// What the keeper decides for the whole club: its name, language and kind of forum, and its rulings.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/markup/render.h"
#include "club/state/club.h"
#include "engine/program/program.h"

namespace sekundant::club {

struct Profile {
  std::string name;  // Empty until it is given one.
  std::string about;
  std::optional<Language> language;  // With none, each reader's browser chooses.
  Forum forum = Forum::mybb;

  Document document() const;
};

Profile profile(Club& club);
// Only the keys that are there change, and a blank clears one.
Profile change_profile(Club& club, const Document& changes);

// How this club plays one rule set.
struct Rulings {
  Document settings = Document::table();  // By ids. They hold in every fight opened on the site.
  bool players_choose = false;            // Whether a challenge may change a setting that has a default.
  std::string text;

  Document document() const;
  // The settings that a challenge may give. The rest are not the players' to bend: one may be the days of
  // rest between fights.
  std::vector<Field> open_settings(const Program& program) const;
  // The club's settings, and then those chosen. Throws a Problem at one that is not open.
  Document settings_with(const Program& program, const Document& chosen, bool by_keeper) const;
};

Rulings rulings(Club& club, const Program& program);
Rulings change_rulings(Club& club, const Program& program, const Document& typed);

}  // namespace sekundant::club
