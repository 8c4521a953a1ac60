// A proof is checked as `verify` checks it, on a page that its club does not control.
#include "base/document/parse.h"
#include "base/text/message.h"
#include "front/site/frame/operations.h"
#include "front/site/frame/responses.h"
#include "front/site/screens/parts.h"
#include "front/studio/opened_file.h"
#include "front/studio/screens.h"
#include "tools/proof/opening.h"

namespace sekundant::studio {
namespace {

using namespace web;

View verifier_view(Visit& visit, Html verdict) {
  Form form(visit, "/verify", visit.input);
  const bool expects = visit.has("key") || visit.has("commitment");
  return {message("studio.verifier"),
          el("", {page_heading(message("studio.verifier")),
                  verdict.empty() ? quiet(message("studio.verifier_about")) : std::move(verdict),
                  form.finish_with_upload(
                      {form.upload("file", message("verify.heading"), message("studio.proof_hint")),
                       folded(message("studio.expected"),
                              {form.text("key", message("keeper.flag.key")),
                               form.text("commitment", message("keeper.flag.commitment"))},
                              expects),
                       button(message("verify.button"))})})};
}

Document opened_proof(const Visit& visit) {
  const std::string text = opened_text(visit, largest_proof);
  try {
    return parse_json(text, visit.text("file"));
  } catch (const Problem& problem) {
    throw Problem(message("studio.unreadable_proof") + " " + problem.text);
  }
}

Html verdict_on(Visit& visit) {
  const std::string& name = visit.text("file");
  Document input = Document::table({{"proof", opened_proof(visit)}});
  for (const char* expected : {"key", "commitment"}) {
    if (visit.has(expected)) input.set(expected, visit.text(expected));
  }
  const auto headline = [&](const Text& words, page::Style style) {
    return html_of({page::paragraph(page::styled(name + ": " + words, style), "outcome")}, visit.language);
  };
  try {
    const Report report = page_from(visit, "POST /verify", input);
    return el("div", {headline(message("studio.proof_holds"), page::Style::good),
                      html_of(report.page.blocks, visit.language)})
        .with("data-verdict", "passed");
  } catch (const proof::NewerLanguage&) {
    throw;
  } catch (const Problem& problem) {
    // What is no proof at all has not been shown false.
    if (problem.is_about_input()) throw;
    return el("div", {headline(message("verify.failed"), page::Style::bad), error_note(problem.text)})
        .with("data-verdict", "failed");
  }
}

}  // namespace

void add_verifier(web::Routes& routes) {
  const PageMaker blank = [](Visit& visit) { return verifier_view(visit, {}); };
  routes.page("/verify", blank);
  routes.add(upload_route(
      "/verify", Lane::odds,
      [](Visit& visit) { return page_response(visit, verifier_view(visit, verdict_on(visit))); }, blank));
}

}  // namespace sekundant::studio
