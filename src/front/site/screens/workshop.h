// What the designer's tools, the advice, the practice and the rule editor share.
#pragma once

#include <optional>
#include <string_view>

#include "base/report/report.h"
#include "engine/referee/referee.h"
#include "front/site/frame/visit.h"

namespace sekundant::web {

Html workshop_style();
// The text of the fight file that is shipped for rules of this name.
std::optional<std::string_view> shipped_example(const Program& program);
Html report_html(const Visit& visit, const Report& report);

// Within the budget of whoever asks.
Report advice_for(const Visit& visit, const Referee& referee);
// Whether the keeper lets the site advise on fights that are still going on.
bool gives_advice(club::Club& club);
Html advice_switch(Visit& visit);

}  // namespace sekundant::web
