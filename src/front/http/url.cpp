#include "front/http/url.h"

#include <boost/url/encode.hpp>
#include <boost/url/grammar/hexdig_chars.hpp>
#include <boost/url/parse.hpp>
#include <boost/url/parse_query.hpp>
#include <boost/url/rfc/pchars.hpp>
#include <boost/url/rfc/unreserved_chars.hpp>

namespace sekundant::http {
namespace {

namespace urls = boost::urls;

// Boost.URL takes only what RFC 3986 allows, while people send `?expression=d%` and `?name=Ян` as typed. So
// every byte is escaped that is neither one of `kept` nor the start of an escape.
std::string escaped_except(std::string_view text, const urls::grammar::lut_chars& kept) {
  const auto is_hex = [&](std::size_t at) {
    return at < text.size() && urls::grammar::hexdig_chars(text[at]);
  };
  std::string escaped;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (kept(text[at]) || (text[at] == '%' && is_hex(at + 1) && is_hex(at + 2))) {
      escaped += text[at];
    } else {
      escaped += percent_encoded(text.substr(at, 1));
    }
  }
  return escaped;
}

// The default for "+" differs between the library's functions, so it is always stated.
std::string decoded(urls::pct_string_view text, bool plus_is_space) {
  urls::encoding_opts options;
  options.space_as_plus = plus_is_space;
  return text.decode(options);
}

}  // namespace

std::optional<Url> parse_url(std::string_view text) {
  constexpr urls::grammar::lut_chars ascii([](char c) { return static_cast<unsigned char>(c) < 0x80; });
  const std::string escaped = escaped_except(text, ascii);
  const auto parsed = urls::parse_uri(escaped);
  if (!parsed || parsed->encoded_host().empty()) return std::nullopt;
  // Boost 1.81 takes "http://a:80x" for the port 80 and the path "x".
  if (!parsed->encoded_path().empty() && !parsed->is_path_absolute()) return std::nullopt;
  Url url{parsed->scheme(), decoded(parsed->encoded_host(), false), parsed->port(),
          decoded(parsed->encoded_path(), false)};
  if (parsed->has_query()) url.query = decoded(parsed->encoded_query(), false);
  if (parsed->has_fragment()) url.fragment = decoded(parsed->encoded_fragment(), false);
  url.user = decoded(parsed->encoded_user(), false);
  url.password = decoded(parsed->encoded_password(), false);
  url.target = (url.path.empty() ? "/" : "") + std::string(parsed->encoded_target());
  return url;
}

Pairs decode_form(std::string_view text) {
  const std::string escaped = escaped_except(text, urls::pchars);
  const urls::params_encoded_view parameters = urls::parse_query(escaped).value();
  Pairs pairs;
  for (const auto& [key, value, has_value] : parameters) {
    if (!key.empty() || has_value) pairs.emplace_back(decoded(key, true), decoded(value, true));
  }
  return pairs;
}

std::string percent_decoded(std::string_view text) {
  return decoded(escaped_except(text, urls::pchars), false);
}

std::string percent_encoded(std::string_view text) { return urls::encode(text, urls::unreserved_chars); }

std::string encode_form(const Pairs& pairs) {
  std::string form;
  for (const auto& [key, value] : pairs)
    form.append(form.empty() ? "" : "&")
        .append(percent_encoded(key))
        .append("=")
        .append(percent_encoded(value));
  return form;
}

}  // namespace sekundant::http
