// The plain controls. Those made from a rule file's declarations are in form_fields.cpp.
#include "front/site/frame/form.h"

#include <algorithm>

#include "base/text/unicode.h"
#include "front/site/frame/edits.h"
#include "front/site/frame/input.h"
#include "tools/proof/crypto.h"

namespace sekundant::web {
namespace {

// Half of a phone's width holds so many letters beside a list's arrow.
constexpr std::size_t letters_in_half_a_row = 11;

Html hidden_tree(const Form& form, const std::string& name, const Document& value) {
  if (value.is_scalar()) return value.text().empty() ? Html() : form.hidden(name, value.text());
  Html inputs;
  for (const auto& [key, inner] : value.members())
    inputs.add(hidden_tree(form, (name + ".").append(key), inner));
  for (int index = 0; const Document& item : value.items())
    inputs.add(hidden_tree(form, name + "." + std::to_string(index++), item));
  return inputs;
}

Html small_print(const Text& text) { return text.empty() ? Html() : el("small", {text}); }

// A checkbox or a radio button with its label.
Html tick(std::string_view type, const std::string& name, const Offer& offer, bool is_checked) {
  const Html input = el("input")
                         .with("type", type)
                         .with("name", name)
                         .with("value", offer.value)
                         .with_if(is_checked, "checked")
                         .with_if(offer.is_disabled, "disabled");
  return el("label tick", {input, el("span", {offer.label, small_print(offer.about)})});
}

}  // namespace

Form::Form(Visit& visit, std::string action, Document values, std::string_view key)
    : visit_(visit),
      action_(std::move(action)),
      key_(action_ + " " + std::string(key)),
      values_(std::move(values)) {
  if (visit.failure && visit.failure->form == key_) take_failure();
}

void Form::take_failure() {
  if (visit_.failure) failure_ = &*visit_.failure;
}

const Document& Form::value(std::string_view name) const {
  return value_by_path(has_failed() ? visit_.input : values_, name);
}

void Form::note_untouched(const std::string& name, const std::string& value) {
  untouched_ += http::percent_encoded(name) + "=" + http::percent_encoded(printable(value)) + "&";
}

Html Form::line_input(const std::string& name) {
  const std::string line = replace_all(value(name).text(), "\n", " ");
  note_untouched(name, line);
  return el("input").with("value", line);
}

// An operation may have been given only a part of the form, so its error at "rank" also fits "sheet.rank".
bool Form::is_blamed(const std::string& name) const {
  if (failure_ == nullptr || failure_->is_shown || !heeds_errors_) return false;
  return name == failure_->problem.field || name.ends_with("." + failure_->problem.field);
}

Html Form::error_at(const std::string& name) {
  if (!is_blamed(name)) return {};
  failure_->is_shown = true;
  return error_note(failure_->problem.text);
}

Html Form::hidden(const std::string& name, const std::string& value) const {
  return el("input").with("type", "hidden").with("name", name).with("value", value);
}

Html Form::carried(const std::string& name) const { return hidden_tree(*this, name, value(name)); }

Html Form::request_name() const { return hidden("request", proof::random_hex(16)); }

Html Form::labelled(const std::string& name, const Text& label, Html control, const Text& hint) {
  control = std::move(control).with("name", name);
  if (is_blamed(name))
    control = std::move(control)
                  .with("aria-invalid", "true")
                  .with("aria-describedby", "error")
                  .with("autofocus", "");
  return el("div field",
            {el("label", {el("span", {capitalised(label)}), std::move(control), small_print(hint)}),
             error_at(name)});
}

Html Form::text(const std::string& name, const Text& label, const Text& hint, const Text& placeholder) {
  return labelled(name, label, line_input(name).with_if(!placeholder.empty(), "placeholder", placeholder),
                  hint);
}

Html Form::area(const std::string& name, const Text& label, const Text& hint, int rows) {
  note_untouched(name, value(name).text());
  return labelled(name, label, el("textarea", {value(name).text()}).with("rows", rows), hint);
}

Html Form::select(const std::string& name, const Text& label, const Offers& offers, const Text& hint) {
  const auto chosen = std::ranges::find(offers, value(name).text(), &Offer::value);
  if (!offers.empty()) note_untouched(name, (chosen == offers.end() ? offers.front() : *chosen).value);
  const bool is_long = std::ranges::any_of(offers, [&](const Offer& offer) {
    return count_characters(offer.label.in(visit_.language)) > letters_in_half_a_row;
  });
  Html control = el(is_long ? "select long" : "select");
  for (const Offer& offer : offers)
    control.add(el("option", {offer.label})
                    .with("value", offer.value)
                    .with_if(offer.value == value(name).text(), "selected"));
  return labelled(name, label, std::move(control), hint);
}

Html Form::checkbox(const std::string& name, const Text& label, const Text& hint) {
  const bool is_on = value(name).text() == "true";
  if (is_on) note_untouched(name, "true");
  return el("div field", {tick("checkbox", name, {"true", label, hint}, is_on), error_at(name)});
}

Html Form::checkboxes(const std::string& name, const Text& legend, const Offers& offers) {
  Html boxes = el("div ticks");
  for (int index = 0; const Offer& offer : offers) {
    const bool is_on = std::ranges::count(value(name).items(), offer.value, &Document::text) > 0;
    const std::string item = name + "." + std::to_string(index++);
    if (is_on) note_untouched(item, offer.value);
    boxes.add(tick("checkbox", item, offer, is_on));
  }
  return el("fieldset", {el("legend", {legend}), std::move(boxes), error_at(name)});
}

Html Form::radios(const std::string& name, const Text& legend, const Offers& offers) {
  auto chosen = std::ranges::find_if(
      offers, [&](const Offer& offer) { return !offer.is_disabled && offer.value == value(name).text(); });
  if (chosen == offers.end()) chosen = std::ranges::find(offers, false, &Offer::is_disabled);
  Html choices = el("fieldset radios", {el("legend", {capitalised(legend)})});
  for (auto offer = offers.begin(); offer != offers.end(); ++offer)
    choices.add(tick("radio", name, *offer, offer == chosen));
  return choices.add(error_at(name));
}

Html Form::upload(const std::string& name, const Text& label, const Text& hint) {
  // The script refuses a larger file before it is sent.
  const std::size_t most = http::Limits().upload_bytes;
  return labelled(name, label,
                  el("input")
                      .with("type", "file")
                      .with("required", "")
                      .with("data-most", std::to_string(most))
                      .with("data-too-large", message("site.body_too_large", most >> 20)),
                  hint);
}

Html Form::removal(const std::string& item, const Text& label) const {
  const Html box = el("input").with("type", "checkbox").with("name", (item + ".").append(removal_key));
  return el("label tick removal", {box, el("span", {label})});
}

void Form::prepend_error(std::vector<Html>& content) {
  if (failure_ != nullptr && !std::exchange(failure_->is_shown, true))
    content.insert(content.begin(),
                   error_note(failure_->problem.text).with("tabindex", "-1").with("autofocus", ""));
}

Html Form::finish(std::vector<Html> content) {
  prepend_error(content);
  content.push_back(hidden("_form", key_));
  if (!visit_.session.empty()) content.push_back(hidden("_token", visit_.form_token()));
  return el("form", std::move(content))
      .with("method", "post")
      .with("action", action_)
      .with("autocomplete", "off");
}

Html Form::finish_folded(const Text& summary, std::vector<Html> content) {
  return folded(summary, {finish(std::move(content))}, has_failed());
}

Html Form::finish_as_edit(std::vector<Html> content) {
  content.push_back(hidden(
      edit_origin_key, has_failed() ? edit_origin_after(visit_, values_) : edit_origin(values_, untouched_)));
  return finish(std::move(content));
}

Html Form::finish_with_upload(std::vector<Html> content) {
  return finish(std::move(content)).with("enctype", "multipart/form-data");
}

Html Form::finish_as_query(std::vector<Html> content) {
  prepend_error(content);
  return el("form", std::move(content)).with("action", action_);
}

Html button(const Text& label, std::string_view classes) {
  return el("button " + std::string(classes), {label});
}

Html named_button(const Text& label, const std::string& name, const std::string& value,
                  std::string_view classes) {
  return button(label, classes).with("name", name).with("value", value);
}

Html as_spare_item(Html details, const std::string& list, int index, int most) {
  return std::move(details)
      .with("data-list", list)
      .with("data-index", std::to_string(index))
      .with("data-most", std::to_string(most));
}

Html error_note(const Text& text) {
  return el("p error", {capitalised(text)}).with("id", "error").with("role", "alert");
}

}  // namespace sekundant::web
