// The studio's pages without a browser. What needs one is in the *.test.mjs beside this.
#include <gmock/gmock.h>

#include <set>

#include "base/document/encoding.h"
#include "front/studio/studio.h"
#include "site/test_site.h"

namespace sekundant::test {
namespace {

using testing::HasSubstr;
using testing::Not;

const std::string brawl_rules = R"(rules "Brawl"
each fighter starts with:
    health = 6
out when health <= 0
move strike(target: enemy):
    target.health -= d6
)";

class StudioTest : public testing::Test {
 protected:
  studio::Reply send(const http::Request& request) {
    return studio::respond({scratch_.path("studio.db"), [] { return test_time; }, "https://example.org/s/",
                            [this](const Progress&, Language) { ++reports_; }},
                           request);
  }
  http::Response ask(const std::string& target, const std::optional<std::string>& body = {}) {
    return send(request_of({}, target, body)).response;
  }
  studio::Reply keep(const std::string& name, const std::string& source, const std::string& next = {}) {
    return send(request_of({}, "/opened-rules/keep",
                           http::encode_form({{"name", name}, {"source", source}, {"next", next}})));
  }

  Scratch scratch_;
  int reports_ = 0;
};

TEST_F(StudioTest, EveryLinkLeadsToAPageThatItHas) {
  keep("brawl", brawl_rules);
  ask("/characters", "rules=brawl&fighter.0.name=Ash");
  std::vector<std::string> waiting{"/"};
  std::set<std::string> seen{"/"};
  while (!waiting.empty()) {
    const std::string target = std::move(waiting.back());
    waiting.pop_back();
    const http::Response response = ask(target);
    ASSERT_EQ(response.status, 200) << target;
    for (const std::string attribute : {"href", "action", "src"})
      EXPECT_EQ(response.body.find(attribute + "=\"/"), std::string::npos) << target;
    for (std::size_t at = 0; (at = response.body.find("href=\"#/", at)) != std::string::npos;) {
      at += 7;
      const std::string link = response.body.substr(at, response.body.find_first_of("\"#&", at) - at);
      // One page of each kind is enough, but every guide is its own kind.
      const std::string kind = link.starts_with("/rules/") ? "/rules/" : link.substr(0, link.find('?'));
      if (seen.insert(kind).second) waiting.push_back(link);
    }
  }
  EXPECT_THAT(seen,
              testing::IsSupersetOf({"/builder", "/characters/1", "/editor", "/guides/studio", "/verify"}));
}

TEST_F(StudioTest, OnlyAChangeIsStoredAndOnlyACalculationCanBeStopped) {
  EXPECT_TRUE(keep("brawl", brawl_rules).may_have_changed);
  EXPECT_EQ(reports_, 0);
  EXPECT_FALSE(keep("broken", "nonsense").may_have_changed);
  const studio::Reply odds = send(request_of({}, "/api/v1/odds", pistol_duel()));
  EXPECT_EQ(odds.response.status, 200);
  EXPECT_FALSE(odds.may_have_changed);
  EXPECT_GT(reports_, 0);
}

TEST_F(StudioTest, OpenedRulesTakeAFreeNameAndLeadNowhereElse) {
  EXPECT_THAT(send(upload_of({}, "/opened-rules", brawl_rules)).response.body,
              HasSubstr("will replace nothing"));
  EXPECT_THAT(ask("/").body, Not(HasSubstr("Brawl")));
  for (const char* next : {"https://example.com/", "//example.com", "/opened-rules?q=A"})
    EXPECT_EQ(keep("brawl", brawl_rules, next).response.header("Location"), "/rules/brawl") << next;
  EXPECT_EQ(send(upload_of({}, "/opened-rules", brawl_rules)).response.header("Location"), "/rules/brawl");
}

TEST_F(StudioTest, AFileHasALimit) {
  const auto complaint = [&](std::size_t bytes) {
    return send(upload_of({}, "/practice/open", std::string(bytes, '#'))).response.body;
  };
  EXPECT_THAT(complaint(largest_file), Not(HasSubstr("8 MiB")));
  EXPECT_THAT(complaint(largest_file + 1), HasSubstr("8 MiB"));
}

TEST_F(StudioTest, ADamagedStoreIsNamedAndLeftAlone) {
  scratch_.write("studio.db", std::string(4096, 'x'));
  const studio::Reply reply = send(request_of({}, "/"));
  EXPECT_EQ(reply.response.status, 409);
  EXPECT_FALSE(reply.may_have_changed);
}

}  // namespace
}  // namespace sekundant::test
