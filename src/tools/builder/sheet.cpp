// The sheet, its tables, and the values that a fighter has in a fight.
#include <algorithm>

#include "base/text/message.h"
#include "tools/builder/draft.h"

namespace sekundant::builder {
namespace {

std::string kind_of(const Attribute& attribute) {
  if (attribute.kind == "dice") return "dice";
  if (attribute.kind == "tick") return "yes or no = no";
  const auto bound = [](std::optional<Number> number) { return number ? Document(*number).text() : ""; };
  return (attribute.kind.empty() ? "whole" : "number") +
         (attribute.least || attribute.most ? " " + bound(attribute.least) + ".." + bound(attribute.most)
                                            : "") +
         (attribute.starts_at_zero ? " = 0" : "");
}

class SheetWriter {
 public:
  SheetWriter(Draft& draft, std::vector<Text>& notes) : draft_(draft), design_(draft.design), notes_(notes) {}

  Lines write() {
    const Lines changing = values();
    const Lines needs = sheet_needs();
    Lines fields;
    Lines tables;
    for (const Attribute& attribute : design_.attributes) {
      const std::string name =
          attribute.name + (attribute.inner_name == attribute.name ? "" : " as " + attribute.inner_name);
      if (check_used(attribute.name))
        fields.push_back(name + ": " + kind_of(attribute) + told_of(attribute.name));
    }
    for (const RankTable& table : design_.tables) {
      const std::string& name = table.field();
      if (!check_used(name)) continue;
      fields.push_back(name + ": " + table.field() + told_of(name));
      tables += spaced(block("table " + name, table_lines(table.rows)));
    }
    if (design_.keeps_wounds) {
      fields.push_back(draft_.name(message("builder.name.wounds")) + ": number 0.. = 0 " +
                       draft_.quoted(message("builder.tell.wounds_field")));
    }
    return spaced(block("sheet", fields + needs)) + tables + changing;
  }

 private:
  Lines sheet_needs() {
    if (design_.condition.empty()) return {};
    return {"needs " + draft_.text(design_.condition, {}, message("builder.for.condition")) + " else " +
            draft_.quoted(message("builder.say.condition", design_.condition.words))};
  }

  // Adds a note for the game master if nothing uses it.
  bool check_used(const std::string& source) {
    if (!draft_.uses(source)) notes_.push_back(message("builder.unused", label_of(source)));
    return draft_.uses(source);
  }

  std::string told_of(const std::string& source) const {
    const std::vector<Text>& purposes = draft_.purposes_of(source);
    return " " + draft_.quoted(purposes.empty() ? message("builder.tell.grows")
                                                : message("builder.tell.bears_on", join(purposes)));
  }

  bool is_energy_used() const {
    const auto costs = [](const auto& move) { return move.cost > 0; };
    return draft_.uses("pool " + design_.energy.name) || design_.attack_cost > 0 ||
           draft_.has_full(design_.energy) || design_.collapses ||
           std::ranges::any_of(design_.specials, costs) || std::ranges::any_of(design_.replies, costs);
  }

  // Starting values are worked out from top to bottom, so a pool's full value is remembered above it.
  void add_pool(const Pool& pool, const std::string& taken, const Text& more) {
    const std::string start =
        draft_.rounded(draft_.text(pool.start, {}, label_of(pool.name)), pool.start.is_fraction);
    const std::string told = " " + draft_.quoted(message("builder.tell.starts", pool.start.words) + more);
    if (!draft_.has_full(pool)) {
      pools_.push_back(pool.name + " = " + start + told);
      return;
    }
    const std::string full = draft_.full(pool);
    fulls_.push_back(full + " = " + start);
    pools_.push_back(pool.name + " = " + full + (taken.empty() ? "" : " - " + taken + " out of " + full) +
                     told);
  }

  Lines values() {
    Lines ends;
    if (design_.is_for_points()) {
      pools_.push_back(
          draft_.name(message("builder.name.points")) + " = 0" +
          (design_.ending == "score" ? " out of " + std::to_string(design_.goal) : " without a bar"));
    } else {
      std::string limit = draft_.text(design_.falls_at, {}, label_of(design_.health.name));
      if (limit.ends_with('%')) limit += " * " + draft_.full(design_.health);
      add_pool(design_.health, design_.keeps_wounds ? draft_.name(message("builder.name.wounds")) : "", {});
      ends.push_back((design_.fate.empty() ? "out" : design_.fate) + " when " + design_.health.name +
                     " <= " + limit);
    }
    if (const Pool& energy = design_.energy; !energy.name.empty() && !is_energy_used()) {
      notes_.push_back(message("builder.unused", label_of(energy.name)));
    } else if (!energy.name.empty()) {
      add_pool(energy, "",
               design_.regain.empty() ? Text() : " " + message("builder.tell.regain", design_.regain.words));
      if (design_.collapses) ends.push_back("out when " + energy.name + " <= 0");
    }
    const Lines pools = spaced(block("each fighter starts with", pools_));
    const std::string remembers = "each fighter remembers";
    // Initiative may read a pool.
    return spaced(block(remembers, fulls_)) + pools + spaced(block(remembers, draft_.remembered)) +
           spaced(ends) + spaced(block("before each turn", draft_.turn_start));
  }

  Draft& draft_;
  const Design& design_;
  std::vector<Text>& notes_;
  Lines fulls_;
  Lines pools_;
};

}  // namespace

Lines write_sheet(Draft& draft, std::vector<Text>& notes) { return SheetWriter(draft, notes).write(); }

}  // namespace sekundant::builder
