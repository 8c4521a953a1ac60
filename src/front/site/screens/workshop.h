// What the designer's tools, the advice, the practice and the rule editor share.
#pragma once

#include <optional>
#include <string_view>

#include "base/report/report.h"
#include "engine/referee/referee.h"
#include "front/site/frame/visit.h"

namespace sekundant::web {

Html workshop_style();
Html report_html(const Visit& visit, const Report& report);

Html advice_switch(Visit& visit);

}  // namespace sekundant::web
