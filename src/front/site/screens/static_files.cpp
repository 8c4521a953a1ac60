// What is the same in every club: styles, scripts and pictures, and the health check.
#include "base/text/message.h"
#include "front/site/frame/assets.h"
#include "front/site/screens/all.h"

namespace sekundant::web {
namespace {

http::Response plain_text(std::string text) {
  return {200, {{"Content-Type", "text/plain; charset=utf-8"}}, std::move(text)};
}

http::Response asset(Visit& visit) {
  static const std::map<std::string, std::string> types{{"css", "text/css; charset=utf-8"},
                                                        {"js", "text/javascript; charset=utf-8"},
                                                        {"png", "image/png"},
                                                        {"svg", "image/svg+xml"}};
  const auto content = asset_content(visit.part);
  const auto type = types.find(visit.part.substr(visit.part.rfind('.') + 1));
  if (!content || type == types.end()) throw Denial(404, message("site.not_found"));
  const bool is_current = visit.request.target == asset_address(visit.part);
  return {200,
          {{"Content-Type", type->second},
           {"Cache-Control", is_current ? "max-age=31536000, immutable" : "max-age=3600"}},
          std::string(*content)};
}

}  // namespace

void add_static_files(Routes& routes) {
  routes.add({"GET", {"/assets/{name}", Access::anyone, Exemption::all}, Lane::reading, asset});
  routes.add({"GET", {"/healthz", Access::anyone, Exemption::all}, Lane::reading, [](Visit&) {
                return plain_text("ok\n");
              }});
  // A crawler would fill the queue of odds.
  routes.add(
      {"GET", {"/robots.txt", Access::anyone, Exemption::all}, Lane::reading, [](Visit&) {
         return plain_text(
             "User-agent: *\nDisallow: /*?\nDisallow: /*/chances\nDisallow: /*/advice\nAllow: /assets/\n");
       }});
}

}  // namespace sekundant::web
