#include "tools/proof/scheme.h"

#include <gmock/gmock.h>

#include "support/files.h"
#include "support/problems.h"
#include "tools/proof/crypto.h"
#include "tools/proof/roll_record.h"

namespace sekundant::proof {
namespace {

using ::testing::HasSubstr;

// The page's figures were worked out with Python and OpenSSL.
TEST(Scheme, GivesTheVectorsOfItsPage) {
  const std::string page = test::content_of(test::project_path("docs/proofs.md"));
  const auto expect_on_page = [&](const std::string& value) {
    EXPECT_THAT(page, HasSubstr("| `" + value + "` |")) << value;
  };
  std::string signing_key;
  for (int i = 0; i < 32; ++i) signing_key += "01";
  const std::string link(64, '0');
  const std::string anchor = hash_times(link, 1);
  for (const int scheme : {1, 2}) {
    RollRecord roll({public_key_of(signing_key), 1, anchor, "Ян", "luck", "3d6+d20", {scheme}}, 0, anchor);
    roll.throw_dice("ура", 0, link);
    Chains chains(scheme, {anchor}, roll.commitment());
    chains.seed(Document::list().push("ура"));
    std::vector<Text> faces;
    for (const Document& die : roll.entry()["dice"].items()) faces.emplace_back(die["value"].text());
    ProvableDice dice = chains.dice(link, roll.entry()["declared"]);
    for (int i = 0; i <= 2; ++i) dice.roll((std::int64_t{1} << 62) + 1);
    for (const std::string& value :
         {roll.opening().club, fingerprint_of(roll.opening().club), anchor, roll.commitment(),
          bencode(roll.entry()["declared"]), dice.state(),
          std::to_string(hmac_word(link, dice.state() + ":0")), join(faces).in(Language::en),
          std::to_string(dice.rolled().back().value),
          signed_proof(roll.body(), signing_key)["signature"].text(), seal_of(roll.commitment(), "ура")}) {
      expect_on_page(value);
    }
  }
}

TEST(Scheme, EveryFaceComesUpAlike) {
  ProvableDice dice(newest_scheme, std::string(64, 'a'), "state");
  std::array<int, 6> counts{};
  for (int i = 0; i < 12'000; ++i) ++counts.at(dice.roll(6) - 1);
  // Four standard deviations.
  for (const int count : counts) EXPECT_NEAR(count, 2'000, 165);
  EXPECT_EQ(dice.roll(1), 1);
}

TEST(Scheme, AValueHasOneSpelling) {
  const Document value = Document::table(
      {{"b", Document::list({-3, true, Number::fraction(7, 10)})}, {"a", "я"}, {"c", nullptr}});
  EXPECT_EQ(bencode(portable(value)), "d1:a2:я1:bli-3e4:true3:0.7ee");
  for (const Document& odd : {Document(true), Document(), Document::literal("1.0"), Document::literal("-0"),
                              Document(std::int64_t{1} << 53)})
    EXPECT_THAT(test::problem_of([&] { bencode(odd); }), HasSubstr("cannot stand in a proof"));
}

}  // namespace
}  // namespace sekundant::proof
