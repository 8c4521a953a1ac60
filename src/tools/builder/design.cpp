#include "tools/builder/design.h"

#include <algorithm>

#include "base/text/message.h"
#include "base/text/unicode.h"
#include "base/typed/typed.h"
#include "tools/builder/pasted_tables.h"

namespace sekundant::builder {
namespace {

// All the game master's names are claimed before any formula is read, and before we choose a name of our own.
class DesignReader {
 public:
  DesignReader(const Answers& answers, Language language) : answers_(answers), made_{Vocabulary(language)} {}

  Design read() {
    made_.title = answers_.required("title");
    made_.about = answers_.text("about");
    read_sheet();
    claim_moves();
    read_pools();
    read_course();
    read_hit();
    read_damage();
    read_luck();
    for (std::size_t index = 0; const Answers& row : answers_.rows("answers"))
      read_reply(row, made_.replies[index++]);
    for (std::size_t index = 0; const Answers& row : answers_.rows("specials"))
      read_special(row, made_.specials[index++]);
    // A defender who must pay for every answer may also take the blow.
    if (!made_.replies.empty() && std::ranges::count(made_.replies, 0, &Reply::cost) == 0)
      made_.replies.push_back({made_.names.own(message("builder.name.take"))});
    made_.keeps_wounds = answers_.is_ticked("wounds");
    made_.win_experience = answers_.whole("win_experience");
    made_.other_experience = answers_.whole("other_experience");
    return std::move(made_);
  }

 private:
  // Gives the answer to `work`, and the question's place to any Problem.
  static auto with(const Answers& from, std::string_view id, const std::string& answer, auto work) {
    return from.place(id).blame([&] { return work(answer); });
  }
  std::string claim(const Answers& from, std::string_view id) {
    return with(from, id, from.required(id),
                [&](const std::string& typed) { return made_.names.claim(typed); });
  }
  Formula formula(const Answers& from, std::string_view id, FormulaUse use) const {
    return with(from, id, from.text(id),
                [&](const std::string& typed) { return made_.names.formula(typed, use); });
  }
  Formula required(std::string_view id, FormulaUse use) const {
    answers_.required(id);
    return formula(answers_, id, use);
  }
  Change change(const Answers& from, std::string_view id) const {
    return with(from, id, from.text(id), [&](const std::string& typed) { return made_.names.change(typed); });
  }
  std::optional<Faces> faces(std::string_view id) const {
    return answers_.has(id) ? std::optional(with(answers_, id, answers_.text(id), read_faces)) : std::nullopt;
  }
  int required_whole(std::string_view id, int least) const {
    answers_.required(id);
    return answers_.whole(id, least);
  }

  void read_attribute(const Answers& row) {
    Attribute attribute{.name = claim(row, "name"), .kind = row.text("kind")};
    attribute.inner_name = attribute.name;
    const auto bound = [&](std::string_view id) -> std::optional<Number> {
      if (!row.has(id)) return std::nullopt;
      return with(row, id, row.text(id), [&](const std::string& typed) {
        return attribute.kind.empty() ? Number(typed_whole(typed, -1'000'000, 1'000'000))
                                      : typed_number(typed);
      });
    };
    attribute.least = bound("least");
    attribute.most = bound("most");
    if (attribute.least && attribute.most && *attribute.most < *attribute.least)
      throw row.place("most").problem(message("language.backward_range"));
    add_quantity(attribute);
    made_.attributes.push_back(std::move(attribute));
  }

  void add_quantity(const Attribute& attribute) {
    made_.names.add({.name = attribute.name,
                     .path = attribute.inner_name,
                     .source = attribute.name,
                     .is_fraction = attribute.kind == "fraction",
                     .is_yes_no = attribute.kind == "tick"});
  }

  void read_sheet() {
    for (const Answers& row : answers_.rows("fields")) read_attribute(row);
    for (const Answers& row : answers_.rows("tables")) {
      made_.tables.push_back(with(row, "text", row.required("text"), [&](const std::string& text) {
        return read_rank_table(text, made_.names);
      }));
    }
  }

  void claim_moves() {
    made_.attack_name = claim(answers_, "attack_name");
    for (const Answers& row : answers_.rows("answers")) made_.replies.push_back({claim(row, "name")});
    for (const Answers& row : answers_.rows("specials")) {
      Special special{.name = claim(row, "name"), .effect = row.text("effect")};
      const auto same = std::ranges::find_if(made_.specials, [&](const Special& other) {
        return other.effect == special.effect && fold(other.effect_name) == fold(row.text("effect_name"));
      });
      if (row.has("effect_name"))
        special.effect_name = same != made_.specials.end() ? same->effect_name : claim(row, "effect_name");
      made_.specials.push_back(std::move(special));
    }
  }

