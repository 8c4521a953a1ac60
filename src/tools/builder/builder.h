// Writes a rule file from a game master's answers to the questions of questions.h.
#pragma once

#include <string>
#include <vector>

#include "base/document/document.h"
#include "base/text/text.h"

namespace sekundant::builder {

struct BuiltRules {
  std::string title;
  std::string source;       // In that language, with its descriptions and an example.
  std::vector<Text> notes;  // What was asked for and has no part in the rules. Show them.
};

// Throws a Problem whose field is the path of the answer: "specials.0.damage".
BuiltRules build_rules(const Document& answers, Language language);

}  // namespace sekundant::builder
