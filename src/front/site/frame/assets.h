// The site's own files inside the binary, assets/ and docs/guides/, and the tags that load them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/embedded/embedded.h"
#include "front/site/frame/html.h"

namespace sekundant {

EmbeddedFiles site_files();

}  // namespace sekundant

namespace sekundant::web {

// The name is that of a file of assets/site/, or "page.css".
std::optional<std::string_view> asset_content(std::string_view name);
// "/assets/site.css?v=…": the address changes with the content, so a browser may keep it for ever.
std::string asset_address(std::string_view name);
Html script_tag(std::string_view name);
Html stylesheet_tag(std::string_view name);

}  // namespace sekundant::web
