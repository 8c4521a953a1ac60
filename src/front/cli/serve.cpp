// `serve` and `publish`.
#include <unistd.h>

#include <filesystem>
#include <ostream>

#include "base/document/parse.h"
#include "base/text/message.h"
#include "engine/odds/effort.h"
#include "front/cli/club_flags.h"
#include "front/cli/commands.h"
#include "front/cli/files.h"
#include "front/site/demo.h"
#include "front/site/publish.h"
#include "front/site/service.h"
#include "front/site/site.h"
#include "tools/proof/crypto.h"

namespace sekundant::cli {
namespace {

class DemoFolder {
 public:
  DemoFolder() {
    std::error_code error;
    path_ = std::filesystem::temp_directory_path(error) / ("sekundant-demo-" + proof::random_hex(8));
    std::filesystem::create_directory(path_, error);
  }
  ~DemoFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
  }
  DemoFolder(const DemoFolder&) = delete;
  DemoFolder& operator=(const DemoFolder&) = delete;

  std::string club() const { return path_ / "club.db"; }

 private:
  std::filesystem::path path_;
};

void run_serve(Call& call) {
  call.refuse_together("demo", "club");
  web::SiteOptions options{public_address(call, false), call.language()};
  const std::int64_t rate = call.whole("rate", 0, 1'000'000).value_or(web::usual_rate);
  const std::string host = call.value("host").value_or("127.0.0.1");
  http::Server server({.host = host,
                       .port = static_cast<int>(call.whole("port", 0, 65'535).value_or(usual_port)),
                       .proxy = call.value("proxy").value_or(""),
                       .stops_at_signals = true});
  const std::string reachable = host == "0.0.0.0" || host == "::" ? "127.0.0.1"
                                : host.find(':') != host.npos     ? "[" + host + "]"
                                                                  : host;
  const std::string origin =
      options.address.empty() ? "http://" + reachable + ":" + std::to_string(server.port()) : options.address;

  std::optional<DemoFolder> demo;
  const std::string path = call.has("demo") ? demo.emplace().club() : club_path(call);
  if (demo) options.demo_links = web::make_demo(path, call.console().clock(), call.language());
  const std::unique_ptr<club::Club> club = demo ? nullptr : open_club(call);
  if (club) club::note_served_address(*club, origin);
  web::Service service(path, call.console().clock, options, rate);
  call.print_line(message("serve.listening", origin));
  if (demo) {
    call.print_line(message("serve.demo_is_temporary"));
    for (const web::DemoLink& link : options.demo_links)
      call.print_line(link.label + ": " + club::link_address(origin, link.secret));
  } else if (!club::has_keeper_link(*club)) {
    call.print_line(
        message("serve.keeper_link", club::link_address(origin, club::issue_keeper_link(*club).secret)));
  } else {
    call.print_line(message("serve.lost_link"));
  }
  call.console().out.flush();
  server.run(service.callbacks());
}

// Each has its own connection to the club, and its own copy of the rules.
constexpr int most_publishing_threads = 8;
// A fight takes about a kilobyte of it.
constexpr std::size_t largest_ledger = std::size_t{256} << 20;

// Without it every page is drawn again. It is removed meanwhile, so that a run that breaks off leaves none.
Document take_ledger(const Call& call, const std::filesystem::path& path) try {
  const std::string ledger = read_file(call, path, largest_ledger);
  std::error_code ignored;
  std::filesystem::remove(path, ignored);
  return parse_json(ledger, path.string());
} catch (const Problem&) {
  return {};
}

void run_publish(Call& call) {
  const std::filesystem::path folder = call.operand();
  const std::unique_ptr<club::Club> club = open_existing_club(call);
  const Language language =
      call.has("lang") ? call.language() : club::profile(*club).language.value_or(call.language());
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

std::vector<Command> site_commands() {
  return {{.name = "serve",
           .summary = message("serve.summary"),
           .flags = {{"demo", "", message("serve.flag.demo")},
                     {"port", "N", message("serve.flag.port", std::to_string(usual_port))},
                     {"host", "IP", message("serve.flag.host")},
                     url_flag(),
                     {"proxy", "IP", message("serve.flag.proxy")},
                     {"rate", "N", message("serve.flag.rate", web::usual_rate)},
                     club_flag()},
           .output = Command::Output::own,
           .run = run_serve,
           .example = "serve --demo"},
          {.name = "publish",
           .operands = "DIR",
           .summary = message("serve.publish"),
           .flags = {url_flag(), club_flag()},
           .output = Command::Output::json,
           .run = run_publish,
           .example = "publish public --url https://example.org/club"}};
}

}  // namespace sekundant::cli
