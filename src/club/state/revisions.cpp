#include "club/state/revisions.h"

#include <algorithm>
#include <set>
#include <span>

#include "base/text/message.h"
#include "base/text/unicode.h"
#include "base/typed/typed.h"
#include "club/state/bestiary.h"
#include "club/state/characters.h"
#include "tools/fight_file/fight.h"

namespace sekundant::club {
namespace {

// A phone shows no more at once. The rest are counted.
constexpr std::size_t most_names_shown = 10;

std::vector<SheetField> sheet_fields_of(const Program& program) {
  std::vector<SheetField> all;
  for (const Field& field : program.sheet) {
    const Text label = program.lexicon.label(field.id);
    all.push_back({"", field.id, label, field.kind});
    for (const Field& part : field.parts)
      all.push_back({field.id, part.id, label + ": " + program.lexicon.label(part.id), part.kind});
  }
  return all;
}

bool has_path(const std::vector<SheetField>& fields, const std::string& path) {
  return std::ranges::count(fields, path, &SheetField::path) > 0;
}

// The tables that may hold the field: the sheet itself, or the items of one list.
std::span<Document> holders_of(const SheetField& field, Document& sheet) {
  Document* holder = field.list.empty() ? &sheet : sheet.find(field.list);
  if (holder == nullptr) return {};
  return holder->is_list() ? std::span(holder->items()) : std::span(holder, 1);
}

bool has_value(const SheetField& field, Document sheet) {
  return std::ranges::any_of(holders_of(field, sheet),
                             [&](const Document& one) { return one.find(field.id) != nullptr; });
}

std::vector<Character> characters_under(Club& club, const Program& program) {
  std::vector<Character> found = characters(club);
  std::erase_if(found, [&](const Character& one) { return one.kind != kind_of(program); });
  return found;
}

Text some_of(std::vector<Text> names) {
  if (names.size() <= most_names_shown) return all_of(names);
  const std::size_t more = names.size() - most_names_shown;
  names.resize(most_names_shown);
  return message("revisions.and_more", join(names), more);
}

// A copy in another language has new names for everything, and each is a label of the old one.
const Field* namesake_among(const std::vector<Field>& fields, const Program& before, const std::string& id) {
  auto found = std::ranges::find(fields, id, &Field::id);
  if (found == fields.end())
    found =
        std::ranges::find_if(fields, [&](const Field& field) { return before.lexicon.means(field.id, id); });
  return found == fields.end() ? nullptr : &*found;
}

// A stored value, with its words and the keys of its items as the new text calls them.
Document under_new_names(const Program& before, const Program& next, const Field& field, Document value) {
  const auto is_called = [&](int word) { return next.words[word] == value.text(); };
  if (std::ranges::none_of(field.words, is_called)) {
    for (const int word : field.words) {
      if (before.lexicon.means(next.words[word], value.text())) return next.words[word];
    }
  }
  for (Document& item : value.items()) item = under_new_names(before, next, field, std::move(item));
  for (Document::Member& member : value.members()) {
    const Field* part = namesake_among(field.parts, before, member.key);
    if (part != nullptr) member = {part->id, under_new_names(before, next, *part, std::move(member.value))};
  }
  return value;
}

class Revision {
 public:
  Revision(Club& club, Rules next, const Document& carry)
      : club_(club), next_(std::move(next)), carry_(carry), lost_(lost_fields(club, *next_)) {
    std::set<std::string> taken;
    if (!lost_.empty()) before_ = find_rules(club, next_->name);
    for (const auto& [path, heir] : carry.members()) {
      const auto lost = std::ranges::find(lost_, path, [](const LostField& one) { return one.field.path(); });
      if (lost == lost_.end()) throw bad_carry(message("revisions.not_lost", excerpt(path)));
      if (is_blank(heir)) continue;
      if (std::ranges::count(lost->heirs, heir.text(), &SheetField::id) == 0)
        throw bad_carry(message("revisions.not_new", excerpt(heir.text())));
      if (!taken.insert(lost->field.list + "." + heir.text()).second)
        throw bad_carry(message("revisions.heir_twice", heir.text()));
    }
  }

  std::vector<Text> consequences() {
    std::vector<Text> notes;
    if (has_rules(club_, next_->name) && !own_source(club_, next_->name))
      notes.push_back(message("revisions.replaces_shipped", title_of(*find_rules(club_, next_->name))));
    note_same_title(notes);
    for (const LostField& lost : lost_) {
      const SheetField* heir = heir_of(lost);
      notes.push_back(heir != nullptr ? message("revisions.carried", lost.field.label, heir->label)
                                      : message("revisions.not_carried", lost.field.label));
    }
    note_unfit(notes);
    return notes;
  }

  void publish() {
    for (const Character& one : characters_under(club_, *next_)) {
      const Document sheet = carried(one.sheet, true);
      if (sheet != one.sheet) replace_sheet(club_, one, sheet, message("revisions.sheet_carried", one.name));
    }
    for (const Document& monster : bestiary(club_, *next_)) {
      if (const Document table = carried(monster, false); table != monster)
        store_monster(club_, *next_, table);
    }
    add_rules(club_, *next_);
  }

