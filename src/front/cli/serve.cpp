// `serve`: the example club, one club, or a host's many.
#include <sys/resource.h>

#include <filesystem>
#include <ostream>

#include "base/text/message.h"
#include "club/hosting/address.h"
#include "club/hosting/club_files.h"
#include "club/hosting/registry.h"
#include "front/chat/bots.h"
#include "front/cli/club_flags.h"
#include "front/cli/commands.h"
#include "front/messengers/settings.h"
#include "front/site/demo.h"
#include "front/site/service.h"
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

// What the three ways to serve have in common.
struct Serving {
  Call& call;
  http::Server& server;
  web::SiteOptions options;
  std::int64_t rate = 0;
  std::string origin;
  std::vector<chat::Adapter> adapters;

  // `greet` is called once all is ready.
  void run(const std::string& file, const std::function<void()>& greet) {
    std::mutex logging;
    const auto log = [&](const Text& line) {
      const std::lock_guard lock(logging);
      call.tell(line);
    };
    std::optional<chat::Bots> bots;
    if (!adapters.empty()) {
      bots.emplace(file, options.is_hosted, call.console().clock, std::move(adapters),
                   chat::BotOptions{call.language(), rate > 0, log});
      options.duty = [&](club::Club& club) { return bots->attend(club); };
      options.bots = [&] { return bots->addresses(); };
    }
    web::Service service(file, call.console().clock, options, rate);
    std::unique_lock greeting(logging);
    call.print_line(message(options.is_hosted ? "serve.hosting" : "serve.listening", origin));
    greet();
    call.console().out.flush();
    greeting.unlock();
    server.run(service.callbacks());
  }
};

void serve_demo(Serving& serving) {
  const DemoFolder folder;
  serving.options.demo_links =
      web::make_demo(folder.club(), serving.call.console().clock(), serving.call.language());
  serving.run(folder.club(), [&] {
    serving.call.print_line(message("serve.demo_is_temporary"));
    for (const web::DemoLink& link : serving.options.demo_links)
      serving.call.print_line(link.label + ": " + club::link_address(serving.origin, link.secret));
  });
}

// The link is printed at the first start alone.
Text first_link(club::Club& club, const std::string& origin) {
  if (club::has_keeper_link(club))
    return message(club.is_lobby() ? "serve.lost_host_link" : "serve.lost_link");
  return club::keeper_link_in_words(club, club::link_address(origin, club::issue_keeper_link(club).secret));
}

void serve_club(Serving& serving) {
  const std::unique_ptr<club::Club> club = open_club(serving.call);
  club::note_served_address(*club, serving.origin);
  serving.run(club->path(), [&] { serving.call.print_line(first_link(*club, serving.origin)); });
}

void serve_clubs(Serving& serving) {
  const Call& call = serving.call;
  const std::string founding = call.value("founding").value_or("invitation");
  if (founding != "open" && founding != "invitation")
    throw Call::place_of("founding").problem(message("serve.bad_founding"));
  const std::unique_ptr<club::Club> lobby = open_lobby(call, false);
  club::note_served_address(*lobby, serving.origin);
  club::open_founding(*lobby, founding == "open");
  const std::string demo(club::demo_address);
  const auto drop_demo = [&] {
    if (club::find_tenancy(*lobby, demo)) club::erase_club(*lobby, demo);
  };
  // A server that was killed has left its example.
  drop_demo();
  if (call.has("demo")) {
    club::admit_club(*lobby, {demo, std::nullopt, serving.origin, true}, [&](const std::string& path) {
      serving.options.demo_links = web::make_demo(path, call.console().clock(), call.language());
    });
  }
  serving.options.is_hosted = true;
  serving.run(lobby->path(), [&] {
    if (call.has("demo")) call.print_line(message("serve.demo_at", serving.origin + "/c/" + demo));
    call.print_line(first_link(*lobby, serving.origin));
  });
  drop_demo();
}

// Connections and clubs' files together may need more than the usual 1,024.
void allow_all_descriptors() {
  rlimit limit{};
  if (::getrlimit(RLIMIT_NOFILE, &limit) != 0) return;
  limit.rlim_cur = limit.rlim_max;
  ::setrlimit(RLIMIT_NOFILE, &limit);
}

void run_serve(Call& call) {
  call.refuse_together("demo", "club");
  call.refuse_together("clubs", "club");
  if (call.has("founding") && !call.has("clubs"))
    throw Call::place_of("founding").problem(message("serve.founding_needs_clubs"));
  const web::SiteOptions options{public_address(call, false), call.language()};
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
  allow_all_descriptors();
  Serving serving{call, server, options, rate, origin, messengers::adapters_in(call.console().variable)};
  call.has("clubs") ? serve_clubs(serving) : call.has("demo") ? serve_demo(serving) : serve_club(serving);
}

}  // namespace

Command serve_command() {
  return {.name = "serve",
          .summary = message("serve.summary"),
          .flags = {{"demo", "", message("serve.flag.demo")},
                    {"port", "N", message("serve.flag.port", std::to_string(usual_port))},
                    {"host", "IP", message("serve.flag.host")},
                    url_flag(),
                    {"proxy", "IP", message("serve.flag.proxy")},
                    {"rate", "N", message("serve.flag.rate", web::usual_rate)},
                    club_flag(),
                    clubs_flag(),
                    {"founding", "open|invitation", message("serve.flag.founding")}},
          .output = Command::Output::own,
          .run = run_serve,
          .details = message("serve.bots"),
          .example = "serve --demo"};
}

}  // namespace sekundant::cli
