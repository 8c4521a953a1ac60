// URLs and forms. Boost.URL does the work, and its header stays in url.cpp.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace sekundant::http {

using Pairs = std::vector<std::pair<std::string, std::string>>;

// The parts of "https://club.example:8443/fights?before=9#top", with their escapes decoded.
struct Url {
  std::string scheme;  // As it was written.
  std::string host;    // An IPv6 address keeps its brackets.
  std::string port;
  std::string path;
  std::optional<std::string> query;
  std::optional<std::string> fragment;
  std::string user;
  std::string password;
  std::string target;  // The path and the query as a request has them, with their escapes.
};

// Nothing unless it is an absolute URL with a host. Letters of any script may stand in it unescaped, as they
// do in a browser's address bar.
std::optional<Url> parse_url(std::string_view text);

// A query or a form's body: "a=1&b=x+y". Like a browser, these two take any byte unescaped, and leave a "%"
// that begins no escape as it is.
Pairs decode_form(std::string_view text);
std::string percent_decoded(std::string_view text);

std::string percent_encoded(std::string_view text);
std::string encode_form(const Pairs& pairs);

}  // namespace sekundant::http
