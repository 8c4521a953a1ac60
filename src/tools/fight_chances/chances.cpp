#include "tools/fight_chances/chances.h"

#include <algorithm>
#include <optional>
#include <span>
#include <utility>

#include "base/figures/numerals.h"
#include "base/memory/ceiling.h"
#include "base/text/message.h"
#include "engine/odds/odds.h"
#include "engine/odds/outlook.h"
#include "tools/proof/entry.h"

namespace sekundant {
namespace {

// A phone's screen shows no more. A longer fight is shown at every second position, or every fourth.
constexpr std::size_t most_chart_points = 64;
// A point costs more with more fighters, so a crowd gets fewer.
constexpr std::size_t points_times_fighters = 384;
constexpr std::size_t fewest_chart_points = 12;
// A chart is wanted at once, so it gets a part of the budget. This many fights give a margin under 1%.
constexpr std::int64_t states_for_chart = 60'000;
constexpr std::int64_t fights_for_point = 10'000;
constexpr double sampling_work_for_point = 4e7;

struct ChartPosition {
  std::size_t step = 0;
  Machine machine;
  std::string name;  // With the fight's commitment, it is the key in the cache.
};

// Keeps evenly spaced positions, and always the last. When it is full it drops every second one, so steps
// 0, 1, 2, 3, 4 become 0, 2, 4.
class PositionSampler {
 public:
  explicit PositionSampler(std::size_t fighters = 1)
      : most_points_(std::clamp(points_times_fighters / fighters, fewest_chart_points, most_chart_points)) {}

  void add(const Machine& machine, const std::string& name) {
    if (!kept_.empty() && kept_.back().step % stride_ != 0) kept_.pop_back();
    if (kept_.size() == most_points_) {
      stride_ *= 2;
      std::erase_if(kept_, [&](const ChartPosition& position) { return position.step % stride_ != 0; });
    }
    kept_.push_back({steps_, machine, name + std::to_string(steps_)});
    ++steps_;
  }
  const std::vector<ChartPosition>& positions() const { return kept_; }

 private:
  std::size_t most_points_;
  std::vector<ChartPosition> kept_;
  std::size_t steps_ = 0;
  std::size_t stride_ = 1;
};

// Gives an entry's dice again, and calls `before_die` before each.
class ReplayedDice final : public DiceSource {
 public:
  ReplayedDice(const proof::Entry& entry, std::function<void()> before_die)
      : dice_(entry.dice()), before_die_(std::move(before_die)) {}
  std::int64_t roll(std::int64_t /*sides*/) override {
    before_die_();
    return dice_.at(next_++)["value"].number().value_or(1).numerator();
  }

 private:
  const std::vector<Document>& dice_;
  std::function<void()> before_die_;
  std::size_t next_ = 0;
};

// One entry holds a whole fight where the rules have no moves, or where the keeper left it to the tactics.
// Its positions are then the throws or the moves within it.
void add_positions_within(PositionSampler& sampler, Referee referee, const proof::Entry& entry,
                          const std::string& name) {
  if (entry.kind() == proof::EntryKind::tactics) {
    ReplayedDice dice(entry, [] {});
    for (int move = 0; move < longest_fight && referee.choice() != nullptr; ++move) {
      if (move > 0) sampler.add(referee.machine(), name);
      referee.follow_tactic(dice);
    }
    return;
  }
  // The machine is at the same address for all the dice of one throw.
  std::optional<std::pair<Address, std::size_t>> last;
  ReplayedDice dice(entry, [&] {
    const std::pair now{referee.machine().address(), referee.events().size()};
    if (std::exchange(last, now) != now) sampler.add(referee.machine(), name);
  });
  referee.start(dice);
}

PositionSampler positions_of(const proof::FightRecord& whole, const std::shared_ptr<const Program>& rules) {
  using proof::EntryKind;
  proof::FightRecord record(whole.opening(), rules);
  PositionSampler sampler(whole.lineup().fighters.size());
  for (const proof::Entry entry : whole.entries()) {
    const std::string name =
        entry.link().empty() ? std::to_string(record.entries().size()) + " " : entry.link();
    const bool resumes = entry.kind() == EntryKind::start && record.has_started();
    const bool is_whole_fight = entry.kind() == EntryKind::tactics ||
                                (entry.kind() == EntryKind::start && !resumes && !rules->has_choices());
    if (is_whole_fight && entry.fault() == proof::Fault::none && entry.secrets().empty())
      add_positions_within(sampler, record.referee(), entry, name);
    const bool was_over = record.referee().is_over();
    record.replay(entry.document());
    if (entry.is_play() && !resumes && !was_over) sampler.add(record.referee().machine(), name);
  }
  return sampler;
}

// Works out the points that are asked for, in rising order. The later a position, the smaller its chain.
class PointCalculator {
 public:
  PointCalculator(const std::vector<ChartPosition>& positions, const Effort& effort)
      : effort_(effort), exact_(positions.size()) {
    for (const ChartPosition& position : positions) machines_.push_back(position.machine);
  }

