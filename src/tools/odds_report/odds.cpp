#include "tools/odds_report/odds.h"

#include <algorithm>
#include <array>
#include <utility>

#include "base/figures/numerals.h"
#include "base/text/message.h"
#include "tools/odds_report/dice.h"

namespace sekundant {
namespace {

// The least value that this share of the fights do not exceed.
Number quantile(const Odds::PoolOutcomes& outcomes, double share) {
  double total = 0;
  for (const Outcome& outcome : outcomes) total += outcome.chance.value;
  double left = share * total;
  for (const Outcome& outcome : outcomes) {
    left -= outcome.chance.value;
    if (left <= 0) return outcome.value;
  }
  return outcomes.back().value;
}

Document pools_document(const std::vector<Pool>& pools, const std::vector<Odds::PoolOutcomes>& outcomes) {
  Document table = Document::table();
  for (std::size_t i = 0; i < pools.size(); ++i) {
    if (pools[i].meaning != Meaning::number) continue;
    Document list = Document::list();
    for (const auto& [value, chance] : outcomes[i])
      list.push(Document::table({{"value", value}, {"p", document_of(chance)}}));
    table.set(pools[i].id, Document::table({{"mean", mean_of(outcomes[i])}, {"outcomes", std::move(list)}}));
  }
  return table;
}

// "Арсеньев — Бельский", or the sides' names.
Text opponents_in(const Program& program, const Lineup& lineup) {
  if (!program.has_winner) return title_of(program);
  const std::vector<std::string> sides = sides_of(lineup);
  return join({sides.begin(), sides.end()}, " — ");
}

class OddsWriter {
 public:
  OddsWriter(const Program& program, const Lineup& lineup, const Odds& odds, const std::string& seed)
      : program_(program), lineup_(lineup), odds_(odds), seed_(seed), sides_(sides_of(lineup)) {
    for (std::size_t side = 0; side < sides_.size(); ++side)
      results_.push_back({sides_[side], odds.wins[side]});
    if (!program.has_winner) results_.clear();
    if (program.has_winner && odds.draw.value > 0) results_.push_back({message("reports.draw"), odds.draw});
    if (odds.endless.value > 0) {
      results_.push_back(
          {odds.is_exact() ? message("reports.endless") : message("reports.unfinished"), odds.endless});
    }
    for (int status = 0; status < std::ssize(Odds::Fighter().status); ++status) {
      const auto occurs = [&](const Odds::Fighter& fighter) { return fighter.status[status].value > 0; };
      if (std::ranges::any_of(odds.fighters, occurs)) statuses_.push_back(status);
    }
  }

  Document json() const {
    Document json =
        Document::table({{"method", odds_.is_exact() ? "exact" : "sampled"}, {"states", odds_.states}});
    if (!odds_.is_exact()) json.set("fights", odds_.fights).set("margin", odds_.margin).set("seed", seed_);
    if (!odds_.why_sampled.empty()) json.set("why_sampled", odds_.why_sampled.in(Language::en));
    if (odds_.is_provisional) json.set("provisional", true);
    Document wins = Document::table();
    for (std::size_t side = 0; side < sides_.size(); ++side)
      wins.set(sides_[side], document_of(odds_.wins[side]));
    json.set("win", wins).set("draw", document_of(odds_.draw)).set("endless", document_of(odds_.endless));
    json.set("length", Document::table({{"mean", odds_.mean_length},
                                        {"unit", program_.counts_rounds ? "rounds" : "moves"}}));
    Document fighters = Document::list();
    for (std::size_t i = 0; i < odds_.fighters.size(); ++i) {
      const Odds::Fighter& fighter = odds_.fighters[i];
      Document status = Document::table();
      for (std::size_t word = 0; word < fighter.status.size(); ++word)
        status.set(program_.words[word], document_of(fighter.status[word]));
      fighters.push(Document::table({{"name", lineup_.fighters[i].name},
                                     {"side", lineup_.fighters[i].side},
                                     {"status", status},
                                     {"end", pools_document(program_.pools, fighter.pools)}}));
    }
    return json.set("fighters", std::move(fighters))
        .set("end", pools_document(program_.shared_pools, odds_.shared_pools));
  }

  Page page() const {
    Page page{message("reports.odds_title", opponents_in(program_, lineup_))};
    page.add(page::paragraph(method()));
    if (!results_.empty()) page.add(results_table());
    // Fractions run to hundreds of digits, which no table can hold.
    std::vector<page::Line> fractions;
    for (const auto& [name, chance] : results_) {
      if (!chance.fraction.empty()) fractions.emplace_back(name + ": " + chance.fraction);
    }
    if (!fractions.empty()) page.add(page::list(fractions));
    if (odds_.mean_length.value_or(0) > 0) {
      const Text length = rounded(*odds_.mean_length, 1);
      page.add(page::paragraph(program_.counts_rounds ? message("reports.mean_rounds", length)
                                                      : message("reports.mean_moves", length)));
    }
    const auto add_detail = [&](page::Block block) {
      page.add(page::in_role(std::move(block), detail_role));
    };
    add_detail(page::heading(message("reports.at_the_end")));
    add_detail(status_table());
    if (page::Block pools = pools_table(); !pools.rows.empty()) add_detail(std::move(pools));
    for (const std::string& notice : program_.notices)
      add_detail(page::paragraph(page::dim(program_.lexicon.sentence(notice))));
    return page;
  }

