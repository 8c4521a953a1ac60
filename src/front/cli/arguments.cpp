#include "front/cli/arguments.h"

#include <utility>

#include "base/document/parse.h"
#include "base/text/message.h"
#include "base/text/unicode.h"
#include "engine/odds/effort.h"
#include "front/cli/club_flags.h"
#include "front/cli/files.h"
#include "front/cli/output.h"

namespace sekundant::cli {
namespace {

using ops::Parameter;
using ops::Type;

bool is_assigned(Type type) { return type == Type::table || type == Type::move || type == Type::fighters; }
bool is_file(Type type) { return type == Type::fight || type == Type::proof || type == Type::roster; }

std::string placeholder_of(Type type) {
  switch (type) {
    case Type::yes_no: return "";
    case Type::whole: return "N";
    case Type::duration: return "TIME";
    case Type::character:
    case Type::characters: return "NAME";
    default: return is_assigned(type) ? "NAME=VALUE" : "TEXT";
  }
}

Flag flag_of(const Parameter& parameter) {
  const Type type = parameter.type;
  return {parameter.flag, parameter.placeholder.empty() ? placeholder_of(type) : parameter.placeholder,
          parameter.opposite_about.empty() ? parameter.about : parameter.opposite_about,
          is_assigned(type) || type == Type::texts || type == Type::characters ? Flag::Count::many
                                                                               : Flag::Count::once};
}

std::vector<Flag> flags_for(ops::Extra extra) {
  switch (extra) {
    case ops::Extra::plot: return {{"plot", "FILE.svg", message("calculation.flag.plot")}};
    case ops::Extra::csv:
      return {{"csv", "", message("calculation.flag.csv")}, {"excel", "", message("calculation.flag.excel")}};
    case ops::Extra::threads: return {{"threads", "N", message("calculation.flag.threads")}};
    case ops::Extra::states:
      return {{"states", "N", message("calculation.flag.states", Effort().most_states)}};
    case ops::Extra::address: return {url_flag()};
    default: return {};
  }
}

Document value_of(const Call& call, const Parameter& parameter, const std::vector<std::string>& words) {
  const auto named = [](const std::string& name) { return Document::table({{"name", name}}); };
  if (words.empty()) return parameter.opposite_about.empty();
  if (is_assigned(parameter.type)) return call.assignments(parameter.flag);
  const std::string& first = words.front();
  Document list = Document::list();
  switch (parameter.type) {
    case Type::fight: return parse_document(read_file(call, first), first);
    case Type::proof: return parse_json(read_text_file(call, first, largest_proof), first);
    case Type::roster: return read_file(call, first);
    case Type::character: return named(first);
    case Type::texts: return Document::list({words.begin(), words.end()});
    case Type::characters:
      for (const std::string& word : words) list.push(named(word));
      return list;
    case Type::wholes: {
      const std::string typed = replace_all(replace_all(first, " ", ","), ";", ",");
      for (const std::string_view item : split(typed, ',')) {
        if (!trim(item).empty()) list.push(item);
      }
      return list;
    }
    // A shell cuts `roll 2d6 + 1` into words.
    default: return join({words.begin(), words.end()}, " ").in(Language::en);
  }
}

// "move.actor" goes into the table `move`, which an earlier parameter may have begun.
void put(Document& input, const std::string& name, Document value) {
  const std::size_t dot = name.find('.');
  if (dot == name.npos) {
    input.set(name, std::move(value));
    return;
  }
  const std::string part = name.substr(dot + 1);
  Document whole = input.take(name.substr(0, dot));
  if (whole.find(part) != nullptr) throw Problem(message("input.given_twice", part));
  input.set(name.substr(0, dot), whole.set(part, std::move(value)));
}

}  // namespace

Command command_of(const ops::Signature& signature, const ops::CommandForm& form) {
  Command command{.name = form.name,
                  .summary = form.summary.empty() ? signature.summary : form.summary,
                  .output = form.has(ops::Extra::json_only) ? Command::Output::json : Command::Output::page,
                  .details = form.details,
                  .example = form.example};
  for (const Parameter& parameter : signature.parameters) {
    if (!parameter.flag.empty()) command.flags.push_back(flag_of(parameter));
    if (!parameter.operand.empty())
      command.operands += (command.operands.empty() ? "" : " ") + parameter.operand;
  }
  for (const ops::Extra extra : form.extras) {
    for (Flag& flag : flags_for(extra)) command.flags.push_back(std::move(flag));
  }
  return command;
}

ops::Given given_in(const Call& call, const ops::Signature& signature, const ops::CommandForm& form) {
  check_output_flags(call);
  ops::Given given{.language = call.language(),
                   .today = call.today(),
                   .wants_json = call.wants_json() || form.has(ops::Extra::json_only)};
  for (const auto& [name, value] : form.presets.members()) given.input.set(name, value);
  auto operand = call.operands().begin();
  for (const Parameter& parameter : signature.parameters) {
    std::vector<std::string> words = call.values(parameter.flag);
    if (!parameter.operand.empty() && operand != call.operands().end()) {
      const auto end = parameter.operand.ends_with("…") ? call.operands().end() : operand + 1;
      words.assign(std::exchange(operand, end), end);
    }
    if (words.empty() && !call.has(parameter.flag)) continue;
    if (is_file(parameter.type)) given.files[parameter.name] = words.front();
    put(given.input, parameter.name, value_of(call, parameter, words));
  }
  for (const Parameter& parameter : signature.parameters) {
    if (!parameter.is_required || !given.input[parameter.name].is_null()) continue;
    // Its reader will say which part of it is missing.
    given.input.set(parameter.name,
                    parameter.type == Type::move ? Document::table() : call.required(parameter.flag));
  }
  return given;
}

}  // namespace sekundant::cli
