// What the designer's tools, the advice and the rule editor share.
#pragma once

#include <string>

#include "reports/report.h"
#include "web/frame/visit.h"

namespace sekundant::web {

Html workshop_style();
// The text of a fight file to start from: the shipped example, or else a template.
std::string sample_fight(Visit& visit, const Program& program);
Html report_html(const Visit& visit, const Report& report);

// Whether the keeper lets the site advise on fights that are still going on.
bool gives_advice(club::Club& club);
Html advice_switch(Visit& visit);

}  // namespace sekundant::web