 private:
  static Problem bad_carry(const Text& why) { return Problem(why, Problem::Kind::bad_input, "carry"); }

  const SheetField* heir_of(const LostField& lost) const {
    const auto heir = std::ranges::find(lost.heirs, carry_[lost.field.path()].text(), &SheetField::id);
    return heir == lost.heirs.end() ? nullptr : &*heir;
  }

  // A character keeps the old field too, for other rules that share him and for an earlier text that comes
  // back. An item or a monster cannot be read with a field that the rules lack.
  Document carried(Document sheet, bool is_character) const {
    for (const LostField& lost : lost_) {
      const SheetField* heir = heir_of(lost);
      for (Document& holder : holders_of(lost.field, sheet)) {
        const Document value =
            is_character && lost.field.list.empty() ? holder[lost.field.id] : holder.take(lost.field.id);
        if (heir == nullptr) continue;
        const Field* whole =
            lost.field.list.empty() ? namesake_among(next_->sheet, *before_, heir->id) : nullptr;
        holder.set(heir->id, whole == nullptr ? value : under_new_names(*before_, *next_, *whole, value));
        if (value.is_null()) holder.take(heir->id);
      }
    }
    return sheet;
  }

  void note_same_title(std::vector<Text>& notes) const {
    const auto is_alike = [&](const Program& other) {
      return std::ranges::any_of(languages, [&](Language language) {
        return fold(title_of(other).in(language)) == fold(title_of(*next_).in(language));
      });
    };
    // The keeper was told of this title when he published the present text.
    if (own_source(club_, next_->name) && is_alike(*find_rules(club_, next_->name))) return;
    for (const Rules& other : rule_sets_by_use(club_)) {
      if (fold(other->name) != fold(next_->name) && is_alike(*other))
        notes.push_back(message("revisions.same_title", title_of(*other), other->name));
    }
  }

  // Empty if nothing stands against it.
  Text why_unfit(const std::function<Sheet()>& read) const try {
    expect_able_to_fight(club_, next_, read(), {});
    return {};
  } catch (const Problem& problem) {
    return problem.text;
  }

  void note_unfit(std::vector<Text>& notes) const {
    std::vector<Text> unfit;
    std::vector<Text> left_behind;
    Text first_cause;
    const auto judge = [&](const std::string& name, const std::function<Sheet()>& read) {
      const Text cause = why_unfit(read);
      if (cause.empty()) return;
      if (unfit.empty()) first_cause = cause;
      unfit.emplace_back(name);
    };
    for (Character& one : characters(club_)) {
      if (one.status != Life::standing) continue;
      if (one.kind == kind_of(*next_)) {
        one.sheet = carried(one.sheet, true);
        judge(one.name, [&] { return sheet_of(*next_, one); });
      } else if (fold(one.rules) == fold(next_->name)) {
        left_behind.emplace_back(one.name);
      }
    }
    for (const Document& monster : bestiary(club_, *next_))
      judge(monster["name"].text(),
            [&] { return read_sheet(for_characters(*next_), carried(monster, false)); });
    if (!unfit.empty()) notes.push_back(message("revisions.unfit", some_of(unfit), first_cause));
    if (!left_behind.empty()) notes.push_back(message("revisions.left_behind", some_of(left_behind)));
  }

  Club& club_;
  Rules before_;  // If any field is lost.
  Rules next_;
  const Document& carry_;
  std::vector<LostField> lost_;
};

}  // namespace

std::vector<LostField> lost_fields(Club& club, const Program& next) {
  if (!has_rules(club, next.name)) return {};
  const Rules present = find_rules(club, next.name);
  const std::vector<SheetField> before = sheet_fields_of(*present);
  const std::vector<SheetField> after = sheet_fields_of(next);
  std::vector<Document> sheets = bestiary(club, next);
  for (Character& one : characters_under(club, next)) sheets.push_back(std::move(one.sheet));

  std::vector<LostField> all;
  std::set<std::string> guessed;
  for (const SheetField& field : before) {
    if (has_path(after, field.path()) || (!field.list.empty() && !has_path(after, field.list)) ||
        std::ranges::none_of(sheets, [&](const Document& sheet) { return has_value(field, sheet); }))
      continue;
    LostField& lost = all.emplace_back(LostField{field});
    for (const SheetField& heir : after) {
      if (heir.list == field.list && !has_path(before, heir.path())) lost.heirs.push_back(heir);
    }
  }
  // One that has the old field's label is likelier than one that only has its kind.
  for (const bool by_label : {true, false}) {
    for (LostField& lost : all) {
      for (const SheetField& heir : lost.heirs) {
        const bool fits =
            heir.kind == lost.field.kind && (!by_label || present->lexicon.means(heir.id, lost.field.id));
        if (lost.likely_heir.empty() && fits && guessed.insert(heir.path()).second)
          lost.likely_heir = heir.id;
      }
    }
  }
  return all;
}

std::vector<Text> consequences_of(Club& club, const Rules& next, const Document& carry) {
  return Revision(club, next, carry).consequences();
}

void publish_rules(Club& club, const Rules& next, const Document& carry) {
  club.transaction([&] { Revision(club, next, carry).publish(); });
}

}  // namespace sekundant::club
