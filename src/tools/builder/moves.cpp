// The moves, the answers, the effects and the tactics.
#include <algorithm>
#include <tuple>

#include "base/text/message.h"
#include "tools/builder/draft.h"

namespace sekundant::builder {
namespace {

const Parties movers{"actor"};

class MoveWriter {
 public:
  explicit MoveWriter(Draft& draft) : draft_(draft), design_(draft.design) {}

  Lines write() {
    const auto any_strike = [&](auto is_such) {
      return std::ranges::any_of(design_.specials,
                                 [&](const Special& one) { return one.strikes() && is_such(one); });
    };
    if (std::ranges::any_of(design_.specials, &Special::strikes))
      procedure_ = draft_.name(message("builder.name.blow"));
    if (any_strike([](const Special& one) { return one.damage.kind != Change::Kind::none; }))
      terms_.move = draft_.name(message("builder.name.move"));
    if (any_strike([](const Special& one) { return !one.bonus.empty(); }))
      terms_.bonus = draft_.name(message("builder.name.bonus"));
    terms_.reports = any_strike([](const Special& one) { return !one.effect.empty(); });
    const Blow blow = write_blow(draft_, terms_);

    add(blow.table);
    const Lines opening =
        pay(design_.attack_cost,
            draft_.say(message(design_.is_contest ? "builder.say.contest" : "builder.say.attacks")));
    const std::string head = "move " + design_.attack_name + "(target: enemy)";
    add(procedure_.empty()
            ? draft_.described(head, blow.description, opening + blow.steps)
            : draft_.described(head, {message("builder.tell.usual_blow", capitalised(label_of(procedure_)))},
                               opening + Lines{strike(design_.attack_name, {})}));
    for (const Special& special : design_.specials) add_special(special);
    add_rest();
    for (const Reply& reply : design_.replies) add_reply(reply);
    if (!procedure_.empty())
      add(draft_.described("to " + call(terms_.move, terms_.bonus), blow.description, blow.steps));
    for (std::set<std::string> seen; const Special& special : design_.specials) {
      if (!special.effect.empty() && seen.insert(special.effect_name).second) add_effect(special);
    }
    if (design_.has_master) add_masters_event();
    add_tactics();
    return lines_;
  }

 private:
  void add(const Lines& declaration) { lines_ += spaced(declaration); }

  std::string call(const std::string& move, const std::string& bonus) const {
    return procedure_ + "(actor, target" + (terms_.move.empty() ? "" : ", " + move) +
           (terms_.bonus.empty() ? "" : ", " + bonus) + ")";
  }

  std::string strike(const std::string& move, const Formula& bonus) {
    return call(move, bonus.empty() ? "0" : draft_.text(bonus, movers, message("builder.for.hit")));
  }

  // `needs` must come before the sentence, and the payment after it.
  Lines pay(int cost, const std::string& sentence) const {
    if (cost == 0) return {sentence};
    const std::string pool = "actor." + design_.energy.name;
    return {"needs " + pool + " >= " + std::to_string(cost) + " else " +
                draft_.quoted(message("builder.say.too_dear", label_of(design_.energy.name), cost)),
            sentence, pool + " -= " + std::to_string(cost)};
  }

  Lines limits_and_cost(const Special& special, Text& told) {
    Lines needs;
    Lines spending;
    if (special.uses > 0) {
      const std::string left = draft_.name(message("builder.name.uses_left", special.name));
      draft_.remembered.push_back(left + " = " + std::to_string(special.uses));
      needs.push_back("needs actor." + left + " > 0 else " + draft_.quoted(message("builder.say.used_up")));
      spending.push_back("quietly: actor." + left + " -= 1");
      told += " " + message("builder.tell.uses", special.uses);
    }
    if (special.pause > 0) {
      const std::string wait = draft_.name(message("builder.name.ready_in", special.name));
      draft_.remembered.push_back(wait + " = 0");
      draft_.turn_start.push_back("quietly: actor." + wait + " = max(0, actor." + wait + " - 1)");
      needs.push_back("needs actor." + wait + " == 0 else " +
                      draft_.quoted(message("builder.say.not_ready")));
      spending.push_back("quietly: actor." + wait + " = " + std::to_string(special.pause) + " + 1");
      told += " " + message("builder.tell.pause", special.pause);
    }
    return needs + pay(special.cost, draft_.say(message("builder.say.uses", label_of(special.name)))) +
           spending;
  }

