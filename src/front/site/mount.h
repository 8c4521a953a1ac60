// A hosted club lies under /c/ADDRESS, and its pages know nothing of that. The prefix is taken off each
// request, and put on the addresses in each response.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "front/http/message.h"

namespace sekundant::web {

// Moves the prefix, if there is one, from the target to Request::base, and returns the club's address.
std::string unmount(http::Request& request);
// Assets stay at the root, so that a browser keeps one copy of them for all clubs.
void mount(http::Response& response, const std::string& base);

// Replaces the path of each link, form, script and picture that begins at the site's root.
std::string with_paths(std::string_view html, const std::function<std::string(const std::string&)>& replace);

}  // namespace sekundant::web
