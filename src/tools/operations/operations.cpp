#include "tools/operations/operations.h"

#include <algorithm>

namespace sekundant::ops {

const std::vector<Operation>& operations() {
  static const std::vector<Operation> table = [] {
    std::vector<Operation> all;
    for (const auto group : {play_operations, rules_operations, dice_operations, odds_operations,
                             design_operations, proof_operations})
      std::ranges::move(group(), std::back_inserter(all));
    return all;
  }();
  return table;
}

Answer perform(const Operation& operation, Given given, FrontEnd& front_end) {
  check_shapes(operation.signature, given.input);
  Request request(operation.signature, std::move(given), front_end);
  return request.with_warnings(operation.run(request));
}

}  // namespace sekundant::ops
