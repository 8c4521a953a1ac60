// The operations that need no club: each takes a document and gives a report.
#pragma once

#include <functional>
#include <vector>

#include "tools/operations/request.h"

namespace sekundant::ops {

struct Operation {
  Signature signature;
  std::function<Answer(Request&)> run;
};

// In the order in which help lists them.
const std::vector<Operation>& operations();

// Checks the input against the signature and runs it. Throws a Problem.
Answer perform(const Operation& operation, Given given, FrontEnd& front_end);

// Each group is in the file of its name.
std::vector<Operation> play_operations();
std::vector<Operation> rules_operations();
std::vector<Operation> dice_operations();
std::vector<Operation> odds_operations();
std::vector<Operation> design_operations();
std::vector<Operation> proof_operations();

// For odds and advice.
Parameter quick_parameter();

}  // namespace sekundant::ops
