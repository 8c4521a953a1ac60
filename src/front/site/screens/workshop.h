// What the designer's tools, the advice, the practice and the rule editor share.
#pragma once

#include <string>

#include "base/report/report.h"
#include "engine/referee/referee.h"
#include "front/site/frame/visit.h"

namespace sekundant::web {

Html workshop_style();
// Long tables are folded, and a button copies it all for a forum.
Html report_html(const Visit& visit, const Report& report);
// The chances in words, with the details and the chart folded away.
Html odds_html(const Visit& visit, Report report);
// Copies the visit's address, or says that the question is too large to have one.
Html address_box(const Visit& visit, const Program& rules);
// One of a "p tabs" that sends its form, so that nothing typed is lost.
Html form_tab(const std::string& name, const std::string& value, const Text& label, bool is_current);

}  // namespace sekundant::web
