#include "front/site/publish.h"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <set>
#include <utility>

#include "base/text/message.h"
#include "base/text/unicode.h"
#include "engine/odds/effort.h"
#include "front/site/site.h"

namespace sekundant::web {
namespace {

// A rule set's name is the one part of an address that a user chose.
std::string file_for(std::string_view address) {
  std::string path = http::percent_decoded(address.substr(1));
  const std::vector<std::string_view> parts = split(path, '/');
  if (std::ranges::count(parts, "..") > 0)
    throw Problem(message("serve.cannot_publish", address, ".."), Problem::Kind::refused);
  if (path.starts_with("assets/") || path.ends_with("/proof.json")) return path;
  return path.empty() ? "index.html" : path + "/index.html";
}

// Text has its quotes escaped, so only our own attributes can match.
std::string with_relative_links(std::string html, const std::string& file,
                                const std::function<void(const std::string&)>& found) {
  std::string up;
  for (auto depth = std::ranges::count(file, '/'); depth > 0; --depth) up += "../";
  for (const std::string_view opening : {" href=\"/", " src=\"/"}) {
    std::string out;
    std::size_t done = 0;
    for (std::size_t at = html.find(opening); at != html.npos; at = html.find(opening, done)) {
      const std::size_t start = at + opening.size() - 1;
      const std::size_t end = html.find_first_of("\"?#", start);
      const std::string address = html.substr(start, end - start);
      found(address);
      out.append(html, done, start - done)
          .append(up)
          .append(replace_all(http::percent_encoded(file_for(address)), "%2F", "/"));
      done = end;
    }
    html = out.append(html, done);
  }
  return html;
}

}  // namespace

void publish(std::span<club::Club* const> connections, SiteOptions options,
             const std::function<void(const std::string& path, const std::string& content)>& write) {
  options.is_published = true;
  SiteState site{std::move(options)};
  std::vector<std::string> waiting{"/", "/assets/card.png"};
  std::set<std::string> known(waiting.begin(), waiting.end());
  const auto found = [&](const std::string& address) {
    if (known.insert(address).second) waiting.push_back(address);
  };
  std::mutex writing;
  const auto publish_page = [&](club::Club& club, const http::Request& request) {
    const http::Response response = respond(site, club, request);
    if (response.status != 200)
      throw Problem(message("serve.cannot_publish", request.target, response.status), Problem::Kind::refused);
    const std::string file = file_for(request.target);
    const std::scoped_lock lock(writing);
    write(file, file.ends_with(".html") ? with_relative_links(response.body, file, found) : response.body);
  };
  const Effort effort{.threads = static_cast<int>(connections.size())};
  while (!waiting.empty()) {
    const std::vector<std::string> addresses = std::exchange(waiting, {});
    std::atomic<std::size_t> next = 0;
    in_parallel(effort.threads, effort, [&](std::int64_t thread) {
      for (std::size_t index = next++; index < addresses.size(); index = next++)
        publish_page(*connections[thread], {.target = addresses[index]});
    });
  }
}

}  // namespace sekundant::web
