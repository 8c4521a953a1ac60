// Requests and responses as plain values.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "front/http/url.h"

namespace sekundant::http {

// A header's name as Request::headers has it: in lower case.
std::string header_key(std::string_view name);

struct Request {
  std::string method = "GET";
  std::string target = "/";                                 // The path and the query, as sent.
  std::map<std::string, std::string, std::less<>> headers;  // By their names in lower case.
  std::string body;
  // Whom limits are counted against: an IPv4 address or an IPv6 /64, as a trusted proxy tells it.
  std::string client;
  bool is_local = false;  // From the server's own machine, and not through the proxy.
  std::string base;       // What was taken off the front of the target: "/c/ADDRESS".

  std::string_view path() const;
  std::string_view query() const;
  // Both are empty if there is none.
  std::string_view header(std::string_view name) const;
  std::string_view cookie(std::string_view name) const;
};

struct Response {
  int status = 200;
  Pairs headers;
  std::string body;

  std::string_view header(std::string_view name) const;
};

}  // namespace sekundant::http
