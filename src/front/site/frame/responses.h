// The kinds of response that the site gives. A page gets its frame here: the head, the menu and the foot.
#pragma once

#include <string>

#include "front/site/frame/visit.h"

namespace sekundant::web {

http::Response page_response(Visit& visit, const View& view);
http::Response json_response(const Document& json);
http::Response redirect(const std::string& address);
http::Response download(const std::string& name, std::string_view type, std::string content);
// Adds the headers that every response has.
http::Response secured(http::Response response);

// "/assets/site.css?v=…": the address changes with the content, so a browser may keep it for ever.
std::string asset_address(std::string_view name);
Html script_tag(std::string_view name);
// One of assets/site/, or the style of every page.
std::optional<std::string_view> asset_content(std::string_view name);

}  // namespace sekundant::web
