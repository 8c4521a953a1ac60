// HTML as a tree, before it has a language. Whatever is not an element is text, and is escaped.
//
//   el("p note", {message("pages.product"), el("a", {name}).with("href", address)})
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/markup/page.h"
#include "base/text/text.h"

namespace sekundant::web {

class Html {
 public:
  Html();
  Html(Text text);
  Html(const std::string& text);
  Html(const char* text);
  // Out of line, so that the many places that build trees compile quickly.
  Html(const Html& other);
  Html(Html&& other) noexcept;
  Html& operator=(const Html& other);
  Html& operator=(Html&& other) noexcept;
  ~Html();

  // Markup that we made ourselves, and never a user's text.
  static Html trusted(std::string markup);
  friend Html el(std::string_view tag_and_classes, std::vector<Html> children);

  Html with(std::string_view attribute, Text value) &&;
  Html with_if(bool wanted, std::string_view attribute, Text value = {}) &&;
  Html& add(Html child);
  bool empty() const;

  std::string render(Language language) const;

 private:
  void render(Language language, std::string& out) const;

  std::string tag_;
  std::vector<std::pair<std::string, Text>> attributes_;
  std::vector<Html> children_;
  Text text_;
  std::shared_ptr<const std::string> markup_;
};

// "div panel wide" is a div of two classes. With no tag, it is only its children.
Html el(std::string_view tag_and_classes, std::vector<Html> children = {});
Html link_to(const std::string& address, Html words, std::string_view classes = {});
// Closed unless `is_open`.
Html folded(Html summary, std::vector<Html> content, bool is_open = false);
// Nothing if the content is empty.
Html section(const Text& heading, Html content, std::string_view id = {});
Html html_of(std::vector<page::Block> blocks, Language language);

}  // namespace sekundant::web
