// A page in one language and one format.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "base/markup/page.h"

namespace sekundant {

enum class PageFormat : std::uint8_t { text, markdown, html, bbcode };

// mybb.ru has tables and spoilers, phpBB has neither, and XenForo has both with tags of its own.
enum class Forum : std::uint8_t { mybb, phpbb, xenforo };

std::string_view id_of(Forum forum);
// However typed. Each throws a Problem that lists the choices.
PageFormat page_format_named(std::string_view typed);
Forum forum_named(std::string_view typed);

std::string render_text(const Page& page, Language language, bool colour = false);
std::string render_markdown(const Page& page, Language language);
std::string render_bbcode(const Page& page, Language language, Forum forum);
// A whole document that loads nothing.
std::string render_html(const Page& page, Language language);
// An <article class="page">, which assets/page.css styles. It has no inline styles or scripts.
std::string render_html_fragment(const Page& page, Language language);

// Safe both between tags and inside a quoted attribute.
std::string escape_html(std::string_view text);

}  // namespace sekundant