  Figure figure() const {
    Figure figure;
    figure::Shares winners{message("reports.who_wins"), {}, {{}}};
    for (const auto& [name, chance] : results_) {
      winners.parts.push_back(name);
      winners.rows[0].shares.push_back(chance.value);
    }
    if (!results_.empty()) figure.panels.emplace_back(winners);
    figure::Shares fates{message("reports.at_the_end")};
    constexpr std::array status_colours{figure::green, figure::yellow, figure::red, figure::grey};
    for (const int status : statuses_) {
      fates.parts.push_back(status_label(status));
      fates.colours.push_back(status_colours[status]);
    }
    for (std::size_t i = 0; i < odds_.fighters.size(); ++i) {
      fates.rows.push_back({lineup_.fighters[i].name});
      for (const int status : statuses_)
        fates.rows.back().shares.push_back(odds_.fighters[i].status[status].value);
    }
    figure.panels.emplace_back(fates);
    add_pool_plots(figure);
    return figure;
  }

 private:
  struct Result {
    Text name;
    Probability chance;
  };

  Text status_label(int status) const { return label_of(program_, static_cast<Status>(status)); }
  Text pool_label(const Pool& pool) const { return capitalised(program_.lexicon.label(pool.id)); }

  Text method() const {
    if (odds_.is_exact()) return message("reports.exact", odds_.states);
    const Text sampled = message("reports.sampled", odds_.fights,
                                 rounded(100 * odds_.margin, odds_.margin < 1e-4 ? 4 : 2), seed_);
    return odds_.why_sampled.empty() ? sampled : odds_.why_sampled + " " + sampled;
  }

  page::Block results_table() const {
    page::Row head{message("reports.who_wins"), message("reports.chance")};
    std::vector<page::Row> rows;
    rows.reserve(results_.size());
    for (const auto& [name, chance] : results_) {
      rows.push_back({name, page::share_bar(chance.value, percent(chance.value))});
    }
    return page::table(head, rows);
  }

  page::Block status_table() const {
    page::Row head{message("reports.fighter")};
    for (const int status : statuses_) head.emplace_back(capitalised(status_label(status)));
    std::vector<page::Row> rows;
    for (std::size_t i = 0; i < odds_.fighters.size(); ++i) {
      rows.push_back({lineup_.fighters[i].name});
      for (const int status : statuses_) {
        const Probability& chance = odds_.fighters[i].status[status];
        const bool shows_fraction = chance.fraction.find('/') != std::string::npos && !program_.has_winner;
        rows.back().emplace_back(shows_fraction ? percent(chance.value) + " (" + chance.fraction + ")"
                                                : percent(chance.value));
      }
    }
    return page::table(head, rows);
  }

  page::Block pools_table() const {
    std::vector<page::Row> rows;
    const auto add = [&](const Text& owner, const std::vector<Pool>& pools,
                         const std::vector<Odds::PoolOutcomes>& all) {
      for (std::size_t i = 0; i < pools.size(); ++i) {
        if (pools[i].meaning != Meaning::number || all[i].empty()) continue;
        const Number low = quantile(all[i], 0.05);
        const Number high = quantile(all[i], 0.95);
        rows.push_back({owner, program_.lexicon.label(pools[i].id), rounded(*mean_of(all[i]), 1),
                        low == high ? Text(low) : Text(low) + "…" + high});
      }
    };
    for (std::size_t i = 0; i < odds_.fighters.size(); ++i)
      add(lineup_.fighters[i].name, program_.pools, odds_.fighters[i].pools);
    add("", program_.shared_pools, odds_.shared_pools);
    return page::table({message("reports.fighter"), message("reports.pool"), message("reports.mean"),
                        message("reports.usual_range")},
                       rows);
  }

  void add_pool_plots(Figure& figure) const {
    constexpr std::size_t fighters_to_a_plot = 4;
    const auto add = [&](const Pool& pool, std::vector<figure::Series> series) {
      const bool varies =
          std::ranges::any_of(series, [](const figure::Series& one) { return one.points.size() > 1; });
      if (pool.meaning != Meaning::number || !varies) return;
      figure.panels.emplace_back(figure::Plot{message("reports.pool_at_the_end", pool_label(pool)),
                                              pool_label(pool), std::move(series)});
    };
    for (std::size_t pool = 0; pool < program_.pools.size(); ++pool) {
      std::vector<figure::Series> series;
      for (std::size_t i = 0; i < odds_.fighters.size(); ++i) {
        series.push_back({lineup_.fighters[i].name, visible_points(odds_.fighters[i].pools[pool]), true});
        if (series.size() == fighters_to_a_plot || i + 1 == odds_.fighters.size())
          add(program_.pools[pool], std::exchange(series, {}));
      }
    }
    for (std::size_t pool = 0; pool < program_.shared_pools.size(); ++pool) {
      add(program_.shared_pools[pool], {{{}, visible_points(odds_.shared_pools[pool]), true}});
    }
  }

  const Program& program_;
  const Lineup& lineup_;
  const Odds& odds_;
  const std::string& seed_;
  std::vector<std::string> sides_;
  std::vector<Result> results_;
  std::vector<int> statuses_;  // Those that anyone may end in.
};

}  // namespace

Text wins_in_a_line(const Lineup& lineup, const Odds& odds) {
  std::vector<Text> parts;
  for (std::size_t side = 0; const std::string& name : sides_of(lineup)) {
    if (side < odds.wins.size()) parts.push_back(name + " " + percent(odds.wins[side++].value, 0));
  }
  return join(parts);
}

std::optional<double> mean_of(const Odds::PoolOutcomes& outcomes) {
  double sum = 0;
  double total = 0;
  for (const auto& [value, chance] : outcomes) {
    sum += value.to_double() * chance.value;
    total += chance.value;
  }
  return total > 0 ? std::optional(sum / total) : std::nullopt;
}

Report report_odds(const Program& program, const Lineup& lineup, const Odds& odds, const std::string& seed) {
  const OddsWriter writer(program, lineup, odds, seed);
  return {writer.json(), writer.page(), writer.figure()};
}

}  // namespace sekundant
