#include "front/site/frame/routes.h"

#include "front/site/frame/operations.h"
#include "front/site/frame/responses.h"

namespace sekundant::web {
namespace {

std::optional<std::string> part_in(std::string_view pattern, std::string_view path) {
  const std::size_t open = pattern.find('{');
  if (open == pattern.npos) return pattern == path ? std::optional("") : std::nullopt;
  const std::string_view after = pattern.substr(pattern.find('}') + 1);
  if (path.size() <= open + after.size() || !path.starts_with(pattern.substr(0, open)) ||
      !path.ends_with(after))
    return std::nullopt;
  const std::string_view part = path.substr(open, path.size() - open - after.size());
  const bool fits = pattern.substr(open).starts_with("{id}")
                        ? part.size() <= 15 && part.find_first_not_of("0123456789") == part.npos
                        : part.find('/') == part.npos;
  return fits ? std::optional(http::percent_decoded(part)) : std::nullopt;
}

}  // namespace

bool is_for_api(const http::Request& request) { return request.path().starts_with("/api/"); }

Lane lane_of(ops::Cost cost) {
  switch (cost) {
    case ops::Cost::reading: return Lane::reading;
    case ops::Cost::changing: return Lane::changing;
    case ops::Cost::playing: return Lane::playing;
    case ops::Cost::odds: break;
  }
  return Lane::odds;
}

Endpoint endpoint_of(const club::Action& action, std::string_view root) {
  const ops::Signature& signature = action.signature;
  return {std::string(root) + signature.path(), signature.access, action.exemption, signature.takes_upload(),
          &action};
}

Sender then_to(const std::string& address) {
  return [address](Visit& visit, const club::Action& action) {
    send_form(visit, action);
    return Done{address};
  };
}

Sender then_to_path_id(std::string (*address_of)(std::int64_t id)) {
  return [address_of](Visit& visit, const club::Action& action) {
    send_form(visit, action);
    return Done{address_of(visit.id())};
  };
}

Sender then_to_reply_id(std::string (*address_of)(std::int64_t id)) {
  return [address_of](Visit& visit, const club::Action& action) {
    return Done{address_of(send_form(visit, action)["id"].whole())};
  };
}

Responder as_page(const PageMaker& make) {
  return [make](Visit& visit) { return page_response(visit, make(visit)); };
}

void Routes::page(const std::string& path, const PageMaker& make, Access access, Lane lane) {
  add({"GET", {path, access}, lane, as_page(make)});
}

void Routes::page(const std::string& path, const PageMaker& make, Access access, Exemption exemption) {
  page(path, make, access);
  all_.back().endpoint.exemption = exemption;
}

void Routes::answer_page(const std::string& path, Lane lane, const PageMaker& make,
                         const PageMaker& form_page) {
  add({"POST", {path}, lane, as_page(make), form_page});
}

void Routes::form(std::string_view route, const Sender& send, const PageMaker& form_page) {
  const club::Action& action = club::action_at(route);
  const auto respond = [send, &action](Visit& visit) {
    const Done done = send(visit, action);
    http::Response response = done.view ? page_response(visit, *done.view) : redirect(done.next);
    if (!done.cookie.empty()) response.headers.emplace_back("Set-Cookie", done.cookie);
    return response;
  };
  add({"POST", endpoint_of(action), lane_of(action.signature.cost), respond, form_page});
}

Routes::Match Routes::match(std::string_view method, std::string_view path) const {
  // An address that was copied from the published site ends so.
  if (path.ends_with("/index.html")) path.remove_suffix(std::string_view("index.html").size());
  if (path.size() > 1 && path.ends_with('/')) path.remove_suffix(1);
  Match found;
  for (const Route& route : all_) {
    auto part = part_in(route.endpoint.path, path);
    if (!part) continue;
    if (route.method == (method == "HEAD" ? "GET" : method)) return {&route, std::move(*part)};
    found.allowed += (found.allowed.empty() ? "" : ", ") + route.method;
  }
  return found;
}

}  // namespace sekundant::web
