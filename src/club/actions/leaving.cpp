// Taking the club elsewhere: copies of the club's file, putting one back, and deleting the club.
#include <algorithm>

#include "base/text/message.h"
#include "club/actions/actions.h"
#include "club/actions/given.h"
#include "club/hosting/address.h"
#include "club/state/deletion.h"
#include "club/state/export.h"
#include "club/state/json.h"
#include "club/state/views.h"
#include "club/storage/database.h"

namespace sekundant::club {
namespace {

// It replaces the links too, so the keeper who does it may need a new one.
Answer restore_from_upload(Asked& asked) {
  if (!asked.is_set("discard_newer"))
    throw asked.place("discard_newer").problem(message("leaving.must_agree"));
  const Link own = asked.asker.link.value();
  const Restored restored = restore_upload(asked.club, given_upload(asked));
  const Text words = restored.record.in_words(asked.club.time_zone());
  Document json = Document::table(
      {{"restore", restored.record.document().set("text", words.in(asked.language()))}, {"link", nullptr}});
  const std::optional<Link> same = working_link(asked.club, own.id);
  if (!same || !same->is_keeper || same->issued != own.issued) {
    // The right that was checked at the start has gone with the link.
    const ActingAs nobody(asked.club, std::nullopt);
    asked.club.database().with_check({}, [&] {
      const IssuedLink issued = add_keeper(asked.club, own.name);
      note_saved(asked.club, issued.link.id, false);
      json.set("link", json_of(issued, asked.front_end().address()));
    });
  }
  if (!player_links(asked.club).empty()) asked.warn(message("club.links_restored"));
  return {{json}};
}

Answer change_deletion(Asked& asked, bool deletes) {
  const Tenancy* tenancy = asked.club.tenancy();
  if (tenancy == nullptr) throw Problem(message("leaving.not_hosted"), Problem::Kind::refused);
  if (deletes && typed_address(asked.text("address")) != tenancy->address)
    throw asked.place("address").problem(message("leaving.wrong_address", tenancy->address));
  deletes ? delete_club(asked.club) : keep_club(asked.club);
  return {{Document::table({{"deleted_at", deletion_time(asked.club)}})}};
}

Answer save_backup(Asked& asked) {
  const std::string& file = asked.text("file");
  back_up(asked.club, file);
  return done(Document::table({{"backup", file}}), message("keeper.backed_up", file));
}

Answer restore_backup(Asked& asked) {
  const auto [record, set_aside, warnings] =
      restore(asked.club, asked.text("file"), asked.is_set("discard_newer"));
  asked.warn_of_each(warnings);
  return done(
      Document::table(
          {{"restored", asked.text("file")}, {"set_aside", set_aside}, {"restore", record.document()}}),
      record.in_words(asked.club.time_zone()) + " " + message("keeper.fresh_phrases") +
          (set_aside ? " " + message("keeper.set_aside", *set_aside) : Text()));
}

Answer check_file(Asked& asked) {
  check_club(asked.club);
  return done(Document::table({{"sound", true}}), message("keeper.sound"));
}

Answer export_all(Asked& asked) {
  if (!asked.wants_json()) return {{.page = club_page(asked.club)}};
  return {.file = [&club = asked.club](const auto& write) { export_club(club, write); }};
}

// These name paths on the server, or hold its lock for long, so they have no route.
std::vector<Action> file_actions() {
  const auto of_file = [](const ops::CommandForm& command, const Text& summary,
                          std::vector<Parameter> parameters) {
    return ops::Signature{{}, {command}, summary, Access::file_holder, Cost::playing, std::move(parameters)};
  };
  const Parameter file = Parameter("file", Type::text, {}).required();
  return {
      {of_file({"club backup", {Extra::existing_club}}, message("keeper.club_backup"),
               {file.as_operand("FILE")}),
       save_backup},
      {of_file({"club restore"}, message("keeper.club_restore"),
               {file.as_operand("BACKUP"),
                {"discard_newer", Type::yes_no, message("keeper.flag.discard_newer")}}),
       restore_backup,
       {},
       Exemption::none,
       /*replaces_club=*/true},
      {of_file({"club check", {Extra::existing_club}}, message("keeper.club_check"), {}), check_file},
      {of_file({.name = "club export", .example = "club export --format html > club.html"},
               message("keeper.club_export"), {}),
       export_all},
  };
}

}  // namespace

std::vector<Action> leaving_actions() {
  std::vector<Action> all{
      {{.route = "POST /backup",
        .summary = "The club's file with its signing key, but no secret of its dice and no hidden move",
        .access = Access::keeper,
        .cost = Cost::reading},
       [](Asked& asked) {
         return Answer{.file = [bytes = download_of(asked.club)](const auto& write) { write(bytes); }};
       },
       {},
       Exemption::all},
      {{.route = "POST /restore",
        .summary = "Put a backup of this same club in place of all that it holds",
        .access = Access::keeper,
        .cost = Cost::odds,
        .parameters = {upload_parameter(),
                       Parameter("discard_newer", Type::yes_no,
                                 "It must be true: all that came after the backup is undone")},
        .returns = "Restoration"},
       restore_from_upload},
      {{.route = "POST /club/delete",
        .summary = "Close a hosted club, and have it erased in 30 days",
        .access = Access::keeper,
        .cost = Cost::changing,
        .parameters =
            {Parameter("address", Type::text, "The club's own, to show that it is meant").required()},
        .returns = "Deletion"},
       [](Asked& asked) { return change_deletion(asked, true); },
       {},
       Exemption::all},
      {{.route = "POST /club/keep",
        .summary = "Call off the deletion",
        .access = Access::keeper,
        .cost = Cost::changing,
        .returns = "Deletion"},
       [](Asked& asked) { return change_deletion(asked, false); },
       {},
       Exemption::all},
  };
  std::ranges::move(file_actions(), std::back_inserter(all));
  return all;
}

}  // namespace sekundant::club
