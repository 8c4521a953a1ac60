// The sample fight beside rules that are being written: its fighters, its odds and its protocol.
#pragma once

#include "front/site/frame/form.h"

namespace sekundant::web {

// Makes the input's `fighter` and `settings` fit these rules. What was typed stays as far as it can. It comes
// before the form is made.
void fit_sample(Visit& visit, const Program& program);
// The controls for those, and for a pasted roster, which comes first if it is there. With no rules, what they
// held is only carried.
Html sample_fields(Form& form, const Program* program);

struct Trial {
  Html sections;
  Text glance;  // The odds in one line, or why there are none.
};
Trial try_sample(Visit& visit, const club::Rules& rules, const Effort& effort);

// The styles, and the script that renews "#findings" whenever the form in ".editor" changes.
Html trial_assets();

}  // namespace sekundant::web
