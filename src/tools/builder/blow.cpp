// One blow: the defender's answer, the rolls, and the damage.
#include <algorithm>

#include "base/text/message.h"
#include "base/text/unicode.h"
#include "tools/builder/draft.h"

namespace sekundant::builder {
namespace {

const Parties attackers{"actor"};
const Parties defenders{"target"};
// In a counter-blow the two have changed places.
const Parties countering{"target", "target", "actor"};

std::string range_of(Faces faces) {
  return std::to_string(faces.least) + (faces.most == faces.least ? "" : ".." + std::to_string(faces.most));
}

class BlowWriter {
 public:
  BlowWriter(Draft& draft, const BlowTerms& terms) : draft_(draft), design_(draft.design), terms_(terms) {}

  // The later steps are written first, since they decide whether the margin and the natural roll need names.
  Blow write() {
    const Lines landing = land();
    const Lines counter = counter_blow();
    Lines steps = answer();
    if (design_.hit != "always") steps += roll(counter);
    if (draft_.uses(design_.margin)) steps.push_back(design_.margin + " = " + lead(false));
    steps += landing;
    if (terms_.reports) steps.emplace_back("give yes");
    std::erase_if(told_, [](const Text& paragraph) { return paragraph.empty(); });
    return {steps, told_, table_};
  }

 private:
  enum Paragraph : std::uint8_t { of_roll, of_luck, of_damage, paragraph_count };
  void tell(Paragraph paragraph, const Text& sentence) {
    told_[paragraph] += told_[paragraph].empty() ? sentence : " " + sentence;
  }

  std::string reply() { return draft_.name(message("builder.name.reply")); }
  std::string attack() {
    return draft_.name(design_.hit == "pool" ? message("builder.name.successes")
                                             : message("builder.name.attack"));
  }
  std::string defence() {
    return draft_.name(design_.hit == "under" || design_.hit == "number" ? message("builder.name.threshold")
                                                                         : message("builder.name.defence"));
  }
  std::string damage() {
    return draft_.name(design_.is_for_points() ? message("builder.name.score")
                                               : message("builder.name.damage"));
  }
  std::string leave() const { return terms_.reports ? "give no" : "give"; }
  bool has_natural() const { return design_.crit || design_.fumble || draft_.uses(design_.natural); }
  bool has_own_defences() const {
    return std::ranges::any_of(design_.replies, [](const Reply& one) { return !one.defence.empty(); });
  }
  bool has_defence() const { return !design_.defence.empty() || has_own_defences(); }
  std::string shows(Faces faces) const {
    return design_.natural + (faces.most == faces.least ? " == " : " in ") + range_of(faces);
  }

  // By how much the attacker has won the roll, or else the defender.
  std::string lead(bool of_defender) {
    if (!has_defence()) return attack();
    return of_defender != (design_.hit == "under") ? defence() + " - " + attack()
                                                   : attack() + " - " + defence();
  }

  Lines answer() {
    if (design_.replies.empty()) return {};
    tell(of_roll, message("builder.tell.answer"));
    Lines lines{reply() + " = target answers"};
    for (const Reply& one : design_.replies) {
      if (one.escape.empty()) continue;
      lines += block("if " + reply() + " is " + one.name + " and " +
                         draft_.term(one.escape, defenders, message("builder.for.defence")),
                     {draft_.say(message("builder.say.escapes")), leave()});
    }
    return lines;
  }

  // What the move and the game master add.
  std::string edge() {
    return (terms_.bonus.empty() ? "" : " + " + terms_.bonus) +
           (design_.has_master ? " + actor." + draft_.name(message("builder.name.edge")) : "");
  }

  std::string pool_of(const Formula& count, const Parties& parties, const Text& purpose,
                      const std::string& more = {}) {
    const std::string number = draft_.whole(count, parties, purpose) + more;
    // Anything but a plain number needs brackets: 2d6d6 would be 2d6 with six dice dropped.
    const bool is_plain = number.find_first_not_of("0123456789") == number.npos;
    return (is_plain ? number : "(max(0, " + number + "))") + "d" + std::to_string(design_.sides) +
           "cs>=" + std::to_string(design_.success);
  }

