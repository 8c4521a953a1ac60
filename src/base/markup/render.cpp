// The names of the formats.
#include "base/markup/render.h"

#include "base/text/message.h"
#include "base/text/problem.h"
#include "base/text/unicode.h"

namespace sekundant {
namespace {

constexpr std::array<std::string_view, 3> forum_ids{"mybb", "phpbb", "xenforo"};

int index_among(std::string_view typed, const std::vector<std::string>& ids) {
  for (int i = 0; i < std::ssize(ids); ++i) {
    if (fold(typed) == fold(ids[i])) return i;
  }
  throw Problem(message("pages.unknown_format", printable(typed), one_of({ids.begin(), ids.end()})) +
                suggestion(typed, ids));
}

}  // namespace

std::string_view id_of(Forum forum) { return forum_ids[static_cast<std::size_t>(forum)]; }

PageFormat page_format_named(std::string_view typed) {
  if (fold(typed) == "md") return PageFormat::markdown;
  return static_cast<PageFormat>(index_among(typed, {"text", "markdown", "html", "bbcode"}));
}

Forum forum_named(std::string_view typed) {
  if (fold(typed) == "mybb.ru") return Forum::mybb;
  return static_cast<Forum>(index_among(typed, {forum_ids.begin(), forum_ids.end()}));
}

}  // namespace sekundant
