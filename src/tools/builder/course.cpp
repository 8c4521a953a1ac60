// The order of moves, how a fight ends, and what is kept after it.
#include <algorithm>

#include "base/text/message.h"
#include "tools/builder/draft.h"

namespace sekundant::builder {
namespace {

class CourseWriter {
 public:
  explicit CourseWriter(Draft& draft)
      : draft_(draft), design_(draft.design), one_(draft.name(message("builder.name.one"))) {}

  Course write() {
    add(block("fight", fight()));
    if (design_.order == "together" && !design_.is_for_points()) add(settling());
    made_.description.push_back(ending());
    if (!design_.condition.empty())
      made_.description.push_back(message("builder.tell.condition", design_.condition.words));
    add(block("after the fight", wounds() + experience()));
    if (design_.keeps_wounds) add(block("club", {"treats = " + draft_.name(message("builder.name.wounds"))}));
    return made_;
  }

 private:
  void add(const Lines& declaration) { made_.lines += spaced(declaration); }
  Lines for_each(const std::string& group, const Lines& body) const {
    return block("for each " + one_ + " in " + group, body);
  }

  Lines by_initiative() {
    const std::string initiative = draft_.name(message("builder.name.initiative"));
    const Text purpose = message("builder.for.order");
    const bool is_once = design_.order == "initiative";
    made_.description.push_back(
        message(is_once ? "builder.tell.initiative" : "builder.tell.initiative_each_round",
                design_.initiative.words));
    draft_.remembered.push_back(initiative + " = " +
                                (is_once ? draft_.text(design_.initiative, {}, purpose) : "0"));
    const Lines rolls =
        is_once
            ? Lines()
            : for_each("fighters where status is standing",
                       {one_ + "." + initiative + " = " + draft_.text(design_.initiative, {one_}, purpose)});
    return rolls + for_each("fighters by most " + initiative, {one_ + " moves"});
  }

  Lines together() {
    made_.description.push_back(message("builder.tell.together"));
    const Lines moves{"everyone moves in secret"};
    if (!design_.is_for_points()) return moves + Lines{draft_.name(message("builder.name.settle"))};
    const std::string leader = draft_.name(message("builder.name.leader"));
    return moves + Lines{"quietly: " + leader + " = fighters with most " + measure()} +
           draft_.win_on_points(leader);
  }

  // The damage of a round is dealt in a procedure, so that the first to fall does not end the fight before
  // the others have taken their damage.
  Lines settling() {
    const std::string taken = draft_.name(message("builder.name.taken"));
    draft_.remembered.push_back(taken + " = 0");
    const std::string own = one_ + "." + taken;
    return block("to " + draft_.name(message("builder.name.settle")),
                 for_each("fighters where " + taken + " > 0",
                          {draft_.say(message("builder.say.settles", blank_for(one_), blank_for(own))),
                           one_ + "." + design_.health.name + " -= " + own, "quietly: " + own + " = 0"}));
  }

  std::string measure() {
    return design_.is_for_points() ? draft_.name(message("builder.name.points")) : design_.health.name;
  }

  Lines round() {
    const std::string& order = design_.order;
    if (order == "initiative" || order == "each_round") return by_initiative();
    if (order == "together") return together();
    if (order == "teams") {
      made_.description.push_back(message("builder.tell.teams"));
      return for_each("leaders", {"everyone in " + one_ + ".team moves"});
    }
    made_.description.push_back(order == "free"
                                    ? message("builder.tell.free")
                                    : message(order.empty() ? "builder.tell.lot" : "builder.tell.listed"));
    const std::string turn = order == "free" ? "anyone moves" : "next_in_turn moves";
    if (design_.rounds == 0 || (design_.is_contest && design_.is_duel)) return {turn};
    return block(design_.is_duel ? "repeat 2 times" : "repeat count(fighters where status is standing) times",
                 {turn});
  }

  Lines fight() {
    const Lines each = round();
    if (design_.order == "listed" && design_.rounds == 0) return {};
    const Lines lot = design_.order.empty()
                          ? Lines{"quietly:", "    repeat d(count(fighters)) - 1 times: next_in_turn passes",
                                  draft_.say(message("builder.say.lot"))}
                          : Lines();
    const bool has_rounds = !design_.order.empty() && design_.order != "free";
    if (design_.rounds == 0) return lot + block(has_rounds ? "each round" : "repeat", each);
    const std::string leader = draft_.name(message("builder.name.leader"));
    return lot + block("repeat " + std::to_string(design_.rounds) + " rounds", each) +
           Lines{draft_.say(message("builder.say.time")),
                 leader + " = fighters where status is standing with most " + measure()} +
           block("if not any(" + leader + ".enemies where " + measure() + " == " + leader + "." + measure() +
                     ")",
                 {leader + " wins"});
  }

  Text ending() {
    Text told =
        design_.is_for_points()
            ? message(design_.ending == "lead" ? "builder.tell.lead" : "builder.tell.score", design_.goal)
            : message(design_.fate.empty()     ? "builder.tell.out"
                      : design_.fate == "dead" ? "builder.tell.dies"
                                               : "builder.tell.flees",
                      label_of(design_.health.name), design_.falls_at.words);
    if (design_.collapses) told += " " + message("builder.tell.collapse", label_of(design_.energy.name));
    if (design_.rounds > 0) told += " " + message("builder.tell.rounds", design_.rounds, label_of(measure()));
    return told;
  }

  Lines wounds() {
    if (!design_.keeps_wounds) return {};
    made_.description.push_back(message("builder.tell.wounds"));
    return for_each("fighters",
                    {"keep " + one_ + "." + draft_.name(message("builder.name.wounds")) + " = " + one_ + "." +
                     draft_.full(design_.health) + " - max(0, " + one_ + "." + design_.health.name + ")"});
  }

  Lines experience() {
    if (design_.win_experience + design_.other_experience == 0) return {};
    made_.description.push_back(
        message("builder.tell.experience", design_.win_experience, design_.other_experience));
    const Attribute& field = experience_field(draft_);
    const std::string own = one_ + "." + field.inner_name;
    const std::string gain = "if " + one_ + ".won then " + std::to_string(design_.win_experience) + " else " +
                             std::to_string(design_.other_experience);
    draft_.note_use(field.name, {});
    return for_each("fighters", {"keep " + own +
                                 (field.most ? " = min(" + spell(*field.most, Language::en) + ", " + own +
                                                   " + (" + gain + "))"
                                             : " += " + gain)});
  }

  // The game master's own field of that name, or else a new one.
  static const Attribute& experience_field(Draft& draft) {
    std::vector<Attribute>& all = draft.design.attributes;
    const Text words = message("builder.name.experience");
    const Quantity* known = draft.design.names.find(words.in(draft.design.names.language()));
    const auto own = std::ranges::find_if(all, [&](const Attribute& one) {
      return known != nullptr && one.name == known->name && one.kind.empty();
    });
    if (own != all.end()) return *own;
    return all.emplace_back(Attribute{
        .name = draft.name(words), .inner_name = draft.name(words), .least = 0, .starts_at_zero = true});
  }

  Draft& draft_;
  const Design& design_;
  std::string one_;
  Course made_;
};

}  // namespace

Course write_course(Draft& draft) { return CourseWriter(draft).write(); }

}  // namespace sekundant::builder
