// Formulas, procedures and the built-in functions.
#include <algorithm>
#include <array>

#include "base/text/message.h"
#include "engine/language/check/checker.h"
#include "engine/language/check/flow.h"
#include "engine/language/check/slips.h"
#include "engine/language/foreign.h"

namespace sekundant {

using namespace core;

namespace {

struct Function {
  std::string_view name;
  Op op;
  Meaning takes;
  std::size_t arguments;  // For min and max, at least.
};

constexpr auto functions = std::to_array<Function>({{"min", Op::minimum, Meaning::number, 2},
                                                    {"max", Op::maximum, Meaning::number, 2},
                                                    {"floor", Op::floor, Meaning::number, 1},
                                                    {"ceil", Op::ceil, Meaning::number, 1},
                                                    {"round", Op::round, Meaning::number, 1},
                                                    {"abs", Op::absolute, Meaning::number, 1},
                                                    {"year", Op::year_of, Meaning::date, 1},
                                                    {"months", Op::months_between, Meaning::date, 2}});

void expect_arguments(const syntax::Expression& call, std::size_t count, const Program& program) {
  if (call.parts.size() == count) return;
  Text text = message("language.argument_count", call.text, count, call.parts.size());
  if (call.parts.size() > count && decimal_comma_in(call, program)) {
    text += " " + message("language.decimal_point");
  } else if (call.text == "round" && call.parts.size() == 2) {
    text += " " + message("language.round_to_places");
  }
  throw Mistake(call.span, text);
}

}  // namespace

Checker::Frame Checker::frame_of(const Node& fighter) { return {.subject = fighter, .subject_is_me = true}; }

std::set<const void*> Checker::entering(const void* declaration, const syntax::Name& name, Span span) const {
  std::set<const void*> inlined = being_inlined_;
  if (!inlined.insert(declaration).second) throw Mistake(span, message("language.recursion", name.text));
  return inlined;
}

std::optional<Node> Checker::find_call(const Expression& written, bool wants_value) {
  const auto formula = formulas_.find(written.text);
  const auto procedure = procedures_.find(written.text);
  const bool is_formula = formula != formulas_.end();
  if (!is_formula && procedure == procedures_.end()) return std::nullopt;
  used_.insert(is_formula ? formula->second->name.span : procedure->second->name.span);
  expect_arguments(written, (is_formula ? formula->second->parameters : procedure->second->parameters).size(),
                   program_);
  if (const auto slip = decimal_comma_in(written, program_)) warn(slip->span, slip->text);
  if (is_formula && !wants_value) throw Mistake(written.span, message("language.value_unused"));

  std::vector<Node> arguments;
  arguments.reserve(written.parts.size());
  for (const Expression& argument : written.parts) arguments.push_back(value(argument));
  return is_formula ? inline_formula(*formula->second, std::move(arguments), nullptr, written.span)
                    : inline_procedure(*procedure->second, std::move(arguments), wants_value, written.span);
}

Node Checker::call(const Expression& written, bool wants_value) {
  if (auto called = find_call(written, wants_value)) return std::move(*called);
  if (wants_value) return builtin_call(written);
  std::vector<std::string> known;
  known.reserve(procedures_.size());
  for (const auto& [id, procedure] : procedures_) known.push_back(id);
  throw Mistake(written.span, message("language.unknown_procedure", written.text) +
                                  word_hint(written.text, WordPlace::step, known));
}

Node Checker::builtin_call(const Expression& written) {
  const std::string& id = written.text;
  if (id == "first" || id == "last" || id == "random") {
    expect_arguments(written, 1, program_);
    return pick(written);
  }
  const bool over_group = written.parts.size() == 1 && written.parts[0].kind == Expression::Kind::of;
  if (id == "count" || id == "any" || id == "sum" || (over_group && (id == "min" || id == "max"))) {
    expect_arguments(written, 1, program_);
    return aggregate(written);
  }
  const auto* const function = std::ranges::find(functions, id, &Function::name);
  if (function == functions.end()) {
    std::vector<std::string> known{"first", "last", "random", "count", "any", "sum"};
    for (const Function& other : functions) known.emplace_back(other.name);
    for (const auto& [other, formula] : formulas_) known.push_back(other);
    for (const auto& [other, procedure] : procedures_) known.push_back(other);
    throw Mistake(written.span,
                  message("language.unknown_function", id) + word_hint(id, WordPlace::function, known));
  }
  const bool takes_more = function->op == Op::minimum || function->op == Op::maximum;
  if (!takes_more || written.parts.size() < 2) expect_arguments(written, function->arguments, program_);
  if (const auto slip = decimal_comma_in(written, program_)) warn(slip->span, slip->text);
  Node result{.kind = Node::Kind::calculate, .type = {Meaning::number}, .op = function->op, .name = id};
  for (const Expression& argument : written.parts) result.add(typed(argument, function->takes));
  return result;
}

Node Checker::inline_formula(const syntax::Formula& formula, std::vector<Node> arguments, const Node* owner,
                             Span span) {
  const Temporarily inlined(being_inlined_, entering(&formula, formula.name, span));
  Node steps;
  Frame frame = owner != nullptr ? frame_of(*owner) : Frame();
  for (std::size_t index = 0; index < arguments.size(); ++index) {
    const std::string& id = formula.parameters[index].text;
    // A plain argument keeps its own name in the protocol.
    Node argument = std::move(arguments[index]);
    if (!argument.is_plain()) {
      const Node held = new_variable(argument.type, id);
      steps.add(assign(held, std::move(argument)));
      steps.parts.back().show = shown(Node::Show::working);
      argument = held;
    }
    if (!frame.subject && argument.type.meaning == Meaning::fighter) frame.subject = argument;
    frame.locals[id] = std::move(argument);
    frame.assigned.insert(id);
  }
  const Temporarily inside(frame_, std::move(frame));
  Node inner = value(formula.value);
  const Type type = inner.type;
  Node result = node(Node::Kind::named, type, std::move(inner));
  result.name = formula.name.text;
  result.show = Node::Show::working;
  if (frame_.subject) result.add(*frame_.subject);
  return steps.parts.empty() ? std::move(result) : giving(std::move(steps), std::move(result));
}

Node Checker::inline_procedure(const syntax::Procedure& procedure, std::vector<Node> arguments,
                               bool wants_value, Span span) {
  const Temporarily inlined(being_inlined_, entering(&procedure, procedure.name, span));
  Node steps;
  Frame frame{.result_name = procedure.name.text};
  for (std::size_t index = 0; index < arguments.size(); ++index) {
    const std::string& id = procedure.parameters[index].text;
    Node parameter = new_variable({arguments[index].type.meaning, arguments[index].type.of}, id);
    parameter.local = true;
    steps.add(assign(parameter, std::move(arguments[index])));
    steps.parts.back().show = shown(Node::Show::working);
    if (!frame.subject && parameter.type.meaning == Meaning::fighter) frame.subject = parameter;
    frame.locals[id] = std::move(parameter);
    frame.assigned.insert(id);
  }
  return giving(std::move(steps), inline_body(procedure.body, std::move(frame), wants_value, span));
}

Node Checker::inline_body(const syntax::Block& body, Frame frame, bool wants_value, Span span) {
  frame.exit = new_label();
  const Temporarily inside(frame_, std::move(frame));
  const std::size_t known_mistakes = diagnostics_.size();
  Node steps = sequence(block(body), label(*frame_.exit));
  if (!wants_value) return steps;
  if (!frame_.result && diagnostics_.size() > known_mistakes) throw Mistake();
  if (!frame_.result || !never_falls_through(body)) throw Mistake(span, message("language.gives_nothing"));
  return giving(std::move(steps), *frame_.result);
}

}  // namespace sekundant
