#include "front/site/frame/html.h"

#include <algorithm>

#include "base/markup/render.h"

namespace sekundant::web {

Html::Html() = default;
Html::Html(Text text) : text_(std::move(text)) {}
Html::Html(const std::string& text) : text_(text) {}
Html::Html(const char* text) : text_(text) {}
Html::Html(const Html& other) = default;
Html::Html(Html&& other) noexcept = default;
Html& Html::operator=(const Html& other) = default;
Html& Html::operator=(Html&& other) noexcept = default;
Html::~Html() = default;

Html Html::trusted(std::string markup) {
  Html html;
  html.markup_ = std::make_shared<const std::string>(std::move(markup));
  return html;
}

Html Html::with(std::string_view attribute, Text value) && {
  attributes_.emplace_back(attribute, std::move(value));
  return std::move(*this);
}

Html Html::with_if(bool wanted, std::string_view attribute, Text value) && {
  if (wanted) attributes_.emplace_back(attribute, std::move(value));
  return std::move(*this);
}

Html& Html::add(Html child) {
  children_.push_back(std::move(child));
  return *this;
}

bool Html::empty() const {
  return tag_.empty() && text_.empty() && !markup_ && std::ranges::all_of(children_, &Html::empty);
}

std::string Html::render(Language language) const {
  std::string out;
  render(language, out);
  return out;
}

void Html::render(Language language, std::string& out) const {
  if (markup_) out += *markup_;
  if (!text_.empty()) out += escape_html(text_.in(language));
  if (!tag_.empty()) {
    out.append("<").append(tag_);
    for (const auto& [name, value] : attributes_)
      out.append(" ").append(name).append("=\"").append(escape_html(value.in(language))).append("\"");
    out += '>';
    if (tag_ == "input" || tag_ == "meta" || tag_ == "link" || tag_ == "img") return;
    // A browser drops a line break that opens a text area.
    if (tag_ == "textarea") out += '\n';
  }
  for (const Html& child : children_) child.render(language, out);
  if (!tag_.empty()) out.append("</").append(tag_).append(">");
}

Html el(std::string_view tag_and_classes, std::vector<Html> children) {
  const std::size_t space = std::min(tag_and_classes.find(' '), tag_and_classes.size());
  Html html;
  html.tag_ = tag_and_classes.substr(0, space);
  if (space + 1 < tag_and_classes.size())
    html.attributes_.emplace_back("class", tag_and_classes.substr(space + 1));
  html.children_ = std::move(children);
  return html;
}

Html link_to(const std::string& address, Html words, std::string_view classes) {
  return el("a " + std::string(classes), {std::move(words)}).with("href", address);
}

Html folded(Html summary, std::vector<Html> content, bool is_open) {
  content.insert(content.begin(), el("summary", {std::move(summary)}));
  return el("details drawer", std::move(content)).with_if(is_open, "open");
}

Html section(const Text& heading, Html content, std::string_view id) {
  if (content.empty()) return {};
  return el("section", {el("h2", {heading}), std::move(content)}).with_if(!id.empty(), "id", id);
}

Html html_of(std::vector<page::Block> blocks, Language language) {
  return blocks.empty() ? Html() : Html::trusted(render_html_fragment({{}, std::move(blocks)}, language));
}

}  // namespace sekundant::web
