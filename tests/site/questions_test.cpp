// Practice fights and the tools' questions, which travel in their addresses.
#include <gmock/gmock.h>

#include "engine/language/compile.h"
#include "front/site/frame/input.h"
#include "front/site/frame/question.h"
#include "site/test_site.h"
#include "tools/proof/crypto.h"

namespace sekundant::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

const std::string two_officers =
    "rules=hussar-pistol&fighter.0.name=X&fighter.0.rank=captain&fighter.0.commissioned=2020-01"
    "&fighter.1.name=Y&fighter.1.rank=cornet&fighter.1.commissioned=2020-01";

std::string address_after(TestSite& site, const std::string& path, const std::string& form) {
  const http::Response response = site.ask(site.visitor, path, form);
  EXPECT_EQ(response.status, 303) << response.body;
  return std::string(response.header("Location"));
}

Document question_at(TestSite& site, const std::string& address) {
  const http::Request request;
  web::Visit visit{site.state, site.club, request};
  visit.input = web::document_of_form(address.substr(address.find('?') + 1));
  web::unpack_question(visit);
  return visit.input;
}

std::string address_of(TestSite& site, const std::string& path, const Document& question) {
  return web::question_address({site.state, site.club, {}}, path, question);
}

// It does not pack.
std::string noise(std::size_t letters) {
  std::string text;
  while (text.size() < letters) text += proof::sha256(text);
  return text;
}

TEST(Question, ComesBackFromItsAddressWithoutItsBlanks) {
  TestSite site;
  const Document question = parse_json(R"({"a":"Ґава & co","b":" ","c":{"d":""},"e":[{"f":1}]})", "test");
  EXPECT_EQ(question_at(site, address_of(site, "/p", question)).json(), R"({"a":"Ґава & co","e":[{"f":1}]})");
}

TEST(Question, HasNoAddressPastItsLimits) {
  TestSite site;
  const auto has_address = [&](const Document& value) {
    return !address_of(site, "/p", Document::table({{"a", value}})).empty();
  };
  const std::size_t longest = web::most_question_bytes - std::string(R"({"a":""})").size();
  EXPECT_TRUE(has_address(std::string(longest, 'x')));
  EXPECT_FALSE(has_address(std::string(longest + 1, 'x')));
  EXPECT_TRUE(has_address(noise(web::Budget().packed_question)));
  EXPECT_FALSE(has_address(noise(2 * web::Budget().packed_question)));
  EXPECT_TRUE(has_address(Document::list(std::vector<Document>(web::most_form_fields - 2, 1))));
  EXPECT_FALSE(has_address(Document::list(std::vector<Document>(web::most_form_fields - 1, 1))));
}

TEST(Question, ADamagedAddressIsNamedAsSuch) {
  TestSite site;
  const std::string whole = address_after(site, "/practice/fight", two_officers);
  for (const std::string& address :
       {whole.substr(0, whole.size() - 4), whole + "!", whole + std::string(4000, 'A'),
        std::string("/tools?q=A"), std::string("/tools/answer?q="),
        address_of(site, "/practice", Document::list({1}))}) {
    const http::Response response = site.ask(site.visitor, address);
    EXPECT_EQ(response.status, 400) << address;
    EXPECT_THAT(response.body, HasSubstr("cut short or damaged")) << address;
  }
}

TEST(Question, APracticeFightIsTheSameAtItsAddressAndTheNextHasOtherDice) {
  TestSite site;
  const std::string address = address_after(site, "/practice/fight", two_officers);
  const std::string page = site.ask(site.visitor, address).body;
  EXPECT_THAT(page, AllOf(HasSubstr("copy-protocol"), HasSubstr(address + "&amp;lang=uk")));
  site.now += std::int64_t{400} * 24 * 3600;
  EXPECT_EQ(site.ask(site.visitor, address).body, page);
  EXPECT_NE(question_at(site, address_after(site, "/practice/fight", two_officers))["seed"],
            question_at(site, address)["seed"]);
}

TEST(Question, ATickedFighterIsRemoved) {
  TestSite site;
  const std::string address = address_after(
      site, "/practice/fight",
      two_officers + "&fighter.0.-=on&fighter.2.name=Z&fighter.2.rank=cornet&fighter.2.commissioned=2020-01");
  const Document fighters = question_at(site, address)["fighter"];
  EXPECT_EQ(fighters.at(0)["name"].text() + fighters.at(1)["name"].text(), "YZ");
}

TEST(Question, TheListsAndBoxesMakeTheSweepThatIsTyped) {
  TestSite site;
  const auto page_for = [&](const std::string& boxes) {
    return site
        .ask(site.visitor, address_after(site, "/tools", two_officers + "&step=vary&tool=sweep&" + boxes))
        .body;
  };
  const auto report_in = [](const std::string& page) {
    const std::size_t start = page.find(R"(id="report")");
    return page.substr(start, page.find("</section>", start) - start);
  };
  EXPECT_EQ(
      report_in(page_for("first.what=distance&first.from=10&first.to=30&first.by=10&second.what=Y.rank")),
      report_in(
          site.ask(site.visitor, "/tools/sweep", two_officers + "&vary=distance=10..30:10&vary_too=Y.rank")
              .body));
  EXPECT_THAT(page_for("first.what=distance&first.from=10"), HasSubstr(R"(name="first.to" aria-invalid)"));
  EXPECT_THAT(page_for("first.what=distance&first.from=10&first.to=20&first.list=5"),
              HasSubstr(R"(name="first.list" aria-invalid)"));
  EXPECT_THAT(page_for("first.what=Z.rank"), HasSubstr(R"(name="first.what" aria-invalid)"));
  EXPECT_THAT(page_for("first.what=Y.rank&settings.distance=far"),
              HasSubstr(R"(name="settings.distance" aria-invalid)"));
}

TEST(Question, EveryRuleSetsExampleLeadsToItsLists) {
  TestSite site;
  for (const std::string& name : shipped_rule_names()) {
    const std::string address =
        address_after(site, "/tools", "from=text&to_source=forms&to_step=vary&rules=" + name);
    EXPECT_THAT(site.ask(site.visitor, address).body, HasSubstr(R"(name="first.what")")) << name;
  }
}

TEST(Question, OneThatIsTooLargeIsAnsweredInPlace) {
  TestSite site;
  const std::string form = "step=roll&tool=max&roll.max.max=12&roster=" + noise(9000);
  const http::Response sent = site.ask(site.visitor, "/tools", form);
  EXPECT_EQ(sent.status, 307);
  EXPECT_THAT(site.ask(site.visitor, std::string(sent.header("Location")), form).body,
              AllOf(HasSubstr("3d4"), HasSubstr("too much to fit in a link"), HasSubstr(noise(9000)),
                    Not(HasSubstr("copy-address"))));
}

TEST(Question, APageOfProgressAsksItAgainInAnotherLanguage) {
  TestSite site;
  const std::string address = address_after(site, "/tools", two_officers + "&tool=balance");
  const web::Run& run = site.state.runs.open("", {}, {}, "", web::question_behind({.target = address}));
  EXPECT_THAT(site.ask(site.visitor, web::run_address(run.name, "", run.question)).body,
              HasSubstr(address + "&amp;lang=uk"));
}

TEST(Question, ARunThatIsGoneLeadsBackToIt) {
  TestSite site;
  const std::string address = address_after(site, "/tools", two_officers + "&tool=balance");
  EXPECT_THAT(site.ask(site.visitor, "/tools/runs/gone" + address.substr(address.find('?'))).body,
              HasSubstr("href=\"" + address + "\""));
}

}  // namespace
}  // namespace sekundant::test
