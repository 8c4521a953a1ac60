#include "front/site/screens/tool_questions.h"

#include <algorithm>

#include "base/text/message.h"
#include "base/typed/typed.h"
#include "front/site/screens/parts.h"
#include "tools/design/measure.h"
#include "tools/design/variable.h"

namespace sekundant::web {
namespace {

// An example goes in the hint, since a placeholder would be taken for the default.
Text such_as(const Text& example) { return message("workshop.such_as", example); }

Html range_fields(Form& form, const std::string& prefix, const Offers& offers) {
  return el("", {form.select(prefix + ".what", message("workshop.vary"), offers),
                 el("div grid range", {form.text(prefix + ".from", message("workshop.from")),
                                       form.text(prefix + ".to", message("workshop.to")),
                                       form.text(prefix + ".by", message("workshop.by"))}),
                 form.text(prefix + ".list", message("workshop.list"), message("workshop.list_hint"))});
}

// "Boss.health=40..200:10"
std::string typed_variable(const Document& boxes, const std::string& prefix,
                           const std::vector<Variation>& all) {
  const auto place = [&](const char* box) { return input_at(prefix + "." + box); };
  const auto chosen = std::ranges::find(all, boxes["what"].text(), &Variation::id);
  if (chosen == all.end()) throw place("what").problem(message("workshop.choose_again"));
  const bool has_range = chosen->is_number && !(is_blank(boxes["from"]) && is_blank(boxes["to"]));
  const bool has_list = !is_blank(boxes["list"]);
  if (has_range && has_list) throw place("list").problem(message("workshop.range_or_list"));
  if (!has_range && !has_list && chosen->needs_values)
    throw place(chosen->is_number ? "from" : "list").problem(message("workshop.needs_values"));
  if (!has_range) return chosen->id + "=" + boxes["list"].text();
  const auto number = [&](const char* box) {
    if (is_blank(boxes[box])) throw place(box).problem(message("input.missing"));
    return place(box).blame([&] { return typed_number(boxes[box].text()); });
  };
  const Number from = number("from");
  const Number to = number("to");
  if (to < from) throw place("to").problem(message("workshop.backward_range"));
  return chosen->id + "=" + from.to_string() + ".." + to.to_string() +
         (is_blank(boxes["by"]) ? "" : ":" + number("by").to_string());
}

struct RollBox {
  std::string parameter;
  Text label;
  Text hint;
};

// The parameter of its first box is also its name, as the form's `tool`.
struct RollQuestion {
  Text title;
  std::vector<RollBox> boxes;
};

std::vector<RollQuestion> roll_questions() {
  const RollBox at_most{"count", message("workshop.most_dice"), message("workshop.optional")};
  return {{message("workshop.like_title"), {{"like", message("workshop.like"), such_as("40d4")}, at_most}},
          {message("workshop.kill_title"),
           {{"kill", message("workshop.kill"), such_as("20")},
            {"chance", message("workshop.chance"), such_as("75%")},
            {"count", message("workshop.count"), message("workshop.optional")}}},
          {message("workshop.max_title"), {{"max", message("workshop.max"), such_as("60")}}},
          {message("workshop.mean_title"),
           {{"mean", message("workshop.mean"), such_as("27")},
            {"variance", message("workshop.variance"), such_as("40")},
            at_most}}};
}

}  // namespace

Html tool_button(const Text& label, const std::string& tool) { return named_button(label, "tool", tool); }

Html variation_fields(Form& form, const Study& study) {
  const Program& program = *study.program;
  Offers variations;
  for (const Variation& one : variations_of(study))
    variations.push_back({one.id, one.present.empty() ? one.label : one.label + " (" + one.present + ")"});
  if (variations.empty()) return quiet(message("workshop.nothing_to_vary"));
  Offers or_none = variations;
  or_none.insert(or_none.begin(), {"", "—"});
  const Measure usual = read_measure(study, "");
  Offers results{{usual.id, usual.label}};
  for (const Measure& one : measures_of(study)) {
    if (one.id != usual.id) results.push_back({one.id, one.label});
  }

  Html fields = el("", {quiet(message("workshop.sweep_about")), form.error_at("vary"),
                        range_fields(form, "first", variations),
                        form.select("result", message("workshop.result"), results)});
  fields.add(folded(message("workshop.vary_too"), {range_fields(form, "second", or_none)},
                    !is_blank(form.value("second.what"))));
  if (!program.has_winner) fields.add(form.checkbox("rings", message("workshop.rings")));
  fields.add(tool_button(message("workshop.draw_chart"), "sweep"));
  fields.add(form.text("target", message("workshop.target"), message("workshop.target_hint")))
      .add(tool_button(message("workshop.find_value"), "tune"));
  if (std::ranges::count(program.settings, Field::Kind::dice, &Field::kind) == 1) {
    fields
        .add(el("div grid", {form.text("chance", message("workshop.chance"), such_as("75%")),
                             form.text("count", message("workshop.count"), such_as("3"))}))
        .add(tool_button(message("workshop.fit_to_fight"), "fit"));
  }
  return fields;
}

Document with_variations(Document form, const Study& study) {
  const std::vector<Variation> all = variations_of(study);
  form.set("vary", typed_variable(form["first"], "first", all));
  if (form["tool"].text() == "sweep" && !is_blank(form["second"]["what"]))
    form.set("vary_too", typed_variable(form["second"], "second", all));
  return form;
}

Html roll_fields(Form& form) {
  Html sections;
  for (const auto& [title, boxes] : roll_questions()) {
    const std::string& tool = boxes[0].parameter;
    form.heed_errors(form.value("tool").text() == tool);
    Html grid = el("div grid");
    for (const RollBox& box : boxes)
      grid.add(form.text("roll." + tool + "." + box.parameter, box.label, box.hint));
    sections.add(section(title, el("", {grid, tool_button(message("workshop.find_roll"), tool)})));
  }
  form.heed_errors(true);
  return sections;
}

std::optional<Document> roll_question(const Document& form) {
  const std::string& tool = form["tool"].text();
  for (const auto& [title, boxes] : roll_questions()) {
    if (boxes[0].parameter != tool) continue;
    Document input;
    for (const RollBox& box : boxes) input.set(box.parameter, form["roll"][tool][box.parameter].text());
    if (is_blank(input[tool])) throw input_at(tool).problem(message("input.missing"));
    return input;
  }
  return std::nullopt;
}

}  // namespace sekundant::web
