// A roster's balance as findings in plain words, a table and a heat map.
#include <algorithm>
#include <cmath>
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
      bool is_hopeless = true;
      means_.push_back(0);
      for (std::size_t column = 0; column < count_; ++column) {
        if (column == row) continue;
        const Balance::Cell& cell = cells_[row][column];
        const double lead = cell.win - cells_[column][row].win;
        means_[row] += cell.win / static_cast<double>(count_ - 1);
        dominates &= lead > 2 * cell.margin + 1e-9;
        is_hopeless &= cell.win < hopeless_chance && lead < 0;
        margin_ = std::max(margin_, cell.margin);
        if (column > row && cell.endless >= stalling_chance) stalls_.emplace_back(row, column);
      }
      if (dominates) dominant_ = row;
      if (is_hopeless) hopeless_ = row;
    }
    std::iota(ranking_.begin(), ranking_.end(), 0);
    std::ranges::stable_sort(ranking_, std::greater<>(),
                             [&](std::size_t fighter) { return std::round(1e9 * means_[fighter]); });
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
      ranking.push(Document::table({{"name", name(ranking_[i])}, {"mean", means_[ranking_[i]]}}));
    }
    Document stalls = Document::list();
    for (const auto& [row, column] : stalls_) {
      stalls.push(Document::table({{"fighters", Document::list({name(row), name(column)})},
                                   {"endless", cells_[row][column].endless}}));
    }
    Document worth = Document::table();
    for (const Balance::Worth& one : balance_.worth) worth.set(study_.program->sheet[one.field].id, one.gain);
    Document json =
        Document::table({{"fighters", names},
                         {"matrix", matrix([](const Balance::Cell& cell) { return cell.win; })},
                         {"draws", matrix([](const Balance::Cell& cell) { return cell.draw; })},
                         {"sampled", matrix([](const Balance::Cell& cell) { return cell.margin > 0; })},
                         {"ranking", ranking},
                         {"dominant", dominant_ ? Document(name(*dominant_)) : Document()},
                         {"hopeless", hopeless_ ? Document(name(*hopeless_)) : Document()},
                         {"first_place", balance_.first_place},
                         {"stalls", stalls},
                         {"worth", worth}});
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
    for (const auto& [field, gain, is_sampled] : balance_.worth) {
      rows.push_back(
          {lexicon_.label(study_.program->sheet[field].id), points(gain) + (is_sampled ? "*" : "")});
    }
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

  // The opponent against whom a fighter does best, or worst.
  Text extreme_of(std::size_t fighter, bool best) const {
    std::vector<std::size_t> others = ranking_;
    std::erase(others, fighter);
    const auto [lowest, highest] =
        std::ranges::minmax(others, {}, [&](std::size_t other) { return cells_[fighter][other].win; });
    const std::size_t other = best ? highest : lowest;
    return name(other) + ", " + percent(cells_[fighter][other].win, 1);
  }

  std::vector<Text> findings() const {
    const std::size_t top = ranking_[0];
    std::vector<Text> all{dominant_ ? message("design.dominant", name(*dominant_),
                                              percent(means_[*dominant_], 1), extreme_of(*dominant_, false))
                                    : message("design.no_dominant", name(top), percent(means_[top], 1),
                                              extreme_of(top, false))};
    if (hopeless_) all.push_back(message("design.hopeless", name(*hopeless_), extreme_of(*hopeless_, true)));
    all.push_back(std::abs(balance_.first_place) < 5e-4
                      ? message("design.first_is_level")
                      : message("design.first_place", points(balance_.first_place)));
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
      rows.push_back(
          {Text(rows.size() + 1), name(row), page::share_bar(means_[row], percent(means_[row], 1))});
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
  std::vector<double> means_;
  std::optional<std::size_t> dominant_;  // Only one can be ahead of all the others, or behind them.
  std::optional<std::size_t> hopeless_;
  std::vector<std::pair<std::size_t, std::size_t>> stalls_;
  double margin_ = 0;
};

}  // namespace

Report report_balance(const Study& study, const Balance& balance) {
  const BalanceWriter writer(study, balance);
  return {writer.json(), writer.page(), {{writer.heat_map()}}, writer.table()};
}

}  // namespace sekundant