  Lines roll_defence() {
    const auto set = [&](const Formula& formula) {
      if (formula.empty()) return defence() + " = 0";
      if (design_.hit == "under")
        return defence() + " = " + draft_.text(formula, attackers, message("builder.for.hit")) + edge();
      const Text purpose = message("builder.for.defence");
      return defence() + " = " +
             (design_.hit == "pool" ? pool_of(formula, defenders, purpose)
                                    : draft_.text(formula, defenders, purpose));
    };
    Lines lines;
    for (const Reply& one : design_.replies) {
      if (!one.defence.empty())
        lines +=
            block((lines.empty() ? "if " : "else if ") + reply() + " is " + one.name, {set(one.defence)});
    }
    return lines.empty() ? Lines{set(design_.defence)} : lines + block("else", {set(design_.defence)});
  }

  void tell_roll() {
    const Text own = blank_for(attack());
    const Text other = has_own_defences() ? design_.defence.words : blank_for(defence());
    if (has_natural())
      tell(of_roll, message("builder.tell.natural", capitalised(label_of(design_.natural)),
                            blank_for(design_.natural)));
    if (design_.hit == "pool") {
      tell(of_roll, message("builder.tell.pool", design_.sides, design_.attack_pool.words, design_.success));
      tell(of_roll, design_.defence.empty() ? message("builder.tell.one_success")
                                            : message("builder.tell.defence_pool", design_.defence.words));
    } else if (design_.hit == "table") {
      tell(of_roll, message("builder.tell.table", own));
    } else if (design_.is_contest) {
      tell(of_roll, message("builder.tell.contest", own) + " " +
                        message(design_.tie_again ? "builder.tell.tie_again" : "builder.tell.tie_nobody"));
    } else if (design_.hit.empty()) {
      tell(of_roll, message("builder.tell.opposed", own, other) + " " +
                        message(design_.tie_hits ? "builder.tell.tie_hits" : "builder.tell.tie_misses"));
    } else {
      tell(of_roll,
           message(design_.hit == "under" ? "builder.tell.under" : "builder.tell.number", own, other));
    }
    if (!terms_.bonus.empty())
      tell(of_roll, message("builder.tell.move_bonus", capitalised(label_of(terms_.bonus))));
    if (draft_.uses(design_.margin))
      tell(of_roll, message("builder.tell.margin", capitalised(label_of(design_.margin))));
  }

  Lines fumble() {
    if (!design_.fumble) return {};
    tell(of_luck, message("builder.tell.fumble", replace_all(range_of(*design_.fumble), "..", "–")));
    Lines lines{draft_.say(message("builder.say.fumble"))};
    if (!design_.fumble_damage.empty()) {
      tell(of_luck,
           message(design_.is_for_points() ? "builder.tell.fumble_points" : "builder.tell.fumble_damage",
                   design_.fumble_damage.words));
      lines += draft_.hurt(
          "actor", "target",
          draft_.rounded(draft_.text(design_.fumble_damage, attackers, message("builder.for.damage")),
                         design_.fumble_damage.is_fraction));
    }
    return block("if " + shows(*design_.fumble), lines + Lines{leave()});
  }

  Lines roll(const Lines& counter) {
    const Text purpose = message("builder.for.hit");
    Lines lines;
    std::string total = design_.hit == "pool" ? pool_of(design_.attack_pool, attackers, purpose, edge())
                                              : draft_.text(design_.die, attackers, purpose);
    if (has_natural()) lines.push_back(design_.natural + " = " + std::exchange(total, design_.natural));
    lines += fumble();
    const std::string bonus = draft_.text(design_.bonus, attackers, purpose);
    if (!bonus.empty())
      total += bonus.starts_with('-') || bonus.starts_with('+') ? " " + bonus : " + " + bonus;
    lines.push_back(attack() + " = " + total +
                    (design_.hit == "pool" || design_.hit == "under" ? "" : edge()));
    tell_roll();
    if (design_.hit == "table") return lines;
    if (has_defence()) lines += roll_defence();
    if (design_.tie_again) lines = block("repeat", lines) + Lines{"until " + attack() + " != " + defence()};
    std::string missed = !has_defence() ? attack() + " == 0"
                         : design_.hit == "under"
                             ? attack() + " > " + defence()
                             : attack() + (design_.tie_hits ? " < " : " <= ") + defence();
    if (design_.crit)
      missed += design_.crit->most == design_.crit->least
                    ? " and " + design_.natural + " != " + range_of(*design_.crit)
                    : " and not " + shows(*design_.crit);
    return lines + block("if " + missed, Lines{draft_.say(message(design_.is_contest ? "builder.say.not_ahead"
                                                                                     : "builder.say.miss"))} +
                                             counter + Lines{leave()});
  }

