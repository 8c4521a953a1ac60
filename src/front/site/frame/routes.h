// The table of what the site answers. Each file of pages/ adds its own rows, and pages/all.cpp lists them.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "front/site/frame/visit.h"

namespace sekundant::web {

inline constexpr std::string_view api_root = "/api/v1";

// `player` is anyone with a link. Whether the character is his own is for the operation to check.
enum class Access : std::uint8_t { anyone, player, keeper };

// Each has threads and a queue of its own, so that one kind of work never waits for another. A form in
// the last is answered as runs.h describes.
enum class Lane : std::uint8_t { reading, changing, playing, odds, runs };

struct Parameter {
  std::string name;
  // A JSON type, or the name of a schema in assets/site/schemas.json; "[]" after it for a list.
  std::string type;
  std::string about;
  bool is_required = false;
};

struct Endpoint {
  std::string path;  // It may hold one {id}, which is a number, or one {name}.
  Access access = Access::anyone;
  // The rest is the API's description. Input that it does not list is refused, unless there is a `body`.
  std::string summary;
  std::vector<Parameter> parameters;
  std::string returns;  // A schema's name.
  std::string body;     // A schema whose keys are taken besides the parameters.
};

// What an action gives: JSON to a program, and to a browser the next address or else a page.
struct Done {
  Document json;
  std::string next;
  std::optional<View> view;
};

using PageMaker = std::function<View(Visit&)>;
using Responder = std::function<http::Response(Visit&)>;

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
  // A form that changes nothing, and is answered with a page.
  void answer_page(const std::string& path, Lane lane, const PageMaker& make, const PageMaker& form_page);
  // Under /api/v1, and changing nothing: by GET, or by POST where the input is a document.
  void query(Endpoint endpoint, const std::function<Document(Visit&)>& answer, Lane lane = Lane::reading);
  void calculation(Endpoint endpoint, Lane lane, const std::function<Document(Visit&)>& answer);
  // A change, by POST: both as a form at its path and as JSON under /api/v1.
  void action(Endpoint endpoint, const std::function<Done(Visit&)>& act, const PageMaker& form_page);
  void add(Route route) { all_.push_back(std::move(route)); }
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

const Routes& site_routes();

}  // namespace sekundant::web
