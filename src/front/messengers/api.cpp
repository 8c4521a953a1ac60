#include "front/messengers/api.h"

#include <charconv>

#include "base/document/parse.h"
#include "base/text/problem.h"
#include "base/text/unicode.h"
#include "tools/proof/crypto.h"

namespace sekundant::messengers {

Reply Api::send(const http::Call& call) {
  Reply reply{client.send(call)};
  try {
    reply.json = parse_json(reply.response.body, "JSON");
  } catch (const Problem&) {
    return reply;
  }
  return reply;
}

Failure Api::failure(Failure::Kind kind, const std::string& why, std::optional<Seconds> wait) const {
  const std::string safe =
      replace_all(replace_all(why, endpoint.token, "…"), http::percent_encoded(endpoint.token), "…");
  return {kind, chat::shortened(replace_all(printable(safe), "\n", " "), 300), wait};
}

std::string Api::checked_url(const std::string& url) const {
  if (endpoint.url.starts_with("https:") && !url.starts_with("https:") && !url.starts_with("wss:"))
    throw Failure(Failure::Kind::transient, "it named an address without TLS");
  return url;
}

chat::Throttle Api::throttle(std::size_t calls_in_second) const {
  return {{calls_in_second, Seconds(1) / endpoint.pace}, endpoint.stop};
}

double real_in(const Document& value) {
  const std::string& digits = value.text();
  double real = 0;
  std::from_chars(digits.data(), digits.data() + digits.size(), real);
  return real;
}

http::Call json_call(std::string method, std::string url, const Document& body) {
  if (body.is_null()) return {std::move(method), std::move(url)};
  return {std::move(method), std::move(url), {{"Content-Type", "application/json"}}, body.json()};
}

http::Call multipart_call(std::string url, const std::vector<http::Part>& parts) {
  const std::string boundary = proof::random_hex(16);
  return {"POST",
          std::move(url),
          {{"Content-Type", "multipart/form-data; boundary=" + boundary}},
          http::multipart_body(parts, boundary)};
}

}  // namespace sekundant::messengers
