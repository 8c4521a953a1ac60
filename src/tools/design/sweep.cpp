#include "tools/design/sweep.h"

#include <algorithm>
#include <cmath>

#include "base/figures/numerals.h"
#include "base/text/message.h"
#include "tools/design/measure.h"
#include "tools/design/variable.h"

namespace sekundant {
namespace {

// A picture has room for the labels of this many rings, or of this many columns of a heat map.
constexpr std::size_t most_rings = 12;
constexpr std::size_t most_heat_columns = 60;

// A result for each pair of levels. With one variable there is a single series.
class Grid {
 public:
  struct Cell {
    std::optional<double> value;
    double margin = 0;         // Of the value.
    double chance_margin = 0;  // Of any chance in that fight.

    bool is_sampled() const { return chance_margin > 0; }
  };

  Grid(const Study& study, const std::vector<std::string>& words, const std::string& result)
      : measure(read_measure(study, result)), study_(study) {
    const std::vector<std::string> vary = with_names_rejoined(study.lineup, words);
    if (vary.empty() || vary.size() > 2)
      throw Problem(message("design.one_or_two"), Problem::Kind::bad_input, "vary");
    first = read_variable(study, vary[0]);
    if (vary.size() == 2) second = read_variable(study, vary[1]);
    if (second && second->id == first.id)
      throw Problem(message("design.same_variable", first.id), Problem::Kind::bad_input, "vary");
    if (levels() * series() > most_variants)
      throw Problem(message("design.too_many_variants", most_variants), Problem::Kind::bad_input, "vary");
  }

  void fill(const Effort& effort) {
    cells_.resize(levels() * series());
    for_each_variant(std::ssize(cells_), effort, [&](std::size_t index, const Effort& share) {
      const Variable::Level& level = first.levels[index / series()];
      Study variant = study_;
      first.set(variant.lineup, level.value);
      if (second) second->set(variant.lineup, second->levels[index % series()].value);
      try {
        const Odds odds = work_out(variant, share).odds;
        cells_[index] = {measure.read(odds), measure.margin(odds), odds.margin};
      } catch (const Problem& problem) {
        if (effort.stop.stop_requested()) throw;
        throw Problem(first.label + " = " + level.name + ": " + problem.text, problem.kind, "vary");
      }
    });
  }

  std::size_t levels() const { return first.levels.size(); }
  std::size_t series() const { return second ? second->levels.size() : 1; }
  const Cell& at(std::size_t level, std::size_t one_series = 0) const {
    return cells_[level * series() + one_series];
  }
  double x_of(std::size_t level) const {
    return first.is_numeric ? first.levels[level].value.number.to_double() : static_cast<double>(level);
  }
  double margin() const { return std::ranges::max(cells_, {}, &Cell::margin).margin; }
  double chance_margin() const { return std::ranges::max(cells_, {}, &Cell::chance_margin).chance_margin; }

  Measure measure;
  Variable first;
  std::optional<Variable> second;

