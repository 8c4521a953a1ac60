// Taking a result elsewhere: its BBCode, the button that copies it, and the one that verifies it.
#pragma once

#include <string>

#include "front/site/frame/visit.h"

namespace sekundant::web {

// A button that copies the text, which can also be unfolded and copied by hand.
Html copy_box(const Text& label, const std::string& text, std::string_view name);
// The page for the club's kind of forum, ending with a link to `path` if that is not empty.
std::string bbcode_of(const Visit& visit, Page page, const std::string& path);
// The button with which a browser checks the proof at `path`/proof.json against what the page shows, and
// against what that browser saw of it before. `body` is the record's.
Html verify_box(const std::string& path, const Document& body);

// Those since that time. Nothing if there were none.
Html restore_notices(const Visit& visit, std::int64_t since = 0);

}  // namespace sekundant::web
