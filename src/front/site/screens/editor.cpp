// The rule editor: a rule file, what `check` finds in it, and a sample fight with its odds.
#include <algorithm>
#include <array>

#include "base/text/message.h"
#include "base/text/moment.h"
#include "base/text/unicode.h"
#include "front/site/frame/assets.h"
#include "front/site/frame/budget.h"
#include "front/site/frame/operations.h"
#include "front/site/screens/all.h"
#include "front/site/screens/choosers.h"
#include "front/site/screens/editor_aids.h"
#include "front/site/screens/first_drafts.h"
#include "front/site/screens/own_files.h"
#include "front/site/screens/parts.h"
#include "front/site/screens/publishing.h"
#include "front/site/screens/trial.h"
#include "tools/operations/drafts.h"
#include "tools/rule_check/rewrite.h"
#include "tools/rule_check/rule_check.h"

namespace sekundant::web {
namespace {

// They say what a draft began from. editor.js has the same list.
constexpr std::array draft_origin_keys{"rules", "earlier", "start", "original"};

Review review_of(Visit& visit) {
  OwnRequest draft(visit, "POST /check", visit.input);
  return ops::review(draft.asked, ops::compile_draft(draft.asked));
}

// The script puts these on their lines.
Html marks_of(const Review& review) {
  constexpr int most_marks = 50;
  Html marks;
  int count = 0;
  const auto mark = [&](Span span, const Text& text, bool is_error) {
    if (span.file != 0 || ++count > most_marks) return;
    marks.add(el("span mark", {text})
                  .with("hidden", "")
                  .with("data-level", is_error ? "error" : "warning")
                  .with("data-line", position_of(review.compilation.sources, span).line));
  };
  for (const Diagnostic& diagnostic : review.compilation.diagnostics)
    mark(diagnostic.span, diagnostic.text, diagnostic.level == Diagnostic::Level::error);
  for (const ExampleResult& example : review.examples) {
    if (!example.passed()) mark(example.span, failure_of(review, example), true);
  }
  return marks;
}

// A shipped game may stall on odd sheets, and whoever copies it has not caused that.
Html take_inherited_warnings(Visit& visit, Review& review) {
  std::vector<Text>& warnings = review.trials.warnings;
  const std::string& base = visit.text("rules");
  if (warnings.empty() || review.trials.always_faults || base.empty() || club::own_source(visit.club, base))
    return {};
  const auto first_line = [&](const Text& text) {
    return std::string(split(text.in(visit.language), '\n').front());
  };
  const std::vector<Text> original = try_out(club::find_rules(visit.club, base)).warnings;
  std::vector<page::Block> inherited;
  std::erase_if(warnings, [&](const Text& warning) {
    const bool is_inherited = std::ranges::count(original, first_line(warning), first_line) > 0;
    if (is_inherited) inherited.push_back(page::listing(warning));
    return is_inherited;
  });
  return inherited.empty() ? Html()
                           : folded(message("revisions.inherited"), {html_of(inherited, visit.language)});
}

Html offer_to_update(const Review& review) {
  if (std::ranges::all_of(review.examples, &ExampleResult::passed)) return {};
  return el("", {quiet(message("revisions.update_examples_about")),
                 named_button(message("revisions.update_examples"), "update_examples", "true", "second")
                     .with("form", "draft")
                     .with("formaction", "/editor#findings")});
}

Html introduction(Visit& visit) {
  if (const std::optional<club::EarlierText> earlier = earlier_text(visit))
    return el("p panel",
              {message("revisions.earlier_about", moment_in_words(earlier->until, visit.profile.time_zone))});
  if (!visit.has("rules")) return {};
  const club::Rules base = chosen_rules(visit);
  const bool is_translated = !club::own_source(visit.club, base->name) &&
                             visit.language != base->written_in && !visit.is_set("original");
  return el("",
            {rules_picker(visit, "/editor", *base),
             is_translated ? el("p", {link_to(address_with_rules("/editor", base->name) + "&original=true",
                                              message("workshop.open_original"))})
                           : Html()});
}

Html draft_form(Visit& visit, const Program* program) {
  Form form(visit, "/editor", visit.input);
  const Html publish =
      visit.is_keeper()
          ? button(publishing_label(visit), "second publishes").with("formaction", "/editor/publish")
          : Html();
  const Html discard = button(message("workshop.discard"), "plain scripted")
                           .with("id", "discard")
                           .with("data-question", message("workshop.discard_question"));
  Html origin;
  for (const char* name : draft_origin_keys) origin.add(form.hidden(name, visit.text(name)));
  origin.add(form.hidden("base", visit.text("base")));
  return form
      .finish({publishing_question(visit, form), origin,
               el("p panel", {message("revisions.draft_restored")}).with("id", "restored").with("hidden", ""),
               form.text("name", message("workshop.name"), message("workshop.name_hint")),
               el("div source", {typing_aids(), form.area("source", message("workshop.source"), {}, 24)}),
               recipe_buttons(), sample_fields(form, program),
               el("p buttons", {button(message("workshop.check")).with("formaction", "/editor#findings"),
                                publish, save_button(visit, ".rules"), discard}),
               who_publishes(visit)})
      .with("id", "draft");
}

View editor_view(Visit& visit, const Program* program, Html findings) {
  View view{message("workshop.editor"), {}, message("workshop.editor_about")};
  view.body.add(stylesheet_tag("codemirror.css")).add(trial_assets());
  for (const char* script : {"codemirror.js", "editor.js", "typing.js"}) view.body.add(script_tag(script));
  view.body.add(page_heading(view.title, link_to("/new-rules", message("workshop.new_rules"))))
      .add(quiet(view.description));
  view.body.add(el("p choices", {link_to("/guides/tutorial", message("workshop.tutorial")),
                                 link_to("/guides/language", message("workshop.reference"))}));
  view.body.add(introduction(visit));
  // The script finds the draft by where it began.
  http::Pairs origin;
  for (const char* name : draft_origin_keys) {
    if (visit.has(name)) origin.emplace_back(name, visit.text(name));
  }
  visit.address = "/editor?" + http::encode_form(origin);
  view.body.add(el("div editor",
                   {draft_form(visit, program), el("div", {std::move(findings)}).with("id", "findings")}));
  return view;
}

// The script asks for the findings, and the sample's fighters come with those.
View unchecked_view(Visit& visit) {
  if (visit.input["source"].is_null()) {
    const Document draft = first_draft(visit);
    for (const auto& [key, value] : draft.members()) visit.input.set(key, value);
  }
  return editor_view(visit, nullptr, {});
}

View checked_view(Visit& visit) {
  const Effort effort = site_effort(visit);
  if (visit.is_set("update_examples")) visit.input.set("source", with_examples_updated(review_of(visit)));
  Review review = review_of(visit);
  const Html inherited = take_inherited_warnings(visit, review);
  Html found = el("", {marks_of(review), section(message("workshop.findings"),
                                                 el("", {html_of(review_blocks(review), visit.language),
                                                         offer_to_update(review), inherited}))});
  const club::Rules& rules = review.compilation.program;
  if (rules) {
    fit_sample(visit, *rules);
    found.add(try_sample(visit, rules, effort).sections);
  }
  return editor_view(visit, rules.get(), std::move(found));
}

}  // namespace

void add_editor(Routes& routes) {
  routes.page("/editor", unchecked_view);
  routes.answer_page("/editor", Lane::odds, checked_view, unchecked_view);
  routes.form("POST /editor/publish", publish_draft, unchecked_view);
}

}  // namespace sekundant::web
