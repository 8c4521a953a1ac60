#include "front/cli/help.h"

#include <map>
#include <set>

#include "base/text/message.h"
#include "front/cli/call.h"

namespace sekundant::cli {
namespace {

std::string with_operands(const Command& command) {
  return command.operands.empty() ? command.name : command.name + " " + command.operands;
}

// What the commands that begin with this word are for.
Text about_group(const std::string& group) {
  const std::map<std::string, Text> about{{"fight", message("keeper.group.fight")},
                                          {"challenge", message("keeper.group.challenge")},
                                          {"rolls", message("keeper.group.rolls")},
                                          {"club", message("keeper.group.club")},
                                          {"bestiary", message("bestiary.about")},
                                          {"rulings", message("keeper.group.rulings")},
                                          {"links", message("keeper.group.links")},
                                          {"keepers", message("keeper.group.keepers")},
                                          {"invitations", message("joining.invite_about")},
                                          {"applications", message("joining.applications_about")},
                                          {"host", message("hosting.group")}};
  return about.at(group);
}

}  // namespace

std::string usage_of(const Command& command) { return "sekundant " + with_operands(command); }

Page help_for(const Command& command) {
  Page help;
  help.add(page::paragraph(page::strong(usage_of(command)))).add(page::paragraph(command.summary));
  if (!command.details.empty()) help.add(page::paragraph(command.details));
  std::vector<page::Row> rows;
  for (const Flag& flag : flags_of(command)) {
    const std::string value =
        flag.value.empty() ? "" : " " + flag.value + (flag.count == Flag::Count::many ? "…" : "");
    rows.push_back({page::code("  --" + flag.name + value), flag.help});
  }
  help.add(page::table({}, std::move(rows)));
  if (!command.example.empty())
    help.add(page::paragraph(message("cli.example", "sekundant " + command.example)));
  return help;
}

Page overview(const std::vector<Command>& commands, const std::string& prefix) {
  std::vector<page::Row> rows;
  std::set<std::string> groups;
  for (const Command& command : commands) {
    if (!command.name.starts_with(prefix)) continue;
    const std::size_t space = command.name.find(' ', prefix.size());
    const std::string group = space == std::string::npos ? "" : command.name.substr(0, space);
    if (group.empty()) {
      rows.push_back({page::code("  " + with_operands(command)), command.summary});
    } else if (groups.insert(group).second) {
      rows.push_back({page::code("  " + group + " …"), about_group(group)});
    }
  }
  Page help;
  if (prefix.empty()) help.add(page::paragraph(message("cli.about")));
  return help.add(page::table({}, std::move(rows))).add(page::paragraph(message("cli.more_help")));
}

}  // namespace sekundant::cli
