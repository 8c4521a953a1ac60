// Builds a form. If this is the one that was just refused, each control holds what was typed, and the error
// stands beside the control that it names.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "front/site/frame/visit.h"
#include "tools/fight_file/fields.h"

namespace sekundant::web {

struct Offer {
  std::string value;
  Text label;
  Text about;  // select() ignores these two.
  bool is_disabled = false;
};
using Offers = std::vector<Offer>;

class Form {
 public:
  // `key` tells apart the forms of one page that have the same action.
  Form(Visit& visit, std::string action, Document values = {}, std::string_view key = {});

  bool has_failed() const { return failure_ != nullptr; }
  // For the only form of a page whose question came in its address, and so names no form.
  void take_failure();
  // Whether the error has yet to be shown.
  bool has_error_left() const { return failure_ != nullptr && !failure_->is_shown; }
  const Document& value(std::string_view name) const;
  // While it is off, no control takes the error. That is for controls that were not in use, such as the
  // parameters of a move that was not chosen.
  void heed_errors(bool heeds) { heeds_errors_ = heeds; }

  Html hidden(const std::string& name, const std::string& value) const;
  // Hidden inputs for every value under this name.
  Html carried(const std::string& name) const;
  // A random name for this request, by which the club carries it out only once if it is sent twice.
  Html request_name() const;
  Html text(const std::string& name, const Text& label, const Text& hint = {}, const Text& placeholder = {});
  Html area(const std::string& name, const Text& label, const Text& hint = {}, int rows = 2);
  Html select(const std::string& name, const Text& label, const Offers& offers, const Text& hint = {});
  Html checkbox(const std::string& name, const Text& label, const Text& hint = {});
  Html checkboxes(const std::string& name, const Text& legend, const Offers& offers);
  // Unless one was chosen, the first that can be is.
  Html radios(const std::string& name, const Text& legend, const Offers& offers);
  // Its form must end with finish_with_upload().
  Html upload(const std::string& name, const Text& label, const Text& hint = {});
  // A tick that takes this item out of its list when the form is sent.
  Html removal(const std::string& item, const Text& label) const;
  // A control that the others do not cover, with its label, hint and error.
  Html labelled(const std::string& name, const Text& label, Html control, const Text& hint = {});
  bool is_blamed(const std::string& name) const;
  // The error, if it names this and no control has taken it.
  Html error_at(const std::string& name);

  // The controls for a rule file's declarations, named `prefix.id`. `narrowed` has the only values to offer
  // for some of them, by id.
  Html fields(const FieldScope& scope, const std::vector<Field>& declared, const std::string& prefix,
              const std::map<std::string, Offers>& narrowed = {});
  // A character's name, sheet and tactic.
  Html sheet(const Program& program, const std::string& prefix, bool with_side = false);

  // Each of these makes the <form>. All but the last are sent by POST, with the session's token.
  Html finish(std::vector<Html> content);
  // Inside a fold, which is open if the form has just been refused.
  Html finish_folded(const Text& summary, std::vector<Html> content);
  // For a form whose values are stored ones: see edits.h.
  Html finish_as_edit(std::vector<Html> content);
  Html finish_with_upload(std::vector<Html> content);
  Html finish_as_query(std::vector<Html> content);

 private:
  Html field(const FieldScope& scope, const Field& field, const std::string& name, const Offers* narrowed);
  Html list_field(const FieldScope& scope, const Field& field, const std::string& name);
  // Notes what a control sends if nobody touches it.
  void note_untouched(const std::string& name, const std::string& value);
  Html line_input(const std::string& name);
  void prepend_error(std::vector<Html>& content);

  Visit& visit_;
  std::string action_;
  std::string key_;
  Document values_;
  std::string untouched_;
  Visit::Failure* failure_ = nullptr;
  bool heeds_errors_ = true;
};

Html button(const Text& label, std::string_view classes = {});
// The form is sent with this name and value only if this is the button that was pressed.
Html named_button(const Text& label, const std::string& name, const std::string& value,
                  std::string_view classes = {});
// Marks the blank <details> that ends a list. When it is opened, the script adds the next, up to `most`
// items.
Html as_spare_item(Html details, const std::string& list, int index, int most);
Html error_note(const Text& text);

}  // namespace sekundant::web
