#include "front/cli/commands.h"

#include "club/actions/actions.h"
#include "club/state/profile.h"
#include "front/cli/arguments.h"
#include "front/cli/club_flags.h"
#include "front/cli/output.h"
#include "front/cli/terminal.h"
#include "tools/operations/operations.h"

namespace sekundant::cli {
namespace {

// The tables last as long as the process, so a command may keep references into them.
Command tool_command(const ops::Operation& operation, const ops::CommandForm& form) {
  Command command = command_of(operation.signature, form);
  command.run = [&](Call& call) {
    Terminal terminal(call, form);
    deliver(call, ops::perform(operation, given_in(call, operation.signature, form), terminal));
  };
  return command;
}

Command club_command(const club::Action& action, const ops::CommandForm& form, bool of_host) {
  Command command = command_of(action.signature, form);
  command.flags.push_back(of_host ? clubs_flag() : club_flag());
  command.run = [&, of_host](Call& call) {
    Terminal terminal(call, form);
    ops::Given given = given_in(call, action.signature, form);
    const bool needs_existing = action.signature.find("id") != nullptr || form.has(ops::Extra::existing_club);
    const auto club = of_host                ? open_lobby(call, needs_existing)
                      : needs_existing       ? open_existing_club(call)
                      : action.replaces_club ? open_club_to_restore(call)
                                             : open_club(call);
    terminal.note_served_at(club::served_address(*club));
    const ops::Answer answer = club::perform(action, *club, {.holds_file = true}, std::move(given), terminal);
    if (call.format() == PageFormat::bbcode) {
      const club::Profile profile = club::profile(*club);
      call.prefer_forum(profile.forum, profile.post_limit);
    }
    deliver(call, answer);
  };
  return command;
}

}  // namespace

std::vector<Command> all_commands() {
  std::vector<Command> commands;
  for (const ops::Operation& operation : ops::operations()) {
    for (const ops::CommandForm& form : operation.signature.commands)
      commands.push_back(tool_command(operation, form));
  }
  commands.insert(commands.end(), {serve_command(), publish_command()});
  for (const auto* table : {&club::actions(), &club::host_actions()}) {
    for (const club::Action& action : *table) {
      for (const ops::CommandForm& form : action.signature.commands)
        commands.push_back(club_command(action, form, table == &club::host_actions()));
    }
  }
  commands.push_back(manual_command());
  commands.push_back(completion_command());
  return commands;
}

}  // namespace sekundant::cli
