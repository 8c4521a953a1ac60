// All that the command line takes from its process, so that a test can stand in for it.
#pragma once

#include <cstdint>
#include <functional>
#include <iosfwd>
#include <string>
#include <vector>

#include "base/text/text.h"
#include "front/cli/command.h"

namespace sekundant::cli {

// Reads a variable, as std::getenv does.
using Environment = std::function<const char*(const char*)>;

struct Console {
  std::istream& in;
  std::ostream& out;
  std::ostream& err;
  Language language = Language::en;     // The locale's.
  bool colour = false;                  // Whether `out` is a terminal that wants it.
  std::function<std::int64_t()> clock;  // Seconds since 1970.
  Environment variable = [](const char*) { return nullptr; };
  bool is_language_named = false;  // By --lang, which run() takes out of the arguments.
};

// Runs one command line, given without the program's name, and returns the exit status. It never throws.
int run(const std::vector<Command>& commands, const std::vector<std::string>& arguments,
        const Console& console);

// The reader's language by LANGUAGE, LC_ALL, LC_MESSAGES and LANG, whether or not that locale is installed.
Language language_of_environment(const Environment& variable);

}  // namespace sekundant::cli
