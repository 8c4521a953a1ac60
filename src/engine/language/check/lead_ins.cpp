#include "engine/language/check/lead_ins.h"

#include <algorithm>

namespace sekundant::checker {
namespace {

Node begin_lead_in(Context& cx, const std::string& value = {}) {
  Node mark = cx.build.note({.kind = Note::Kind::lead_in, .text = value, .lead_in = cx.lead_in});
  cx.lead_in = mark.index;
  return mark;
}

bool may_say(const Mode& mode) {
  return mode.stage == Mode::Stage::fight || mode.stage == Mode::Stage::afterwards ||
         mode.stage == Mode::Stage::check;
}

bool mentions(const Expression& written, const std::string& name) {
  const bool is_named = written.kind == Expression::Kind::name || written.kind == Expression::Kind::member;
  return (is_named && written.text == name) ||
         std::ranges::any_of(written.parts, [&](const Expression& part) { return mentions(part, name); });
}

}  // namespace

Node with_lead_in(const Context& cx, const std::function<Node(const Context&)>& check) {
  if (!may_say(cx.mode)) return check(cx);
  Context inside = cx;
  Node mark = begin_lead_in(inside);
  Node steps = check(inside);
  const auto later = std::span(cx.program.notes).subspan(mark.index);
  if (std::ranges::find(later, Note::Kind::say, &Note::kind) == later.end()) return steps;
  return sequence(std::move(mark), std::move(steps));
}

const Context& ValueLeadIns::enter(std::span<const Statement> rest, Node& steps) {
  const Statement& line = rest.front();
  if (line.kind != Statement::Kind::assign) {
    run_end_ = nullptr;
    return std::exchange(is_open_, false) ? within_ : cx_;
  }
  if (run_end_ == nullptr) {
    const auto is_assignment = [](const Statement& next) { return next.kind == Statement::Kind::assign; };
    run_end_ = &*std::ranges::find_if_not(rest.begin(), rest.end() - 1, is_assignment);
  }
  const Expression& place =
      line.parts[0].kind == Expression::Kind::index ? line.parts[0].parts[0] : line.parts[0];
  if (!is_open_ && may_say(cx_.mode) && run_end_->kind == Statement::Kind::say &&
      mentions(run_end_->parts[0], place.text)) {
    within_.lead_in = cx_.lead_in;
    steps.add(begin_lead_in(within_, place.text));
    is_open_ = true;
  }
  return is_open_ ? within_ : cx_;
}

}  // namespace sekundant::checker
