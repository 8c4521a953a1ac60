#include "front/http/url.h"

#include <gtest/gtest.h>

namespace sekundant::http {
namespace {

TEST(Url, ReadsAFormAsBrowsersAndPeopleWriteIt) {
  EXPECT_EQ(decode_form("a=1&b=x+y%2B%D1%8F&&c&d=e=f&=g&"),
            (Pairs{{"a", "1"}, {"b", "x y+я"}, {"c", ""}, {"d", "e=f"}, {"", "g"}}));
  EXPECT_EQ(decode_form("roll=d%+%2B+5%&имя=[Ян] #1%4"), (Pairs{{"roll", "d% + 5%"}, {"имя", "[Ян] #1%4"}}));
  EXPECT_EQ(decode_form(""), Pairs());
}

TEST(Url, EscapesEveryByteAndReadsItBack) {
  EXPECT_EQ(percent_encoded("я a/b+c-_."), "%D1%8F%20a%2Fb%2Bc-_.");
  EXPECT_EQ(percent_decoded("a+b%20%zz%"), "a+b %zz%");
  std::string bytes;
  for (int byte = 0; byte < 256; ++byte) bytes += static_cast<char>(byte);
  EXPECT_EQ(percent_decoded(percent_encoded(bytes)), bytes);
  EXPECT_EQ(decode_form("a=" + percent_encoded(bytes)), (Pairs{{"a", bytes}}));
}

TEST(Url, GivesTheParts) {
  const Url url = parse_url("https://клуб.example:8443/бои/a%20b?x=1#").value_or(Url());
  EXPECT_EQ(url.scheme, "https");
  EXPECT_EQ(url.host, "клуб.example");
  EXPECT_EQ(url.port, "8443");
  EXPECT_EQ(url.path, "/бои/a b");
  EXPECT_EQ(url.query, "x=1");
  EXPECT_EQ(url.fragment, "");
  const Url bare = parse_url("http://[::1]").value_or(Url());
  EXPECT_EQ(bare.host, "[::1]");
  EXPECT_FALSE(bare.query || bare.fragment);
  for (const char* text : {"", "club.example", "https://", "mailto:a@b", "http://a b", "http://a/\"", "http://a:x"})
    EXPECT_FALSE(parse_url(text)) << text;
}

}  // namespace
}  // namespace sekundant::http
