// The guides for players and keepers, which are the Markdown files of docs/guides/.
#include <cmark.h>

#include <cstdlib>
#include <memory>

#include "base/text/message.h"
#include "front/site/frame/assets.h"
#include "front/site/screens/all.h"
#include "front/site/screens/parts.h"

namespace sekundant::web {
namespace {

View guide_view(Visit& visit) {
  const auto file = find_file(
      site_files(), "docs/guides/" + visit.part + "." + std::string(code_of(visit.language)) + ".md");
  if (!file) throw Denial(404, message("site.not_found"));
  // The first line is "# Title".
  const std::string_view text = file->substr(file->find('\n'));
  const Text title = file->substr(2, file->find('\n') - 2);
  const std::unique_ptr<char, void (*)(void*)> markup(
      cmark_markdown_to_html(text.data(), text.size(), CMARK_OPT_DEFAULT), std::free);
  return {title, el("", {page_heading(title), el("div guide", {Html::trusted(markup.get())})})};
}

}  // namespace

void add_guides(Routes& routes) { routes.page("/guides/{name}", guide_view); }

}  // namespace sekundant::web
