#include "front/site/refusals.h"

#include "base/text/message.h"
#include "engine/odds/effort.h"
#include "front/site/frame/assets.h"
#include "front/site/frame/form.h"
#include "front/site/frame/reader_language.h"
#include "front/site/frame/responses.h"
#include "front/site/frame/routes.h"

namespace sekundant::web {
namespace {

http::Response error_json(const Problem& problem, Language language) {
  const Document field = problem.field.empty() ? Document() : Document(problem.field);
  return json_response(Document::table({{"error", problem.text.in(language)}, {"field", field}}));
}

// Nothing unless the request was about some part of a fight.
Html link_to_fight(const http::Request& request) {
  const std::string fight = fight_behind(request);
  if (fight.empty() || request.path() == "/fights/" + fight) return {};
  return link_to("/fights/" + fight, message("site.to_fight"), "button");
}

Html next_step_link(Visit& visit, int status) {
  if (status == 401) return link_to("/enter", message("site.enter"), "button");
  if (!club::why_closed(visit.club).empty())
    return visit.is_keeper() ? link_to("/backup", message("leaving.title"), "button") : Html();
  if (status == 403 && visit.link && !visit.is_member())
    return link_to("/applications", message("joining.applications"), "button");
  const Html back = link_to_fight(visit.request);
  return back.empty() ? link_to("/", message("site.to_front"), "button") : back;
}

}  // namespace

int status_of(const Problem& problem) {
  if (const auto* denial = dynamic_cast<const Denial*>(&problem)) return denial->status;
  if (dynamic_cast<const TooLarge*>(&problem) != nullptr) return 422;
  switch (problem.kind) {
    case Problem::Kind::no_link: return 401;
    case Problem::Kind::forbidden: return 403;
    case Problem::Kind::not_found: return 404;
    case Problem::Kind::damaged:
    case Problem::Kind::refused: return 409;
    case Problem::Kind::bad_input: break;
  }
  return 400;
}

http::Response refusal_of(Visit& visit, const Problem& problem) {
  const int status = status_of(problem);
  visit.failure.reset();
  const Text title =
      status == 404 ? message("site.not_found_title")
                    : message(status == 401 || status == 403 ? "site.denied_title" : "site.refused_title");
  http::Response response =
      visit.is_api
          ? error_json(problem, visit.language)
          : page_response(visit, {title, el("", {el("h1", {title}), error_note(problem.text),
                                                 el("p centred", {next_step_link(visit, status)})})});
  response.status = status;
  if (status == 401) response.headers.emplace_back("WWW-Authenticate", "Bearer");
  return response;
}

http::Response turn_away(int status, const Text& why, const http::Request& request, Language language,
                         std::int64_t retry_seconds) {
  language = language_for(request, std::nullopt, language);
  http::Response response = error_json(Problem(why), language);
  if (!is_for_api(request)) {
    const Html page =
        el("html",
           {el("meta").with("name", "viewport").with("content", "width=device-width, initial-scale=1"),
            el("title", {message("site.refused_title")}), stylesheet_tag("page.css"),
            el("main page",
               {el("h1", {message("site.refused_title")}), error_note(why), link_to_fight(request)})})
            .with("lang", code_of(language));
    response = html_response(page, language);
  }
  response.status = status;
  if (status == 429 || status == 503)
    response.headers.emplace_back("Retry-After", std::to_string(retry_seconds));
  return secured(std::move(response));
}

}  // namespace sekundant::web