  ChancePoint at(std::size_t index, const std::string& seed) {
    effort_.report({});
    if (exact_[index].empty() && index >= next_try_) solve_from(index);
    ChancePoint point = exact_[index];
    if (!point.empty()) {
      point.push_back(0);
      return point;
    }
    const Odds odds = simulate_within_budget(machines_[index], seed, effort_);
    for (const Probability& win : odds.wins) point.push_back(win.value);
    point.insert(point.end(), {odds.draw.value, odds.margin});
    return point;
  }

 private:
  void solve_from(std::size_t index) {
    Effort quick = effort_;
    quick.on_work = meter_up_to(moment_of_work);
    // After a failure the next try is much nearer the end, so few are wasted.
    next_try_ = index + (3 * (machines_.size() - index) + 3) / 4;
    try {
      std::ranges::move(outlooks_from(std::span(machines_).subspan(index), quick), &exact_[index]);
      next_try_ = index;
    } catch (const TooLarge&) {
      return;
    } catch (const OverCeiling&) {
      return;
    }
  }

  const Effort& effort_;
  std::vector<Machine> machines_;
  std::vector<Outlook> exact_;
  std::size_t next_try_ = 0;
};

std::vector<ChancePoint> points_at(const std::vector<ChartPosition>& positions, const std::string& commitment,
                                   const Effort& effort, const ChanceCache& cache) {
  PointCalculator calculator(positions, effort);
  std::vector<ChancePoint> points;
  for (const ChartPosition& position : positions) {
    const std::string key = commitment + position.name;
    points.push_back(cache(key, [&] { return calculator.at(points.size(), key); }));
  }
  return points;
}

}  // namespace

Report report_chances(const proof::FightRecord& fight, const std::shared_ptr<const Program>& rules,
                      Effort effort, const ChanceCache& cache) {
  effort.most_states = states_for_chart;
  effort.fallback_fights = fights_for_point;
  effort.sampling_work = sampling_work_for_point;
  const PositionSampler sampler = fight.has_protocol() ? positions_of(fight, rules) : PositionSampler();
  const std::vector<ChartPosition>& positions = sampler.positions();
  std::vector<ChancePoint> points = points_at(positions, fight.commitment(), effort, cache);
  const std::vector<std::string> sides = sides_of(fight.lineup());
  // A side that has yet to arrive has no chance. The draw and the margin come last.
  for (ChancePoint& point : points) point.insert(point.end() - 2, sides.size() + 2 - point.size(), 0);
  const bool counts_throws = !rules->has_choices();

  Document listed = Document::list();
  double margin = 0;
  for (std::size_t index = 0; index < points.size(); ++index) {
    const ChancePoint& point = points[index];
    Document wins = Document::table();
    for (std::size_t side = 0; side < sides.size(); ++side) wins.set(sides[side], point[side]);
    listed.push(Document::table({{"step", positions[index].step},
                                 {"win", wins},
                                 {"draw", point[sides.size()]},
                                 {"margin", point.back()}}));
    margin = std::max(margin, point.back());
  }
  Report report{Document::table({{"unit", counts_throws ? "throws" : "moves"}, {"points", listed}}),
                {message("reports.chances")}};
  if (points.empty()) {
    report.page.add(page::paragraph(message("proof.not_started")));
    return report;
  }

  figure::Plot plot{.x_label =
                        counts_throws ? message("reports.axis_throws") : message("reports.axis_moves")};
  std::vector<Text> at_first;
  page::Row head{plot.x_label};
  std::vector<page::Row> rows;
  rows.reserve(positions.size());
  for (const ChartPosition& position : positions) rows.push_back({position.step});
  for (std::size_t side = 0; side <= sides.size(); ++side) {
    const auto chance = [&](const ChancePoint& point) { return point[side]; };
    if (side == sides.size() && chance(std::ranges::max(points, {}, chance)) == 0) continue;
    figure::Series series{side < sides.size() ? Text(sides[side]) : message("reports.draw")};
    for (std::size_t index = 0; index < points.size(); ++index) {
      series.points.push_back({static_cast<double>(positions[index].step), points[index][side]});
      rows[index].emplace_back(percent(points[index][side], 1));
    }
    head.emplace_back(series.name);
    at_first.push_back(series.name + " " + percent(points.front()[side], 1));
    plot.series.push_back(std::move(series));
  }
  const Text method =
      margin > 0 ? message("reports.chances_sampled", percent(margin, 1)) : message("reports.chances_exact");
  report.page
      .add(page::paragraph(
          page::dim(message("reports.chances_at_first", join(at_first, "; ")) + " " + method)))
      .add(page::in_role(page::table(std::move(head), std::move(rows)), charted_role));
  if (points.size() > 1) report.figure = {{plot}};
  return report;
}

}  // namespace sekundant
