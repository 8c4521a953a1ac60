#include "engine/odds/dist/weights.h"

#include <algorithm>
#include <cmath>

#include "base/memory/ceiling.h"
#include "base/text/message.h"
#include "engine/odds/effort.h"

namespace sekundant::odds {
namespace {

// A few seconds, and a few hundred megabytes.
constexpr double most_weighing = 4e9;
// What it costs, in the units of DiceWeigher::spend, to keep one outcome, and to multiply one word by FFT.
constexpr double outcome_cost = 400;
constexpr double product_cost = 500;
// The cost of starting on one choice of a handful's count, sides and modifiers' numbers.
constexpr double choice_cost = 3000;
// While GMP multiplies by FFT, it holds about this much for each word of the product.
constexpr double product_bytes = 6.0 * sizeof(mp_limb_t);

std::size_t words_in(const mpz_class& number) { return mpz_size(number.get_mpz_t()); }

bool all_whole(const Weights& weights) {
  return std::ranges::all_of(weights.ways, [](const auto& way) { return way.first.is_whole(); });
}

Number lowest(const Weights& weights) { return weights.ways.begin()->first; }
double span_of(const Weights& weights) {
  return weights.ways.rbegin()->first.to_double() - lowest(weights).to_double();
}

// Kronecker substitution: the weights as the digits of one integer, each `width` words long. Multiplying two
// such integers adds the dice. In decimal digits a d3 is 111, and 2d3 is 111 × 111 = 12321.
mpz_class packed(const Weights& weights, std::size_t width) {
  std::vector<mp_limb_t> words((static_cast<std::size_t>(span_of(weights)) + 1) * width);
  for (const auto& [value, ways] : weights.ways) {
    const std::size_t place = (value - lowest(weights)).numerator() * width;
    std::copy_n(mpz_limbs_read(ways.get_mpz_t()), words_in(ways), &words[place]);
  }
  mpz_class number;
  mpz_import(number.get_mpz_t(), words.size(), -1, sizeof(mp_limb_t), 0, 0, words.data());
  return number;
}

Weights unpacked(const mpz_class& number, std::size_t width, Number first, const mpz_class& total) {
  Weights weights{{}, total};
  const mp_limb_t* words = mpz_limbs_read(number.get_mpz_t());
  for (std::size_t place = 0; place < words_in(number); place += width) {
    mpz_class ways;
    mpz_import(ways.get_mpz_t(), std::min(width, words_in(number) - place), -1, sizeof(mp_limb_t), 0, 0,
               words + place);
    const Number value = operate(DiceNode::Kind::add, first, static_cast<std::int64_t>(place / width));
    if (ways != 0) weights.ways.emplace_hint(weights.ways.end(), value, std::move(ways));
  }
  return weights;
}

mpz_class power(const mpz_class& base, std::int64_t exponent) {
  mpz_class result;
  mpz_pow_ui(result.get_mpz_t(), base.get_mpz_t(), exponent);
  return result;
}

}  // namespace

static_assert(GMP_LIMB_BITS == 64);

mpz_class big(std::int64_t value) {
  const auto bits = static_cast<mp_limb_t>(value);
  const mp_limb_t size = value < 0 ? 0 - bits : bits;
  mpz_t view;
  return mpz_class(mpz_roinit_n(view, &size, value < 0 ? -1 : 1));
}

std::uint64_t low_bits(const mpz_class& value) { return mpz_getlimbn(value.get_mpz_t(), 0); }

mpq_class ratio(const mpz_class& part, const mpz_class& whole) {
  mpq_class result(part, whole);
  result.canonicalize();
  return result;
}

double to_double(const mpq_class& value) {
  const double truncated = value.get_d();
  return truncated + mpq_class(value - truncated).get_d();
}

mpz_class Weights::missing() const {
  mpz_class left = total;
  for (const auto& way : ways) left -= way.second;
  return left;
}

void Weights::blend(const Weights& part, const mpq_class& share) {
  const mpz_class part_total = part.total * share.get_den();
  const mpz_class common = lcm(total, part_total);
  if (common != total) {
    const mpz_class factor = common / total;
    expect_memory(static_cast<double>(ways.size()) * words_in(factor) * sizeof(mp_limb_t));
    for (auto& way : ways) way.second *= factor;
    total = common;
  }
  const mpz_class factor = common / part_total * share.get_num();
  for (const auto& [value, count] : part.ways) ways[value] += count * factor;
}

Weights Weights::mapped(const std::function<Number(Number)>& change) const {
  Weights result{{}, total};
  for (const auto& [value, count] : ways) result.ways[change(value)] += count;
  return result;
}

void DiceWeigher::spend(double work) {
  expect_memory();
  spent_ += work;
  if (spent_ > most_weighing) throw TooLarge(message("odds.dice_too_large"));
  if (meter_) meter_(work);
}

bool DiceWeigher::is_negligible(const mpq_class& chance) const {
  return chance.get_d() < std::ldexp(1, -precision_);
}

Weights DiceWeigher::weigh(const DiceNode& node) {
  if (node.kind == DiceNode::Kind::number) return Weights::certain(node.value);
  if (node.kind == DiceNode::Kind::handful || node.kind == DiceNode::Kind::group) return weigh_pool(node);
  Weights result = weigh(node.parts[0]);
  if (node.parts.size() == 1) {
    spend(outcome_cost * result.ways.size());
    return result.mapped([&](Number value) { return operate(node.kind, value); });
  }
  for (std::size_t i = 1; i < node.parts.size(); ++i)
    result = combine(node.kind, result, weigh(node.parts[i]));
  return result;
}

// The count, the sides and the modifiers' numbers may be rolled too, so this mixes every choice of them.
Weights DiceWeigher::weigh_pool(const DiceNode& node) {
  std::vector<Weights> parts;
  parts.reserve(node.parts.size());
  for (const DiceNode& part : node.parts) parts.push_back(weigh(part));
  const bool is_group = node.kind == DiceNode::Kind::group;
  const auto members = std::span(parts).first(is_group ? parts.size() - count_blanks(node.style) : 0);
  const auto weigh_with = [&](std::span<const Number> numbers) {
    if (!is_group) return weigh(make_handful(numbers[0], numbers[1], node.style, numbers.subspan(2)));
    return weigh_group(members, dropped_by(with_numbers(node.style, numbers).modifiers, std::ssize(members)),
                       *this);
  };
  Weights mixture;
  std::vector<Number> chosen;
  const std::function<void(const mpq_class&)> choose_next = [&](const mpq_class& share) {
    const std::size_t next = members.size() + chosen.size();
    if (next == parts.size()) {
      mixture.blend(weigh_with(chosen), share);
      spend(choice_cost + static_cast<double>(mixture.ways.size()) * (20.0 + 4.0 * words_in(mixture.total)));
      return;
    }
    for (const auto& [value, ways] : parts[next].ways) {
      chosen.push_back(value);
      choose_next(share * ratio(ways, parts[next].total));
      chosen.pop_back();
    }
  };
  choose_next(1);
  return mixture;
}

Weights DiceWeigher::combine(DiceNode::Kind kind, const Weights& left, const Weights& right) {
  const double pairs = static_cast<double>(left.ways.size()) * right.ways.size();
  const bool adds = kind == DiceNode::Kind::add || kind == DiceNode::Kind::subtract;
  if (adds && pairs > 0 && 4 * (span_of(left) + span_of(right)) < pairs && all_whole(left) &&
      all_whole(right)) {
    return add_whole(left, kind == DiceNode::Kind::add ? right : right.mapped(std::negate<>()));
  }
  spend(pairs * (outcome_cost / 2 + static_cast<double>(words_in(left.total)) * words_in(right.total)));
  Weights result{{}, left.total * right.total};
  for (const auto& [a, a_ways] : left.ways) {
    for (const auto& [b, b_ways] : right.ways) {
      mpz_addmul(result.ways[operate(kind, a, b)].get_mpz_t(), a_ways.get_mpz_t(), b_ways.get_mpz_t());
    }
    if (std::ssize(result.ways) > most_outcomes)
      throw TooLarge(message("odds.too_many_outcomes", most_outcomes));
  }
  return result;
}

Weights DiceWeigher::add_whole(const Weights& left, const Weights& right) {
  const mpz_class total = left.total * right.total;
  const std::size_t width = words_in(total);
  const double outcomes = span_of(left) + span_of(right) + 1;
  if (outcomes > most_outcomes) throw TooLarge(message("odds.too_many_outcomes", most_outcomes));
  spend(outcomes *
        (outcome_cost + width * std::min(product_cost, width * std::min(span_of(left), span_of(right)))));
  expect_memory(outcomes * width * product_bytes);
  return unpacked(packed(left, width) * packed(right, width), width,
                  operate(DiceNode::Kind::add, lowest(left), lowest(right)), total);
}

Weights DiceWeigher::sum_of(const Weights& die, std::int64_t count) {
  if (count == 0) return Weights::certain(0);
  if (count == 1) return die;
  const double outcomes = span_of(die) * count + 1;
  if (outcomes > most_outcomes) throw TooLarge(message("odds.too_many_outcomes", most_outcomes));
  const mpz_class total = power(die.total, count);
  const std::size_t width = words_in(total);
  spend(outcomes * (outcome_cost + product_cost * width));
  expect_memory(outcomes * width * product_bytes);
  return unpacked(power(packed(die, width), count), width,
                  operate(DiceNode::Kind::multiply, lowest(die), count), total);
}

// For dice that are dropped at one end only, with the faces in order from the kept end. Let the last kept die
// show a face of weight w, with m dice before it, whose faces are B, and j after it, of weight a in all. Then
//   sum = Σ over faces and m < kept of B ^ m × C(count, m) × ways(m), where
//   ways(m) = Σ over j ≤ count − kept of C(count − m, j) × a ^ j × w ^ (count − m − j)
Weights DiceWeigher::sum_from_one_end(const Scores& faces, const mpz_class& total, std::int64_t count,
                                      std::int64_t kept) {
  Weights result{{}, power(total, count)};
  Weights before{{}, 0};
  for (const auto& [points, weight] : faces) {
    const mpz_class after = total - before.total - weight;
    const Weights gains = before.mapped([least = points](Number other) { return other - least; });
    Weights sum{{}, 0};
    for (std::int64_t m = before.ways.empty() ? 0 : kept - 1; m >= 0; --m) {
      if (!sum.ways.empty()) sum = combine(DiceNode::Kind::add, sum, gains);
      spend((count - kept + 1) * (20.0 + 4.0 * words_in(result.total)));
      mpz_class ways = 0;
      mpz_class term = power(weight, count - m);
      for (std::int64_t j = 0; j <= count - kept; ++j) {
        ways += term;
        term = term * after * big(count - m - j) / (weight * big(j + 1));
      }
      mpz_class places;
      mpz_bin_uiui(places.get_mpz_t(), count, m);
      sum.ways[0] += ways * places;
      sum.total += ways * places;
    }
    for (const auto& [gain, ways] : sum.ways) result.ways[gain + points * kept] += ways;
    before.ways[points] += weight;
    before.total += weight;
  }
  return result;
}

// The faces are dealt out from the end where fewer dice are dropped. With `placed` dice dealt and n left,
//   ways[placed + k][sum + kept among the k × score] += ways[placed][sum] × C(n, k) × weight ^ k,
// and as soon as the last kept die is dealt, the others may show any of the faces still to come.
Weights DiceWeigher::sum_of_kept(const Weights& die, std::int64_t count, Dropped dropped,
                                 const std::function<Number(Number)>& score) {
  if (dropped.lowest + dropped.highest == 0) return sum_of(die.mapped(score), count);
  if (dropped.lowest + dropped.highest >= count) return Weights::certain(0);
  Scores faces;
  for (const auto& [face, weight] : die.ways) faces.emplace_back(score(face), weight);
  // What "!!" leaves out lies above every face. Dealing from the top, a throw with such a die is left out
  // too.
  const bool from_top = dropped.highest < dropped.lowest;
  const mpz_class dealt_weight = from_top ? mpz_class(die.total - die.missing()) : die.total;
  if (from_top) std::ranges::reverse(faces);
  const std::int64_t first = std::min(dropped.lowest, dropped.highest);
  const std::int64_t end = count - std::max(dropped.lowest, dropped.highest);
  Weights result{{}, power(die.total, count)};
  if (first == 0) return {sum_from_one_end(faces, dealt_weight, count, end).ways, result.total};

  const auto words = static_cast<double>(words_in(result.total));
  std::vector<std::map<Number, mpz_class>> dealt(end);
  dealt[0][0] = 1;
  mpz_class to_come = dealt_weight;
  for (const auto& face : faces) {
    const mpz_class& weight = face.second;
    const mpz_class with_this = to_come;
    to_come -= weight;
    for (std::int64_t placed = end - 1; placed >= 0; --placed) {
      if (dealt[placed].empty()) continue;
      const std::int64_t left = count - placed;
      spend((end - placed) * (dealt[placed].size() + 4.0) * (outcome_cost / 4 + words * words / 4));
      const auto deal = [&](std::int64_t up_to, const mpz_class& factor, std::map<Number, mpz_class>& into) {
        const Number gain = face.first * std::max<std::int64_t>(0, up_to - std::max(placed, first));
        for (const auto& [sum, ways] : dealt[placed]) {
          mpz_addmul(into[sum + gain].get_mpz_t(), ways.get_mpz_t(), factor.get_mpz_t());
        }
      };
      mpz_class completing = power(with_this, left);
      mpz_class factor = 1;
      for (std::int64_t k = 0; placed + k < end; ++k) {
        if (k > 0) deal(placed + k, factor, dealt[placed + k]);
        completing -= factor * power(to_come, left - k);
        factor = factor * big(left - k) / big(k + 1) * weight;
      }
      deal(end, completing, result.ways);
    }
  }
  return result;
}

}  // namespace sekundant::odds
