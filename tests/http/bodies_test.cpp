// Forms with a file, and compression.
#include <gtest/gtest.h>

#include "front/http/compression.h"
#include "front/http/multipart.h"

namespace sekundant::http {
namespace {

Request form_with(const std::string& body, const std::string& type = "multipart/form-data; boundary=B") {
  return {"POST", "/", {{"content-type", type}}, body};
}

const std::string two_parts =
    "--B\r\nContent-Disposition: form-data; name=\"keeper\"\r\n\r\nЯн\r\n"
    "--B\r\nContent-Type: x/y\r\ncontent-disposition: form-data; name=file; filename=\"клуб; (1).db\"\r\n\r\n"
    "\r\n\r\n--C\r\n\r\n--B--\r\n";

TEST(Multipart, KeepsEveryByteOfAFile) {
  for (const char* type :
       {"multipart/form-data; boundary=B", "multipart/form-data; charset=utf-8; Boundary=\"B\""}) {
    const Request request = form_with(two_parts, type);
    const std::vector<Part> parts = parts_of(request).value();
    ASSERT_EQ(parts.size(), 2);
    EXPECT_EQ(std::tuple(parts[0].name, parts[0].filename, parts[0].content),
              std::tuple("keeper", std::nullopt, "Ян"));
    EXPECT_EQ(std::tuple(parts[1].name, parts[1].filename, parts[1].content),
              std::tuple("file", "клуб; (1).db", "\r\n\r\n--C\r\n"));
  }
}

TEST(Multipart, RefusesABodyThatWasCutShortOrHasTooManyParts) {
  for (std::size_t length = 0; length < two_parts.size() - 2; ++length)
    EXPECT_FALSE(parts_of(form_with(two_parts.substr(0, length)))) << length;
  EXPECT_FALSE(parts_of(form_with(two_parts, "application/json")));
  const std::string part = "--B\r\nContent-Disposition: form-data; name=a\r\n\r\n\r\n";
  std::string many;
  for (std::size_t count = 0; count < most_parts; ++count) many += part;
  EXPECT_TRUE(parts_of(form_with(many + "--B--")));
  EXPECT_FALSE(parts_of(form_with(many + part + "--B--")));
}

TEST(Compression, IsOnlyForThoseWhoTakeIt) {
  for (const auto& [header, takes] :
       {std::pair("gzip, deflate, br", true), std::pair("br;q=1.0, GZIP;q=0.5", true),
        std::pair("gzip;q=0", false), std::pair("identity", false), std::pair("", false)})
    EXPECT_EQ(accepts_gzip({.headers = {{"accept-encoding", header}}}), takes) << header;
}

}  // namespace
}  // namespace sekundant::http
