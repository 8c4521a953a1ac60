#include "front/site/mount.h"

#include <algorithm>
#include <array>

#include "club/hosting/address.h"

namespace sekundant::web {

std::string unmount(http::Request& request) {
  constexpr std::string_view prefix = "/c/";
  if (!request.target.starts_with(prefix)) return {};
  const std::size_t end = std::min(request.target.find_first_of("/?", prefix.size()), request.target.size());
  // The prefix is put into pages unescaped, so it must be a well-formed address.
  if (!club::is_address(request.target.substr(prefix.size(), end - prefix.size()), true)) return {};
  request.base = request.target.substr(0, end);
  request.target.erase(0, end);
  if (!request.target.starts_with('/')) request.target.insert(0, "/");
  return request.base.substr(prefix.size());
}

void mount(http::Response& response, const std::string& base) {
  if (base.empty()) return;
  for (auto& [name, value] : response.headers) {
    if (name == "Location" && value.starts_with('/')) value.insert(0, base);
  }
  if (!response.header("Content-Type").starts_with("text/html")) return;
  response.body = with_paths(response.body, [&](const std::string& path) {
    return path.starts_with("/assets/") ? path : base + path;
  });
}

// Text has its quotes escaped, so only our own attributes can match.
std::string with_paths(std::string_view html, const std::function<std::string(const std::string&)>& replace) {
  constexpr std::array<std::string_view, 4> attributes{" href", " src", " action", " formaction"};
  constexpr std::string_view opening = "=\"/";
  std::string out;
  out.reserve(html.size());
  std::size_t done = 0;
  for (std::size_t at = html.find(opening); at != html.npos; at = html.find(opening, at + 1)) {
    if (std::ranges::none_of(attributes,
                             [&](std::string_view name) { return html.substr(0, at).ends_with(name); }))
      continue;
    const std::size_t start = at + opening.size() - 1;
    const std::size_t end = html.find_first_of("\"?#", start);
    out.append(html, done, start - done).append(replace(std::string(html.substr(start, end - start))));
    done = end;
  }
  return out.append(html, done);
}

}  // namespace sekundant::web
