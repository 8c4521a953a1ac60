// What a command declares about itself. Parsing, help and error messages are all made from this.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "base/text/text.h"

namespace sekundant::cli {

class Call;

struct Flag {
  enum class Count : std::uint8_t {
    once,
    many,  // It may be repeated, or followed by several values.
  };
  std::string name;   // Without its dashes.
  std::string value;  // What help calls its value, such as "TEXT". Empty if it takes none.
  Text help;
  Count count = Count::once;
};

struct Command {
  // Every command takes --lang and --help.
  enum class Output : std::uint8_t {
    own,   // No more flags than it lists.
    json,  // --json as well.
    page,  // --json, --format and --forum as well.
  };

  std::string name;  // "play", or "fight open".
  // As help shows them, which also says how many there may be: "ID", "[NAME]", "RULES…", "[NAME…]".
  std::string operands;
  Text summary;
  std::vector<Flag> flags;
  Output output = Output::page;
  // It throws a Problem for exit status 1 or 2.
  std::function<void(Call&)> run;
  Text details;         // Further paragraphs for its own help.
  std::string example;  // What follows "sekundant ".
};

}  // namespace sekundant::cli
