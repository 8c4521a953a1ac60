// The body of a form that has a file in it: multipart/form-data, RFC 7578.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "front/http/message.h"

namespace sekundant::http {

struct Part {
  std::string name;
  std::optional<std::string> filename;  // Only a file has one, which is empty if none was chosen.
  std::string_view content;             // It lies in the request's body.
};

// Our forms with a file have a handful of fields.
inline constexpr std::size_t most_parts = 50;

// Nothing unless the request says that it is such a form, and is a whole one.
std::optional<std::vector<Part>> parts_of(const Request& request);

// The reverse of parts_of(). The boundary must be in no part, so make it random; names and filenames must
// need no escapes.
std::string multipart_body(const std::vector<Part>& parts, const std::string& boundary);

}  // namespace sekundant::http
