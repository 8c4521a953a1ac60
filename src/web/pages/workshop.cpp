#include "web/pages/workshop.h"

#include "shipped/shipped.h"
#include "web/frame/responses.h"

namespace sekundant::web {

Html workshop_style() {
  return el("link").with("rel", "stylesheet").with("href", asset_address("workshop.css"));
}

std::optional<std::string_view> shipped_example(const Program& program) {
  return shipped_file("examples/" + program.name + ".toml");
}

Html report_html(const Visit& visit, const Report& report) {
  const Page page = report.illustrated();
  return el("section report", {el("h2", {page.title}), html_of(page.blocks, visit.language)})
      .with("id", "report");
}

}  // namespace sekundant::web
