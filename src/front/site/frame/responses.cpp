#include "front/site/frame/responses.h"

namespace sekundant::web {

http::Response html_response(const Html& document, Language language) {
  return {
      200, {{"Content-Type", "text/html; charset=utf-8"}}, "<!doctype html>\n" + document.render(language)};
}

http::Response secured(http::Response response) {
  static const std::string policy = std::string(content_policy) + "; frame-ancestors 'none'";
  // A run's answer is kept as it would have been sent.
  if (!response.header("Content-Security-Policy").empty()) return response;
  if (response.header("Cache-Control").empty()) response.headers.emplace_back("Cache-Control", "no-store");
  response.headers.insert(response.headers.end(), {{"Content-Security-Policy", policy},
                                                   {"X-Content-Type-Options", "nosniff"},
                                                   {"Referrer-Policy", "same-origin"}});
  return response;
}

http::Response json_response(const Document& json) {
  return {200, {{"Content-Type", "application/json"}}, json.json() + "\n"};
}

http::Response redirect(const std::string& address) { return {303, {{"Location", address}}}; }

http::Response download(const std::string& name, std::string_view type, std::string content) {
  return {
      200,
      {{"Content-Type", std::string(type)}, {"Content-Disposition", "attachment; filename=\"" + name + "\""}},
      std::move(content)};
}

}  // namespace sekundant::web
