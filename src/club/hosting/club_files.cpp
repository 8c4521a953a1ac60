#include "club/hosting/club_files.h"

#include <filesystem>

#include "base/text/message.h"
#include "club/hosting/address.h"
#include "club/hosting/registry.h"
#include "club/state/backup.h"
#include "club/state/deletion.h"
#include "club/state/invitations.h"
#include "club/state/profile.h"
#include "club/state/uploads.h"
#include "club/storage/database.h"
#include "club/storage/schema.h"
#include "club/storage/scratch_folder.h"

namespace sekundant::club {
namespace {

namespace fs = std::filesystem;

bool is_there(const fs::path& path) {
  std::error_code unknown;
  return fs::exists(path, unknown);
}

void move_file(const std::string& from, const std::string& to) {
  std::error_code error;
  fs::rename(from, to, error);
  if (error) throw Problem(message("club.disk_failed", to, error.message()), Problem::Kind::refused);
  sync_folder_of(to);
}

// The first of STEM, STEM-2 and so on that is free.
std::string numbered(const std::string& stem, const std::function<bool(const std::string&)>& is_taken) {
  std::string name = stem;
  for (int number = 2; is_taken(name); ++number) name = stem + "-" + std::to_string(number);
  return name;
}

std::string new_path_in(Club& lobby, const std::string& folder, const std::string& stem,
                        const std::string& ending) {
  const fs::path place = fs::path(lobby.path()).replace_filename(folder);
  make_private_folder(place);
  return numbered(place / (stem + lobby.today().iso()),
                  [&](const std::string& path) { return is_there(path + ending); }) +
         ending;
}

// A file that the list does not know was put there by the host, or by a founding that was cut short.
bool is_taken(Club& lobby, const std::string& address) {
  return address == demo_address || find_tenancy(lobby, address) || is_there(club_file(lobby, address));
}

void expect_admissible(Club& lobby, const NewClub& new_club) {
  if (new_club.is_demo) return;
  if (new_club.invitation) spend_invitation(lobby, *new_club.invitation);
  if (count_clubs(lobby) >= quotas(lobby).clubs)
    throw Problem(message("hosting.no_room"), Problem::Kind::refused);
  if (!new_club.address.empty() && is_taken(lobby, typed_address(new_club.address)))
    throw Problem(message("hosting.address_taken", typed_address(new_club.address)), Problem::Kind::refused,
                  "address");
}

std::string address_to_give(Club& lobby, const NewClub& new_club, const Profile& own) {
  if (!new_club.address.empty()) return typed_address(new_club.address);
  return numbered(address_for(own.name, own.language.value_or(Language::en)),
                  [&](const std::string& address) { return is_taken(lobby, address); });
}

void delist(Club& lobby, const std::string& address, const Text& words) {
  lobby.transaction([&] {
    lobby.database().run("DELETE FROM hosted_clubs WHERE address = ?", {address});
    note_change(lobby, {.kind = "club", .words = words});
  });
}

// False if it is too damaged to be copied. The lock is held until the file is gone, and SQLite refuses a
// later change through any connection that is still open.
bool copy_and_remove(Club& lobby, const Tenancy& tenancy, const std::string& target) try {
  Club club = open_tenant(lobby, tenancy);
  club.transaction([&] {
    back_up(club, target);
    fs::remove(club.path());
  });
  return true;
} catch (const Problem& problem) {
  // A file that is only locked, or that found no room, may be in use, and must not be moved from under its
  // writer.
  if (problem.kind == Problem::Kind::refused && is_there(club_file(lobby, tenancy.address))) throw;
  return is_there(target);
}

}  // namespace

void make_private_folder(const std::string& folder) {
  std::error_code error;
  if (fs::create_directories(folder, error)) fs::permissions(folder, fs::perms::owner_all, error);
  if (error) throw Problem(message("club.cannot_open", folder), Problem::Kind::refused);
}

Tenancy admit_club(Club& lobby, const NewClub& new_club,
                   const std::function<void(const std::string&)>& make) {
  // Making the file may take long, so the lock is not held meanwhile, and what will be refused is refused
  // first.
  lobby.database().rehearse([&] { expect_admissible(lobby, new_club); });
  const ScratchFolder scratch(lobby.path());
  const std::string file = scratch.file("club.db");
  make(file);
  std::optional<Club> club(std::in_place, file, [&] { return lobby.now(); }, IfEmpty::refuse);
  keep_club(*club);
  std::string address;
  lobby.transaction([&] {
    expect_admissible(lobby, new_club);
    Database& database = lobby.database();
    // Two copies of one club would sign two different fights with one number.
    if (const auto twin =
            database.first("SELECT address FROM hosted_clubs WHERE public_key = ?", {club->public_key()}))
      throw Problem(message("hosting.here_already", Tenancy{.address = twin->at(0).text()}.path()),
                    Problem::Kind::refused, "file");
    address = address_to_give(lobby, new_club, profile(*club));
    database.run("INSERT INTO hosted_clubs (address, public_key) VALUES (?, ?)",
                 {address, club->public_key()});
    note_change(lobby, {.kind = "club", .words = message("hosting.admitted", address)});
    club->use().tenancy = tenancy_at(lobby, address);
    note_listing(lobby, *club, true);
    note_served_address(*club, new_club.origin + club->tenancy()->path());
    club.reset();
    move_file(file, club_file(lobby, address));
  });
  return tenancy_at(lobby, address);
}

Tenancy move_in(Club& lobby, const NewClub& new_club, const std::string& file) {
  if (!is_there(file)) throw Problem(message("club.no_backup", file));
  if (Database source(file); version_of(source) == 0) throw Problem(message("club.empty", file));
  return admit_club(lobby, new_club,
                    [&](const std::string& path) { copy_file(file, path + ".partial", path); });
}

std::string move_out(Club& lobby, const std::string& address, const std::optional<std::string>& file) {
  const Tenancy tenancy = tenancy_at(lobby, address);
  const std::string own = club_file(lobby, tenancy.address);
  std::string target = file ? *file : new_path_in(lobby, "_removed", tenancy.address + "-", ".db");
  if (is_there(target)) throw Problem(message("club.backup_exists", target), Problem::Kind::refused);
  if (!copy_and_remove(lobby, tenancy, target) && is_there(own)) {
    move_file(own, target);
    if (is_there(own + "-journal")) move_file(own + "-journal", target + "-journal");
  }
  // The next club at this address must not inherit it.
  if (const std::string earlier = copy_before_upload(own); is_there(earlier))
    move_file(earlier, new_path_in(lobby, "_removed", tenancy.address + "-before-upload-", ".db"));
  delist(lobby, tenancy.address, message("hosting.removed", tenancy.address, target));
  return target;
}

void erase_club(Club& lobby, const std::string& address) {
  const fs::path file = fs::absolute(club_file(lobby, address));
  for (const fs::directory_entry& entry : fs::directory_iterator(file.parent_path())) {
    if (entry.path().filename().string().starts_with(file.filename().string())) fs::remove_all(entry);
  }
  delist(lobby, address, message("hosting.erased", address));
}

Club open_tenant(Club& lobby, const Tenancy& tenancy) {
  return {club_file(lobby, tenancy.address),
          [&lobby] { return lobby.now(); },
          IfEmpty::refuse,
          {.tenancy = tenancy}};
}

HostBackup back_up_all(Club& lobby, const std::optional<std::string>& folder) {
  HostBackup made{folder ? fs::path(*folder + "/").parent_path().string()
                         : new_path_in(lobby, "_backups", "", "")};
  if (is_there(made.folder))
    throw Problem(message("club.backup_exists", made.folder), Problem::Kind::refused);
  // It gets its name only when it is whole.
  const ScratchFolder scratch(made.folder);
  const std::string partial = scratch.file("clubs");
  make_private_folder(partial);
  back_up(lobby, lobby_file(partial));
  Club copy(lobby_file(partial), [&] { return lobby.now(); });
  copy.database().run("DELETE FROM hosted_clubs WHERE address = ?", {demo_address});
  for (const Tenancy& tenancy : tenancies_after(copy, 0, INT64_MAX)) {
    try {
      back_up_without_secrets(club_file(lobby, tenancy.address), club_file(copy, tenancy.address));
      ++made.clubs;
    } catch (const Problem& problem) {
      made.failures.push_back(problem.text);
    }
  }
  move_file(partial, made.folder);
  return made;
}

}  // namespace sekundant::club
