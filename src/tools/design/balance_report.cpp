// A roster's balance as findings in plain words, a table and a heat map.
#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>
#include <span>

#include "base/figures/numerals.h"
#include "base/text/message.h"
#include "tools/design/balance.h"

namespace sekundant {
namespace {

// A fighter whose chance is under this against everyone is called hopeless.
constexpr double hopeless_chance = 0.25;
// A pair stalls if at least this share of its fights never end.
constexpr double stalling_chance = 1e-6;
constexpr std::size_t most_named_stalls = 10;
constexpr std::size_t most_named_equals = 5;

struct Estimate {
  double value = 0;
  double margin = 0;
};

// Even exact chances differ by the noise of rounding.
bool is_surely_above(Estimate one, Estimate other) {
  return one.value - other.value > one.margin + other.margin + 1e-9;
}

bool is_lost_in_margin(Estimate gain) { return gain.margin > 0 && std::abs(gain.value) <= gain.margin; }

Text gain_in_words(Estimate gain) {
  const Text margin = rounded(100 * gain.margin, 1);
  if (is_lost_in_margin(gain)) return message("design.within_margin", margin);
  return gain.margin > 0 ? points(gain.value) + " ± " + margin : points(gain.value);
}

class BalanceWriter {
 public:
  BalanceWriter(const Study& study, const Balance& balance)
      : study_(study),
        lexicon_(study.program->lexicon),
        balance_(balance),
        cells_(balance.cells),
        count_(cells_.size()),
        ranking_(count_) {
    for (std::size_t row = 0; row < count_; ++row) {
      bool dominates = true;
      bool may_dominate = true;
      bool is_hopeless = true;
      means_.emplace_back();
      for (std::size_t column = 0; column < count_; ++column) {
        if (column == row) continue;
        const Balance::Cell& cell = cells_[row][column];
        const bool is_ahead = is_surely_above(chance(row, column), chance(column, row));
        const bool is_behind = is_surely_above(chance(column, row), chance(row, column));
        means_[row].value += cell.win / static_cast<double>(count_ - 1);
        means_[row].margin += cell.margin / static_cast<double>(count_ - 1);
        dominates &= is_ahead;
        may_dominate &= is_ahead || (cell.margin > 0 && !is_behind);
        is_hopeless &= cell.win + cell.margin < hopeless_chance && is_behind;
        margin_ = std::max(margin_, cell.margin);
        if (column > row && cell.endless >= stalling_chance) stalls_.emplace_back(row, column);
      }
      if (dominates) dominant_ = row;
      if (is_hopeless) hopeless_ = row;
      someone_may_dominate_ |= may_dominate;
    }
    std::iota(ranking_.begin(), ranking_.end(), 0);
    std::ranges::stable_sort(ranking_, std::greater<>(),
                             [&](std::size_t fighter) { return std::round(1e9 * means_[fighter].value); });
  }

  Document json() const {
    const auto matrix = [&](auto read) {
      Document rows = Document::list();
      for (std::size_t row = 0; row < count_; ++row) {
        Document values = Document::list();
        for (std::size_t column = 0; column < count_; ++column)
          values.push(row == column ? Document() : Document(read(cells_[row][column])));
        rows.push(std::move(values));
      }
      return rows;
    };
    Document names = Document::list();
    Document ranking = Document::list();
    for (std::size_t i = 0; i < count_; ++i) {
      names.push(name(i));
      ranking.push(Document::table({{"name", name(ranking_[i])}, {"mean", means_[ranking_[i]].value}}));
    }
    Document stalls = Document::list();
    for (const auto& [row, column] : stalls_) {
      stalls.push(Document::table({{"fighters", Document::list({name(row), name(column)})},
                                   {"endless", cells_[row][column].endless}}));
    }
    Document worth = Document::table();
    Document worth_margins = Document::table();
    for (const Balance::Worth& one : balance_.worth) {
      worth.set(study_.program->sheet[one.field].id, one.gain);
      worth_margins.set(study_.program->sheet[one.field].id, one.margin);
    }
    Document json =
        Document::table({{"fighters", names},
                         {"matrix", matrix([](const Balance::Cell& cell) { return cell.win; })},
                         {"draws", matrix([](const Balance::Cell& cell) { return cell.draw; })},
                         {"sampled", matrix([](const Balance::Cell& cell) { return cell.margin > 0; })},
                         {"ranking", ranking},
                         {"dominant", dominant_ ? Document(name(*dominant_)) : Document()},
                         {"hopeless", hopeless_ ? Document(name(*hopeless_)) : Document()},
                         {"first_place", balance_.first_place},
                         {"first_place_margin", balance_.first_place_margin},
                         {"stalls", stalls},
                         {"worth", worth},
                         {"worth_margins", worth_margins}});
    if (margin_ > 0) json.set("margin", margin_).set("seed", study_.seed);
    Document unused = Document::list();
    for (const int move : balance_.unused_moves) unused.push(study_.program->moves[move].id);
    if (!study_.is_best.empty()) json.set("unused", unused);
    return json;
  }

