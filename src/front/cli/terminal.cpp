#include "front/cli/terminal.h"

#include <filesystem>

#include "base/text/message.h"
#include "front/cli/calculation.h"
#include "front/cli/club_flags.h"
#include "front/cli/files.h"
#include "front/cli/interactive.h"
#include "tools/operations/drafts.h"
#include "tools/proof/crypto.h"

namespace sekundant::cli {
namespace {

std::string path_beside(const std::string& file, const std::string& relative) {
  return std::filesystem::path(file).parent_path() / relative;
}

bool exists(const std::string& path) {
  std::error_code ignored;
  return std::filesystem::is_regular_file(path, ignored);
}

}  // namespace

Terminal::Terminal(const Call& call, const ops::CommandForm& form) : call_(call), form_(form) {
  if (form.has(ops::Extra::address))
    address_ =
        call.has("url") ? public_address(call, true) : "http://127.0.0.1:" + std::to_string(usual_port);
}

void Terminal::note_served_at(const std::string& address) {
  if (form_.has(ops::Extra::address) && !call_.has("url") && !address.empty()) address_ = address;
}

std::string Terminal::spelling(const ops::Parameter& parameter) const {
  return parameter.flag.empty() ? "" : "--" + parameter.flag;
}

// An operation takes an empty seed for none and asks for a fresh one, but `--seed ""` is a seed like any
// other.
std::string Terminal::fresh_seed() { return call_.value("seed").value_or(proof::random_hex(12)); }

void Terminal::calculate(ops::Task /*task*/, const std::function<void(const Effort&)>& work) try {
  const Calculation calculation(call_);
  work(calculation.effort());
} catch (TooLarge& too_large) {
  if (form_.has(ops::Extra::states)) too_large.text += " " + message("calculation.raise_budget");
  throw;
}

std::optional<Compilation> Terminal::rule_file(const std::string& rules, const std::string& beside) {
  const bool is_path = ops::is_rule_path(rules);
  const std::string path = path_beside(beside, is_path ? rules : rules + ".rules");
  if (!is_path && !exists(path)) return std::nullopt;
  return compile_rules({path, read_text_file(call_, path)}, [&](const std::string& name) {
    const std::string part = path_beside(path, name + ".rules");
    return exists(part) ? std::optional(read_text_file(call_, part)) : std::nullopt;
  });
}

void Terminal::interview(Referee& referee, DiceSource& dice) { play_interactively(call_, referee, dice); }

}  // namespace sekundant::cli