  Lines counter_blow() {
    if (design_.counter == 0) return {};
    const Formula& formula = design_.counter_damage.empty() ? design_.damage : design_.counter_damage;
    if (!design_.is_contest) tell(of_luck, message("builder.tell.counter", design_.counter, formula.words));
    const std::string amount = draft_.name(message("builder.name.counter"));
    Lines lines{draft_.say(message(design_.is_contest ? "builder.say.target_ahead" : "builder.say.counter"))};
    if (formula.sources.contains(design_.margin)) lines.push_back(design_.margin + " = " + lead(true));
    lines.push_back(amount + " = " + draft_.text(formula, countering, message("builder.for.damage")));
    return block("if " + (design_.is_contest ? defence() + " > " + attack()
                                             : lead(true) + " >= " + std::to_string(design_.counter)),
                 lines + final_damage(amount, countering, formula.is_fraction) +
                     draft_.hurt("actor", "target", amount));
  }

  bool may_be_fraction(bool before_armour) const {
    return before_armour || design_.armour.is_fraction || design_.armour_is_percent;
  }

  // Effects, armour, rounding and the least damage.
  Lines final_damage(const std::string& amount, const Parties& parties, bool is_fraction) {
    std::string value = amount;
    for (std::set<std::string> seen; const Special& special : design_.specials) {
      if (!seen.insert(special.effect_name).second) continue;
      if (special.effect == "fury" || special.effect == "weak")
        value += (special.effect == "fury" ? " + " : " - ") + parties.attacker + "." + special.effect_name;
      if (special.effect == "shield") value += " - " + parties.target + "." + special.effect_name;
    }
    if (design_.has_master && design_.hit == "always") value += edge();
    if (!design_.armour.empty()) {
      const std::string armour = draft_.term(
          design_.armour, {parties.target, parties.attacker, parties.target}, message("builder.for.armour"));
      value = !design_.armour_is_percent
                  ? value + " - " + armour
                  : (value == amount ? value : "(" + value + ")") + " * (1 - " + armour + " / 100)";
    }
    value = draft_.rounded(value, may_be_fraction(is_fraction));
    const bool may_be_lessened =
        !design_.replies.empty() || !design_.specials.empty() || !design_.outcomes.empty();
    if (design_.is_for_points() && value == amount && !may_be_lessened) return {};
    return {amount + " = max(" + std::to_string(design_.least_damage) + ", " + value + ")"};
  }

  std::string apply(const Change& change, const Parties& parties) {
    using enum Change::Kind;
    is_fraction_ = is_fraction_ || change.value.is_fraction;
    const char* sign = change.kind == times   ? " *= "
                       : change.kind == plus  ? " += "
                       : change.kind == minus ? " -= "
                                              : " = ";
    return damage() + sign + draft_.text(change.value, parties, message("builder.for.damage"));
  }

  // The usual damage, or the move's own.
  Lines first_damage(const std::string& from_table = {}) {
    Lines own;
    Lines changes;
    for (const Special& special : design_.specials) {
      if (special.damage.kind == Change::Kind::none) continue;
      const bool replaces = special.damage.kind == Change::Kind::instead;
      (replaces ? own : changes) +=
          block((replaces && !own.empty() ? "else if " : "if ") + terms_.move + " is " + special.name,
                {apply(special.damage, attackers)});
    }
    const Text usual = own.empty() ? blank_for(damage()) : design_.damage.words;
    if (from_table.empty())
      tell(of_damage,
           message(design_.is_for_points() ? "builder.tell.points" : "builder.tell.damage", usual));
    const Lines plain{from_table.empty() ? apply({Change::Kind::instead, design_.damage}, attackers)
                                         : damage() + " = " + from_table};
    return (own.empty() ? plain : own + block("else", plain)) + changes;
  }

