// What helps to type a rule file on a phone. The script brings these to life, and they are hidden without it.
#pragma once

#include "front/site/frame/html.h"

namespace sekundant::web {

// A row for completions and a row of keys. It carries the language's words, by the file's first line.
Html typing_aids();
// A button for each recipe, with its text in each language.
Html recipe_buttons();

}  // namespace sekundant::web