 private:
  const Study& study_;
  std::vector<Cell> cells_;
};

std::vector<Text> level_names(const Variable& variable) {
  std::vector<Text> names(variable.levels.size());
  std::ranges::transform(variable.levels, names.begin(), &Variable::Level::name);
  return names;
}

figure::Plot plot_of(const Grid& grid) {
  figure::Plot plot{grid.measure.label, grid.first.label, {}, grid.measure.is_chance};
  if (grid.second) plot.title += " · " + grid.second->label;
  if (!grid.first.is_numeric) plot.x_names = level_names(grid.first);
  for (std::size_t series = 0; series < grid.series(); ++series) {
    plot.series.push_back(
        {grid.second ? grid.second->levels[series].name : Text(), {}, !grid.first.is_numeric});
    for (std::size_t level = 0; level < grid.levels(); ++level) {
      if (const auto value = grid.at(level, series).value)
        plot.series.back().points.push_back({grid.x_of(level), *value});
    }
  }
  return plot;
}

figure::HeatMap heat_map_of(const Grid& grid) {
  const bool is_transposed = grid.series() > most_heat_columns;
  const Variable& rows = is_transposed ? *grid.second : grid.first;
  const Variable& columns = is_transposed ? grid.first : *grid.second;
  figure::HeatMap map{grid.measure.label,
                      message("design.rows_and_columns", rows.label, columns.label),
                      level_names(rows),
                      level_names(columns),
                      {},
                      grid.measure.is_chance};
  for (std::size_t row = 0; row < rows.levels.size(); ++row) {
    map.cells.emplace_back();
    for (std::size_t column = 0; column < columns.levels.size(); ++column) {
      const Grid::Cell& cell = is_transposed ? grid.at(column, row) : grid.at(row, column);
      map.cells.back().push_back({cell.value, cell.is_sampled()});
    }
  }
  return map;
}

figure::Rings rings_of(const Grid& grid, std::size_t series) {
  figure::Rings rings{
      grid.second ? grid.measure.label + " · " + grid.second->levels[series].name : grid.measure.label,
      grid.first.label};
  const std::size_t stride = (grid.levels() + most_rings - 1) / most_rings;
  for (std::size_t level = (grid.levels() - 1) % stride; level < grid.levels(); level += stride) {
    if (grid.x_of(level) > 0) rings.rings.push_back({grid.x_of(level), *grid.at(level, series).value});
  }
  return rings;
}

page::Block table_of(const Grid& grid) {
  page::Row head{grid.first.label};
  for (const Text& name : grid.second ? level_names(*grid.second) : std::vector{grid.measure.label})
    head.emplace_back(name);
  std::vector<page::Row> rows;
  for (std::size_t level = 0; level < grid.levels(); ++level) {
    rows.push_back({grid.first.levels[level].name});
    for (std::size_t series = 0; series < grid.series(); ++series) {
      const Grid::Cell& cell = grid.at(level, series);
      const Text text = grid.measure.in_words(cell.value) + (cell.is_sampled() ? "*" : "");
      rows.back().push_back(grid.measure.is_chance && !grid.second ? page::share_bar(*cell.value, text)
                                                                   : page::Cell(text));
    }
  }
  return page::table(head, rows);
}

// The page gets the table, after whatever it has already.
void report_grid(const Grid& grid, const std::string& seed, Report& report) {
  Document vary = Document::list({grid.first.id});
  report.table = {{grid.first.id, grid.measure.id, "method"}};
  if (grid.second) {
    vary.push(grid.second->id);
    report.table[0].insert(report.table[0].begin() + 1, grid.second->id);
  }
  Document points = Document::list();
  for (std::size_t index = 0; index < grid.levels() * grid.series(); ++index) {
    const Grid::Cell& cell = grid.at(index / grid.series(), index % grid.series());
    Document values = Document::list({grid.first.levels[index / grid.series()].document});
    if (grid.second) values.push(grid.second->levels[index % grid.series()].document);
    const char* method = cell.is_sampled() ? "sampled" : "exact";
    points.push(Document::table(
        {{"values", values}, {"result", cell.value}, {"method", method}, {"margin", cell.margin}}));
    std::vector<std::string>& row = report.table.emplace_back();
    for (const Document& value : values.items()) row.push_back(value.text());
    row.insert(row.end(), {cell.value ? digits_of(*cell.value) : "", method});
  }
  report.json.set("vary", vary).set("result", grid.measure.id).set("points", std::move(points));
  report.page.title = grid.measure.label;
  if (grid.second)
    report.page.add(
        page::paragraph(message("design.rows_and_columns", grid.first.label, grid.second->label)));
  report.page.add(table_of(grid));
  if (grid.chance_margin() == 0) return;
  report.json.set("margin", grid.chance_margin()).set("seed", seed);
  report.page.add(page::paragraph(
      page::dim(grid.measure.is_chance ? message("design.sampled_cells", rounded(100 * grid.margin()))
                                       : message("design.sampled_means", rounded(grid.margin())))));
}

// "52…54; 60"
Text ranges_in_words(const Variable& variable, const std::vector<std::size_t>& levels) {
  std::vector<Text> ranges;
  for (std::size_t i = 0, first = 0; i < levels.size(); ++i) {
    const Text& name = variable.levels[levels[i]].name;
    if (variable.is_numeric && i > 0 && levels[i] == levels[i - 1] + 1) {
      ranges.back() = variable.levels[first].name + "…" + name;
    } else {
      ranges.push_back(name);
      first = levels[i];
    }
  }
  return join(ranges, "; ");
}

Document documents_of(const Variable& variable, const std::vector<std::size_t>& levels) {
  Document list = Document::list();
  for (const std::size_t level : levels) list.push(variable.levels[level].document);
  return list;
}

}  // namespace

Report sweep(const Study& study, const SweepQuestion& question, const Effort& effort) {
  Grid grid(study, question.vary, question.result);
  const bool has_lines = grid.series() <= figure::colour_count;
  if (question.as_rings && (!grid.first.is_numeric || grid.x_of(grid.levels() - 1) <= 0 ||
                            !grid.measure.is_chance || !has_lines)) {
    throw Problem(message("design.no_rings", figure::colour_count), Problem::Kind::bad_input, "rings");
  }
  grid.fill(effort);
  Report report;
  report_grid(grid, study.seed, report);
  report.figure.panels.push_back(has_lines ? figure::Panel(plot_of(grid)) : heat_map_of(grid));
  for (std::size_t series = 0; question.as_rings && series < grid.series(); ++series)
    report.figure.panels.emplace_back(rings_of(grid, series));
  return report;
}

Report tune(const Study& study, const TuneQuestion& question, const Effort& effort) {
  Grid grid(study, {question.vary}, question.result);
  const Measure& measure = grid.measure;
  const double target = question.target.to_double();
  if (measure.is_chance && (target < 0 || target > 1))
    throw Problem(message("design.bad_chance"), Problem::Kind::bad_input, "target");
  if (question.within && *question.within < 0)
    throw Problem(message("design.bad_within"), Problem::Kind::bad_input, "within");
  if (question.within && *question.within >= 1 && measure.is_chance)
    throw Problem(message("design.wide_within"), Problem::Kind::bad_input, "within");
  grid.fill(effort);

  const auto miss = [&](std::size_t level) {
    return std::abs(grid.at(level).value.value_or(INFINITY) - target);
  };
  std::size_t closest = 0;
  for (std::size_t level = 0; level < grid.levels(); ++level) {
    if (miss(level) < miss(closest) - 1e-12) closest = level;
  }
  // The default tolerance includes the margin, or a sampled result could never be surely within it.
  const double within = question.within
                            ? question.within->to_double()
                            : 0.01 * (measure.is_chance ? 1 : std::abs(target)) + grid.at(closest).margin;
  const auto is_near = [&](std::size_t level) {
    return miss(level) + grid.at(level).margin <= within + 1e-9;
  };
  const auto is_far = [&](std::size_t level) { return miss(level) - grid.at(level).margin > within + 1e-9; };
  const auto side_of = [&](std::size_t level) { return grid.at(level).value.value_or(target) - target; };
  const auto described = [&](std::size_t level) {
    return grid.first.levels[level].name + " (" + measure.in_words(grid.at(level).value) + ")";
  };
  std::vector<std::size_t> matches;
  std::vector<std::size_t> unsure;
  Document jumps = Document::list();
  std::vector<Text> jumps_in_words;
  for (std::size_t level = 0; level < grid.levels(); ++level) {
    if (!is_far(level)) {
      (is_near(level) ? matches : unsure).push_back(level);
    } else if (grid.first.is_numeric && level > 0 && is_far(level - 1) &&
               side_of(level) * side_of(level - 1) < 0) {
      jumps.push(documents_of(grid.first, {level - 1, level}));
      jumps_in_words.push_back(described(level - 1) + " → " + described(level));
    }
  }

  // An exact neighbour may be sure where the closest, which was sampled, is not.
  const std::size_t best =
      is_near(closest) || matches.empty() ? closest : std::ranges::min(matches, {}, miss);
  Report report{Document::table({{"target", target},
                                 {"within", within},
                                 {"best", matches.empty() ? Document() : grid.first.levels[best].document},
                                 {"closest", Document::table({{"value", grid.first.levels[closest].document},
                                                              {"result", grid.at(closest).value}})},
                                 {"matches", documents_of(grid.first, matches)},
                                 {"unsure", documents_of(grid.first, unsure)},
                                 {"jumps", jumps}})};
  const Text wanted = measure.is_chance ? rounded(100 * target) + "% ± " + rounded(100 * within) + "%"
                                        : rounded(target) + " ± " + rounded(within);
  const Text answer = grid.first.label + " = " + described(best);
  report.page.add(
      page::paragraph(page::strong(!matches.empty() ? message("design.tuned", wanted, answer)
                                   : unsure.empty() ? message("design.not_tuned", wanted, answer)
                                                    : message("design.tune_unclear", wanted, answer))));
  if (matches.size() > 1)
    report.page.add(page::paragraph(message("design.all_matches", ranges_in_words(grid.first, matches))));
  if (!unsure.empty())
    report.page.add(page::paragraph(message("design.may_match", ranges_in_words(grid.first, unsure))));
  if (!jumps_in_words.empty())
    report.page.add(page::paragraph(message("design.jumps", join(jumps_in_words, "; "))));
  report_grid(grid, study.seed, report);
  figure::Plot plot = plot_of(grid);
  plot.goal = target;
  report.figure.panels.emplace_back(std::move(plot));
  return report;
}

}  // namespace sekundant
