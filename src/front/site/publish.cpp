#include "front/site/publish.h"

#include <algorithm>
#include <atomic>
#include <charconv>
#include <map>
#include <mutex>
#include <utility>

#include "base/text/message.h"
#include "base/text/unicode.h"
#include "club/state/fights.h"
#include "club/state/profile.h"
#include "engine/odds/effort.h"
#include "front/site/frame/cookies.h"
#include "front/site/mount.h"
#include "front/site/site.h"
#include "tools/proof/crypto.h"

namespace sekundant::web {
namespace {

// "/fights/1" is "fights/1/index.html". A user chooses a rule set's name, so ".." must be refused.
std::string file_for(std::string_view address) {
  std::string path = http::percent_decoded(address.substr(1));
  const std::vector<std::string_view> parts = split(path, '/');
  if (std::ranges::count(parts, "..") > 0)
    throw Problem(message("serve.cannot_publish", address, ".."), Problem::Kind::refused);
  if (path.starts_with("assets/") || path.ends_with("/proof.json")) return path;
  return path.empty() ? "index.html" : path + "/index.html";
}

std::string with_relative_links(const std::string& html, const std::string& file,
                                const std::function<void(const std::string&)>& found) {
  std::string up;
  for (auto depth = std::ranges::count(file, '/'); depth > 0; --depth) up += "../";
  return with_paths(html, [&](const std::string& address) {
    found(address);
    return up + replace_all(http::percent_encoded(file_for(address)), "%2F", "/");
  });
}

// Empty for a page that is always drawn again. `site` stands for whatever all pages depend on.
std::string version_at(club::Club& club, std::string_view address, const std::string& site) {
  constexpr std::string_view fights = "/fights/";
  std::int64_t id = 0;
  if (!address.starts_with(fights) ||
      std::from_chars(address.data() + fights.size(), address.data() + address.size(), id).ec != std::errc())
    return {};
  const club::FightSummary fight = club::fight_summary(club, id);
  return proof::sha256(Document::list({site, fight.entries, fight.changed}).json());
}

class Publisher {
 public:
  Publisher(SiteOptions options, const Folder& folder, std::string site_version, const Document& last_ledger)
      : site_{std::move(options)}, folder_(folder), site_version_(std::move(site_version)) {
    for (const Document& line : last_ledger.items()) last_lines_[line["address"].text()] = &line;
  }

  Document run(std::span<club::Club* const> connections) {
    const Effort effort{.threads = static_cast<int>(connections.size())};
    while (!waiting_.empty()) {
      const std::vector<std::string> addresses = std::exchange(waiting_, {});
      std::atomic<std::size_t> next = 0;
      in_parallel(effort.threads, effort, [&](std::int64_t thread) {
        for (std::size_t index = next++; index < addresses.size(); index = next++)
          publish_page(*connections[thread], addresses[index]);
      });
    }
    Document ledger = Document::list();
    for (auto& [address, line] : lines_) ledger.push(std::move(line));
    return ledger;
  }

 private:
  void publish_page(club::Club& club, const std::string& address) {
    const std::string file = file_for(address);
    const std::string version = version_at(club, address, site_version_);
    if (keep_unchanged(address, file, version)) return;
    const http::Request request{.target = address};
    const http::Response response = respond(site_, club, request);
    if (response.status != 200)
      throw Problem(message("serve.cannot_publish", address, response.status), Problem::Kind::refused);
    Document links = Document::list();
    const std::string content =
        file.ends_with(".html")
            ? with_relative_links(response.body, file, [&](const std::string& link) { links.push(link); })
            : response.body;
    const std::scoped_lock lock(mutex_);
    folder_.write(file, content);
    add_to_ledger(address, version, links);
  }

  bool keep_unchanged(const std::string& address, const std::string& file, const std::string& version) {
    const auto last = last_lines_.find(address);
    if (version.empty() || last == last_lines_.end() || (*last->second)["version"].text() != version)
      return false;
    const std::scoped_lock lock(mutex_);
    if (!folder_.has(file)) return false;
    add_to_ledger(address, version, (*last->second)["links"]);
    return true;
  }

  void add_to_ledger(const std::string& address, const std::string& version, const Document& links) {
    for (const Document& link : links.items()) {
      if (link.text().starts_with('/') && lines_.try_emplace(link.text()).second)
        waiting_.push_back(link.text());
    }
    Document& line = lines_[address] = Document::table({{"address", address}});
    if (!version.empty()) line.set("version", version).set("links", links);
  }

  SiteState site_;
  const Folder& folder_;
  std::string site_version_;
  std::map<std::string, const Document*> last_lines_;
  std::mutex mutex_;
  std::vector<std::string> waiting_{"/", "/assets/card.png"};
  std::map<std::string, Document> lines_{{waiting_[0], {}},
                                         {waiting_[1], {}}};  // By each address that is known.
};

}  // namespace

Document publish(std::span<club::Club* const> connections, SiteOptions options, const Folder& folder,
                 const std::string& build, const Document& last_ledger) {
  club::Club& club = *connections.front();
  Document version = Document::list({build, session_cookie_name(club), options.address,
                                     code_of(options.language), club::profile(club).document()});
  for (const std::string& name : club::rule_names(club)) version.push(name);
  options.is_published = true;
  return Publisher(std::move(options), folder, version.json(), last_ledger).run(connections);
}

}  // namespace sekundant::web
