// Proofs that the club exports, honest and forged, before `verify` and before the second verifier.
#include <cstdio>

#include <filesystem>
#include "base/document/parse.h"
#include "base/text/unicode.h"
#include "club/fixture.h"
#include "club/state/backup.h"
#include "club/state/profile.h"
#include "club/state/rolls.h"
#include "club/state/solo.h"
#include "tools/proof/crypto.h"
#include "tools/proof/verify.h"

namespace sekundant::club {
namespace {

class Proofs : public ClubTest {
 protected:
  // Between them they have every kind of entry that a player can cause.
  std::vector<Document> sample_proofs() {
    adopt("guess", own_rules);
    Terms sealed = terms_of("rules='guess'\nfighter=[{name='Ґава'}, {name='Ворон'}]");
    sealed.sealed = true;
    const std::string commitment = open_fight(club, sealed).record.commitment();
    hand_in_seal(club, 1, "Ґава", proof::seal_of(commitment, "one"));
    hand_in_seal(club, 1, "Ворон", proof::seal_of(commitment, "two"));
    start_fight(club, 1, {"two", "one"});
    move(1, "actor='Ґава', action='hide', hand='dexter', description='winks'");
    move(1, "actor='Ворон', action='hide', hand='dexter'");
    leave_to_tactics(club, 1);

    Terms timed = terms_of(brawlers());
    timed.move_seconds = 60;
    begin(timed);
    leave_in_advance(club, 2, proof::Advance::answer, table_of("actor='B', action='block'"));
    make_move(
        club, 2,
        table_of("actor='A', action='attack', technique='cut', target='B', distance=1.5, description='Hah'"),
        "\"ура\"\t😀");
    now += 60;
    abandon_fight(club, 2, "dawn");
    add_roll(club, {"Ян", "luck", "2#2d6!+d100", "go"});
    run({"club", "add", "Ива", "--rules", "party", "--set", "health=9", "experience=5"});
    make_solo_move(club, {named("Ива").id, table_of("action='level_up', ability='wits'"), "up", "at last"});
    return {fight_proof(club, 1), fight_proof(club, 2), roll_proof(club, 1), roll_proof(club, 2)};
  }

  // A fight and a roll that were restored while they waited, and a clock that was set back.
  std::vector<Document> restored_proofs() {
    Terms timed = terms_of(replace_all(replace_all(brawlers(), "'A'", "'E'"), "'B'", "'F'"));
    timed.move_seconds = 60;
    const std::int64_t fight = begin(timed).id;
    const std::int64_t roll = add_roll(club, {"Ян", "later", "d20"}).opening().number;
    back_up(club, scratch.path("backup.db"));
    restore(club, scratch.path("backup.db"));
    give_phrase(club, fight, "F", "again");
    start_fight(club, fight, {"stands in", "left over"});
    move(fight, "action='correct', target='E', field='health', value=7, reason='a slip'");
    now += 9'000;
    load_fight(club, fight);
    now -= 9'000;
    leave_to_tactics(club, fight);
    throw_roll(club, roll, "");
    return {fight_proof(club, fight), roll_proof(club, roll)};
  }

  // A round's deadline across a night, with one order carried out and one withdrawn.
  Document paced_proof() {
    change_profile(club, table_of("night_pause='20-9'"));
    Terms timed = terms_of(replace_all(replace_all(brawlers(), "'A'", "'J'"), "'B'", "'K'"));
    timed.round_seconds = 86'400;
    const std::int64_t fight = begin(timed).id;
    for (const char* order :
         {"actor='K', action='rest'", "actor='K'", "actor='K', action='rest', description='Hm'"})
      leave_in_advance(club, fight, proof::Advance::order, table_of(order));
    now = load_fight(club, fight).deadline.value_or(0) - 1;
    move(fight, "actor='J', action='rest'");
    now = load_fight(club, fight).deadline.value_or(0);
    return fight_proof(club, fight);
  }

