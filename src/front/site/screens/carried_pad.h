// The state of a referee's pad as it travels between its pages, and the steps that its forms take.
#pragma once

#include <string>

#include "front/site/frame/visit.h"
#include "tools/operations/request.h"
#include "tools/pad/pad.h"

namespace sekundant::web {

// A hash of their text alone, so that it stays the same when somebody keeps them under another name.
std::string edition_of(const Program& rules);

// What each page carries: a fight file with `faces`, and what the browser needs to store it.
struct CarriedPad {
  ops::Rules rules;
  Lineup lineup;
  Pad pad;
  std::string key;           // The browser stores it under this name.
  std::int64_t changed = 0;  // The time of its last step, so that an old page cannot overwrite a newer one.
  std::string edition;       // Of the rules that it was begun under.
  Document undone;           // What a step back has taken out, as its form had it.

  Document document() const;
  bool have_rules_changed() const;
};

// Each throws a Problem.
CarriedPad read_pad(Visit& visit, const Document& file);
// From the visit's form or address.
CarriedPad sent_pad(Visit& visit);
// The form's `step` is "faces", "move" or "back". With none, the fight stays as it was kept.
CarriedPad after_step(Visit& visit, CarriedPad carried);

// The name of the box for the throw at that place in Pad::wanted().
std::string box_name(int place);

}  // namespace sekundant::web
