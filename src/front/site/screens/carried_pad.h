// The state of a referee's pad as it travels between its pages, and the steps that its forms take.
#pragma once

#include <string>

#include "front/site/frame/visit.h"
#include "tools/operations/request.h"
#include "tools/pad/pad.h"

namespace sekundant::web {

// What each page carries: a fight file with `faces`, and by what the browser keeps it.
struct CarriedPad {
  ops::Rules rules;
  Lineup lineup;
  Pad pad;
  std::string key;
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

// Of the box for that one of Pad::wanted().
std::string box_name(int place);

}  // namespace sekundant::web
