// Taking a result elsewhere: its BBCode, the button that copies it, and the one that verifies it.
#pragma once

#include <string>

#include "front/site/frame/visit.h"

namespace sekundant::web {

// A button that copies the text, which can also be unfolded and copied by hand.
Html copy_box(const Text& label, const std::string& text, std::string_view name);
// The same for the page as a post for the club's forum, with a button for each part if it is too long. A post
// ends with a link to `path`, if that is not empty.
Html post_box(const Visit& visit, const Text& label, const Page& page, const std::string& path,
              std::string_view name);
// The button with which a browser checks the proof at `path`/proof.json against what the page shows, and
// against what that browser saw of it before. `body` is the record's.
Html verify_box(const std::string& path, const Document& body);

// An address that is a secret: in full, to copy, and on a phone to send.
Html secret_box(const Text& label, const std::string& address, std::string_view name = "copy-link");

}  // namespace sekundant::web
