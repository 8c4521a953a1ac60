// A cycle in exact fractions. Elimination on fractions drowns in their growth, so a large cycle is eliminated
// modulo a prime, and its answer is built up digit by digit in that base (Dixon's method).
#include <cmath>
#include <optional>

#include "engine/odds/dist/weights.h"
#include "engine/odds/solve/elimination.h"

namespace sekundant::odds {
namespace {

// Up to this size, plain elimination is faster.
constexpr std::size_t small_exact_cycle = 12;
constexpr std::uint64_t prime = (std::uint64_t{1} << 61) - 1;

struct Residue {
  std::uint64_t value = 0;

  Residue(std::uint64_t reduced = 0) : value(reduced) {}
  static Residue of(const mpz_class& whole) {
    const mp_limb_t rest = mpn_mod_1(mpz_limbs_read(whole.get_mpz_t()), mpz_size(whole.get_mpz_t()), prime);
    return whole < 0 && rest != 0 ? prime - rest : rest;
  }

  Residue& operator+=(Residue more) {
    value += more.value;
    if (value >= prime) value -= prime;
    return *this;
  }
  friend Residue operator*(Residue a, Residue b) {
    const __uint128_t product = __uint128_t{a.value} * b.value;
    return Residue(static_cast<std::uint64_t>(product) & prime) += static_cast<std::uint64_t>(product >> 61);
  }
  // By Fermat's little theorem.
  friend Residue operator/(Residue a, Residue b) {
    if (b.value == 0) throw TooLarge(message("odds.too_slow"));
    for (std::uint64_t exponent = prime - 2; exponent != 0; exponent >>= 1, b = b * b) {
      if ((exponent & 1) != 0) a = a * b;
    }
    return a;
  }
  friend double cost_of(Residue /*value*/) { return 2; }
};

using Integers = std::vector<mpz_class>;

// The cycle's equations in whole numbers:  x × scale × (I − P) = inflow × inflow_scale.
struct WholeCycle {
  explicit WholeCycle(const Cycle<mpq_class>& cycle) : rows(cycle.rows.size()) {
    for (std::size_t i = 0; i < rows.size(); ++i) {
      scale = lcm(scale, cycle.rows[i].leaving.get_den());
      for (const auto& entry : cycle.rows[i].inside) scale = lcm(scale, entry.second.get_den());
      inflow_scale = lcm(inflow_scale, cycle.inflow[i].get_den());
    }
    for (std::size_t i = 0; i < rows.size(); ++i) {
      rows[i].leaving = cycle.rows[i].leaving * scale;
      for (const auto& [to, chance] : cycle.rows[i].inside) rows[i].inside.emplace_back(to, chance * scale);
      inflow.emplace_back(cycle.inflow[i] * inflow_scale);
    }
  }

  // rest −= x × scale × (I − P)
  void subtract(const Integers& x, Integers& rest) const {
    for (std::size_t from = 0; from < rows.size(); ++from) {
      mpz_submul(rest[from].get_mpz_t(), x[from].get_mpz_t(), rows[from].leaving.get_mpz_t());
      for (const auto& [to, ways] : rows[from].inside) {
        mpz_submul(rest[from].get_mpz_t(), x[from].get_mpz_t(), ways.get_mpz_t());
        mpz_addmul(rest[to].get_mpz_t(), x[from].get_mpz_t(), ways.get_mpz_t());
      }
    }
  }

  std::vector<Cycle<mpz_class>::Row> rows;
  Integers inflow;
  mpz_class scale = 1;
  mpz_class inflow_scale = 1;
};

// The denominator of the fraction with a numerator within the bound that is `value` modulo `modulus`.
mpz_class denominator_of(mpz_class value, mpz_class modulus, const mpz_class& bound) {
  mpz_class before = 0;
  mpz_class denominator = 1;
  for (mpz_class quotient; value > bound;) {
    mpz_tdiv_qr(quotient.get_mpz_t(), modulus.get_mpz_t(), modulus.get_mpz_t(), value.get_mpz_t());
    before -= quotient * denominator;
    swap(modulus, value);
    swap(before, denominator);
  }
  return abs(denominator);
}

// The visits, if so many digits are enough to tell them. The guess is checked against the equations.
std::optional<std::vector<mpq_class>> visits_from(const Integers& digits, const mpz_class& modulus,
                                                  const WholeCycle& cycle) {
  const mpz_class bound = sqrt(modulus / 2);
  mpz_class common = 1;
  for (const mpz_class& x : digits) {
    common *= denominator_of(x * common % modulus, modulus, bound);
    if (common > bound) return {};
  }
  Integers numerators(digits.size());
  Integers rest(digits.size());
  for (std::size_t i = 0; i < digits.size(); ++i) {
    numerators[i] = digits[i] * common % modulus;
    rest[i] = cycle.inflow[i] * common;
  }
  cycle.subtract(numerators, rest);
  if (std::ranges::any_of(rest, [](const mpz_class& error) { return error != 0; })) return {};
  std::vector<mpq_class> visits(digits.size());
  for (std::size_t i = 0; i < digits.size(); ++i)
    visits[i] = ratio(numerators[i] * cycle.scale, common * cycle.inflow_scale);
  return visits;
}

}  // namespace

// Keeping a fraction in lowest terms takes a greatest common divisor, which is what costs.
double cost_of(const mpq_class& value) {
  const auto words = static_cast<double>(mpz_size(value.get_den_mpz_t()));
  return 50 + 10 * words * std::sqrt(words);
}

std::vector<mpq_class> visits_in(Cycle<mpq_class>& cycle, WorkBudget& budget) {
  const std::size_t size = cycle.rows.size();
  if (size <= small_exact_cycle) return Elimination<mpq_class>(cycle.rows, budget).visits_for(cycle.inflow);
  const WholeCycle whole(cycle);
  std::vector<Cycle<Residue>::Row> rows(size);
  double entries = 0;
  for (std::size_t i = 0; i < size; ++i) {
    rows[i].leaving = Residue::of(whole.rows[i].leaving);
    for (const auto& [to, ways] : whole.rows[i].inside) rows[i].inside.emplace_back(to, Residue::of(ways));
    entries += rows[i].inside.size();
  }
  const Elimination<Residue> elimination(rows, budget);

  Integers rest = whole.inflow;
  Integers digits(size);
  Integers digit(size);
  std::vector<Residue> residues(size);
  const mpz_class base = big(prime);
  mpz_class modulus = 1;
  for (std::int64_t count = 1, next_try = 4;; ++count) {
    std::ranges::transform(rest, residues.begin(), Residue::of);
    residues = elimination.visits_for(std::move(residues));
    for (std::size_t i = 0; i < size; ++i) {
      digit[i] = big(residues[i].value);
      mpz_addmul(digits[i].get_mpz_t(), modulus.get_mpz_t(), digit[i].get_mpz_t());
    }
    whole.subtract(digit, rest);
    for (mpz_class& part : rest) mpz_divexact(part.get_mpz_t(), part.get_mpz_t(), base.get_mpz_t());
    modulus *= base;
    budget.spend(30 * entries + 4.0 * size * count);
    if (count < next_try) continue;
    next_try += next_try / 3;
    if (auto visits = visits_from(digits, modulus, whole)) return std::move(*visits);
  }
}

}  // namespace sekundant::odds
