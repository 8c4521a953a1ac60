#include "front/site/screens/own_files.h"

#include "base/text/message.h"
#include "club/state/rule_sets.h"
#include "front/site/frame/form.h"
#include "front/site/frame/question.h"

namespace sekundant::web {

Html save_button(const Visit& visit, const std::string& file_name, const std::string& text) {
  if (!visit.is_studio()) return {};
  return button(message("studio.save_file"), "second")
      .with("type", "button")
      .with("data-file", file_name)
      .with_if(!text.empty(), "data-text", text);
}

Html open_form(Visit& visit, const std::string& path, const Text& hint, const std::string& rules) {
  if (!visit.is_studio()) return {};
  Form form(visit, path);
  return folded(message("studio.open_file"),
                {form.finish_with_upload({form.hidden("rules", rules),
                                          form.upload("file", message("studio.file"), hint),
                                          button(message("studio.open"))})},
                form.has_failed());
}

std::string address_with_source(const Visit& visit, const std::string& rules, const std::string& next) {
  const auto source = visit.is_studio() && !next.empty() ? club::own_source(visit.club, rules) : std::nullopt;
  if (!source) return next;
  return question_address(visit, "/opened-rules",
                          Document::table({{"name", rules}, {"source", *source}, {"next", next}}));
}

}  // namespace sekundant::web
