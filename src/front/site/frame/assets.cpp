#include "front/site/frame/assets.h"

#include "tools/proof/crypto.h"

namespace sekundant::web {

std::optional<std::string_view> asset_content(std::string_view name) {
  return find_file(site_files(), (name == "page.css" ? "assets/" : "assets/site/") + std::string(name));
}

Html script_tag(std::string_view name) {
  return el("script").with("src", asset_address(name)).with("defer", "");
}

std::string asset_address(std::string_view name) {
  static const std::string version = [] {
    std::string all;
    for (const EmbeddedFile& file : site_files()) {
      if (file.path.starts_with("assets/")) all += file.content;
    }
    return proof::sha256(all).substr(0, 12);
  }();
  return "/assets/" + std::string(name) + "?v=" + version;
}

Html stylesheet_tag(std::string_view name) {
  return el("link").with("rel", "stylesheet").with("href", asset_address(name));
}

}  // namespace sekundant::web
