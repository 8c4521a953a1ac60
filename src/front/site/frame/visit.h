// One request as a page sees it: who asks, in what language, and with what input.
#pragma once

#include <atomic>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/memory/cache.h"
#include "base/typed/place.h"
#include "club/actions/asked.h"
#include "club/chats/address.h"
#include "club/hosting/timekeeper.h"
#include "club/state/links.h"
#include "club/state/profile.h"
#include "front/http/message.h"
#include "front/site/frame/budget.h"
#include "front/site/frame/html.h"
#include "front/site/frame/runs.h"

namespace sekundant::web {

// What goes inside the layout that every page has.
struct View {
  Text title;
  Html body;
  Text description;   // For a link's preview.
  std::string watch;  // An address: the page renews itself when the version there changes.
  std::string version;
};

struct DemoLink {
  Text label;
  std::string secret;
};

class Routes;
// A club's, or a host's at the root of his server.
const Routes& served_routes(const club::Club& club);

struct SiteOptions {
  std::string address;  // The public one, with no slash at its end. If empty, each request's Host is used.
  Language language = Language::en;  // Where neither the reader nor the club has chosen.
  std::vector<DemoLink> demo_links;  // The demo offers these to everyone.
  bool is_hosted = false;            // It serves many clubs, and its root is the host's lobby.
  bool is_published = false;         // Static files: no forms, and no pages that take input.
  Budget budget;
  std::function<Moment()> stopwatch = std::chrono::steady_clock::now;
  // How often to look for players whose time is up.
  std::chrono::milliseconds lapse_check = std::chrono::seconds(2);
  // These two are set if the server runs chat bots.
  club::Duty duty;
  std::function<std::vector<club::BotAddress>()> bots;
  const Routes& (*routes)(const club::Club&) = served_routes;
  // These two are set in the studio, where the one who asks is always the keeper.
  std::optional<club::Link> owner;
  std::function<void(const Progress&, Language)> on_progress;
};

// What all visits share. Each key of its caches begins with Visit::cache_prefix().
struct SiteState {
  SiteOptions options;
  Cache<http::Response> protocols{std::size_t{16} << 20};
  Cache<std::vector<double>> chances{std::size_t{2} << 20};
  Cache<std::string> page_parts{std::size_t{4} << 20};
  Runs runs;
  std::timed_mutex large_advice;  // Held by whoever is using Budget::advice.
  std::atomic<bool> is_closing = false;
};

// An answer other than success that is no fault of the input, such as 403.
class Denial : public Problem {
 public:
  Denial(int code, Text why) : Problem(std::move(why), Kind::refused), status(code) {}
  int status;
};

// One key of the input, for an error to stand beside.
InputPlace input_at(std::string_view key);

struct Visit {
  SiteState& site;
  club::Club& club;
  const http::Request& request;
  Run* run = nullptr;  // If it is answered as one.
  std::string part;    // What stood for {id} or {name} in the route's path.
  club::Profile profile;
  Language language = Language::en;
  std::optional<club::Link> link;  // None for a visitor.
  std::string session;
  Document input = Document::table();  // The query, the form or the JSON.
  std::string_view upload;             // The file that came with it.
  bool is_api = false;
  std::string address;  // Where this page can be had again, if not at the request's own address.

  // The form that was sent and refused, while its page is drawn again.
  struct Failure {
    std::string form;
    Problem problem;
    bool is_shown = false;
  };
  std::optional<Failure> failure;

  std::int64_t id() const;
  const std::string& text(std::string_view key) const { return input[key].text(); }
  bool has(std::string_view key) const;  // And it is not blank.
  // These throw a Problem that names the key.
  std::optional<std::int64_t> maybe_whole(std::string_view key) const;
  bool is_set(std::string_view key) const;
  // The input's `before`, and one page's worth. A published list is whole.
  club::Window window() const;

  // Pages ask it only to know what to offer. An action checks for itself.
  club::Asker asker() const { return {link}; }
  bool is_keeper() const { return link && link->is_keeper && !club.is_lobby(); }
  bool is_host() const { return link && club.is_lobby(); }
  // A link that came by an invitation has a visitor's rights until a character of its own is approved.
  bool is_member() const { return link && link->is_member(); }
  bool is_demo() const;
  bool is_published() const { return site.options.is_published; }
  bool is_studio() const { return site.options.owner.has_value(); }
  const Routes& routes() const { return site.options.routes(club); }
  bool may_act_for(std::int64_t character) const { return asker().may_act_for(character); }

  Text club_name() const;
  // "https://club.example". It is empty for a published site that was told no address.
  std::string origin() const;
  // The same with the club's own path: "https://clubs.example/c/hussars".
  std::string root() const { return origin() + request.base; }
  // It keeps one club's entries in the site's caches apart from another's.
  std::string cache_prefix() const;
  // What a form must send back, which another site cannot know.
  std::string form_token() const;
};

}  // namespace sekundant::web
