// `club …`: the rule files, the key, the audit, and copies of the whole.
#include <ostream>

#include "base/text/message.h"
#include "club/state/backup.h"
#include "club/state/json.h"
#include "club/state/rolls.h"
#include "club/state/views.h"
#include "front/cli/club_call.h"
#include "front/cli/commands.h"
#include "front/cli/fight_file.h"
#include "tools/proof/crypto.h"

namespace sekundant::cli {
namespace {

void report_done(const Call& call, const Document& json, const Text& words) {
  call.answer(json, Page().add(page::paragraph(words)));
}

void run_club_rules(Call& call) {
  club::Club club = open_club(call);
  club.database().transaction([&] {
    for (const std::string& name : call.values("remove")) club::remove_rules(club, name);
    for (const std::string& path : call.values("add"))
      club::add_rules(club, *compile_rule_file(call, path).program_or_throw());
  });
  const auto title_of = [&](const std::string& name) {
    const club::Rules rules = club::find_rules(club, name);
    return rules->lexicon.sentence(rules->title);
  };
  answer_with_list(
      call, "rules", club::own_rule_names(club),
      [&](const std::string& name) {
        return Document::table({{"name", name}, {"title", title_of(name).in(call.language())}});
      },
      [&](const std::vector<std::string>& names) {
        std::vector<page::Row> rows;
        rows.reserve(names.size());
        for (const std::string& name : names) rows.push_back({page::strong(name), title_of(name)});
        return rows.empty() ? page::paragraph(message("keeper.no_own_rules"))
                            : page::table({}, std::move(rows));
      });
}

void run_club_key(Call& call) {
  club::Club club = open_club(call);
  const std::string key = club.public_key();
  const std::string fingerprint = proof::fingerprint_of(key);
  const std::string anchor = club::next_roll_anchor(club);
  call.answer(Document::table({{"key", key}, {"fingerprint", fingerprint}, {"next_roll", anchor}}),
              Page().add(page::table({}, {{message("club.fingerprint"), page::code(fingerprint)},
                                          {message("keeper.public_key"), page::code(key)},
                                          {message("club.next_anchor"), page::code(anchor)}})));
}

void run_club_audit(Call& call) {
  club::Club club = open_club(call);
  answer_with_list(
      call, "changes", club::audit(club, window_of(call)),
      [&](const club::Change& change) { return json_of(change, call.language()); }, club::changes_table);
}

void run_club_backup(Call& call) {
  club::Club club = open_existing_club(call);
  club::back_up(club, call.operand());
  report_done(call, Document::table({{"backup", call.operand()}}),
              message("keeper.backed_up", call.operand()));
}

void run_club_restore(Call& call) {
  club::Club club = open_club(call);
  const auto [set_aside, warnings] = club::restore(club, call.operand(), call.has("discard-newer"));
  for (const Text& warning : warnings) call.tell(warning);
  report_done(
      call, Document::table({{"restored", call.operand()}, {"set_aside", set_aside}}),
      message("club.restored") + (set_aside ? " " + message("keeper.set_aside", *set_aside) : Text()));
}

void run_club_check(Call& call) {
  club::Club club = open_existing_club(call);
  club::check_club(club);
  report_done(call, Document::table({{"sound", true}}), message("keeper.sound"));
}

void run_club_export(Call& call) {
  club::Club club = open_club(call);
  if (!call.wants_json()) return call.print(club::club_page(club));
  club::export_club(club, [&](std::string_view piece) { call.console().out << piece; });
}

}  // namespace

std::vector<Command> club_file_commands() {
  return with_club_flag({
      {.name = "club rules",
       .summary = message("keeper.club_rules"),
       .flags = {{"add", "FILE", message("keeper.flag.add_rules"), Flag::Count::many},
                 {"remove", "NAME", message("keeper.flag.remove_rules"), Flag::Count::many}},
       .run = run_club_rules},
      {.name = "club key", .summary = message("keeper.club_key"), .run = run_club_key},
      {.name = "club audit",
       .summary = message("keeper.club_audit"),
       .flags = window_flags(),
       .run = run_club_audit},
      {.name = "club backup",
       .operands = "FILE",
       .summary = message("keeper.club_backup"),
       .run = run_club_backup},
      {.name = "club restore",
       .operands = "BACKUP",
       .summary = message("keeper.club_restore"),
       .flags = {{"discard-newer", "", message("keeper.flag.discard_newer")}},
       .run = run_club_restore},
      {.name = "club check", .summary = message("keeper.club_check"), .run = run_club_check},
      {.name = "club export",
       .summary = message("keeper.club_export"),
       .run = run_club_export,
       .example = "club export --format html > club.html"},
  });
}

}  // namespace sekundant::cli
