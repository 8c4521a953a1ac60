// What an operation declares about itself. Its commands, its route, their help and the API's description are
// all made from this.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/document/document.h"
#include "base/text/text.h"
#include "base/typed/typed.h"

namespace sekundant::ops {

// Each may do all that those before it may. A `player` is anyone with a link.
enum class Access : std::uint8_t { anyone, player, keeper, file_holder };

// What a call may take of a server, which keeps a queue for each.
enum class Cost : std::uint8_t {
  reading,
  changing,  // It waits for the disk.
  playing,   // Up to a fraction of a second of work.
  odds,      // Up to the whole budget of a calculation.
};

// Any single value may also be given as text, as people type it.
enum class Type : std::uint8_t {
  text,
  yes_no,
  whole,
  number,
  duration,
  character,  // His id, or a table with his `name`.
  texts,      // A list of one may be given as its item, here and below.
  wholes,
  characters,
  fighters,
  table,  // Values by the names that a rule set gives them.
  move,
  fight,   // A fight file. In the API its keys stand beside the other parameters.
  proof,   // A proof file.
  roster,  // The bytes of a roster file, or pasted text.
  upload,  // The name of a file that came with the request. FrontEnd::upload() has its bytes.
};

struct Parameter {
  // It is in the API under its name, and is a flag of the same name until told otherwise.
  Parameter(std::string key, Type its_type, Text help);

  Parameter required() const;
  Parameter between(std::int64_t low, std::int64_t high) const;
  // For its description: the operation itself reads the choice, in any spelling.
  Parameter one_of(std::vector<std::string> ids) const;
  // `value` is what help calls the flag's value. A yes_no that has none is a bare switch.
  Parameter as_flag(std::string flag_name, std::string value = {}) const;
  // A switch that stands for "no", and so needs help of its own.
  Parameter as_opposite_flag(std::string flag_name, Text help) const;
  // As help shows it: "ID", "[RULES]", "FILE…".
  Parameter as_operand(std::string shown) const;
  Parameter api_only() const;
  Parameter command_only() const;

  // Its key in the input. With a dot, as in "move.actor", it is a flag that fills a part of another.
  std::string name;
  Type type;
  Text about;
  bool is_required = false;
  std::int64_t least = 0;
  std::int64_t most = largest_typed_number;
  std::vector<std::string> choices;

  bool is_in_api = true;
  std::string flag;
  std::string placeholder;
  Text opposite_about;
  std::string operand;
};

// What a command offers besides its parameters.
enum class Extra : std::uint8_t {
  plot,
  csv,
  threads,
  states,
  address,        // The site's, for a link.
  json_only,      // It has no page.
  existing_club,  // It makes no sense in an empty club. Nor does any command that takes an `id`.
};

struct CommandForm {
  std::string name;  // "play", or "fight open".
  std::vector<Extra> extras;
  Text details;
  std::string example;
  Document presets;  // Input that holds unless a flag says otherwise.
  Text summary;      // In place of the operation's.

  bool has(Extra extra) const;
};

struct Signature {
  // "POST /fights/{id}/moves", where the braces hold a parameter's name. Empty if it is not in the API.
  std::string route;
  std::vector<CommandForm> commands;
  Text summary;
  Access access = Access::anyone;
  Cost cost = Cost::reading;
  std::vector<Parameter> parameters;
  std::string returns;  // A schema in assets/site/schemas.json. Empty for a file.

  std::string method() const { return route.substr(0, route.find(' ')); }
  std::string path() const { return route.substr(route.find(' ') + 1); }
  // The parameter that stands in the path, if one does.
  const Parameter* in_path() const;
  const Parameter* find(std::string_view name) const;
  bool takes_upload() const;
};

// Throws a Problem at a parameter that is missing or has the wrong shape.
void check_shapes(const Signature& signature, const Document& input);

}  // namespace sekundant::ops