  Lines look_up(const OutcomeTable& table) {
    Lines lines;
    std::string key = attack();
    if (design_.hit != "table") {
      key = draft_.name(message("builder.name.place_roll"));
      lines.push_back(key + " = " +
                      draft_.whole(design_.place_die, attackers, message("builder.for.damage")));
      tell(of_damage, message("builder.tell.place", blank_for(key)));
    } else if (design_.die.is_fraction || design_.bonus.is_fraction || !terms_.bonus.empty()) {
      key = "floor(" + key + ")";
    }
    lines += {table.row + " = " + table.name + "[" + key + "]",
              draft_.say(message(design_.hit == "table" ? "builder.say.outcome" : "builder.say.place",
                                 blank_for(table.row + "." + table.row)))};
    if (!table.own_harm.empty()) {
      const std::string harm = draft_.name(message("builder.name.own_harm"));
      lines += Lines{harm + " = " + table.own_harm} +
               block("if " + harm + " > 0", draft_.hurt("actor", "target", harm));
    }
    return table.lands.empty() ? lines : lines + block("if not " + table.lands, {leave()});
  }

  // Where each row gives the damage itself, the usual damage is not rolled, and a move's own comes after the
  // row's.
  Lines damage_by_table() {
    const OutcomeTable table = write_outcome_table(draft_);
    table_ = table.lines;
    is_fraction_ = table.has_fractions;
    if (table.times.empty()) return look_up(table) + first_damage(table.plus);
    const Lines usual = first_damage();
    return look_up(table) + usual +
           Lines{damage() + " = " + damage() + " * " + table.times +
                 (table.plus.empty() ? "" : " + " + table.plus)};
  }

  Lines land() {
    Lines lines = design_.outcomes.empty() ? first_damage() : damage_by_table();
    if (design_.crit) {
      tell(of_luck, message("builder.tell.crit", replace_all(range_of(*design_.crit), "..", "–")) +
                        told_change(design_.crit_damage));
      Lines crit{draft_.say(message("builder.say.crit"))};
      if (design_.crit_damage.kind != Change::Kind::none)
        crit.push_back(apply(design_.crit_damage, attackers));
      lines += block("if " + shows(*design_.crit), crit);
    }
    for (const Reply& one : design_.replies) {
      if (one.damage.kind != Change::Kind::none)
        lines += block("if " + reply() + " is " + one.name, {apply(one.damage, defenders)});
    }
    lines += final_damage(damage(), attackers, is_fraction_);
    if (!design_.armour.empty())
      tell(of_damage,
           message(design_.armour_is_percent ? "builder.tell.armour_percent" : "builder.tell.armour",
                   design_.armour.words));
    if (design_.rounding != "never" && may_be_fraction(is_fraction_))
      tell(of_damage, design_.rounding.empty() ? message("builder.tell.round")
                                               : message(design_.rounding == "floor" ? "builder.tell.floor"
                                                                                     : "builder.tell.ceil"));
    if (design_.least_damage > 0) tell(of_damage, message("builder.tell.least", design_.least_damage));
    lines.push_back(draft_.say(
        message(design_.is_for_points() ? "builder.say.scores" : "builder.say.hit", blank_for(damage()))));
    return lines + draft_.hurt("target", "actor", damage());
  }

  Draft& draft_;
  const Design& design_;
  const BlowTerms& terms_;
  std::vector<Text> told_ = std::vector<Text>(paragraph_count);
  Lines table_;
  bool is_fraction_ = false;  // Whether the damage may be one.
};

}  // namespace

Text told_change(const Change& change) {
  using enum Change::Kind;
  if (change.kind == none) return {};
  const std::string value = change.value.words;
  if (change.kind == times) return " " + message("builder.tell.times", value);
  if (change.kind == instead) return " " + message("builder.tell.instead", value);
  return " " + message(change.kind == plus ? "builder.tell.plus" : "builder.tell.minus", value);
}

Blow write_blow(Draft& draft, const BlowTerms& terms) { return BlowWriter(draft, terms).write(); }

}  // namespace sekundant::builder
