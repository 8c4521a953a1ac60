#include "front/site/frame/edits.h"

#include "base/document/parse.h"
#include "base/text/message.h"
#include "front/site/frame/input.h"
#include "front/site/frame/operations.h"

namespace sekundant::web {
namespace {

// By the names of the controls: "text", "sheet.rank". A list is one value.
Document by_field(const Document& form) {
  Document fields = Document::table();
  for (const auto& [key, value] : form.members()) {
    if (!value.is_table()) fields.set(key, value);
    const std::string prefix = key + ".";
    for (const auto& [inner, part] : value.members()) fields.set(prefix + inner, part);
  }
  return fields;
}

void set_field(Document& form, const std::string& name, const Document& value) {
  const std::size_t dot = name.find('.');
  if (dot == name.npos) {
    form.set(name, value);
  } else {
    Document group = form.take(name.substr(0, dot));
    if (!group.is_table()) group = Document::table();
    form.set(name.substr(0, dot), group.set(name.substr(dot + 1), value));
  }
}

Document origin_in(const Visit& visit) {
  if (!visit.has(edit_origin_key)) return {};
  Document origin = parse_json(visit.text(edit_origin_key), edit_origin_key);
  if (!origin["stored"].is_table()) throw Problem(message("site.malformed"));
  return origin;
}

Document apply_changes(Document result, const Visit& visit, const Document& stored) {
  const Document origin = origin_in(visit);
  if (origin.is_null()) return visit.input;
  const Document shown = by_field(document_of_form(origin["untouched"].text()));
  const Document now = by_field(stored);
  Document typed = by_field(visit.input);
  typed.take(edit_origin_key);
  // A box that is not ticked sends nothing.
  for (const auto& [name, value] : shown.members()) {
    if (typed.find(name) == nullptr) typed.set(name, nullptr);
  }
  for (const auto& [name, value] : typed.members()) {
    if (value == shown[name] && !origin["refused"][name].is_true()) continue;
    const bool is_agreed = value.is_scalar() && now[name].is_scalar() && value.text() == now[name].text();
    if (now[name].json() != origin["stored"][name].json() && !is_agreed)
      throw Problem(message("site.changed_meanwhile"), Problem::Kind::refused, name);
    set_field(result, name, value);
  }
  return result;
}

}  // namespace

std::string edit_origin(const Document& stored, const std::string& untouched) {
  return Document::table({{"stored", by_field(stored)}, {"untouched", untouched}}).json();
}

std::string edit_origin_after(const Visit& visit, const Document& stored) {
  Document origin = origin_in(visit);
  if (origin.is_null() || !visit.failure) return {};
  const std::string& name = visit.failure->problem.field;
  origin.find("stored")->set(name, by_field(stored)[name]);
  // He has been made to look at this field, so whatever he leaves in it is meant.
  Document refused = origin.take("refused");
  if (!refused.is_table()) refused = Document::table();
  return origin.set("refused", refused.set(name, true)).json();
}

Document changes_in(const Visit& visit, const Document& stored) {
  return apply_changes(Document::table(), visit, stored);
}

Document with_changes(const Visit& visit, const Document& stored) {
  return apply_changes(stored, visit, stored);
}

Document save_edit(Visit& visit, const club::Action& action, const std::function<Document()>& input) {
  Document json;
  visit.club.transaction([&] { json = perform(visit, action, input()).report.json; });
  return json;
}

}  // namespace sekundant::web
