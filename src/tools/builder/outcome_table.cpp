// The table of a roll's outcomes, or of the places where a blow can land.
#include <algorithm>

#include "base/text/message.h"
#include "tools/builder/draft.h"

namespace sekundant::builder {
namespace {

// The first and the last row are open, since a bonus may carry a roll past either end.
std::string key_of(const std::vector<Outcome>& all, const Outcome& one) {
  const std::string least = &one == &all.front() ? "" : std::to_string(one.faces.least);
  const std::string most = &one == &all.back() ? "" : std::to_string(one.faces.most);
  return least == most ? least : least + ".." + most;
}

}  // namespace

OutcomeTable write_outcome_table(Draft& draft) {
  using enum Change::Kind;
  const std::vector<Outcome>& outcomes = draft.design.outcomes;
  const bool is_place = draft.design.hit != "table";
  OutcomeTable table{
      .name = draft.name(is_place ? message("builder.name.places") : message("builder.name.outcomes")),
      .row = draft.name(is_place ? message("builder.name.place") : message("builder.name.outcome"))};
  std::vector<std::vector<std::string>> rows{{draft.name(message("builder.name.rolled")), table.row}};
  for (const Outcome& one : outcomes) {
    rows.push_back({key_of(outcomes, one), draft.quoted(one.label)});
    table.has_fractions = table.has_fractions || one.damage.value.is_fraction;
  }
  const auto column = [&](const Text& words, auto cell_of) {
    rows.front().push_back(draft.name(words));
    for (std::size_t index = 0; index < outcomes.size(); ++index)
      rows[index + 1].push_back(cell_of(outcomes[index]));
    return table.row + "." + rows.front().back();
  };
  const auto any_hit = [&](auto is_such) {
    return std::ranges::any_of(
        outcomes, [&](const Outcome& one) { return !one.is_miss() && is_such(one.damage.kind); });
  };
  if (std::ranges::any_of(outcomes, &Outcome::is_miss))
    table.lands = column(message("builder.name.lands"),
                         [](const Outcome& one) { return one.is_miss() ? "no" : "yes"; });
  if (any_hit([](Change::Kind kind) { return kind != instead; })) {
    table.times = column(message("builder.name.times"), [](const Outcome& one) {
      return one.damage.kind == times ? one.damage.value.cell() : one.damage.kind == instead ? "0" : "1";
    });
  }
  if (any_hit([](Change::Kind kind) { return kind != times; })) {
    const Text dealt =
        draft.design.is_for_points() ? message("builder.name.score") : message("builder.name.damage");
    table.plus = column(table.times.empty() ? dealt : message("builder.name.plus"), [](const Outcome& one) {
      return one.damage.kind == times ? "0" : (one.damage.kind == minus ? "-" : "") + one.damage.value.cell();
    });
  }
  const bool hurts_attacker = !std::ranges::all_of(outcomes, &Formula::empty, &Outcome::own_harm);
  if (hurts_attacker)
    table.own_harm = column(message("builder.name.own_harm"), [](const Outcome& one) {
      return one.own_harm.empty() ? "0" : one.own_harm.cell();
    });
  Text about = table.times.empty()  ? message("builder.tell.fixed_rows")
               : table.plus.empty() ? message("builder.tell.scaling_rows")
                                    : message("builder.tell.rows");
  if (hurts_attacker)
    about +=
        " " + message(draft.design.is_for_points() ? "builder.tell.own_points" : "builder.tell.own_harm");
  table.lines = draft.described("table " + table.name, {about}, table_lines(rows));
  return table;
}

}  // namespace sekundant::builder