  // A pool may have the name of the attribute or the column that it starts from.
  std::string pool_name(std::string_view id) {
    const Quantity* known = made_.names.find(answers_.text(id));
    if (known == nullptr) return claim(answers_, id);
    const std::string name = known->name;
    if (name == made_.health.name) throw answers_.place(id).problem(message("builder.name_twice", name));
    const auto attribute = std::ranges::find(made_.attributes, name, &Attribute::name);
    if (attribute != made_.attributes.end()) {
      attribute->inner_name = made_.names.own(message("builder.name.on_sheet", name));
      add_quantity(*attribute);
    }
    return name;
  }

  void read_pools() {
    made_.ending = answers_.text("ending");
    if (!made_.is_for_points()) made_.health.name = pool_name("health_name");
    if (answers_.has("energy_name")) made_.energy.name = pool_name("energy_name");
    made_.condition = formula(answers_, "condition", FormulaUse::of_sheet);
    made_.health.start = required("health", FormulaUse::alone);
    made_.energy.start = required("energy", FormulaUse::alone);
    for (const Pool* pool : {&made_.health, &made_.energy}) {
      if (pool->name.empty()) continue;
      made_.names.add({.name = pool->name,
                       .path = pool->name,
                       .source = "pool " + pool->name,
                       .is_fraction = pool->start.is_fraction});
    }
    made_.attack_cost = answers_.whole("attack_cost");
    made_.regain = formula(answers_, "regain", FormulaUse::alone);
    made_.rest = formula(answers_, "rest", FormulaUse::alone);
    made_.collapses = answers_.is_ticked("collapse");
  }

  void read_course() {
    made_.is_duel = answers_.has("size") || made_.is_for_points();
    made_.fate = answers_.text("fate");
    made_.falls_at = with(answers_, "falls_at", answers_.text("falls_at"), [&](const std::string& typed) {
      return made_.names.formula(typed.empty() ? "0" : typed, FormulaUse::alone);
    });
    if (made_.falls_at.has_dice) throw answers_.place("falls_at").problem(message("builder.no_dice_here"));
    made_.goal = required_whole("goal", 1);
    made_.rounds = answers_.whole("rounds", 1);
    made_.order = answers_.text("order");
    made_.initiative = required("initiative", FormulaUse::alone);
  }

  // The attacker's roll as the defender makes it: whatever names a party names the other.
  Formula both_rolls() const {
    using enum Formula::Piece::Owner;
    const std::string bonus = answers_.text("bonus");
    Formula whole =
        made_.names.formula(answers_.text("die") + (bonus.empty() ? "" : " + " + bonus), FormulaUse::in_blow);
    for (Formula::Piece& piece : whole.pieces)
      piece.owner = piece.owner == target ? attacker : piece.owner == attacker ? target : piece.owner;
    return whole;
  }

  void read_hit() {
    made_.hit = answers_.text("hit");
    made_.die = required("die", FormulaUse::in_blow);
    made_.bonus = formula(answers_, "bonus", FormulaUse::in_blow);
    made_.attack_pool = required("pool", FormulaUse::in_blow);
    made_.defence = made_.hit == "pool" ? formula(answers_, "defence_pool", FormulaUse::in_blow)
                                        : required(made_.hit == "number"  ? "threshold"
                                                   : made_.hit == "under" ? "chance"
                                                                          : "defence",
                                                   FormulaUse::in_blow);
    made_.tie_hits = answers_.has("ties") || made_.hit == "number" || made_.hit == "under";
    made_.tie_again = answers_.is_ticked("tie_again");
    if (made_.tie_again && !made_.die.has_dice)
      throw answers_.place("die").problem(message("builder.tie_for_ever"));
    if (made_.is_contest = made_.hit == "contest"; made_.is_contest) {
      made_.hit.clear();
      made_.defence = both_rolls();
    }
    made_.sides = required_whole("sides", 2);
    made_.success = required_whole("success", 1);
    if (made_.success > made_.sides) throw answers_.place("success").problem(message("builder.no_success"));
    const auto add = [&](std::string& name, const Text& words, bool is_fraction) {
      name = made_.names.own(words);
      made_.names.add_as(words, {.name = name,
                                 .path = name,
                                 .source = name,
                                 .kind = Quantity::Kind::of_blow,
                                 .is_fraction = is_fraction});
    };
    if (made_.hit != "always" && made_.hit != "table")
      add(made_.margin, message("builder.name.margin"),
          made_.die.is_fraction || made_.bonus.is_fraction || made_.defence.is_fraction);
    if (!made_.die.empty()) add(made_.natural, message("builder.name.natural"), made_.die.is_fraction);
  }