  Page page() const {
    Page page{message("design.balance_title", lexicon_.sentence(study_.program->title))};
    for (const Text& finding : findings()) page.add(page::paragraph(finding));
    page.add(page::in_role(page::heading(message("design.matrix_title")), caption_role))
        .add(page::paragraph(page::dim(note()), caption_role))
        .add(page::in_role(matrix_table(), charted_role));
    if (balance_.worth.empty()) return page;
    std::vector<page::Row> rows;
    rows.reserve(balance_.worth.size());
    for (const auto& [field, gain, margin] : balance_.worth)
      rows.push_back({lexicon_.label(study_.program->sheet[field].id), gain_in_words({gain, margin})});
    page.add(page::heading(message("design.worth_title")))
        .add(page::paragraph(page::dim(message("design.worth_note"))));
    return page.add(page::table({}, rows));
  }

  figure::HeatMap heat_map() const {
    figure::HeatMap map{message("design.matrix_title"), note()};
    for (const std::size_t row : ranking_) {
      map.row_names.emplace_back(name(row));
      map.cells.emplace_back();
      for (const std::size_t column : ranking_) {
        map.cells.back().push_back({row == column ? std::nullopt : std::optional(cells_[row][column].win),
                                    cells_[row][column].margin > 0});
      }
    }
    map.column_names = map.row_names;
    return map;
  }

  std::vector<std::vector<std::string>> table() const {
    std::vector<std::vector<std::string>> rows{{""}};
    for (const std::size_t row : ranking_) {
      rows[0].push_back(name(row));
      rows.push_back({name(row)});
      for (const std::size_t column : ranking_)
        rows.back().push_back(row == column ? "" : digits_of(cells_[row][column].win));
    }
    return rows;
  }

 private:
  const std::string& name(std::size_t fighter) const { return study_.lineup.fighters[fighter].name; }

  Text note() const {
    const Text what = message("design.matrix_note");
    return margin_ > 0 ? what + " " + message("design.sampled_cells", rounded(100 * margin_)) : what;
  }

  Estimate chance(std::size_t row, std::size_t column) const {
    return {cells_[row][column].win, cells_[row][column].margin};
  }

  // The one with the highest score, and all who are within the margin of error of him.
  static std::vector<std::size_t> highest(std::vector<std::size_t> among,
                                          const std::function<Estimate(std::size_t)>& score) {
    const Estimate top =
        score(std::ranges::max(among, {}, [&](std::size_t one) { return score(one).value; }));
    std::erase_if(among, [&](std::size_t one) { return is_surely_above(top, score(one)); });
    return among;
  }

  Text listed(const std::vector<std::size_t>& fighters,
              const std::function<double(std::size_t)>& share) const {
    std::vector<Text> all;
    for (const std::size_t one : std::span(fighters).first(std::min(fighters.size(), most_named_equals)))
      all.push_back(name(one) + ", " + percent(share(one), 1));
    if (all.size() < fighters.size()) all.emplace_back("…");
    return join(all, "; ");
  }