  std::string lay_effect(const Special& special, const std::string& bearer, Text& told) {
    const Text purpose = message("language.quoted", label_of(special.name));
    const std::string strength =
        special.strength.empty() ? "" : "(" + draft_.whole(special.strength, movers, purpose) + ")";
    // A plain number chooses the plural form.
    const std::optional<Number> turns = Number::parse(special.turns.words);
    told += " " + message(special.strikes() ? "builder.tell.effect_on_hit" : "builder.tell.effect",
                          label_of(special.effect_name),
                          message("builder.turns", turns ? Text(*turns) : Text(special.turns.words)));
    if (!strength.empty()) told += " " + message("builder.tell.strength", special.strength.words);
    return bearer + " gains " + special.effect_name + strength + " for " +
           draft_.whole(special.turns, movers, purpose) + " turns";
  }

  Lines support(const Special& special, Text& told) {
    const std::string patient = special.aim == "self" ? "actor" : "target";
    Lines lines;
    if (!special.healing.empty()) {
      lines.push_back(draft_.restore(
          design_.health, patient,
          draft_.rounded(
              draft_.text(special.healing, movers, message("language.quoted", label_of(special.name))),
              special.healing.is_fraction)));
      told += " " + message("builder.tell.heals", special.healing.words);
    }
    if (!special.effect.empty()) lines.push_back(lay_effect(special, patient, told));
    return lines;
  }

  void add_special(const Special& special) {
    Text told = special.aim.empty() ? message("builder.tell.one_enemy")
                : special.aim == "all"
                    ? message("builder.tell.all_enemies")
                    : message(special.aim == "self" ? "builder.tell.oneself" : "builder.tell.ally");
    Lines body;
    if (special.strikes()) {
      if (!special.bonus.empty()) told += " " + message("builder.tell.bonus", special.bonus.words);
      told += told_change(special.damage);
      const std::string blow = strike(special.name, special.bonus);
      body =
          special.effect.empty() ? Lines{blow} : block("if " + blow, {lay_effect(special, "target", told)});
      if (special.aim == "all") body = block("for each target in enemies", body);
    } else {
      body = support(special, told);
    }
    body = limits_and_cost(special, told) + body;
    if (special.aim == "ally") {
      body = Lines{"needs target.side == actor.side and target is standing else " +
                   draft_.quoted(message("builder.say.not_ally"))} +
             body;
    }
    const char* parameters = special.aim.empty()     ? "(target: enemy)"
                             : special.aim == "ally" ? "(target: fighter = actor)"
                                                     : "";
    add(draft_.described("move " + special.name + parameters, {told}, body));
  }

  bool has_rest() const { return !design_.rest.empty() || design_.attack_cost > 0; }

  void add_rest() {
    const Pool& pool = design_.energy;
    const Text purpose = label_of(pool.name);
    if (!design_.regain.empty()) {
      draft_.turn_start +=
          block("if actor." + pool.name + " < actor." + draft_.full(pool),
                {draft_.restore(pool, "actor", draft_.text(design_.regain, movers, purpose))});
    }
    if (!has_rest()) return;
    const bool gives_all = design_.rest.empty();
    add(draft_.described(
        "move " + draft_.name(message("builder.name.rest")),
        {gives_all ? message("builder.tell.full_rest", purpose)
                   : message("builder.tell.rest", purpose, design_.rest.words)},
        {draft_.say(message("builder.say.rests")),
         gives_all ? "actor." + pool.name + " = actor." + draft_.full(pool)
                   : draft_.restore(pool, "actor", draft_.text(design_.rest, movers, purpose))}));
  }

  void add_reply(const Reply& reply) {
    Text told = reply.defence.empty()
                    ? message("builder.tell.usual_defence")
                    : message(design_.hit == "pool" ? "builder.tell.own_pool" : "builder.tell.own_defence",
                              reply.defence.words);
    if (!reply.escape.empty()) told += " " + message("builder.tell.escape", reply.escape.words);
    add(draft_.described("answer " + reply.name, {told + told_change(reply.damage)},
                         pay(reply.cost, draft_.say(message("builder.say.answers", label_of(reply.name))))));
  }

