#include "engine/language/check/calls.h"

#include <algorithm>
#include <array>

#include "engine/language/check/control_flow.h"
#include "engine/language/check/decks.h"
#include "engine/language/check/expressions.h"
#include "engine/language/check/groups.h"
#include "engine/language/check/lead_ins.h"
#include "engine/language/check/packed_groups.h"
#include "engine/language/check/statements.h"
#include "engine/language/check/suspicious.h"
#include "engine/language/keyword_hints.h"

namespace sekundant::checker {
namespace {

struct BuiltinFunction {
  Keyword name;
  Op op;
  Meaning takes = Meaning::number;
  bool takes_any_count = false;  // Two or more.
};

constexpr auto builtin_functions = std::to_array<BuiltinFunction>({
    {Keyword::min, Op::minimum, Meaning::number, true},
    {Keyword::max, Op::maximum, Meaning::number, true},
    {Keyword::floor, Op::floor},
    {Keyword::ceil, Op::ceil},
    {Keyword::round, Op::round},
    {Keyword::abs, Op::absolute},
    {Keyword::year, Op::year_of, Meaning::date},
    {Keyword::months, Op::months_between, Meaning::date},
});

void expect_arguments(const Context& cx, const Expression& call, std::size_t count) {
  if (call.parts.size() == count) return;
  Text text = message("language.argument_count", call.text, count, call.parts.size());
  if (call.parts.size() > count && suspicious_comma(call, cx.program)) {
    text += " " + message("language.decimal_point");
  } else if (call.is(Keyword::round) && call.parts.size() == 2) {
    text += " " + message("language.round_to_places");
  }
  throw CompileError(call.span, text);
}

[[noreturn]] void throw_unknown_function(const Context& cx, const Expression& call) {
  std::vector<std::string> known = spellings_of(
      {Keyword::first, Keyword::last, Keyword::random, Keyword::count_of, Keyword::any, Keyword::sum});
  for (const BuiltinFunction& function : builtin_functions) known.push_back(spelling_of(function.name));
  add_names(known, cx.symbols.formulas);
  add_names(known, cx.symbols.procedures);
  throw CompileError(call.span, message("language.unknown_function", call.text) +
                                    keyword_hint(call.text, WordPlace::function, known));
}

Node check_builtin_call(const Context& cx, const Expression& call) {
  if (call.is(Keyword::first) || call.is(Keyword::last) || call.is(Keyword::random)) {
    expect_arguments(cx, call, 1);
    return check_pick(cx, call);
  }
  if (call.is(Keyword::draw_card)) return check_draw(cx, call);
  if (call.is(Keyword::faces)) {
    expect_arguments(cx, call, 1);
    return check_faces(cx, call);
  }
  const bool over_group = call.parts.size() == 1 && call.parts[0].kind == Expression::Kind::of;
  if (call.is(Keyword::count_of) || call.is(Keyword::any) || call.is(Keyword::sum) ||
      (over_group && (call.is(Keyword::min) || call.is(Keyword::max)))) {
    expect_arguments(cx, call, 1);
    return check_aggregate(cx, call);
  }
  const auto function = std::ranges::find_if(
      builtin_functions, [&](const BuiltinFunction& known) { return call.is(known.name); });
  if (function == builtin_functions.end()) throw_unknown_function(cx, call);
  if (!function->takes_any_count || call.parts.size() < 2)
    expect_arguments(cx, call, info_of(function->op).has(OpInfo::reads_right) ? 2 : 1);
  cx.report.warn(suspicious_comma(call, cx.program));
  Node result{
      .kind = Node::Kind::calculate, .type = {Meaning::number}, .op = function->op, .name = call.text};
  for (const Expression& argument : call.parts) result.add(check_value(cx, argument, {function->takes}));
  return result;
}

void begin_call(const Context& cx, const Expression& call, const auto& callee) {
  cx.symbols.used.insert(callee.name.span);
  expect_arguments(cx, call, callee.parameters.size());
  cx.report.warn(suspicious_comma(call, cx.program));
}

std::vector<Node> check_arguments(const Context& cx, const Expression& call) {
  std::vector<Node> arguments;
  arguments.reserve(call.parts.size());
  for (const Expression& argument : call.parts) arguments.push_back(check_value(cx, argument));
  return arguments;
}

// The first fighter among the parameters is the one whose enemies `enemies` are.
void bind_parameter(Scope& scope, const std::string& name, Node argument) {
  if (!scope.subject && argument.type.meaning == Meaning::fighter) scope.subject = argument;
  scope.locals.define(name, std::move(argument));
}

Node inline_formula(const Context& cx, const syntax::Formula& formula, std::vector<Node> arguments,
                    Scope scope, Span used_at) {
  const InliningBudget::Call inlining(cx.budget, &formula, formula.name.text, used_at);
  Node steps;
  for (std::size_t index = 0; index < arguments.size(); ++index) {
    const std::string& id = formula.parameters[index].text;
    // A plain argument keeps its own name in the protocol.
    Node& argument = arguments[index];
    if (!argument.is_plain()) {
      const Node held = cx.build.new_variable(argument.type, id);
      steps.add(shown_as(cx.mode.shown(), assign(held, std::exchange(argument, held))));
    }
    argument.type.depends_on_use = true;
    bind_parameter(scope, id, std::move(argument));
  }
  Node inner = check_value(cx.in(scope), formula.value);
  const Type type = inner.type;
  Node result = shown_as(Node::Show::working, node(Node::Kind::named, type, std::move(inner)));
  result.name = formula.name.text;
  if (scope.subject) result.add(*scope.subject);
  return steps.parts.empty() ? std::move(result) : giving(std::move(steps), std::move(result));
}

Node check_body(const Context& cx, const syntax::Block& body, Scope& scope) {
  const Label exit = cx.build.new_label();
  scope.exit = exit;
  return sequence(check_block(cx.in(scope), body), label(exit));
}

Node call_procedure(const Context& cx, const syntax::Procedure& procedure, const Expression& call,
                    bool wants_value) {
  begin_call(cx, call, procedure);
  std::vector<Node> arguments = check_arguments(cx, call);
  const InliningBudget::Call inlining(cx.budget, &procedure, procedure.name.text, call.span);
  Node steps;
  Scope scope{.result_name = procedure.name.text};
  for (std::size_t index = 0; index < arguments.size(); ++index) {
    const std::string& id = procedure.parameters[index].text;
    Node parameter = cx.build.new_variable({arguments[index].type.meaning, arguments[index].type.of}, id);
    parameter.local = true;
    steps.add(shown_as(cx.mode.shown(), assign(parameter, std::move(arguments[index]))));
    bind_parameter(scope, id, std::move(parameter));
  }
  return giving(std::move(steps), wants_value
                                      ? inline_for_value(cx, procedure.body, std::move(scope), call.span)
                                      : check_body(cx, procedure.body, scope));
}

// The arguments are part of the lead-in.
Node inline_procedure(const Context& cx, const syntax::Procedure& procedure, const Expression& call,
                      bool wants_value) {
  return with_lead_in(
      cx, [&](const Context& inside) { return call_procedure(inside, procedure, call, wants_value); });
}

}  // namespace

Node check_call(const Context& cx, const Expression& written) {
  if (const auto found = cx.symbols.formulas.find(written.text); found != cx.symbols.formulas.end()) {
    begin_call(cx, written, *found->second);
    return inline_formula(cx, *found->second, check_arguments(cx, written), {}, written.span);
  }
  if (const auto found = cx.symbols.procedures.find(written.text); found != cx.symbols.procedures.end())
    return inline_procedure(cx, *found->second, written, true);
  return check_builtin_call(cx, written);
}

Node check_procedure_call(const Context& cx, const Expression& written) {
  if (const auto found = cx.symbols.formulas.find(written.text); found != cx.symbols.formulas.end()) {
    begin_call(cx, written, *found->second);
    throw CompileError(written.span, message("language.value_unused"));
  }
  if (const auto found = cx.symbols.procedures.find(written.text); found != cx.symbols.procedures.end())
    return inline_procedure(cx, *found->second, written, false);
  if (written.is(Keyword::shuffle)) return check_shuffle(cx, written);
  std::vector<std::string> known;
  add_names(known, cx.symbols.procedures);
  throw CompileError(written.span, message("language.unknown_procedure", written.text) +
                                       keyword_hint(written.text, WordPlace::step, known));
}

Node inline_trait(const Context& cx, const syntax::Formula& trait, const Node& owner, Span used_at) {
  return inline_formula(cx, trait, {}, Scope::of_fighter(owner), used_at);
}

Node inline_steps(const Context& cx, const syntax::Block& body, Scope scope) {
  return with_lead_in(cx, [&](const Context& inside) { return check_body(inside, body, scope); });
}

Node inline_for_value(const Context& cx, const syntax::Block& body, Scope scope, Span used_at) {
  const std::size_t reported = cx.report.count();
  Node steps = check_body(cx, body, scope);
  if (!scope.result && cx.report.count() > reported) throw CompileError();
  if (!scope.result || !never_falls_through(body))
    throw CompileError(used_at, message("language.gives_nothing"));
  return giving(std::move(steps), *scope.result);
}

}  // namespace sekundant::checker