  // The opponents against whom a fighter does best, or worst.
  Text extreme_of(std::size_t fighter, bool best) const {
    std::vector<std::size_t> others = ranking_;
    std::erase(others, fighter);
    const auto score = [&](std::size_t other) {
      const auto [value, margin] = chance(fighter, other);
      return Estimate{best ? value : -value, margin};
    };
    return listed(highest(others, score), [&](std::size_t other) { return chance(fighter, other).value; });
  }

  Text strongest_in_words() const {
    const auto mean = [&](std::size_t one) { return means_[one].value; };
    if (dominant_)
      return message("design.dominant", name(*dominant_), percent(mean(*dominant_), 1),
                     extreme_of(*dominant_, false));
    const std::vector<std::size_t> top = highest(ranking_, [&](std::size_t one) { return means_[one]; });
    return (someone_may_dominate_ ? message("design.dominant_unclear") : message("design.no_dominant")) +
           " " +
           (top.size() > 1 ? message("design.level_at_top", listed(top, mean))
                           : message("design.does_best", name(top[0]), percent(mean(top[0]), 1),
                                     extreme_of(top[0], false)));
  }

  Text first_place_in_words() const {
    const Estimate gain{balance_.first_place, balance_.first_place_margin};
    if (is_lost_in_margin(gain)) return message("design.first_unclear", rounded(100 * gain.margin, 1));
    if (gain.margin == 0 && std::abs(gain.value) < 5e-4) return message("design.first_is_level");
    return message("design.first_place", gain_in_words(gain));
  }

  std::vector<Text> findings() const {
    std::vector<Text> all{strongest_in_words()};
    if (hopeless_) all.push_back(message("design.hopeless", name(*hopeless_), extreme_of(*hopeless_, true)));
    all.push_back(first_place_in_words());
    std::vector<Text> stalls;
    for (const auto& [row, column] : std::span(stalls_).first(std::min(stalls_.size(), most_named_stalls))) {
      stalls.push_back(name(row) + " — " + name(column) + " (" + percent(cells_[row][column].endless, 1) +
                       ")");
    }
    if (stalls.size() < stalls_.size()) stalls.emplace_back("…");
    if (!stalls.empty()) all.push_back(message("design.stalls", stalls_.size(), join(stalls, "; ")));
    std::vector<Text> unused;
    unused.reserve(balance_.unused_moves.size());
    for (const int move : balance_.unused_moves)
      unused.push_back(lexicon_.label(study_.program->moves[move].id));
    if (!unused.empty()) all.push_back(message("design.dead_moves", join(unused)));
    return all;
  }

  page::Block matrix_table() const {
    page::Row head{"", message("reports.fighter"), message("reports.mean")};
    std::vector<page::Row> rows;
    for (const std::size_t row : ranking_) {
      head.emplace_back(Text(rows.size() + 1));
      rows.push_back({Text(rows.size() + 1), name(row),
                      page::share_bar(means_[row].value, percent(means_[row].value, 1))});
      for (const std::size_t column : ranking_) {
        const Balance::Cell& cell = cells_[row][column];
        const double lead = cell.win - cells_[column][row].win;
        const page::Style style = lead > 0.2    ? page::Style::good
                                  : lead < -0.2 ? page::Style::bad
                                                : page::Style::plain;
        rows.back().emplace_back(page::styled(
            row == column ? Text() : rounded(100 * cell.win, 0) + (cell.margin > 0 ? "*" : ""), style));
      }
    }
    return page::table(head, rows);
  }

  const Study& study_;
  const Lexicon& lexicon_;
  const Balance& balance_;
  const std::vector<std::vector<Balance::Cell>>& cells_;
  std::size_t count_;
  std::vector<std::size_t> ranking_;
  std::vector<Estimate> means_;
  std::optional<std::size_t> dominant_;  // Only one can be ahead of all the others, or behind them.
  std::optional<std::size_t> hopeless_;
  std::vector<std::pair<std::size_t, std::size_t>> stalls_;
  double margin_ = 0;
  bool someone_may_dominate_ = false;
};

}  // namespace

Report report_balance(const Study& study, const Balance& balance) {
  const BalanceWriter writer(study, balance);
  return {writer.json(), writer.page(), {{writer.heat_map()}}, writer.table()};
}

}  // namespace sekundant
