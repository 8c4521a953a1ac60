#include "front/site/screens/workshop.h"

#include "base/text/message.h"
#include "front/site/frame/assets.h"
#include "front/site/screens/own_files.h"
#include "front/site/screens/parts.h"
#include "front/site/screens/sharing.h"

namespace sekundant::web {

Html workshop_style() { return stylesheet_tag("workshop.css"); }

Html report_html(const Visit& visit, const Report& report) {
  // A phone shows about so many at once.
  constexpr std::size_t most_open_rows = 12;
  Page page = report.illustrated();
  take_blocks(page, caption_role);
  for (page::Block& block : page.blocks) {
    if (block.role == charted_role) {
      block = page::fold_away(message("workshop.as_table"), {block});
    } else if (block.rows.size() > most_open_rows) {
      block = page::fold_away(message("workshop.long_table", block.rows.size()), {block});
    }
  }
  return el("section report",
            {el("h2", {page.title}), html_of(page.blocks, visit.language),
             post_box(visit, message("workshop.copy_result"), report.page, "", "copy-result")})
      .with("id", "report");
}

Html odds_html(const Visit& visit, Report report) {
  std::vector<page::Block> details = take_blocks(report.page, detail_role);
  details.push_back(figure_block(report.figure));
  return el("", {html_of(report.page.blocks, visit.language),
                 folded(message("site.more_odds"), {html_of(details, visit.language)})});
}

Html form_tab(const std::string& name, const std::string& value, const Text& label, bool is_current) {
  return named_button(label, name, value, "second").with_if(is_current, "aria-current", "true");
}

Html address_box(const Visit& visit, const Program& rules) {
  const std::string address = address_with_source(visit, rules.name, visit.address);
  if (address.empty()) return quiet(message("workshop.no_address"));
  return copy_box(message("site.copy_link"), visit.root() + address, "copy-address");
}

}  // namespace sekundant::web