  // What someone who holds the club's key would make of a changed proof.
  Document signed_again(Document proof) {
    for (const char* key : {"format", "version", "signature"}) proof.take(key);
    return club.sign(proof);
  }
};

std::string verdict_on(const Document& proof, const proof::Expected& expected = {}) {
  return problem_of([&] { proof::verify(proof, expected); });
}

// Makes each small change to `value` in turn, calls `check`, and puts it back.
void forge_each(Document& value, const std::string& path,
                const std::function<void(const std::string&)>& check) {
  const Document original = value;
  const auto try_as = [&](Document forged, const std::string& how) {
    value = std::move(forged);
    check(path + how);
    value = original;
  };
  if (const auto number = original.number()) try_as(*number + 1, " + 1");
  if (original.kind() == Document::Kind::text) {
    std::string text = original.text();
    text.back() = text.back() == '0' ? '1' : '0';
    try_as(text, " altered");
  }
  if (original.is_table()) try_as(Document(original).set("extra", 1), " with another field");
  if (original.is_list())
    try_as(Document(original).push(original.items().empty() ? Document(1) : original.items().back()),
           " lengthened");
  for (std::size_t i = 0; i < original.items().size(); ++i) {
    Document shorter = original;
    shorter.items().erase(shorter.items().begin() + i);
    try_as(shorter, " without item " + std::to_string(i));
    forge_each(value.items()[i], path + "." + std::to_string(i), check);
  }
  for (const auto& [key, member] : original.members()) {
    Document fewer = original;
    fewer.take(key);
    try_as(fewer, " without " + key);
    forge_each(*value.find(key), std::string(path).append(".").append(key), check);
  }
}

TEST_F(Proofs, EveryChangedFieldIsRejected) {
  int forgeries = 0;
  for (Document& proof : sample_proofs()) {
    ASSERT_EQ(verdict_on(proof), "(nothing was refused)");
    forge_each(proof, "proof", [&](const std::string& change) {
      ++forgeries;
      EXPECT_THAT(verdict_on(proof), HasSubstr("does NOT hold")) << change;
    });
  }
  EXPECT_GT(forgeries, 600);
}

TEST_F(Proofs, EvenTheKeyCannotHideALinkOrGoOnDownTheOldChain) {
  const Document honest = restored_proofs().front();
  ASSERT_EQ(verdict_on(honest), "(nothing was refused)");
  const auto verdict_after = [&](const std::string& kind, const std::function<void(Document&)>& change) {
    Document proof = honest;
    std::vector<Document>& entries = proof.find("entries")->items();
    change(*std::ranges::find(entries, kind, [](const Document& entry) { return entry["kind"].text(); }));
    return verdict_on(signed_again(proof));
  };
  EXPECT_THAT(verdict_after("tactics", [](Document& entry) { entry.take("link"); }), HasSubstr("link"));
  EXPECT_THAT(verdict_after("tactics",
                            [](Document& entry) {
                              entry.set("dice", Document::list()).set("fault", "halt").take("link");
                            }),
              HasSubstr("link"));
  EXPECT_THAT(verdict_after("move", [](Document& entry) { entry.set("link", proof::random_hex()); }),
              HasSubstr("The secret"));
  EXPECT_THAT(verdict_after("restore", [](Document& entry) { entry.take("anchor"); }), HasSubstr("anchor"));
  EXPECT_THAT(verdict_after("clock", [](Document& entry) { entry.set("time", 1); }), HasSubstr("time"));
}

TEST_F(Proofs, EvenTheKeyCannotForgeDiceMovesOrResults) {
  const Document honest = sample_proofs()[1];
  const auto verdict_after = [&](const std::function<void(Document&)>& change) {
    Document proof = honest;
    change(proof);
    return verdict_on(signed_again(proof));
  };
  const auto entry = [](Document& proof, int number) -> Document& {
    return proof.find("entries")->items().at(number - 1);
  };
  EXPECT_THAT(verdict_after([&](Document& proof) {
                Document& die = entry(proof, 5).find("dice")->items().at(0);
                die.set("value", die["value"].whole() % 6 + 1);
              }),
              HasSubstr("Entry 5: Die 1, a d6"));
  EXPECT_THAT(verdict_after([&](Document& proof) { entry(proof, 5).set("link", proof::random_hex()); }),
              HasSubstr("Entry 5: The secret"));
  EXPECT_THAT(verdict_after([&](Document& proof) { entry(proof, 1).set("phrase", "uno"); }),
              HasSubstr("Entry 3: The field declared.phrases.0"));
  EXPECT_THAT(verdict_after([&](Document& proof) { entry(proof, 7).set("time", now - 1); }),
              HasSubstr("Entry 7: The time for the move had not run out"));
  EXPECT_THAT(verdict_after([&](Document& proof) { entry(proof, 5).set("fault", "tactic"); }),
              HasSubstr("Entry 5: The field fault"));
  EXPECT_THAT(verdict_after([](Document& proof) { proof.find("result")->set("winner", "A"); }),
              HasSubstr("result.winner"));
  EXPECT_THAT(verdict_after([](Document& proof) { proof.find("opening")->set("number", 9); }),
              HasSubstr("do not match the commitment"));
  EXPECT_THAT(verdict_after([](Document& proof) { proof.find("rules")->items()[0].set("text", ""); }),
              HasSubstr("text of the rules"));
}

TEST_F(Proofs, VerifyCanBeToldWhatToExpect) {
  const std::string commitment = begin(hussars("1997-12-15")).record.commitment();
  Document proof = fight_proof(club, 1);
  const std::string fingerprint = proof::fingerprint_of(club.public_key());
  EXPECT_EQ(verdict_on(proof, {fingerprint, commitment}), "(nothing was refused)");
  EXPECT_THAT(verdict_on(proof, {proof::random_hex()}),
              AllOf(HasSubstr("another key"), HasSubstr(fingerprint)));
  EXPECT_THAT(verdict_on(proof, {"abc"}), HasSubstr("neither a club’s key"));
  EXPECT_THAT(verdict_on(proof, {.commitment = proof::random_hex()}), HasSubstr("another commitment"));
  EXPECT_THAT(verdict_on(proof.set("version", proof::format_version + 1)), HasSubstr("newer"));
  EXPECT_THAT(verdict_on(Document::list()), HasSubstr("not a proof"));
}

TEST_F(Proofs, TheSecondVerifierAgrees) {
  const auto second_verdict = [&](const std::vector<Document>& proofs) {
    std::string command =
        "/usr/bin/python3 '" + test::project_path("tests/proof/strict_verifier.py").string() + "'";
    for (const Document& proof : proofs)
      command += " '" + scratch.write(proof["commitment"].text(), proof.json()) + "'";
    const std::unique_ptr<FILE, int (*)(FILE*)> pipe(popen((command + " 2>&1").c_str(), "r"), pclose);
    std::array<char, 1000> output{};
    return std::string(output.data(), std::fread(output.data(), 1, output.size(), pipe.get()));
  };
  std::vector<Document> proofs = sample_proofs();
  proofs.push_back(fight_proof(club, begin(hussars("1997-12-15", "C", "D")).id));
  const std::int64_t hiding = begin("rules='guess'\nfighter=[{name='G'}, {name='H'}]").id;
  make_move(club, hiding, table_of("actor='G', action='hide', hand='dexter'"), "mine");
  leave_to_tactics(club, hiding);
  proofs.push_back(fight_proof(club, hiding));
  const std::int64_t raid = begin("rules='guess'\nfighter=[{name='M', moved_by='tactic'}, {name='I'}]").id;
  move(raid, "actor='I', action='hide', hand='dexter'");
  proofs.push_back(fight_proof(club, raid));
  adopt("camp", "move call:\n  actor summons name = \"Imp\"\nmove m:\n  x = d6\ncheck peek:\n  x = d20\n");
  const std::int64_t camp = begin("rules='camp'\nfighter=[{name='J'}, {name='K'}]").id;
  for (const char* step : {"actor='J', action='call'", "actor='J', action='peek'",
                           "action='join', fighter={name='L', side='K'}", "actor='K', action='m'"})
    move(camp, step);
  proofs.push_back(fight_proof(club, camp));
  for (Document& proof : restored_proofs()) proofs.push_back(std::move(proof));
  for (const auto& file :
       std::filesystem::directory_iterator(test::project_path("tests/release/0.1.0/proofs")))
    proofs.push_back(parse_json(test::content_of(file.path()), "a released proof"));
  proofs.push_back(paced_proof());
  std::size_t dice = 0;
  for (const Document& proof : proofs) {
    for (const Document& entry : proof["entries"].items()) dice += entry["dice"].items().size();
  }
  EXPECT_GT(dice, 10U);
  EXPECT_EQ(second_verdict(proofs), std::to_string(dice) + "\n");
  proofs[2].find("entries")->items()[0].find("dice")->items()[0].set("value", 7);
  EXPECT_EQ(second_verdict(proofs), "wrong die\n");
}

}  // namespace
}  // namespace sekundant::club
