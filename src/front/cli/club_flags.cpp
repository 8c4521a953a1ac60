#include "front/cli/club_flags.h"

#include <sys/stat.h>
#include <unistd.h>

#include "base/text/message.h"
#include "club/hosting/club_files.h"
#include "club/hosting/registry.h"
#include "front/http/url.h"

namespace sekundant::cli {
namespace {

std::string club_path(const Call& call) { return call.value("club").value_or("club.db"); }

// A mistyped path or an empty copy must not pass for the club, so the user is told of a new file.
std::unique_ptr<club::Club> open_and_tell(const Call& call, const std::string& path, club::IfEmpty if_empty,
                                          const Text& if_new, const club::Use& use = {}) {
  auto club = std::make_unique<club::Club>(path, call.console().clock, if_empty, use);
  if (club->is_new()) call.tell(if_new);
  if (const auto& copy = club->safety_copy()) call.tell(message("keeper.migrated", *copy));
  return club;
}

}  // namespace

Flag club_flag() { return {"club", "FILE", message("keeper.flag.club")}; }

std::unique_ptr<club::Club> open_club(const Call& call) {
  const std::string path = club_path(call);
  return open_and_tell(call, path, club::IfEmpty::begin, message("keeper.new_club", path));
}

std::unique_ptr<club::Club> open_club_to_restore(const Call& call) {
  const std::string path = club_path(call);
  return open_and_tell(call, path, club::IfEmpty::begin, message("keeper.new_file_for_backup", path));
}

std::unique_ptr<club::Club> open_existing_club(const Call& call) {
  const std::string path = club_path(call);
  if (::access(path.c_str(), F_OK) != 0) throw Problem(message("serve.no_club", path));
  return open_and_tell(call, path, club::IfEmpty::refuse, {});
}

Flag clubs_flag() { return {"clubs", "DIR", message("serve.flag.clubs")}; }

std::unique_ptr<club::Club> open_lobby(const Call& call, bool must_exist) {
  const std::string folder = call.value("clubs").value_or("clubs");
  const std::string file = club::lobby_file(folder);
  if (must_exist && ::access(file.c_str(), F_OK) != 0) throw Problem(message("serve.no_clubs", folder));
  club::make_private_folder(folder);
  // The server could not open the files that this would make.
  if (struct stat status{}; ::stat(file.c_str(), &status) == 0 && status.st_uid != ::geteuid())
    throw Problem(
        message("serve.other_owner", folder, "sudo -u '#" + std::to_string(status.st_uid) + "' sekundant …"));
  return open_and_tell(call, file, club::IfEmpty::begin, message("serve.new_clubs", folder),
                       {club::Tenancy()});
}

Flag url_flag() { return {"url", "ADDRESS", message("serve.flag.url")}; }

std::string public_address(const Call& call, bool may_have_path) {
  std::string address = call.value("url").value_or("");
  while (address.ends_with('/')) address.pop_back();
  const auto url = http::parse_url(address);
  // A bracket would end the tag that holds the address in BBCode.
  const bool is_sound = url && (url->scheme == "http" || url->scheme == "https") && !url->query &&
                        !url->fragment && (may_have_path || url->path.empty()) &&
                        address.find('[') == address.npos;
  if (call.has("url") && !is_sound)
    throw Call::place_of("url").problem(may_have_path ? message("serve.bad_folder_url")
                                                      : message("serve.bad_url"));
  return address;
}

}  // namespace sekundant::cli
