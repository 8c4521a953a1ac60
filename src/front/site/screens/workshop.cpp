#include "front/site/screens/workshop.h"

#include "base/text/message.h"
#include "front/site/frame/responses.h"
#include "front/site/screens/parts.h"

namespace sekundant::web {

Html workshop_style() {
  return el("link").with("rel", "stylesheet").with("href", asset_address("workshop.css"));
}

Html report_html(const Visit& visit, const Report& report) {
  Page page = report.illustrated();
  take_blocks(page, caption_role);
  for (page::Block& block : page.blocks) {
    if (block.role == charted_role) block = page::fold_away(message("workshop.as_table"), {block});
  }
  return el("section report", {el("h2", {page.title}), html_of(page.blocks, visit.language)})
      .with("id", "report");
}

}  // namespace sekundant::web
