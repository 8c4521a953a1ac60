#include "front/cli/club_call.h"

#include <unistd.h>

#include "base/text/message.h"
#include "base/text/unicode.h"
#include "base/typed/typed.h"
#include "front/cli/fight_file.h"

namespace sekundant::cli {

Flag club_flag() { return {"club", "FILE", message("keeper.flag.club")}; }

std::vector<Command> with_club_flag(std::vector<Command> commands) {
  for (Command& command : commands) command.flags.push_back(club_flag());
  return commands;
}

std::string club_path(const Call& call) { return call.value("club").value_or("club.db"); }

club::Club open_club(const Call& call) {
  // A mistyped path must not pass for the club.
  if (::access(club_path(call).c_str(), F_OK) != 0) call.tell(message("keeper.new_club", club_path(call)));
  return {club_path(call), call.console().clock};
}

club::Club open_existing_club(const Call& call) {
  if (::access(club_path(call).c_str(), F_OK) != 0) throw Problem(message("serve.no_club", club_path(call)));
  return open_club(call);
}

club::Rules load_club_rules(const Call& call, club::Club& club, const std::string& rules,
                            const std::string& beside) {
  try {
    return club::find_rules(club, rules);
  } catch (const Problem& problem) {
    if (problem.kind != Problem::Kind::not_found) throw;
    if (const auto path = rule_file_named(rules, beside))
      return compile_rule_file(call, *path).program_or_throw();
    throw InputPlace(beside).problem(problem.text);
  }
}

std::int64_t number_operand(const Call& call) {
  return typed_whole(replace_all(replace_all(call.operand(), "#", ""), "№", ""), 0, largest_typed_number);
}

Flag request_flag() { return {"request", "NAME", message("keeper.flag.request")}; }

std::vector<Flag> window_flags() {
  return {{"last", "N", message("keeper.flag.last")}, {"before", "ID", message("keeper.flag.before")}};
}

club::Window window_of(const Call& call) {
  return {call.whole("last", 1, largest_typed_number).value_or(INT64_MAX),
          call.whole("before", 1, largest_typed_number).value_or(INT64_MAX)};
}

}  // namespace sekundant::cli