  void add_effect(const Special& special) {
    const std::string strength = "actor." + special.effect_name;
    const std::string acts = draft_.say(message("builder.say.effect", label_of(special.effect_name)));
    const std::map<std::string, Text> told{
        {"stun", message("builder.tell.stun")}, {"harm", message("builder.tell.harm")},
        {"heal", message("builder.tell.heal")}, {"weak", message("builder.tell.weak")},
        {"fury", message("builder.tell.fury")}, {"shield", message("builder.tell.shield")}};
    Lines body;
    if (special.effect == "stun") body = {draft_.say(message("builder.say.stunned")), "actor passes"};
    if (special.effect == "harm") body = {acts, "actor." + design_.health.name + " -= " + strength};
    if (special.effect == "heal") body = {acts, draft_.restore(design_.health, "actor", strength)};
    add(draft_.described("effect " + special.effect_name, {told.at(special.effect)}, body));
  }

  void add_masters_event() {
    const std::string edge = draft_.name(message("builder.name.edge"));
    const std::string amount = draft_.name(message("builder.name.amount"));
    draft_.remembered.push_back(edge + " = 0");
    add(draft_.described(
        "event " + draft_.name(message("builder.name.ruling")) + "(target: fighter, " + amount +
            ": whole -100..100)",
        {message(design_.hit == "always" ? "builder.tell.master_damage" : "builder.tell.master")},
        {draft_.say(message("builder.say.master", blank_for(amount))), "target." + edge + " = " + amount}));
  }

  // The scarcer a move, the sooner the tactic tries it. A move with no limit and no cost is never chosen: a
  // tactic that always healed would never strike, and a free blow may well be weaker than the usual one.
  void add_tactics() {
    const std::string victim = design_.is_duel ? "opponent" : "enemies with least " + design_.health.name;
    const auto cited = [](const std::string& name) { return message("language.quoted", label_of(name)); };
    std::vector<Special> specials = design_.specials;
    std::ranges::stable_sort(specials, {}, [](const Special& one) {
      return std::tuple(one.strikes(), one.uses + one.pause == 0, -one.cost);
    });
    Lines choices;
    std::vector<Text> chosen;
    std::vector<Text> never;
    const auto choose = [&](const std::string& condition, const std::string& name, bool has_target,
                            const Text& words) {
      choices.push_back(condition + "choose " + name + (has_target ? "(" + victim + ")" : ""));
      chosen.push_back(words);
    };
    for (const Special& special : specials) {
      if (special.uses + special.pause + special.cost == 0) {
        never.push_back(cited(special.name));
      } else if (special.strikes()) {
        choose("", special.name, special.aim.empty(), cited(special.name));
      } else if (special.healing.empty()) {
        choose("if me is not " + special.effect_name + ": ", special.name, false, cited(special.name));
      } else {
        choose("if 2 * " + design_.health.name + " <= " + draft_.full(design_.health) + ": ", special.name,
               false, message("builder.when_hurt", label_of(special.name)));
      }
    }
    choose("", design_.attack_name, true, cited(design_.attack_name));
    if (design_.attack_cost > 0)
      choose("", draft_.name(message("builder.name.rest")), false,
             cited(draft_.name(message("builder.name.rest"))));
    Text told = chosen.size() == 1 ? message("builder.tell.plain_tactic")
                                   : message("builder.tell.tactic", join(chosen, "; "));
    if (!never.empty()) told += " " + message("builder.tell.never_chosen", join(never));
    add(draft_.described("tactic", {design_.is_duel ? told : told + " " + message("builder.tell.weakest")},
                         choices));

    Lines answers;
    std::vector<Text> given;
    for (const Reply& reply : design_.replies) {
      answers.push_back("choose " + reply.name);
      given.push_back(cited(reply.name));
    }
    if (!answers.empty())
      add(draft_.described("tactic to answer", {message("builder.tell.answer_tactic", join(given))},
                           answers));
  }

  Draft& draft_;
  const Design& design_;
  std::string procedure_;  // The blow's, if several moves share it.
  BlowTerms terms_;
  Lines lines_;
};

}  // namespace

Lines write_moves(Draft& draft) { return MoveWriter(draft).write(); }

}  // namespace sekundant::builder
