#include "engine/language/check/suspicious.h"

#include <algorithm>

#include "base/text/message.h"

namespace sekundant {
namespace {

using syntax::Expression;

bool is_percent(const Expression& term) { return term.kind == Expression::Kind::percent; }
bool is_whole_number(const Expression& term) {
  return term.kind == Expression::Kind::number && term.number.is_whole();
}
bool is_named(const Expression& term) {
  return term.kind == Expression::Kind::name || term.kind == Expression::Kind::member;
}

const Expression& first_term(const Expression& formula) {
  return formula.kind == Expression::Kind::binary ? first_term(formula.parts.front()) : formula;
}

const Expression& last_term(const Expression& formula) {
  const bool goes_on = formula.kind == Expression::Kind::binary || formula.kind == Expression::Kind::unary ||
                       formula.kind == Expression::Kind::branch;
  return goes_on ? last_term(formula.parts.back()) : formula;
}

// The two with the sign between them, if there is nothing else there.
std::optional<Span> tight_pair(const Expression& left, const Expression& right, const Program& program) {
  const std::string_view between = std::string_view(program.sources[left.span.file].text)
                                       .substr(left.span.end, right.span.begin - left.span.end);
  if (between.find_first_of(" \t\n()") != std::string_view::npos) return std::nullopt;
  return Span{left.span.file, left.span.begin, right.span.end};
}

std::string typed_at(Span span, const Program& program) {
  return std::string(span_text(program.sources[span.file].text, span));
}

// Whether it is plainly a part of a whole, to which a per cent may well be added: "1 + 10%".
bool is_share(const Expression& term, const Program& program) {
  if (term.kind == Expression::Kind::number) return term.number <= 1;
  if (is_named(term)) {
    const auto is_it = [&](const Field& field) {
      return field.id == term.text && field.most.value_or(2) <= 1;
    };
    return std::ranges::any_of(program.sheet, is_it) || std::ranges::any_of(program.settings, is_it);
  }
  if (term.kind != Expression::Kind::binary) return is_percent(term);
  if (term.op == Operator::times && std::ranges::any_of(term.parts, is_percent)) return true;
  return std::ranges::all_of(term.parts, [&](const Expression& part) { return is_share(part, program); });
}

// As it is written in a rule file, whatever the reader's language.
std::string as_fraction(const Expression& percent) { return spell(percent.number / 100, Language::en); }

Suspicion added_percent(const Expression& percent, bool adds, const std::string& times,
                        const Program& program) {
  const std::string typed = typed_at(percent.span, program);
  return {percent.span, message("language.added_percent", typed, as_fraction(percent),
                                times + (adds ? " (1 + " : " (1 - ") + typed + ")")};
}

std::optional<Suspicion> range_for_roll(const Expression& sum, const Program& program) {
  const Expression& left = sum.parts[0];
  const Expression& least =
      left.kind == Expression::Kind::binary && left.op == Operator::plus ? left.parts[1] : left;
  const Expression& most = sum.parts[1];
  if (sum.op != Operator::minus || !is_whole_number(least) || !is_whole_number(most) ||
      most.number <= least.number)
    return std::nullopt;
  const auto span = tight_pair(least, most, program);
  if (!span) return std::nullopt;
  const Number shift = least.number - 1;
  const std::string added = shift.is_zero() ? "" : shift < 0 ? " - 1" : " + " + spell(shift, Language::en);
  return Suspicion{*span, message("language.range_as_difference", least.number - most.number,
                                  "d" + spell(most.number - shift, Language::en) + added)};
}

}  // namespace

std::optional<Suspicion> suspicious_comma(const Expression& call, const Program& program) {
  for (std::size_t index = 1; index < call.parts.size(); ++index) {
    const Expression& left = last_term(call.parts[index - 1]);
    const Expression& right = first_term(call.parts[index]);
    if (!is_whole_number(left) || (!is_whole_number(right) && !is_percent(right))) continue;
    if (const auto span = tight_pair(left, right, program)) {
      return Suspicion{*span, message("language.decimal_comma", typed_at(left.span, program),
                                      typed_at(right.span, program))};
    }
  }
  return std::nullopt;
}

std::optional<Suspicion> suspicious_sum(const Expression& sum, const Program& program) try {
  if (sum.op != Operator::plus && sum.op != Operator::minus) return std::nullopt;
  for (const int side : {1, 0}) {
    if (is_percent(sum.parts[side]) && !is_share(sum.parts[1 - side], program) &&
        (side == 1 || sum.op == Operator::plus) && sum.parts[side].number != 100) {
      return added_percent(sum.parts[side], sum.op == Operator::plus, "… *", program);
    }
  }
  return range_for_roll(sum, program);
} catch (const ArithmeticError&) {
  return std::nullopt;  // Numbers so long are no mistake of this kind.
}

std::optional<Suspicion> suspicious_change(const syntax::Statement& change, const Program& program) {
  if ((change.op != Operator::plus && change.op != Operator::minus) || !is_percent(change.parts[1]) ||
      is_share(change.parts[0], program)) {
    return std::nullopt;
  }
  return added_percent(change.parts[1], change.op == Operator::plus, "… *=", program);
}

std::optional<Suspicion> suspicious_comparison(const Expression& comparison, const Program& program) {
  const Expression& left = comparison.parts[0];
  const Expression& right = comparison.parts[1];
  if (!is_percent(right)) return std::nullopt;
  if (left.kind == Expression::Kind::dice)
    return Suspicion{right.span, message("language.roll_against_percent", right.number)};
  if (!is_named(left) || is_share(left, program) ||
      std::ranges::count(program.pools, left.text, &Pool::id) == 0)
    return std::nullopt;
  return Suspicion{right.span, message("language.value_against_percent", typed_at(right.span, program),
                                       as_fraction(right))};
}

}  // namespace sekundant
