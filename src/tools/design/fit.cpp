#include "tools/design/fit.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <numeric>
#include <tuple>

#include "base/figures/numerals.h"
#include "base/text/message.h"
#include "engine/odds/distribution.h"
#include "engine/odds/effort.h"
#include "tools/design/likeness.h"
#include "tools/design/measure.h"
#include "tools/odds_report/dice.h"

namespace sekundant {
namespace {

constexpr std::size_t listed_fits = 10;
// A curve of more results than this takes long to work out, and is drawn as the bell that it then is.
constexpr std::int64_t most_drawn_results = 20'000;
constexpr std::int64_t sizes_at_a_time = 8;
constexpr std::int64_t sides_always_tried = 64;
// Two dice have about 95% in common with a bell, and one flat die 80%.
constexpr double near_likeness = 0.9;

struct Roll {
  std::int64_t count = 1;
  std::int64_t sides = 1;
  std::int64_t bonus = 0;
  std::optional<double> chance;
  double margin = 0;    // Of the chance.
  double likeness = 0;  // To the curve that is wanted.

  double mean() const { return count * (sides + 1.0) / 2 + bonus; }
  double variance() const { return count * (1.0 * sides * sides - 1) / 12; }
  std::string text() const {
    return std::to_string(count) + "d" + std::to_string(sides) + (bonus > 0 ? "+" : "") +
           (bonus != 0 ? std::to_string(bonus) : "");
  }
};

std::vector<figure::Point> bell(Moments moments) {
  const double deviation = std::sqrt(moments.variance);
  if (deviation < 0.4) return {{moments.mean, 1}};
  std::vector<figure::Point> points;
  for (int step = -35; step <= 35; ++step) {
    const double z = step / 10.0;
    points.push_back(
        {moments.mean + z * deviation, std::exp(-z * z / 2) / deviation / std::sqrt(2 * std::numbers::pi)});
  }
  return points;
}

std::vector<figure::Point> curve_of(const Roll& roll) {
  if (roll.count * roll.sides <= most_drawn_results)
    return visible_points(distribution_of(parse_dice(roll.text())).outcomes);
  if (roll.count > 1) return bell({roll.mean(), roll.variance()});
  return {{1.0 + roll.bonus, 1.0 / roll.sides}, {1.0 * roll.sides + roll.bonus, 1.0 / roll.sides}};
}

// What a roll should come near to.
struct FitTarget : Moments {
  Cumulative curve;
  bool has_shape = false;  // It is a roll's own curve, and not just a bell that is drawn round two numbers.

