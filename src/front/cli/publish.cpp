// `publish`: a club's public pages as static files.
#include "front/site/publish.h"

#include <filesystem>

#include "base/document/parse.h"
#include "base/text/message.h"
#include "engine/odds/effort.h"
#include "front/cli/club_flags.h"
#include "front/cli/commands.h"
#include "front/cli/files.h"

namespace sekundant::cli {
namespace {

// Each thread has its own connection to the club, and its own copy of the rules.
constexpr int most_publishing_threads = 8;
// A fight takes about a kilobyte of it.
constexpr std::size_t largest_ledger = std::size_t{256} << 20;

// The ledger says what the last run wrote, and without it every page is drawn again. It is removed during a
// run, so that a run that breaks off leaves none.
Document take_ledger(const Call& call, const std::filesystem::path& path) try {
  const std::string ledger = read_file(call, path, largest_ledger);
  std::error_code ignored;
  std::filesystem::remove(path, ignored);
  return parse_json(ledger, path.string());
} catch (const Problem&) {
  return {};
}

void run_publish(Call& call) {
  const std::filesystem::path folder = call.operands().front();
  const std::unique_ptr<club::Club> club = open_existing_club(call);
  const Language language = call.console().is_language_named
                                ? call.language()
                                : club::profile(*club).language.value_or(call.language());
  std::vector<std::unique_ptr<club::Club>> others;
  std::vector<club::Club*> connections{club.get()};
  while (std::ssize(connections) < Effort{.threads = most_publishing_threads}.usable_threads())
    connections.push_back(others.emplace_back(open_existing_club(call)).get());
  // If a folder cannot be read or made, writing a file in it says why.
  std::error_code ignored;
  const web::Folder files_there{
      [&](const std::string& path) { return std::filesystem::exists(folder / path, ignored); },
      [&](const std::string& path, const std::string& content) {
        std::filesystem::create_directories((folder / path).parent_path(), ignored);
        write_file(folder / path, content);
      }};
  const std::string build =
      std::to_string(std::filesystem::last_write_time("/proc/self/exe", ignored).time_since_epoch().count());
  const std::filesystem::path ledger_file = folder / ".ledger.json";
  const Document ledger = web::publish(connections, {public_address(call, true), language}, files_there,
                                       build, take_ledger(call, ledger_file));
  write_file(ledger_file, ledger.json());
  const std::int64_t files = std::ssize(ledger.items());
  if (call.wants_json())
    return call.print_json(Document::table({{"folder", folder.string()}, {"files", files}}));
  call.print_line(message("serve.published", files, (folder / "index.html").string()));
}

}  // namespace

Command publish_command() {
  return {.name = "publish",
          .operands = "DIR",
          .summary = message("serve.publish"),
          .flags = {url_flag(), club_flag()},
          .output = Command::Output::json,
          .run = run_publish,
          .example = "publish public --url https://example.org/club"};
}

}  // namespace sekundant::cli
