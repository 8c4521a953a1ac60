// Rules that come in a link or a file. Anyone may have written them, so they are only shown until the user
// keeps them.
#include "base/text/message.h"
#include "base/text/unicode.h"
#include "front/site/frame/input.h"
#include "front/site/frame/operations.h"
#include "front/site/frame/question.h"
#include "front/site/frame/responses.h"
#include "front/site/screens/first_drafts.h"
#include "front/site/screens/parts.h"
#include "front/site/screens/rule_sets.h"
#include "front/studio/opened_file.h"
#include "front/studio/screens.h"
#include "tools/operations/drafts.h"
#include "tools/proof/crypto.h"
#include "tools/rules_page/rules_page.h"

namespace sekundant::studio {
namespace {

using namespace web;

const std::string opening_path = "/opened-rules";

// The question that came with the rules, about the name that they have here.
std::string onward_address(Visit visit, const std::string& name) {
  const http::Request next{.target = visit.text("next")};
  if (!next.path().starts_with("/practice") && !next.path().starts_with("/tools")) return rules_address(name);
  visit.input = document_of_form(next.query());
  unpack_question(visit);
  const std::string address = question_address(visit, next.path(), visit.input.set("rules", name));
  return address.empty() ? rules_address(name) : address;
}

std::optional<std::string> name_if_kept(Visit& visit) {
  for (const std::string& name : club::own_rule_names(visit.club)) {
    if (club::own_source(visit.club, name) == visit.text("source")) return name;
  }
  return std::nullopt;
}

// The name is one that nothing has, so keeping them replaces nothing.
View offer_view(Visit& visit) {
  const std::string name = free_rules_name(visit, visit.text("name"));
  OwnRequest draft(visit, "POST /check", Document(visit.input).set("name", name));
  const club::Rules rules = ops::compile_draft(draft.asked).program;
  const std::string& source = visit.text("source");
  Form form(visit, "/opened-rules/keep");
  View view{rules ? title_of(*rules) : Text(name)};
  view.body.add(page_heading(view.title, link_to("/rules", message("site.rule_sets"))));
  view.body.add(
      el("div panel",
         {form.finish(
             {el("p", {message(rules ? "studio.rules_came" : "studio.rules_have_errors")}),
              form.hidden("name", name), form.hidden("source", source),
              form.hidden("next", visit.text("next")), form.hidden("base", proof::sha256("")),
              // The editor keeps a draft under its start, and must not take this text for another draft.
              form.hidden("start", "opened" + proof::sha256(source).substr(0, 8)),
              el("p buttons",
                 {rules ? button(message("studio.keep_rules")) : Html(),
                  button(message("workshop.open_in_editor"), "second").with("formaction", "/editor")})})}));
  if (rules) view.body.add(html_of(rulebook_page(rules, visit.language).blocks, visit.language));
  return view;
}

http::Response offer_rules(Visit& visit) {
  if (const auto kept = name_if_kept(visit)) return redirect(onward_address(visit, *kept));
  visit.address = question_address(visit, opening_path, visit.input);
  return page_response(visit, offer_view(visit));
}

http::Response rules_from_link(Visit& visit) {
  if (!visit.has("q")) return redirect("/rules");
  unpack_question(visit);
  return offer_rules(visit);
}

http::Response rules_from_file(Visit& visit) {
  const std::string source = opened_text(visit);
  // A phone saves "duel.rules" again as "duel (1).rules.txt".
  const std::string& file = visit.text("file");
  const std::string stem(trim(file.substr(0, file.find_first_of(".(/\\"))));
  const std::string name = stem.empty() ? message("workshop.first_name").in(visit.language) : stem;
  visit.input = Document::table({{"name", name}, {"source", source}});
  return offer_rules(visit);
}

http::Response keep_rules(Visit& visit) {
  const std::string onward = onward_address(visit, visit.text("name"));
  perform(visit, club::action_at("POST /editor/publish"), visit.input);
  return redirect(onward);
}

}  // namespace

void add_opened_rules(web::Routes& routes) {
  routes.add({"GET", {opening_path}, Lane::playing, rules_from_link});
  routes.add(upload_route(opening_path, Lane::playing, rules_from_file, rule_sets_view));
  routes.add({"POST", {"/opened-rules/keep"}, Lane::changing, keep_rules, offer_view});
}

}  // namespace sekundant::studio
