// "New rules", and the builder: its questions, and beside them the rules that the answers make.
#include "tools/builder/builder.h"

#include <algorithm>

#include "base/text/message.h"
#include "base/text/unicode.h"
#include "engine/language/compile.h"
#include "front/site/frame/assets.h"
#include "front/site/screens/all.h"
#include "front/site/screens/first_drafts.h"
#include "front/site/screens/parts.h"
#include "front/site/screens/publishing.h"
#include "front/site/screens/trial.h"
#include "tools/builder/questions.h"
#include "tools/proof/crypto.h"
#include "tools/rule_check/rule_check.h"
#include "tools/rules_page/rules_page.h"
#include "tools/translation/renaming.h"

namespace sekundant::web {
namespace {

using builder::Question;

View new_rules_view(Visit& visit) {
  View view{message("workshop.new_rules"), {}, message("workshop.builder_about")};
  std::vector<Html> games;
  for (const club::Rules& rules : club::rule_sets_by_use(visit.club))
    games.push_back(link_to(address_with_rules("/editor", rules->name), title_of(*rules), "row"));
  view.body.add(page_heading(view.title, link_to("/rules", message("site.rule_sets"))))
      .add(list_row("/builder", message("workshop.builder"), message("workshop.builder_about")))
      .add(list_row("/editor?start=tutorial-1", message("workshop.starter"),
                    message("workshop.starter_about")))
      .add(folded(message("workshop.from_copy"), games))
      .add(section(
          message("workshop.to_read"),
          el("",
             {list_row("/guides/tutorial", message("workshop.tutorial"), message("workshop.tutorial_about")),
              list_row("/guides/recipes", message("workshop.recipes"), message("workshop.recipes_about")),
              list_row("/guides/language", message("workshop.reference"),
                       message("workshop.reference_about"))})));
  return view;
}

Html controls_for(Form& form, const std::vector<Question>& questions, const std::string& prefix);

Html rows_for(Form& form, const Question& question, const std::string& name) {
  const int filled = static_cast<int>(form.value(name).items().size());
  Html list = el("fieldset items",
                 {el("legend", {question.label}), question.hint.empty() ? Html() : quiet(question.hint)});
  for (int index = 0; index < std::min(filled + 1, question.most_rows); ++index) {
    const std::string prefix = name + "." + std::to_string(index);
    const Html parts = el("", {form.removal(prefix, message("site.remove_item")),
                               el("div grid", {controls_for(form, question.parts, prefix + ".")})});
    list.add(index < filled
                 ? el("div item", {parts})
                 : as_spare_item(el("details item", {el("summary", {message("site.add_item")}), parts}), name,
                                 index, question.most_rows));
  }
  return list;
}

Html control_for(Form& form, const Question& question, const std::string& name) {
  Offers offers;
  for (const builder::Option& option : question.options) offers.push_back({option.id, option.label});
  const auto line = [&] {
    return el(question.hint.empty() ? "input" : "input long")
        .with("value", form.value(name).text())
        .with("autocapitalize", "none")
        .with("spellcheck", "false");
  };
  switch (question.kind) {
    case Question::Kind::line: return form.labelled(name, question.label, line(), question.hint);
    case Question::Kind::number:
      return form.labelled(name, question.label, line().with("inputmode", "numeric"), question.hint);
    case Question::Kind::lines:
      return form.labelled(name, question.label,
                           el("textarea long", {form.value(name).text()}).with("rows", 4), question.hint);
    case Question::Kind::choice: return form.select(name, question.label, offers, question.hint);
    case Question::Kind::tick: return form.checkbox(name, question.label, question.hint);
    case Question::Kind::rows: break;
  }
  return rows_for(form, question, name);
}

// The script hides those that are not asked.
Html controls_for(Form& form, const std::vector<Question>& questions, const std::string& prefix) {
  Html controls;
  for (const Question& question : questions) {
    const Document answers =
        Document::list({question.condition_answers.begin(), question.condition_answers.end()});
    controls.add(control_for(form, question, prefix + question.id)
                     .with_if(!question.condition.empty(), "data-after", question.condition)
                     .with_if(!question.condition.empty(), "data-answers", answers.json()));
  }
  return controls;
}

// One who changes his answers and keeps the title means the same game.
std::optional<std::string> own_rules_titled(Visit& visit, const std::string& title) {
  for (const std::string& name : club::own_rule_names(visit.club)) {
    if (title_of(*club::find_rules(visit.club, name)).in(visit.language) == title) return name;
  }
  return std::nullopt;
}

std::string new_name_for(Visit& visit, const std::string& title) {
  const std::string name = replace_all(name_from(without_capital(title)), "_", "-");
  const bool is_fit = !name.empty() && count_characters(name) < 60;
  return free_rules_name(visit, is_fit ? name : message("workshop.first_name").in(visit.language));
}

// Both buttons send the text itself, so what is published is what was shown. Each sends as its `base` the
// text that the user has agreed to replace.
Html publish_or_edit_form(Visit& visit, const builder::BuiltRules& built) {
  const auto replaced = visit.is_keeper() ? own_rules_titled(visit, built.title) : std::nullopt;
  const Html publish =
      named_button(replaced ? message("workshop.replace_rules", built.title) : publishing_label(visit),
                   "base", proof::sha256(replaced ? club::own_source(visit.club, *replaced).value() : ""), "")
          .with("formaction", "/editor/publish");
  Form form(visit, "/editor");
  return form.finish(
      {form.hidden("name", replaced ? *replaced : new_name_for(visit, built.title)),
       form.hidden("source", built.source), form.hidden("start", "builder"),
       el("p buttons",
          {visit.is_keeper() ? publish : Html(),
           named_button(message("workshop.open_in_editor"), "base", proof::sha256(""), "second")}),
       replaced ? quiet(message("workshop.replace_rules_about")) : Html(), who_publishes(visit)});
}

struct BuilderResult {
  club::Rules rules;
  Html findings;
};

Html summary_link(const Text& words, std::string_view classes) {
  return link_to("#findings", words, classes);
}

BuilderResult result_of(Visit& visit) try {
  const Effort effort = site_effort(visit);
  const builder::BuiltRules built = builder::build_rules(visit.input["answers"], visit.language);
  const Review review = review_rules(compile_rules({"built.rules", built.source}), visit.club.today(),
                                     [&] { effort.report({}); });
  const club::Rules rules = review.compilation.program_or_throw();
  fit_sample(visit, *rules);
  const Trial trial = try_sample(visit, rules, effort);
  Html notes;
  for (const Text& note : built.notes) notes.add(el("p panel", {note}));
  for (const Text& warning : review.trials.warnings)
    notes.add(html_of({page::listing(warning)}, visit.language));
  const Html texts = el(
      "",
      {folded(message("workshop.players_page"),
              {html_of(rulebook_page(rules, visit.language, RulebookDepth::summary).blocks, visit.language)}),
       folded(message("workshop.source"), {el("pre wrapped", {built.source})})});
  return {rules, el("", {summary_link(trial.glance, "glance"),
                         section(message("workshop.your_rules"),
                                 el("", {notes, texts, publish_or_edit_form(visit, built)})),
                         trial.sections})};
} catch (const Denial&) {
  throw;
} catch (const Problem& problem) {
  return {nullptr, el("", {summary_link(problem.text, "glance refused"),
                           el("p error", {problem.text}).with("data-field", "answers." + problem.field)})};
}

View builder_view(Visit& visit, BuilderResult result) {
  Form form(visit, "/builder", visit.input);
  std::vector<Html> content;
  for (const builder::Section& part : builder::sections())
    content.push_back(folded(part.title, {controls_for(form, part.questions, "answers.")}, content.empty()));
  content.push_back(sample_fields(form, result.rules.get()));
  content.push_back(
      el("p buttons", {button(message("workshop.check")).with("formaction", "/builder#findings"),
                       button(message("workshop.start_afresh"), "plain scripted")
                           .with("id", "discard")
                           .with("data-question", message("workshop.discard_question"))}));
  View view{message("workshop.builder"), {}, message("workshop.builder_about")};
  view.body.add(trial_assets())
      .add(script_tag("builder.js"))
      .add(page_heading(view.title, link_to("/new-rules", message("workshop.new_rules"))))
      .add(quiet(message("workshop.builder_how")))
      .add(el("p panel", {message("workshop.answers_elsewhere")})
               .with("id", "answers-elsewhere")
               .with("hidden", ""))
      .add(el("div editor builder", {form.finish(content).with("id", "draft"),
                                     el("div", {std::move(result.findings)}).with("id", "findings")}));
  return view;
}

}  // namespace

void add_builder(Routes& routes) {
  const PageMaker unbuilt = [](Visit& visit) {
    if (visit.input["answers"].is_null()) visit.input.set("answers", builder::first_answers(visit.language));
    return builder_view(visit, {});
  };
  routes.page("/new-rules", new_rules_view);
  routes.page("/builder", unbuilt);
  routes.answer_page(
      "/builder", Lane::odds, [](Visit& visit) { return builder_view(visit, result_of(visit)); }, unbuilt);
}

}  // namespace sekundant::web
