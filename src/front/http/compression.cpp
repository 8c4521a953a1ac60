#include "front/http/compression.h"

#define ZLIB_CONST
#include <zlib.h>

#include <boost/beast/http/rfc7230.hpp>
#include <cstdlib>

namespace sekundant::http {

bool accepts_gzip(const Request& request) {
  for (const auto& [coding, parameters] : boost::beast::http::ext_list(request.header("accept-encoding"))) {
    if (!boost::beast::iequals(coding, "gzip")) continue;
    return parameters.begin() == parameters.end() ||
           std::strtod(std::string(parameters.begin()->second).c_str(), nullptr) > 0;
  }
  return false;
}

bool is_compressible(const Response& response) {
  constexpr std::size_t one_packet = 1'000;
  const std::string_view type = response.header("Content-Type");
  return response.body.size() > one_packet &&
         (type.starts_with("text/") || type == "application/json" || type == "image/svg+xml");
}

void compress(Response& response) {
  // Each page is compressed anew, so the level is one of the fast ones. Adding 16 to the window's bits asks
  // for the gzip format.
  constexpr int level = 3;
  z_stream stream{};
  if (deflateInit2(&stream, level, Z_DEFLATED, MAX_WBITS + 16, 8, Z_DEFAULT_STRATEGY) != Z_OK) return;
  std::string packed(deflateBound(&stream, response.body.size()), '\0');
  stream.next_in = reinterpret_cast<const Bytef*>(response.body.data());
  stream.avail_in = response.body.size();
  stream.next_out = reinterpret_cast<Bytef*>(packed.data());
  stream.avail_out = packed.size();
  deflate(&stream, Z_FINISH);
  packed.resize(stream.total_out);
  deflateEnd(&stream);
  response.body = std::move(packed);
  response.headers.emplace_back("Content-Encoding", "gzip");
}

}  // namespace sekundant::http
