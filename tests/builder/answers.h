#pragma once

#include <string>

#include "base/document/parse.h"
#include "tools/builder/builder.h"
#include "tools/builder/questions.h"

namespace sekundant::test {

// The first answers, with these changed. They are in TOML.
inline builder::BuiltRules built_with(const std::string& changes, Language language = Language::en) {
  Document answers = builder::first_answers(language);
  const Document changed = parse_toml(changes, "answers");
  for (const auto& [key, value] : changed.members()) answers.set(key, value);
  return builder::build_rules(answers, language);
}

}  // namespace sekundant::test
