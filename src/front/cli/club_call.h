// What the commands that work on a club share.
#pragma once

#include <string>
#include <vector>

#include "club/state/rule_sets.h"
#include "front/cli/call.h"

namespace sekundant::cli {

// Adds --club to each.
std::vector<Command> with_club_flag(std::vector<Command> commands);
Flag club_flag();
// What --club names, or club.db here.
std::string club_path(const Call& call);
club::Club open_club(const Call& call);
// For commands that make no sense in an empty club, such as a backup or a move.
club::Club open_existing_club(const Call& call);

// The club's own rules or shipped ones by name, or a rule file by its path from the folder of `beside`.
club::Rules load_club_rules(const Call& call, club::Club& club, const std::string& rules,
                            const std::string& beside = {});

// The first operand, as the number of a fight or a roll.
std::int64_t number_operand(const Call& call);

Flag request_flag();
// --last and --before.
std::vector<Flag> window_flags();
club::Window window_of(const Call& call);

// Answers with a list under one key, or with its table.
template <typename Item, typename ToJson, typename ToTable>
void answer_with_list(const Call& call, std::string_view key, const std::vector<Item>& items, ToJson json_of,
                      ToTable table_of) {
  if (!call.wants_json()) return call.print(Page().add(table_of(items)));
  Document list = Document::list();
  for (const Item& item : items) list.push(json_of(item));
  call.print_json(Document::table().set(key, std::move(list)));
}

}  // namespace sekundant::cli
