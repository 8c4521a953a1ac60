#include "tools/odds_report/dice.h"

#include <algorithm>
#include <cmath>

#include "base/figures/numerals.h"
#include "base/text/message.h"
#include "engine/dice/sources.h"

namespace sekundant {
namespace {

// A longer table is shown with its values in groups. JSON and CSV always list each one.
constexpr std::size_t most_table_rows = 120;

double highest_chance(const std::vector<Outcome>& outcomes) {
  double highest = 0;
  for (const Outcome& outcome : outcomes) highest = std::max(highest, outcome.chance.value);
  return highest;
}

page::Block table_of(const Distribution& distribution) {
  const std::vector<Outcome>& outcomes = distribution.outcomes;
  const bool fractions = !distribution.rest.fraction.empty();
  // Each row is the outcomes from one of these to the next. A tail that would read as 0.00% is one row.
  std::vector<std::size_t> starts{0};
  std::size_t first = 0;
  std::size_t end = outcomes.size();
  if (!fractions && outcomes.size() > most_table_rows / 2) {
    constexpr double unseen = 5e-5;
    while (first + 1 < end && 1 - distribution.at_least[first + 1].value < unseen) ++first;
    while (end - 1 > first && distribution.at_least[end - 1].value < unseen) --end;
  }
  const std::size_t group = fractions ? 1 : (end - first + most_table_rows - 1) / most_table_rows;
  for (std::size_t start = first > 0 ? first : group; start < end; start += group) starts.push_back(start);
  if (end < outcomes.size()) starts.push_back(end);
  starts.push_back(outcomes.size());

  std::vector<double> chances(starts.size() - 1);
  for (std::size_t row = 0; row < chances.size(); ++row) {
    for (std::size_t i = starts[row]; i < starts[row + 1]; ++i) chances[row] += outcomes[i].chance.value;
  }
  const double highest = std::ranges::max(chances);
  std::vector<page::Row> rows;
  for (std::size_t row = 0; row < chances.size(); ++row) {
    const std::size_t from = starts[row];
    const std::size_t to = starts[row + 1] - 1;
    rows.push_back(
        {from == to ? Text(outcomes[from].value) : Text(outcomes[from].value) + "…" + outcomes[to].value,
         page::share_bar(chances[row] / highest, percent(chances[row])),
         percent(distribution.at_least[from].value)});
    if (fractions) rows.back().emplace_back(outcomes[from].chance.fraction);
  }
  page::Row head{message("reports.value"), message("reports.chance"), message("reports.at_least")};
  if (fractions) head.emplace_back(message("reports.exactly"));
  return page::table(head, rows);
}

Figure figure_of(const Text& title, const Distribution& distribution) {
  const std::vector<figure::Point> bars = visible_points(distribution.outcomes);
  std::vector<figure::Point> at_least;
  for (std::size_t i = 0; i < distribution.outcomes.size(); ++i) {
    const double x = distribution.outcomes[i].value.to_double();
    if (x >= bars.front().x && x <= bars.back().x) at_least.push_back({x, distribution.at_least[i].value});
  }
  return {
      {figure::Plot{message("reports.chance_of_each", title), message("reports.value"), {{{}, bars, true}}},
       figure::Plot{message("reports.chance_of_at_least"), message("reports.value"), {{{}, at_least}}}}};
}

Text title_of(const DiceExpression& expression) {
  return expression.comment.empty() ? expression.text : expression.comment + ": " + expression.text;
}

}  // namespace

std::vector<figure::Point> visible_points(const std::vector<Outcome>& outcomes) {
  constexpr std::size_t always_drawn = 40;
  constexpr double tallest_to_faintest = 2'000;
  const double least = outcomes.size() > always_drawn ? highest_chance(outcomes) / tallest_to_faintest : 0;
  std::vector<figure::Point> points;
  for (const auto& [value, chance] : outcomes) {
    if (!points.empty() || chance.value >= least) points.push_back({value.to_double(), chance.value});
  }
  while (!points.empty() && points.back().y < least) points.pop_back();
  return points;
}

Report report_roll(const DiceExpression& expression, DiceSource& dice) {
  std::vector<Die> thrown;
  RecordedDice recorded(dice, thrown);
  const RolledExpression rolled = roll(expression, recorded);
  Document faces = Document::list();
  for (const Die& die : thrown) faces.push(Document::table({{"sides", die.sides}, {"value", die.value}}));
  Report report{Document::table({{"expression", expression.text},
                                 {"total", rolled.total},
                                 {"dice", faces},
                                 {"working", rolled.working}})};
  if (!expression.comment.empty()) report.json.set("comment", expression.comment);
  Document rolls = Document::list();
  const Text owner = expression.comment.empty() ? "" : expression.comment + ": ";
  for (const RolledExpression& one : rolled.each()) {
    rolls.push(Document::table({{"total", one.total}, {"working", one.working}}));
    report.page.add(page::paragraph(page::Line(owner) + page::dice_working(one.working + " = ") +
                                    page::strong(one.total)));
  }
  if (expression.repeats) report.json.set("rolls", std::move(rolls));
  return report;
}

Report report_distribution(const DiceExpression& expression, const Distribution& distribution) {
  Report report;
  Document outcomes = Document::list();
  report.table.push_back({"value", "p", "at_least"});
  for (std::size_t i = 0; i < distribution.outcomes.size(); ++i) {
    const Document value = distribution.outcomes[i].value;
    const Document chance = document_of(distribution.outcomes[i].chance);
    const Document at_least = document_of(distribution.at_least[i]);
    outcomes.push(Document::table({{"value", value}, {"p", chance}, {"at_least", at_least}}));
    report.table.push_back({value.text(), chance.text(), at_least.text()});
  }
  const double deviation = std::sqrt(distribution.variance);
  report.json = Document::table({{"expression", expression.text},
                                 {"mean", distribution.mean},
                                 {"variance", distribution.variance},
                                 {"deviation", deviation}});
  if (!distribution.mean_fraction.empty()) {
    report.json.set("exact", Document::table({{"mean", distribution.mean_fraction},
                                              {"variance", distribution.variance_fraction}}));
  }
  report.json.set("outcomes", std::move(outcomes)).set("rest", document_of(distribution.rest));

  report.page.title = title_of(expression);
  if (expression.repeats) {
    report.json.set("repeats", *expression.repeats);
    report.page.add(page::paragraph(message("reports.of_each_roll")));
  }
  Text mean = rounded(distribution.mean, 4);
  if (distribution.mean_fraction.find('/') != std::string::npos)
    mean += " (" + distribution.mean_fraction + ")";
  report.page.add(page::paragraph(
      message("reports.moments", mean, rounded(deviation, 4), rounded(distribution.variance, 4))));
  report.page.add(page::in_role(table_of(distribution), charted_role));
  if (distribution.rest.value > 0) report.page.add(page::paragraph(page::dim(message("reports.rest"))));
  report.figure = figure_of(title_of(expression), distribution);
  return report;
}

Document document_of(const Probability& chance) {
  return chance.fraction.empty() ? Document(chance.value) : Document(chance.fraction);
}

}  // namespace sekundant
