// The kinds of response that the site gives.
#pragma once

#include <string>

#include "front/site/frame/visit.h"

namespace sekundant::web {

// A page may load nothing from another host, and has no inline scripts or styles.
inline constexpr std::string_view content_policy =
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "form-action 'self'; base-uri 'none'";

// The view inside the layout that every page has. It is in layout.cpp.
http::Response page_response(Visit& visit, const View& view);
http::Response html_response(const Html& document, Language language);
http::Response json_response(const Document& json);
http::Response redirect(const std::string& address);
http::Response download(const std::string& name, std::string_view type, std::string content);
// Adds the headers that every response has.
http::Response secured(http::Response response);

}  // namespace sekundant::web
