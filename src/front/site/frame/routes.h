// The table of what the site answers. Each file of screens/ adds its own rows, and the API's come from the
// table of operations.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "club/actions/actions.h"
#include "front/site/frame/visit.h"

namespace sekundant::web {

inline constexpr std::string_view api_root = "/api/v1";

// It holds for an unknown path under /api/ too, so that a program is always answered in JSON.
bool is_for_api(const http::Request& request);

using club::Exemption;
using ops::Access;

// Each has threads and a queue of its own, so that one kind of work never waits for another. A request in
// `runs` is answered as runs.h describes.
enum class Lane : std::uint8_t { reading, changing, playing, odds, runs };
Lane lane_of(ops::Cost cost);

struct Endpoint {
  std::string path;  // It may hold one {id}, which is a number, or one {name}.
  Access access = Access::anyone;
  Exemption exemption = Exemption::none;
  bool takes_upload = false;
  const club::Action* action = nullptr;  // Set by endpoint_of().
};

Endpoint endpoint_of(const club::Action& action, std::string_view root = {});

// Where a browser goes after a form: to the next address, or else to this page.
struct Done {
  std::string next;
  std::optional<View> view;
  std::string cookie;  // For a Set-Cookie header.
};

using Sender = std::function<Done(Visit&, const club::Action&)>;
// Sends the form as it is.
Sender then_to(const std::string& address);
// The same, and then goes to the page of the id in the route's path.
Sender then_to_path_id(std::string (*address_of)(std::int64_t id));
// The same, and then goes to the page of the `id` in the action's reply.
Sender then_to_reply_id(std::string (*address_of)(std::int64_t id));

using PageMaker = std::function<View(Visit&)>;
using Responder = std::function<http::Response(Visit&)>;
Responder as_page(const PageMaker& make);

struct Route {
  std::string method;
  Endpoint endpoint;
  Lane lane = Lane::reading;
  Responder respond;
  PageMaker form_page;  // Drawn again, with the error and what was typed, if `respond` throws a Problem.

  bool is_api() const { return endpoint.path.starts_with(api_root); }
};

struct MenuItem {
  Text label;
  std::string path;
  Access access = Access::anyone;
  bool takes_input = false;  // Then a published site leaves it out.
};

class Routes {
 public:
  void page(const std::string& path, const PageMaker& make, Access access = Access::anyone,
            Lane lane = Lane::reading);
  void page(const std::string& path, const PageMaker& make, Access access, Exemption exemption);
  // A form that changes nothing, and is answered with a page.
  void answer_page(const std::string& path, Lane lane, const PageMaker& make, const PageMaker& form_page);
  // The form for a change, at its route's path and with its access: "POST /fights". `send` is given that
  // action.
  void form(std::string_view route, const Sender& send, const PageMaker& form_page);
  void add(Route route) { all_.push_back(std::move(route)); }
  void remove_if(const std::function<bool(const Route&)>& is_unwanted) { std::erase_if(all_, is_unwanted); }
  void menu(MenuItem item) { menu_.push_back(std::move(item)); }

  const std::vector<Route>& all() const { return all_; }
  const std::vector<MenuItem>& menu() const { return menu_; }

  struct Match {
    const Route* route = nullptr;
    std::string part;
    std::string allowed;  // With no route: the methods that this path does have.
  };
  Match match(std::string_view method, std::string_view path) const;

 private:
  std::vector<Route> all_;
  std::vector<MenuItem> menu_;
};

// The routes of a club.
const Routes& site_routes();
// Those at the root of a server of many clubs.
const Routes& lobby_routes();

}  // namespace sekundant::web