  void read_damage() {
    made_.damage = required(made_.is_for_points() ? "points" : "damage", FormulaUse::after_hit);
    made_.armour = formula(answers_, "armour", FormulaUse::in_blow);
    made_.armour_is_percent = answers_.has("armour_way");
    made_.least_damage = answers_.whole("least");
    made_.rounding = answers_.text("rounding");
    made_.place_die = formula(answers_, "place_die", FormulaUse::in_blow);
    const char* table = made_.hit == "table" ? "outcomes" : "places";
    if (const std::string text = answers_.required(table); !text.empty())
      made_.outcomes = with(answers_, table, text, [&](const std::string& typed) {
        return read_outcomes(typed, made_.names.language());
      });
  }

  void read_luck() {
    made_.crit = faces("crit");
    made_.crit_damage = change(answers_, "crit_damage");
    made_.fumble = faces("fumble");
    if (made_.crit && made_.fumble && made_.crit->least <= made_.fumble->most &&
        made_.fumble->least <= made_.crit->most)
      throw answers_.place("fumble").problem(message("builder.crit_and_fumble"));
    made_.fumble_damage = formula(answers_, "fumble_damage", FormulaUse::in_blow);
    made_.counter = made_.is_contest ? 1 : answers_.whole("counter", 1);
    if (made_.counter > 0 && made_.defence.empty())
      throw answers_.place("counter").problem(message("builder.nothing_to_counter"));
    made_.counter_damage = formula(answers_, "counter_damage", FormulaUse::after_hit);
    made_.has_master = answers_.is_ticked("master");
  }

  int cost_in(const Answers& row) const {
    const int cost = row.whole("cost");
    if (cost > 0 && made_.energy.name.empty()) throw row.place("cost").problem(message("builder.no_pool"));
    return cost;
  }

  void read_reply(const Answers& row, Reply& reply) const {
    reply.cost = cost_in(row);
    reply.defence = formula(row, "defence", FormulaUse::in_blow);
    if (!reply.defence.empty() && (made_.margin.empty() || made_.hit == "under"))
      throw row.place("defence").problem(message("builder.no_defence"));
    reply.escape = formula(row, "escape", FormulaUse::condition);
    reply.damage = change(row, "damage");
    // Nobody means "half a point of damage" by "1/2".
    if (reply.damage.kind == Change::Kind::instead && reply.damage.value.is_fraction &&
        reply.damage.value.sources.empty())
      reply.damage.kind = Change::Kind::times;
  }

  void read_special(const Answers& row, Special& special) {
    special.aim = row.text("aim");
    special.damage = change(row, "damage");
    special.bonus = formula(row, "bonus", FormulaUse::alone);
    if (!special.bonus.empty() && made_.hit == "always")
      throw row.place("bonus").problem(message("builder.no_roll"));
    special.healing = formula(row, "healing", FormulaUse::alone);
    special.cost = cost_in(row);
    special.uses = row.whole("uses", 1);
    special.pause = row.whole("pause");
    special.strength = formula(row, "strength", FormulaUse::alone);
    special.turns = formula(row, "turns", FormulaUse::alone);
    if (made_.is_for_points() &&
        (!special.healing.empty() || special.effect == "harm" || special.effect == "heal"))
      throw row.place(special.healing.empty() ? "effect" : "healing").problem(message("builder.no_health"));
    if (!special.strikes() && special.healing.empty() && special.effect.empty())
      throw row.place("healing").problem(message("builder.does_nothing"));
    if (special.effect.empty()) return;
    if (special.effect != "stun") row.required("strength");
    row.required("turns");
    if (special.effect_name.empty()) special.effect_name = made_.names.own(usual_name_of(special.effect));
  }

  static Text usual_name_of(const std::string& effect) {
    if (effect == "stun") return message("builder.name.stun");
    if (effect == "harm") return message("builder.name.harm");
    if (effect == "heal") return message("builder.name.heal");
    if (effect == "weak") return message("builder.name.weak");
    return message(effect == "fury" ? "builder.name.fury" : "builder.name.shield");
  }

  const Answers& answers_;
  Design made_;
};

}  // namespace

Design read_design(const Answers& answers, Language language) {
  return DesignReader(answers, language).read();
}

}  // namespace sekundant::builder