  double error_of(const Roll& roll) const {
    return std::hypot(roll.mean() - mean, std::sqrt(roll.variance()) - std::sqrt(variance));
  }
  // The bonus is a whole number, so the mean may be off by a half.
  bool is_near(const Roll& roll) const {
    return has_shape ? roll.likeness >= near_likeness : error_of(roll) <= 0.5 + 0.1 * std::sqrt(variance);
  }
};

// With a `target`, the table also says how near each roll is to it.
Report report_rolls(const Text& title, const std::vector<Roll>& rolls, const Roll* best,
                    const FitTarget* target = nullptr) {
  Report report{Document::table({{"best", best != nullptr ? Document(best->text()) : Document()}}), {title}};
  page::Row head{message("design.roll"), message("design.range"), message("design.mean"),
                 message("design.variance")};
  if (target != nullptr && target->has_shape) {
    head.emplace_back(message("design.likeness"));
  } else if (target != nullptr) {
    head.insert(head.end(), {message("design.mean_error"), message("design.variance_error")});
  }
  if (rolls[0].chance) head.emplace_back(message("reports.chance"));
  Document candidates = Document::list();
  std::vector<page::Row> rows;
  for (const Roll& roll : rolls) {
    const std::int64_t least = roll.count + roll.bonus;
    const std::int64_t most = roll.count * roll.sides + roll.bonus;
    Document one = Document::table({{"roll", roll.text()},
                                    {"min", least},
                                    {"max", most},
                                    {"mean", roll.mean()},
                                    {"variance", roll.variance()}});
    rows.push_back({&roll == best ? page::strong(roll.text()) : page::Line(roll.text()),
                    Text(least) + "…" + most, rounded(roll.mean()), rounded(roll.variance())});
    if (target != nullptr) {
      one.set("mean_error", roll.mean() - target->mean)
          .set("variance_error", roll.variance() - target->variance);
      if (target->has_shape) {
        one.set("likeness", roll.likeness);
        rows.back().emplace_back(rounded(100 * roll.likeness, 0) + "%");
      } else {
        rows.back().insert(rows.back().end(), {rounded(roll.mean() - target->mean),
                                               rounded(roll.variance() - target->variance)});
      }
    }
    if (roll.chance) {
      one.set("chance", *roll.chance);
      rows.back().emplace_back(percent(*roll.chance));
    }
    report.table.resize(rows.size() + 1);
    for (const auto& [key, value] : one.members()) {
      if (rows.size() == 1) report.table[0].push_back(key);
      report.table.back().push_back(value.text());
    }
    candidates.push(std::move(one));
  }
  report.json.set("candidates", std::move(candidates));
  if (best != nullptr)
    report.page.add(page::paragraph(page::strong(message("design.best_roll", best->text()))));
  report.page.add(page::table(head, rows));
  return report;
}

// The curves of a few rolls, evenly spaced through the list.
Figure curves_of(const Text& title, const std::vector<Roll>& rolls) {
  constexpr std::size_t most_curves = 5;
  figure::Plot plot{title, message("reports.value")};
  const std::size_t curves = std::min(rolls.size(), most_curves);
  for (std::size_t i = 0; i < curves; ++i) {
    const Roll& roll = rolls[i * rolls.size() / curves];
    plot.series.push_back({roll.text(), curve_of(roll)});
  }
  return {{plot}};
}

// Dice alone are easier to post than 17d2-18, and never roll under their count.
std::vector<Roll> plain_rolls_near(double mean, std::int64_t most_count) {
  std::vector<Roll> rolls;
  for (std::int64_t count = 1; count <= std::min(most_count, usual_short_roll); ++count) {
    const auto sides = static_cast<std::int64_t>(std::clamp<double>(2 * mean / count - 1, 2, most_sides - 1));
    rolls.insert(rolls.end(), {{count, sides}, {count, sides + 1}});
  }
  return rolls;
}

// For each count of dice, those whose sides and bonus come nearest.
std::vector<Roll> rolls_near(Moments target, std::int64_t most_count) {
  std::vector<Roll> rolls;
  for (std::int64_t count = 1; count <= most_count; ++count) {
    const auto ideal = static_cast<std::int64_t>(
        std::min<double>(std::sqrt(12 * target.variance / count + 1), most_sides - 2));
    for (std::int64_t sides = std::max<std::int64_t>(count == 1 ? 1 : 2, ideal - 1); sides <= ideal + 2;
         ++sides) {
      const double gap = target.mean - Roll{count, sides}.mean();
      rolls.push_back({count, sides, static_cast<std::int64_t>(std::floor(gap))});
      if (std::floor(gap) != gap) rolls.push_back({count, sides, rolls.back().bonus + 1});
    }
  }
  return rolls;
}

// An awkward roll can come out below zero, or is a bucket of dice with a number to add afterwards.
bool is_awkward(const Roll& roll) {
  return roll.count + roll.bonus < 0 || (roll.count > usual_short_roll && roll.bonus != 0);
}

// A key to sort by, with the gravest drawback first. The roll with the least key is the one that a designer
// would take.
std::array<double, 5> drawbacks_of(const Roll& roll, const FitTarget& target) {
  const double error = target.error_of(roll);
  const double unlikeness = std::round(100 * (1 - roll.likeness));
  if (!target.is_near(roll)) return {2, target.has_shape ? unlikeness : error};
  const auto one_if = [](bool is_so) { return is_so ? 1.0 : 0.0; };
  // Where only two numbers were asked for, any bell will do.
  return {one_if(is_awkward(roll)), one_if(error > 1e-6), one_if(roll.bonus != 0),
          target.has_shape ? unlikeness : one_if(roll.likeness < near_likeness),
          target.has_shape ? static_cast<double>(roll.count) : 0};
}

Report fit_curve(const Text& title, const FitTarget& target, figure::Series target_curve,
                 std::int64_t most_count) {
  if (target.variance < 0)
    throw Problem(message("design.negative_variance"), Problem::Kind::bad_input, "variance");
  const auto distance = [&](const Roll& roll) {
    return std::tuple(std::round(target.error_of(roll) * 1e9), std::abs(roll.bonus), roll.count);
  };
  const auto with_likeness = [&](Roll roll) {
    roll.likeness = likeness(cumulative_of(roll.count, roll.sides, roll.bonus), target.curve, target);
    return roll;
  };
  std::vector<Roll> rolls = rolls_near(target, most_count);
  std::ranges::transform(rolls, rolls.begin(), with_likeness);
  std::ranges::stable_sort(rolls, {}, distance);
  const auto drawbacks = [&](const Roll& roll) { return drawbacks_of(roll, target); };
  const auto choice = std::ranges::min_element(rolls, {}, drawbacks);
  std::rotate(rolls.begin(), choice, choice + 1);
  rolls.resize(std::min(rolls.size(), listed_fits));
  const Roll plain = with_likeness(std::ranges::min(plain_rolls_near(target.mean, most_count), {}, distance));
  if (std::ranges::count(rolls, plain.text(), &Roll::text) == 0 && target.mean >= 1) rolls.push_back(plain);

  const bool is_near = target.is_near(rolls[0]);
  Report report = report_rolls(title, rolls, is_near ? rolls.data() : nullptr, &target);
  // People are shown only those that are worth taking.
  std::vector<Roll> shown{rolls[0]};
  std::copy_if(rolls.begin() + 1, rolls.end(), std::back_inserter(shown),
               [&](const Roll& roll) { return target.is_near(roll) && !is_awkward(roll); });
  std::ranges::stable_sort(shown.begin() + 1, shown.end(), {}, drawbacks);
  report.page = report_rolls(title, shown, is_near ? shown.data() : nullptr, &target).page;
  std::vector<page::Block>& blocks = report.page.blocks;
  if (!is_near)
    blocks.insert(blocks.begin(),
                  page::paragraph(page::strong(message("design.nothing_near", most_count, rolls[0].text()))));
  if (rolls[0].bonus != 0 && target.mean >= 1)
    blocks.insert(blocks.begin() + 1,
                  page::paragraph(target.is_near(plain) ? message("design.plain_roll", plain.text())
                                                        : message("design.no_plain_roll")));
  if (target.has_shape) report.page.add(page::paragraph(page::dim(message("design.likeness_note"))));
  report.json.set("mean", target.mean).set("variance", target.variance);
  report.figure.panels.emplace_back(figure::Plot{
      title, message("reports.value"), {std::move(target_curve), {rolls[0].text(), curve_of(rolls[0])}}});
  return report;
}

void expect_chance(Number chance) {
  if (chance <= 0 || chance > 1)
    throw Problem(message("design.bad_chance"), Problem::Kind::bad_input, "chance");
}

// More sides never deal less, so a binary search finds the fewest.
std::optional<Roll> smallest_roll(std::int64_t count, std::int64_t damage, Number chance) {
  if (!sum_reaches(count, most_sides, damage, chance).is_enough) return {};
  std::int64_t too_few = 0;
  std::int64_t enough = most_sides;
  while (enough - too_few > 1) {
    const std::int64_t middle = (too_few + enough) / 2;
    (sum_reaches(count, middle, damage, chance).is_enough ? enough : too_few) = middle;
  }
  return Roll{count, enough, 0, sum_reaches(count, enough, damage, chance).chance};
}

}  // namespace

Report fit_moments(Number mean, Number variance, std::int64_t most_count) {
  const Moments target{mean.to_double(), variance.to_double()};
  return fit_curve(message("design.fit_moments", mean, variance), {target, cumulative_of(target)},
                   {message("design.bell"), bell({target.mean, std::abs(target.variance)})}, most_count);
}

Report fit_like(const DiceExpression& bucket, std::int64_t most_count) {
  const Distribution exact = distribution_of(bucket);
  if (std::abs(exact.mean) > 1e15) throw Problem(message("dice.overflow"));
  return fit_curve(message("design.fit_like", bucket.text, rounded(exact.mean), rounded(exact.variance)),
                   {{exact.mean, exact.variance}, cumulative_of(exact.outcomes), true},
                   {bucket.text, visible_points(exact.outcomes), true}, most_count);
}

Report fit_maximum(std::int64_t maximum) {
  if (maximum < 1 || maximum > most_sides)
    throw Problem(message("design.bad_maximum", most_sides), Problem::Kind::bad_input, "max");
  std::vector<Roll> rolls;
  for (std::int64_t count = 1; count <= std::min(maximum, most_dice); ++count) {
    if (maximum % count == 0) rolls.push_back({count, maximum / count});
  }
  Report report = report_rolls(message("design.fit_maximum", maximum), rolls, nullptr);
  report.page.add(page::paragraph(page::dim(message("design.maximum_note"))));
  if (rolls.size() > 1 && rolls.back().sides == 1) rolls.pop_back();  // Its spike would flatten the rest.
  report.figure = curves_of(report.page.title, rolls);
  return report;
}

Report fit_kill(Number damage, Number chance, std::optional<std::int64_t> count) {
  expect_chance(chance);
  std::vector<Roll> rolls;
  for (std::int64_t dice = count.value_or(1); dice <= count.value_or(listed_fits); ++dice) {
    if (const auto roll = smallest_roll(dice, damage.ceil().numerator(), chance)) rolls.push_back(*roll);
  }
  if (rolls.empty()) throw Problem(message("design.no_roll", most_sides), Problem::Kind::refused);
  Report report = report_rolls(message("design.fit_kill", damage, rounded(100 * chance.to_double())), rolls,
                               rolls.data());
  report.figure = curves_of(report.page.title, rolls);
  return report;
}

Report fit_to_fight(const Study& study, const std::string& result, Number chance, std::int64_t count,
                    const Effort& effort) {
  expect_chance(chance);
  const std::vector<Field>& settings = study.program->settings;
  if (std::ranges::count(settings, Field::Kind::dice, &Field::kind) != 1)
    throw Problem(message("design.needs_dice_setting"));
  const auto setting = std::ranges::find(settings, Field::Kind::dice, &Field::kind) - settings.begin();
  const Measure measure = read_measure(study, result);
  if (!measure.is_chance)
    throw Problem(message("design.not_a_chance", measure.label), Problem::Kind::bad_input, "result");

  std::vector<Roll> tried;
  bool is_sampled = false;
  const auto try_sizes = [&](const std::vector<std::int64_t>& sizes) {
    Effort counting = effort;
    counting.progress = [&](const Progress& /*of_these*/) {
      effort.report({Progress::Stage::variants, std::ssize(tried), most_sides_fitted_to_fight});
    };
    std::vector<Odds> odds(sizes.size());
    for_each_variant(std::ssize(sizes), counting, [&](std::int64_t index, const Effort& share) {
      Study variant = study;
      variant.lineup.settings[setting] = {.given = true, .text = Roll{count, sizes[index]}.text()};
      odds[index] = work_out(variant, share).odds;
    });
    std::vector<Roll> rolls;
    for (std::size_t i = 0; i < sizes.size(); ++i) {
      rolls.push_back({count, sizes[i], 0, measure.read(odds[i]), measure.margin(odds[i])});
      is_sampled |= !odds[i].is_exact();
    }
    return rolls;
  };
  // A sampled chance must clear its margin, unless no fight at all fell short.
  const auto is_enough = [&](const Roll& roll) {
    return *roll.chance >= std::min(1.0, chance.to_double() + roll.margin) - 1e-12;
  };
  // Sizes are tried in order, a few at a time, since the rules need not reward a larger roll. Large dice are
  // slow, so they are gone through only if one of a few samples is enough.
  while (std::ranges::none_of(tried, is_enough)) {
    if (std::ssize(tried) == sides_always_tried) {
      std::vector<Roll> samples = try_sizes({128, 256, 512, most_sides_fitted_to_fight});
      if (std::ranges::none_of(samples, is_enough)) {
        samples.insert(samples.begin(), tried.begin(), tried.end());
        const Roll best = std::ranges::max(samples, {}, &Roll::chance);
        throw Problem(message("design.no_roll_tried", sides_always_tried, most_sides_fitted_to_fight,
                              best.text(), percent(*best.chance)),
                      Problem::Kind::refused);
      }
    }
    std::vector<std::int64_t> sizes(sizes_at_a_time);
    std::iota(sizes.begin(), sizes.end(), std::ssize(tried) + 1);
    std::ranges::copy(try_sizes(sizes), std::back_inserter(tried));
  }
  const auto found = std::ranges::find_if(tried, is_enough);
  const std::vector<Roll> rolls(found - std::min<std::ptrdiff_t>(2, found - tried.begin()), found + 1);
  Report report =
      report_rolls(measure.label + " ≥ " + rounded(100 * chance.to_double()) + "%", rolls, &rolls.back());
  report.json.set("result", measure.id).set("method", is_sampled ? "sampled" : "exact");
  const auto maybe = std::ranges::find_if(tried.begin(), found, [&](const Roll& roll) {
    return roll.margin > 0 && *roll.chance + roll.margin >= chance.to_double();
  });
  if (maybe != found) report.page.add(page::paragraph(message("design.may_be_enough", maybe->text())));
  if (is_sampled) report.page.add(page::paragraph(page::dim(message("design.fit_sampled"))));
  figure::Plot plot{measure.label, message("design.sides", count), {{}}};
  for (const Roll& roll : tried)
    plot.series[0].points.push_back({static_cast<double>(roll.sides), *roll.chance});
  plot.goal = chance.to_double();
  report.figure.panels.emplace_back(std::move(plot));
  return report;
}

}  // namespace sekundant
