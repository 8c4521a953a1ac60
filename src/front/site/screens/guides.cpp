#include "front/site/screens/guides.h"

#include <cmark.h>

#include <cstdlib>
#include <memory>
#include <span>

#include "base/text/message.h"
#include "base/text/unicode.h"
#include "front/site/frame/assets.h"
#include "front/site/screens/all.h"
#include "front/site/screens/parts.h"

namespace sekundant::web {
namespace {

using Markdown = std::unique_ptr<cmark_node, void (*)(cmark_node*)>;

// Its first block is its title.
Markdown read_guide(const std::string& name, Language language) {
  const auto file =
      find_file(site_files(), "docs/guides/" + name + "." + std::string(code_of(language)) + ".md");
  if (!file) throw Denial(404, message("site.not_found"));
  return {cmark_parse_document(file->data(), file->size(), CMARK_OPT_DEFAULT), cmark_node_free};
}

std::vector<cmark_node*> children_of(cmark_node* node) {
  std::vector<cmark_node*> children;
  for (cmark_node* child = cmark_node_first_child(node); child != nullptr; child = cmark_node_next(child))
    children.push_back(child);
  return children;
}

std::string words_in(cmark_node* node) {
  const char* literal = cmark_node_get_literal(node);
  std::string words = literal == nullptr ? "" : literal;
  for (cmark_node* child : children_of(node)) words += words_in(child);
  return words;
}

bool is_listing(cmark_node* node) {
  const char* fence = cmark_node_get_fence_info(node);
  return fence != nullptr && (std::string_view(fence) == "rules" || std::string_view(fence) == "recipe");
}

// As GitHub makes it, so that the same links work there.
std::string anchor_of(const std::string& heading) {
  std::string anchor;
  const std::string words = without_capital(heading);
  for (std::size_t at = 0; at < words.size();) {
    const char32_t next = next_character(words, at);
    if (is_letter(next) || is_digit(next) || next == ' ' || next == '-')
      anchor += next == ' ' ? "-" : to_utf8(next);
  }
  return anchor;
}

// A link to another guide that is here leads to its page. A link to the rest of the manual is only its words.
void redirect_links(cmark_node* node) {
  for (cmark_node* child : children_of(node)) redirect_links(child);
  if (cmark_node_get_type(node) != CMARK_NODE_LINK) return;
  const std::string address = cmark_node_get_url(node);
  const std::size_t ending = address.find(".md");
  if (ending == std::string::npos) return;
  if (find_file(site_files(), "docs/guides/" + address.substr(0, ending + 3))) {
    cmark_node_set_url(
        node, ("/guides/" + address.substr(0, address.find('.')) + address.substr(ending + 3)).c_str());
    return;
  }
  for (cmark_node* child : children_of(node)) cmark_node_insert_before(node, child);
  cmark_node_free(node);
}

View guide_view(Visit& visit) {
  constexpr int long_guide = 8;
  const Markdown guide = read_guide(visit.part, visit.language);
  redirect_links(guide.get());
  const std::vector<cmark_node*> blocks = children_of(guide.get());
  Html body = el("div guide");
  std::vector<Html> contents;
  for (int listing = 0; cmark_node * block : std::span(blocks).subspan(1)) {
    const std::string words = words_in(block);
    if (const int level = cmark_node_get_heading_level(block); level > 0) {
      body.add(el(level == 2 ? "h2" : "h3", {words}).with("id", anchor_of(words)));
      if (level == 2) contents.push_back(link_to("#" + anchor_of(words), words, "row"));
    } else if (cmark_node_get_type(block) == CMARK_NODE_CODE_BLOCK) {
      body.add(el("pre wrapped", {words}));
      if (is_listing(block) && !visit.is_published())
        body.add(link_to("/editor?start=" + visit.part + "-" + std::to_string(++listing),
                         message("workshop.open_in_editor"), "button second"));
    } else {
      const std::unique_ptr<char, void (*)(void*)> markup(cmark_render_html(block, CMARK_OPT_DEFAULT),
                                                          std::free);
      body.add(Html::trusted(markup.get()));
    }
  }
  const Text title = words_in(blocks.front());
  return {title,
          el("", {page_heading(title),
                  contents.size() > long_guide ? folded(message("site.contents"), contents) : Html(), body})};
}

}  // namespace

std::vector<GuideListing> listings_of(const std::string& guide, Language language) {
  const Markdown markdown = read_guide(guide, language);
  std::vector<GuideListing> listings;
  std::string heading;
  for (cmark_node* block : children_of(markdown.get())) {
    if (cmark_node_get_heading_level(block) > 0) heading = words_in(block);
    if (is_listing(block)) listings.push_back({heading, words_in(block)});
  }
  return listings;
}

void add_guides(Routes& routes) { routes.page("/guides/{name}", guide_view, Access::anyone, Exemption::all); }

}  // namespace sekundant::web
