#include "front/site/site.h"

#include <iostream>

#include "base/document/parse.h"
#include "base/memory/ceiling.h"
#include "base/text/message.h"
#include "base/text/unicode.h"
#include "engine/odds/effort.h"
#include "front/http/server.h"
#include "front/site/frame/form.h"
#include "front/site/frame/input.h"
#include "front/site/frame/responses.h"
#include "tools/proof/crypto.h"

namespace sekundant::web {
namespace {

std::optional<Language> language_in_query(const http::Request& request) {
  for (const auto& [key, value] : http::decode_form(request.query())) {
    if (key == "lang") return language_from(value);
  }
  return std::nullopt;
}

// The reader's own choice, then the club's, then his browser's.
Language language_for(const http::Request& request, std::optional<Language> of_club, Language otherwise) {
  if (const auto asked = language_in_query(request)) return *asked;
  if (const auto kept = language_from(request.cookie("lang"))) return *kept;
  if (of_club) return *of_club;
  for (const std::string_view entry : split(request.header("accept-language"), ',')) {
    if (const auto known = language_from(trim(entry.substr(0, entry.find(';'))))) return *known;
  }
  return otherwise;
}

constexpr std::string_view session_cookie_prefix = "sekundant_";

bool is_for_api(const http::Request& request) { return request.path().starts_with("/api/"); }

void identify(Visit& visit) {
  if (!claims_link(visit.request)) return;
  visit.link = link_of(visit.club, visit.request);
  if (visit.is_api && !visit.link) throw Problem(message("members.bad_link"), Problem::Kind::no_link);
  if (!visit.is_api && visit.link) visit.session = visit.request.cookie(session_cookie_name(visit.club));
}

bool comes_from_elsewhere(const Visit& visit) {
  const std::string_view site = visit.request.header("sec-fetch-site");
  if (!site.empty()) return site != "same-origin" && site != "none";
  const std::string_view origin = visit.request.header("origin");
  return !origin.empty() && origin != visit.origin() &&
         !origin.ends_with("://" + std::string(visit.request.header("host")));
}

// Returns which of its page's forms was sent.
std::string read_input(Visit& visit, const Route& route) {
  const http::Request& request = visit.request;
  if (route.method == "GET") {
    visit.input = document_of_form(request.query());
    visit.input.take("lang");
  } else if (visit.is_api) {
    if (!trim(request.body).empty()) visit.input = parse_json(request.body, "JSON");
  } else {
    visit.input = document_of_form(request.body);
    const bool has_token =
        proof::sha256(visit.input.take("_token").text()) == proof::sha256(visit.form_token());
    if (comes_from_elsewhere(visit) || (route.endpoint.access != Access::anyone && !has_token))
      throw Denial(403, message("site.foreign_form"));
    return visit.input.take("_form").text();
  }
  return {};
}

int status_of(const Problem& problem) {
  if (const auto* denial = dynamic_cast<const Denial*>(&problem)) return denial->status;
  if (dynamic_cast<const TooLarge*>(&problem) != nullptr) return 422;
  switch (problem.kind) {
    case Problem::Kind::no_link: return 401;
    case Problem::Kind::forbidden: return 403;
    case Problem::Kind::not_found: return 404;
    case Problem::Kind::refused: return 409;
    case Problem::Kind::bad_input: break;
  }
  return 400;
}

http::Response error_json(const Problem& problem, Language language) {
  const Document field = problem.field.empty() ? Document() : Document(problem.field);
  return json_response(Document::table({{"error", problem.text.in(language)}, {"field", field}}));
}

// Nothing unless the request was about some part of a fight.
Html way_back(const http::Request& request) {
  const std::string fight = fight_behind(request);
  if (fight.empty() || request.path() == "/fights/" + fight) return {};
  return link_to("/fights/" + fight, message("site.to_fight"), "button");
}

http::Response refusal_of(Visit& visit, const Problem& problem) {
  const int status = status_of(problem);
  visit.failure.reset();
  const Text title = status == 404 ? message("site.not_found_title") : message("site.refused_title");
  Html onward = status == 401 ? link_to("/enter", message("site.enter"), "button") : way_back(visit.request);
  if (onward.empty()) onward = link_to("/", message("site.to_front"), "button");
  http::Response response =
      visit.is_api ? error_json(problem, visit.language)
                   : page_response(visit, {title, el("", {el("h1", {title}), error_note(problem.text),
                                                          el("p centred", {onward})})});
  response.status = status;
  if (status == 401) response.headers.emplace_back("WWW-Authenticate", "Bearer");
  return response;
}

// A route that needs a link works on what the club itself has stored, which must always open.
std::int64_t memory_for(const Visit& visit, const Route& route) {
  if (visit.is_published() || route.endpoint.access != Access::anyone) return MemoryCeiling::lifted;
  if (!visit.link) return visit.site.options.budget.visitor_bytes;
  return route.lane == Lane::reading ? MemoryCeiling::lifted : visit.site.options.budget.member_bytes;
}

// Runs one step of a route. Memory that runs out came from the input, and so did numbers that overflow
// outside a rule's own formula.
template <typename Step>
auto within_bounds(const Visit& visit, const Route& route, const Step& step) try {
  const MemoryCeiling ceiling(memory_for(visit, route));
  return step();
} catch (const OverCeiling& over) {
  throw TooLarge(over.text());
} catch (const ArithmeticError&) {
  throw Problem(message("operations.arithmetic"));
}

http::Response follow(Visit& visit, const Route& route) {
  club::expect_access(visit.asker(), route.endpoint.access);
  const std::string form = within_bounds(visit, route, [&] { return read_input(visit, route); });
  try {
    return within_bounds(visit, route, [&] { return route.respond(visit); });
  } catch (const Problem& problem) {
    if (!route.form_page || status_of(problem) == 401 || status_of(problem) == 403) throw;
    visit.failure = {form, problem};
    http::Response response =
        within_bounds(visit, route, [&] { return page_response(visit, route.form_page(visit)); });
    response.status = status_of(problem);
    return response;
  }
}

http::Response respond_to(Visit& visit) {
  const http::Request& request = visit.request;
  Routes::Match match = site_routes().match(request.method, request.path());
  visit.part = std::move(match.part);
  visit.is_api = is_for_api(request);
  http::Response response;
  try {
    visit.profile = club::profile(visit.club);
    visit.language = language_for(request, visit.profile.language, visit.site.options.language);
    if (visit.is_published()) visit.language = visit.site.options.language;
    identify(visit);
    if (match.route == nullptr)
      throw match.allowed.empty() ? Denial(404, message("site.not_found"))
                                  : Denial(405, message("site.wrong_method"));
    response = follow(visit, *match.route);
  } catch (const Problem& problem) {
    response = refusal_of(visit, problem);
  }
  if (response.status == 405) response.headers.emplace_back("Allow", match.allowed);
  if (!visit.is_api && language_in_query(request))
    response.headers.emplace_back("Set-Cookie", cookie_header(visit, "lang", code_of(visit.language)));
  return response;
}

Text why_turned_away(int status) {
  const http::Limits limits;
  switch (status) {
    case 400: return message("site.malformed");
    case 408: return message("site.too_slow", limits.request_time.count() / 1000);
    case 413: return message("site.body_too_large", limits.body_bytes >> 20);
    case 429: return message("site.too_often");
    case 431: return message("site.headers_too_large", limits.header_bytes >> 10);
    case 503: return message("site.busy");
    default: return message("site.our_fault");
  }
}

http::Response respond_at_any_fault(Visit& visit) {
  try {
    return secured(respond_to(visit));
  } catch (const std::exception& failure) {
    // The route, and not the address: nothing that a client sent goes into a log.
    const Route* route = site_routes().match(visit.request.method, visit.request.path()).route;
    std::cerr << (route == nullptr ? "?" : route->endpoint.path) + ": " + failure.what() + "\n";
    return turn_away(500, visit.request, visit.site.options.language);
  }
}

}  // namespace

// The API takes no cookie, so no other site can borrow a browser's right to call it.
bool claims_link(const http::Request& request) {
  return is_for_api(request) ? !request.header("authorization").empty()
                             : request.header("cookie").find(session_cookie_prefix) != std::string_view::npos;
}

std::optional<club::Link> link_of(club::Club& club, const http::Request& request) {
  if (!is_for_api(request)) return club::link_by_session(club, request.cookie(session_cookie_name(club)));
  const std::string_view header = request.header("authorization");
  return club::link_by_secret(club, trim(header.substr(header.find(' ') + 1)));
}

http::Response respond(SiteState& site, club::Club& club, const http::Request& request) {
  // One count for all the steps, since the input is held throughout.
  const MemoryCeiling count(MemoryCeiling::lifted);
  Visit visit{site, club, request};
  return respond_at_any_fault(visit);
}

void carry_out(SiteState& site, club::Club& club, const http::Request& request, Run& run) {
  const MemoryCeiling count(MemoryCeiling::lifted);
  Visit visit{site, club, request, &run};
  http::Response response = respond_at_any_fault(visit);
  site.runs.finish(run, std::move(response), visit.session);
}

http::Response turn_away(int status, const http::Request& request, Language language,
                         std::int64_t retry_seconds) {
  language = language_for(request, std::nullopt, language);
  const Text why = why_turned_away(status);
  http::Response response = error_json(Problem(why), language);
  if (!is_for_api(request)) {
    const Html page =
        el("html",
           {el("meta").with("name", "viewport").with("content", "width=device-width, initial-scale=1"),
            el("title", {message("site.refused_title")}),
            el("link").with("rel", "stylesheet").with("href", asset_address("page.css")),
            el("main page", {el("h1", {message("site.refused_title")}), error_note(why), way_back(request)})})
            .with("lang", code_of(language));
    response = {
        status, {{"Content-Type", "text/html; charset=utf-8"}}, "<!doctype html>\n" + page.render(language)};
  }
  response.status = status;
  if (status == 429 || status == 503)
    response.headers.emplace_back("Retry-After", std::to_string(retry_seconds));
  return secured(std::move(response));
}

std::string session_cookie_name(club::Club& club) {
  return std::string(session_cookie_prefix) + club.public_key().substr(0, 8);
}

std::string cookie_header(const Visit& visit, std::string_view name, std::string_view value) {
  return std::string(name) + "=" + std::string(value) +
         "; Path=/; HttpOnly; SameSite=Lax; Max-Age=" + (value.empty() ? "0" : "31536000") +
         (visit.origin().starts_with("https:") ? "; Secure" : "");
}

}  // namespace sekundant::web
