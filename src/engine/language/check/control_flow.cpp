#include "engine/language/check/control_flow.h"

#include <algorithm>

namespace sekundant {

bool has_stop(const syntax::Block& block) {
  return std::ranges::any_of(block, [](const syntax::Statement& statement) {
    using Kind = syntax::Statement::Kind;
    const bool same_loop = statement.kind == Kind::branch || statement.kind == Kind::quietly;
    return statement.kind == Kind::stop ||
           (same_loop && (has_stop(statement.body) || has_stop(statement.otherwise)));
  });
}

bool never_falls_through(const syntax::Block& block) {
  using Kind = syntax::Statement::Kind;
  if (block.empty()) return false;
  const syntax::Statement& last = block.back();
  switch (last.kind) {
    case Kind::give:
    case Kind::stop:
    case Kind::wins:
    case Kind::draw: return true;
    case Kind::quietly: return never_falls_through(last.body);
    case Kind::branch: return never_falls_through(last.body) && never_falls_through(last.otherwise);
    case Kind::repeat:
    case Kind::rounds: return last.parts.empty() && !last.until && !has_stop(last.body);
    default: return false;
  }
}

}  // namespace sekundant
