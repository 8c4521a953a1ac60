#include "front/messengers/settings.h"

#include <algorithm>

#include "base/text/message.h"
#include "base/text/unicode.h"
#include "front/messengers/api.h"

namespace sekundant::messengers {
namespace {

struct KnownService {
  std::string name;  // As the names of its variables spell it.
  std::string url;
  std::unique_ptr<chat::Service> (*make)(const Endpoint&);
};

struct Variable {
  std::string name;
  std::string value;
};

// The first that is set. What was pasted into a file of settings may have kept its quotes or a line's end.
Variable first_of(const Environment& environment, const std::vector<std::string>& names) {
  for (const std::string& name : names) {
    const char* given = environment(name.c_str());
    std::string_view value = trim(given == nullptr ? "" : given);
    if (value.size() > 1 && (value.front() == '"' || value.front() == '\'') && value.back() == value.front())
      value = trim(value.substr(1, value.size() - 2));
    if (!value.empty()) return {name, std::string(value)};
  }
  return {};
}

bool is_exempt_from_proxy(const Environment& environment, const std::string& host) {
  const std::string list = first_of(environment, {"no_proxy", "NO_PROXY"}).value;
  return std::ranges::any_of(split(list, ','), [&](std::string_view entry) {
    const std::string name(trim(entry).substr(trim(entry).starts_with('.') ? 1 : 0));
    return name == "*" || host == name || host.ends_with("." + name);
  });
}

bool has_usable_port(const http::Url& url) {
  return url.port.empty() || (url.port.size() <= 5 && std::stoi(url.port) <= 65'535);
}

std::optional<http::Url> proxy_for(const Environment& environment, const std::string& prefix,
                                   const http::Url& service) {
  Variable given = first_of(environment, {prefix + "PROXY", "SEKUNDANT_PROXY"});
  if (given.value.empty() && service.scheme == "https" && !is_exempt_from_proxy(environment, service.host))
    given = first_of(environment, {"https_proxy", "HTTPS_PROXY", "all_proxy", "ALL_PROXY"});
  if (given.value.empty() || given.value == "none") return std::nullopt;
  std::optional<http::Url> proxy =
      http::parse_url((given.value.find("://") == std::string::npos ? "http://" : "") + given.value);
  // SOCKS gives each of these one byte for its length.
  constexpr std::size_t longest_field = 255;
  if (!proxy || (proxy->scheme != "http" && proxy->scheme != "socks5" && proxy->scheme != "socks5h") ||
      !has_usable_port(*proxy) || std::max(proxy->user.size(), proxy->password.size()) > longest_field)
    throw Problem(message("chat.setting.bad_proxy", given.name));
  return proxy;
}

chat::Adapter adapter_for(const Environment& environment, const KnownService& service,
                          const Variable& token) {
  // It goes into an address or a header as it is.
  const auto is_plain = [](unsigned char letter) {
    return std::isalnum(letter) != 0 ||
           std::string_view(":._-").find(static_cast<char>(letter)) != std::string_view::npos;
  };
  if (!std::ranges::all_of(token.value, is_plain))
    throw Problem(message("chat.setting.bad_token", token.name));

  const std::string prefix = "SEKUNDANT_" + service.name + "_";
  std::string address = first_of(environment, {prefix + "URL"}).value;
  if (address.empty()) address = service.url;
  while (address.ends_with('/')) address.pop_back();
  const std::optional<http::Url> url = http::parse_url(address);
  if (!url || (url->scheme != "http" && url->scheme != "https") || url->query || url->fragment ||
      !has_usable_port(*url))
    throw Problem(message("chat.setting.bad_url", prefix + "URL"));

  const Variable pace = first_of(environment, {prefix + "PACE"});
  chat::Adapter adapter{.pace = pace.value.empty() ? 1 : real_in(pace.value)};
  if (!(adapter.pace >= 0.01 && adapter.pace <= 10'000))
    throw Problem(message("chat.setting.bad_pace", pace.name));
  adapter.service = service.make(
      {token.value, address, proxy_for(environment, prefix, *url), adapter.pace, adapter.stop.get_token()});
  return adapter;
}

}  // namespace

std::vector<chat::Adapter> adapters_in(const Environment& environment) {
  std::vector<chat::Adapter> adapters;
  for (const KnownService& service : {KnownService{"TELEGRAM", "https://api.telegram.org", telegram},
                                      KnownService{"VK", "https://api.vk.ru", vk},
                                      KnownService{"DISCORD", "https://discord.com", discord}}) {
    const Variable token = first_of(environment, {"SEKUNDANT_" + service.name + "_TOKEN"});
    if (!token.value.empty()) adapters.push_back(adapter_for(environment, service, token));
  }
  return adapters;
}

}  // namespace sekundant::messengers
