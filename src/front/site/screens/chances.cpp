// Each side's chance through a fight: the odds from every position that it passed.
#include <algorithm>

#include "base/figures/figure.h"
#include "base/figures/numerals.h"
#include "base/text/message.h"
#include "engine/dice/sources.h"
#include "engine/odds/odds.h"
#include "front/site/frame/budget.h"
#include "front/site/screens/all.h"
#include "front/site/screens/fights.h"
#include "front/site/screens/parts.h"
#include "tools/fight_protocol/protocol.h"

namespace sekundant::web {
namespace {

// A phone's screen shows no more. A longer fight is shown at every second position, or every fourth.
constexpr std::size_t most_chart_points = 64;
// Each point is one of many, so it gets a part of the budget. This many fights give a margin under 1%.
constexpr std::int64_t states_for_point = 60'000;
constexpr std::int64_t fights_for_point = 10'000;

struct Position {
  std::size_t step = 0;
  Machine machine;
  std::string name;  // Unique among all fights.
};

// Keeps evenly spaced positions, and the last.
class Trail {
 public:
  void pass(const Machine& machine, const std::string& name) {
    if (!kept_.empty() && kept_.back().step % stride_ != 0) kept_.pop_back();
    if (kept_.size() == most_chart_points) {
      stride_ *= 2;
      std::erase_if(kept_, [&](const Position& position) { return position.step % stride_ != 0; });
    }
    kept_.push_back({steps_, machine, name + std::to_string(steps_)});
    ++steps_;
  }
  const std::vector<Position>& positions() const { return kept_; }

 private:
  std::vector<Position> kept_;
  std::size_t steps_ = 0;
  std::size_t stride_ = 1;
};

// An entry's dice again. It can tell when each throw begins.
class RetoldDice final : public DiceSource {
 public:
  RetoldDice(const Document& entry, std::function<void()> before_die)
      : dice_(entry["dice"]), before_die_(std::move(before_die)) {}
  std::int64_t roll(std::int64_t /*sides*/) override {
    before_die_();
    return dice_.at(next_++)["value"].number().value_or(1).numerator();
  }

