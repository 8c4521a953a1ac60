#include "front/site/screens/workshop.h"

#include <algorithm>

#include "base/text/message.h"
#include "front/site/frame/responses.h"
#include "front/site/screens/parts.h"
#include "tools/fight_file/examples.h"

namespace sekundant::web {
namespace {

// A section under a heat map's own title says again what the map shows, so only its table stays, folded.
void fold_section_of(const figure::HeatMap& map, std::vector<page::Block>& blocks) {
  using Kind = page::Block::Kind;
  const auto heading = std::ranges::find_if(blocks, [&](const page::Block& block) {
    return block.kind == Kind::heading && words_of(block.line) == map.title;
  });
  const auto table = std::ranges::find(heading, blocks.end(), Kind::table, &page::Block::kind);
  if (table == blocks.end()) return;
  *table = page::fold_away(message("workshop.as_table"), {*table});
  blocks.erase(heading, table);
}

}  // namespace

Html workshop_style() {
  return el("link").with("rel", "stylesheet").with("href", asset_address("workshop.css"));
}

std::optional<std::string_view> shipped_example(const Program& program) {
  return sekundant::shipped_example(program.name);
}

Html report_html(const Visit& visit, const Report& report) {
  Page page = report.illustrated();
  for (const figure::Panel& panel : report.figure.panels) {
    if (const auto* map = std::get_if<figure::HeatMap>(&panel)) fold_section_of(*map, page.blocks);
  }
  return el("section report", {el("h2", {page.title}), html_of(page.blocks, visit.language)})
      .with("id", "report");
}

}  // namespace sekundant::web
