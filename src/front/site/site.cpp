#include "front/site/site.h"

#include <iostream>

#include "base/document/parse.h"
#include "base/memory/ceiling.h"
#include "base/text/message.h"
#include "base/text/unicode.h"
#include "engine/odds/effort.h"
#include "front/site/frame/cookies.h"
#include "front/site/frame/input.h"
#include "front/site/frame/reader_language.h"
#include "front/site/frame/responses.h"
#include "tools/proof/crypto.h"

namespace sekundant::web {
namespace {

void identify(Visit& visit) {
  visit.link = visit.site.options.owner;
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
    return {};
  }
  if (route.endpoint.takes_upload) {
    visit.input = document_of_parts(request, visit.upload);
  } else if (!visit.is_api) {
    visit.input = document_of_form(request.body);
  } else if (!trim(request.body).empty()) {
    visit.input = parse_json(request.body, "JSON");
  }
  if (!visit.is_api) {
    const bool has_token =
        proof::sha256(visit.input.take("_token").text()) == proof::sha256(visit.form_token());
    if (comes_from_elsewhere(visit) || (route.endpoint.access != Access::anyone && !has_token))
      throw Denial(403, message("site.foreign_form"));
    return visit.input.take("_form").text();
  }
  return {};
}

// What a club has stored must always open, so a member has no ceiling when he reads, or uses a route that
// needs a link. On a host's server anyone may become a keeper, so there he has one all the same.
std::int64_t memory_for(const Visit& visit, const Route& route) {
  const Budget& budget = visit.site.options.budget;
  const std::int64_t for_stored =
      visit.club.tenancy() == nullptr ? MemoryCeiling::lifted : budget.member_bytes;
  if (visit.is_studio()) return budget.member_bytes;
  if (visit.is_published() || (visit.is_member() && route.endpoint.access != Access::anyone))
    return for_stored;
  if (!visit.is_member()) return budget.visitor_bytes;
  return route.lane == Lane::reading ? for_stored : budget.member_bytes;
}

// Runs one step of a route under its memory ceiling. Running out of memory, and an overflow outside a rule's
// formula, are blamed on the input. On a host's server the details of a damaged file are not shown.
template <typename Step>
auto within_memory(const Visit& visit, const Route& route, const Step& step) try {
  const MemoryCeiling ceiling(memory_for(visit, route));
  return step();
} catch (const Problem& problem) {
  if (problem.kind != Problem::Kind::damaged || !visit.site.options.is_hosted) throw;
  throw Problem(message("hosting.club_is_damaged"), Problem::Kind::refused);
} catch (const OverCeiling& over) {
  throw TooLarge(over.text());
} catch (const std::bad_alloc&) {
  throw Denial(503, message("cli.out_of_memory"));
} catch (const ArithmeticError&) {
  throw Problem(message("operations.arithmetic"));
}

http::Response run_route(Visit& visit, const Route& route) {
  const auto refusal = club::refusal_to(visit.club, visit.asker(), route.endpoint.exemption);
  // A newcomer's first page is that of his applications.
  if (refusal && route.endpoint.path == "/" && visit.link && club::why_closed(visit.club).empty())
    return redirect("/applications");
  if (refusal && !visit.is_published()) throw Problem(*refusal);
  club::expect_access(visit.asker(), route.endpoint.access);
  const std::string form = within_memory(visit, route, [&] { return read_input(visit, route); });
  try {
    return within_memory(visit, route, [&] { return route.respond(visit); });
  } catch (const Problem& problem) {
    // A refusal that names a field, such as an invitation, can be mended in the form.
    const bool is_denied = status_of(problem) == 401 || status_of(problem) == 403;
    if (!route.form_page || (is_denied && problem.field.empty())) throw;
    visit.failure = {form, problem};
    http::Response response =
        within_memory(visit, route, [&] { return page_response(visit, route.form_page(visit)); });
    response.status = status_of(problem);
    return response;
  }
}

http::Response respond_to(Visit& visit) {
  const http::Request& request = visit.request;
  Routes::Match match = visit.routes().match(request.method, request.path());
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
    response = run_route(visit, *match.route);
  } catch (const Problem& problem) {
    response = refusal_of(visit, problem);
  }
  // At a reload the studio cannot send a form again, so it opens this address instead.
  if (visit.is_studio() && !visit.address.empty())
    response.headers.emplace_back("Content-Location", visit.address);
  if (response.status == 405) response.headers.emplace_back("Allow", match.allowed);
  if (!visit.is_api && language_in_query(request))
    response.headers.emplace_back("Set-Cookie", cookie_header(visit, "lang", code_of(visit.language)));
  return response;
}

http::Response respond_without_throwing(Visit& visit) {
  try {
    return secured(respond_to(visit));
  } catch (const std::exception& failure) {
    // The route, and not the address: nothing that a client sent goes into a log.
    const Route* route = visit.routes().match(visit.request.method, visit.request.path()).route;
    std::cerr << (route == nullptr ? "?" : route->endpoint.path) + ": " + failure.what() + "\n";
    return turn_away(500, message("site.our_fault"), visit.request, visit.site.options.language);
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
  // The steps' ceilings share this one count of bytes, since the input is held throughout.
  const MemoryCeiling count(MemoryCeiling::lifted);
  Visit visit{site, club, request};
  return respond_without_throwing(visit);
}

void respond_to_run(SiteState& site, club::Club& club, const http::Request& request, Run& run) {
  const MemoryCeiling count(MemoryCeiling::lifted);
  Visit visit{site, club, request, &run};
  http::Response response = respond_without_throwing(visit);
  site.runs.finish(run, std::move(response), visit.session);
}

}  // namespace sekundant::web
