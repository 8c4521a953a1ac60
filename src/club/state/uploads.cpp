#include "club/state/uploads.h"

#include <filesystem>
#include <fstream>

#include "base/text/message.h"
#include "base/text/unicode.h"
#include "base/typed/typed.h"
#include "club/state/applications.h"
#include "club/state/characters.h"
#include "club/state/profile.h"
#include "club/storage/database.h"
#include "club/storage/schema.h"
#include "club/storage/scratch_folder.h"

namespace sekundant::club {
namespace {

void write_upload(const std::string& path, std::string_view bytes) {
  std::ofstream file(path, std::ios::binary);
  if (!(file << bytes).flush())
    throw Problem(message("club.disk_failed", path, "write"), Problem::Kind::refused);
}

// Opening a download changes it, so this is done to a further copy, at `path`.
void expect_usable(Club& club, const std::string& prepared, const std::string& path, bool may_be_another) {
  create_private_file(path);
  Database(prepared).copy_to(path);
  Club trial(path, [&] { return club.now(); }, IfEmpty::refuse,
             {.tenancy = Tenancy{.id = Tenancy::pending_id}, .give_up_at = club.use().give_up_at});
  if (trial.public_key() != club.public_key() && !may_be_another)
    throw Problem(message("leaving.other_club"), Problem::Kind::refused);
  if (const Tenancy* tenancy = club.tenancy();
      tenancy != nullptr && trial.bytes() > tenancy->quotas.bytes_with_margin())
    throw Problem(message("leaving.over_quota", tenancy->quotas.mebibytes), Problem::Kind::refused);
  if (trial.database().value("SELECT count(*) FROM keys").whole() != 1)
    throw trial.database().damaged("keys");
  // These are read only for the Problems that they may throw.
  profile(trial);
  applications(trial);
  for (const Character& one : characters(trial)) rules_of(trial, one);
  rule_sets_by_use(trial);
  check_records(trial, replayed_at_upload);
}

Restored check_and_restore(Club& club, const Upload& upload, bool may_be_another) {
  if (upload.bytes.empty()) throw Problem(message("leaving.no_file"), Problem::Kind::bad_input, "file");
  const ScratchFolder scratch(club.path());
  const std::string given = scratch.file("given");
  const std::string prepared = scratch.file("prepared");
  const std::string trial = scratch.file("trial");
  try {
    write_upload(given, upload.bytes);
    expect_own_layout(given);
    prepare_backup(given, prepared);
    expect_usable(club, prepared, trial, may_be_another);
  } catch (Problem& problem) {
    if (problem.text == message("club.foreign", given))
      problem = Problem(message("leaving.not_a_backup", given));
    if (problem.kind == Problem::Kind::damaged) problem = Problem(message("leaving.damaged", given));
    // The paths on the server mean nothing to whoever sent the file.
    for (const Language language : languages) {
      std::string& words = problem.text.in(language);
      for (const std::string& path : {given, prepared, trial})
        words = replace_all(words, path, excerpt(upload.name));
    }
    problem.field = "file";
    throw;
  }
  return restore_prepared(club, prepared, true);
}

}  // namespace

void fill_from_upload(Club& club, const Upload& upload) {
  check_and_restore(club, upload, true);
  // A stranger's file must not make the bots write to whomever it names.
  club.database().run_script("DELETE FROM chat_accounts; DELETE FROM chat_topics; DELETE FROM chat_memory");
}

Restored restore_upload(Club& club, const Upload& upload) {
  Restored restored = check_and_restore(club, upload, false);
  // The restore stands even if the older copy has to stay.
  std::error_code ignored;
  if (restored.set_aside)
    std::filesystem::rename(*restored.set_aside, copy_before_upload(club.path()), ignored);
  return restored;
}

}  // namespace sekundant::club