 private:
  const Document& dice_;
  std::function<void()> before_die_;
  std::size_t next_ = 0;
};

// An entry that is a whole fight: the start where the rules have no moves, or the keeper's word to the
// tactics.
void pass_within(Trail& trail, Referee referee, const Document& entry) {
  const std::string& name = entry["link"].text();
  if (entry["kind"].text() == "tactics") {
    RetoldDice dice(entry, [] {});
    for (int move = 0; move < longest_fight && referee.choice() != nullptr; ++move) {
      if (move > 0) trail.pass(referee.machine(), name);
      referee.follow_tactic(dice);
    }
    return;
  }
  // The machine is at the same address for all the dice of one throw.
  std::optional<std::pair<Address, std::size_t>> last;
  RetoldDice dice(entry, [&] {
    const std::pair now{referee.machine().address(), referee.events().size()};
    if (std::exchange(last, now) != now) trail.pass(referee.machine(), name);
  });
  referee.start(dice);
}

Trail trail_of(club::Club& club, const proof::FightRecord& whole) {
  proof::FightRecord record(whole.opening(), club::pinned(club, whole.opening().rules, whole.program().language));
  Trail trail;
  for (const Document& entry : whole.entries()) {
    const std::string& kind = entry["kind"].text();
    const bool is_whole_fight = kind == "tactics" || (kind == "start" && record.program().choices.empty());
    if (is_whole_fight && entry["fault"].is_null() && entry["secrets"].is_null())
      pass_within(trail, record.referee(), entry);
    const bool was_over = record.referee().is_over();
    record.replay(entry);
    if (entry.find("link") != nullptr && !was_over)
      trail.pass(record.referee().machine(), entry["link"].text());
  }
  return trail;
}

struct Chances {
  std::vector<std::size_t> steps;
  std::vector<std::vector<double>> points;  // Each side's chance, then a draw's, then the margin of error.
};

Chances chances_in(Visit& visit, const club::Fight& fight) {
  const proof::FightRecord& record = fight.record;
  if (!record.has_protocol()) return {};
  Effort effort = site_effort(visit);
  effort.most_states = states_for_point;
  const Trail trail = trail_of(visit.club, record);
  const std::vector<Position>& positions = trail.positions();
  Chances chances{{}, std::vector<std::vector<double>>(positions.size())};
  for (const Position& position : positions) chances.steps.push_back(position.step);
  // From the end: once a position is too large to solve, so are those before it.
  bool is_sampled = false;
  for (std::size_t index = positions.size(); index-- > 0;) {
    const Position& position = positions[index];
    const std::string key = record.commitment() + position.name;
    std::vector<double>& point = chances.points[index];
    point = visit.site.chances.find(key).value_or(point);
    if (point.empty()) {
      effort.report({});
      effort.fallback_fights = fights_for_point;
      const Odds odds = is_sampled ? simulate(position.machine, fights_for_point, key, effort)
                                   : solve_or_simulate(position.machine, key, effort);
      for (const Probability& win : odds.wins) point.push_back(win.value);
      point.insert(point.end(), {odds.draw.value, odds.margin});
      visit.site.chances.keep(key, point, point.size() * sizeof(double));
    }
    is_sampled = point.back() > 0;
  }
  return chances;
}

View chances_view(Visit& visit) {
  const club::Fight fight = club::load_fight(visit.club, visit.id());
  return {message("site.chances"),
          el("", {page_heading(message("site.chances"),
                               link_to(fight_address(fight.id), headline_of(fight.record.referee()))),
                  slow_part(chances_chart(visit, fight))})};
}

Document chances_json(Visit& visit) {
  const club::Fight fight = club::load_fight(visit.club, visit.id());
  const std::vector<std::string> sides = sides_of(fight.record.lineup());
  const Chances chances = chances_in(visit, fight);
  Document points = Document::list();
  for (std::size_t index = 0; index < chances.points.size(); ++index) {
    const std::vector<double>& point = chances.points[index];
    Document wins = Document::table();
    for (std::size_t side = 0; side < sides.size(); ++side) wins.set(sides[side], point[side]);
    points.push(Document::table({{"step", chances.steps[index]},
                                 {"win", wins},
                                 {"draw", point[sides.size()]},
                                 {"margin", point.back()}}));
  }
  return Document::table(
      {{"unit", fight.record.program().choices.empty() ? "throws" : "moves"}, {"points", points}});
}

}  // namespace

Html chances_chart(Visit& visit, const club::Fight& fight) {
  Chances chances;
  try {
    chances = chances_in(visit, fight);
  } catch (const Denial&) {
    throw;
  } catch (const Problem& fault) {
    // A fault that the rules could have reached spoils the odds, and not the protocol.
    return quiet(fault.text);
  }
  if (chances.points.empty()) return quiet(message("proof.not_started"));
  const std::vector<std::string> sides = sides_of(fight.record.lineup());
  figure::Plot plot{.x_label = fight.record.program().choices.empty() ? message("site.axis_throws")
                                                                      : message("site.axis_moves")};
  std::vector<Text> at_first;
  for (std::size_t side = 0; side <= sides.size(); ++side) {
    figure::Series series{side < sides.size() ? Text(sides[side]) : message("reports.draw")};
    for (std::size_t index = 0; index < chances.points.size(); ++index)
      series.points.push_back({static_cast<double>(chances.steps[index]), chances.points[index][side]});
    if (side == sides.size() && std::ranges::max(series.points, {}, &figure::Point::y).y == 0) continue;
    at_first.push_back(series.name + " " + percent(series.points.front().y, 1));
    plot.series.push_back(std::move(series));
  }
  const double margin =
      std::ranges::max(chances.points, {}, [](const auto& point) { return point.back(); }).back();
  const Text method =
      margin > 0 ? message("site.chances_sampled", percent(margin, 1)) : message("site.chances_exact");
  return el("", {chances.points.size() > 1 ? html_of({figure_block({{plot}})}, visit.language) : Html(),
                 quiet(message("site.chances_at_first", join(at_first, "; ")) + " " + method)});
}

void add_chances(Routes& routes) {
  routes.page("/fights/{id}/chances", chances_view, Access::anyone, Lane::odds);
  routes.query({.path = "/fights/{id}/chances",
                .summary = "Each side's chance, move by move, had tactics played on from there.",
                .returns = "Chances"},
               chances_json, Lane::odds);
}

}  // namespace sekundant::web
