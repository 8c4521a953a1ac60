#include "club/actions/posts.h"

#include "base/markup/render.h"
#include "base/text/message.h"
#include "club/state/profile.h"

namespace sekundant::club {

std::string fight_address(std::int64_t id) { return "/fights/" + std::to_string(id); }
std::string roll_address(std::int64_t id) { return "/rolls/" + std::to_string(id); }

std::string forum_post(Club& club, Page page, Language language, const std::string& site,
                       const std::string& path) {
  if (!path.empty() && !site.empty())
    page.add(page::paragraph(page::link(message("members.proof_link"), site + path)));
  return render_bbcode(page, language, profile(club).forum);
}

}  // namespace sekundant::club
