#include "front/http/multipart.h"

#include <algorithm>
#include <boost/beast/http/rfc7230.hpp>

namespace sekundant::http {
namespace {

namespace beast = boost::beast;

// Of a header's line or value, such as `form-data; name="file"`.
std::optional<std::string> parameter_in(std::string_view header, std::string_view name) {
  header.remove_prefix(std::min(header.find(';'), header.size()));
  for (const auto& [key, value] : beast::http::param_list(header)) {
    if (beast::iequals(key, name)) return std::string(value);
  }
  return std::nullopt;
}

std::optional<Part> part_in(std::string_view text) {
  constexpr std::string_view wanted = "content-disposition:";
  const std::size_t head_end = text.find("\r\n\r\n");
  if (head_end == text.npos) return std::nullopt;
  for (std::size_t at = 0; at < head_end; at = text.find("\r\n", at) + 2) {
    const std::string_view line = text.substr(at, text.find("\r\n", at) - at);
    if (!beast::iequals(line.substr(0, wanted.size()), wanted)) continue;
    if (const auto name = parameter_in(line, "name"))
      return Part{*name, parameter_in(line, "filename"), text.substr(head_end + 4)};
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::vector<Part>> parts_of(const Request& request) {
  constexpr std::size_t longest_boundary = 70;
  const std::string boundary = parameter_in(request.header("content-type"), "boundary").value_or("");
  std::string_view rest = request.body;
  if (boundary.empty() || boundary.size() > longest_boundary || !rest.starts_with("--" + boundary))
    return std::nullopt;
  rest.remove_prefix(boundary.size() + 2);
  const std::string delimiter = "\r\n--" + boundary;
  std::vector<Part> parts;
  // Here `rest` begins just after a delimiter, and "--" marks the last one.
  while (!rest.starts_with("--")) {
    const std::size_t end = rest.find(delimiter);
    const std::optional<Part> part = end == rest.npos ? std::nullopt : part_in(rest.substr(0, end));
    if (!part || parts.size() == most_parts) return std::nullopt;
    parts.push_back(*part);
    rest.remove_prefix(end + delimiter.size());
  }
  return parts;
}

std::string multipart_body(const std::vector<Part>& parts, const std::string& boundary) {
  std::string body;
  for (const Part& part : parts) {
    body += "--" + boundary + "\r\nContent-Disposition: form-data; name=\"" + part.name + "\"";
    if (part.filename)
      body += "; filename=\"" + *part.filename + "\"\r\nContent-Type: application/octet-stream";
    body.append("\r\n\r\n").append(part.content).append("\r\n");
  }
  return body + "--" + boundary + "--\r\n";
}

}  // namespace sekundant::http
