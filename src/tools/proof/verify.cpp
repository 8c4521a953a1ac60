#include "tools/proof/verify.h"

#include <algorithm>

#include "base/text/message.h"
#include "base/text/unicode.h"
#include "base/typed/typed.h"
#include "engine/language/compile.h"
#include "tools/proof/crypto.h"

namespace sekundant::proof {
namespace {

void check_expectations(const Document& proof, const Expected& expected) {
  const std::string& key = hex_at(proof["opening"], "club");
  if (expected.key) {
    const std::string wanted = typed_hex(*expected.key);
    if (wanted != key && wanted != typed_hex(fingerprint_of(key)))
      throw refusal(message("proof.other_key", fingerprint_of(key)));
  }
  const std::string& commitment = hex_at(proof, "commitment");
  if (commitment != digest_of(proof["opening"])) throw refusal(message("proof.wrong_commitment"));
}

// A fight that was restored has more than one.
void expect_commitment(const Verified& verified, const std::string& typed) {
  const std::vector<std::string> all =
      verified.fight ? verified.fight->commitments() : std::vector{verified.roll->commitment()};
  if (std::ranges::count(all, typed_hex(typed)) == 0)
    throw refusal(message("proof.other_commitment", all.front()));
}

std::shared_ptr<const Program> rules_in_proof(const Document& body, const std::string& digest, int language) {
  const std::vector<SourceFile> sources = sources_in(body["rules"]);
  if (digest_of(body["rules"]) != digest) throw refusal(message("proof.wrong_rules"));
  return compile_pinned(sources, language).program_or_throw();
}

RollRecord replayed_roll(const Document& body) {
  Document stored = body;
  stored.take("rules");
  RollRecord record = RollRecord::from(
      stored, [&](const SoloTerms& terms) { return rules_in_proof(body, terms.rules, terms.language); });
  expect_same(body, record.body());
  return record;
}

FightRecord replayed_fight(const Document& body, const std::function<void()>& check_in) {
  Opening opening = Opening::from(body["opening"]);
  const auto program = rules_in_proof(body, opening.rules, opening.language_version());
  FightRecord record(std::move(opening), program);
  for (const Document& entry : body["entries"].items()) {
    check_in();
    record.replay(entry);
  }
  expect_same(body, record.body());
  return record;
}

}  // namespace

Verified verify(Document proof, const Expected& expected, const std::function<void()>& check_in) {
  if (!proof.is_table() || (proof.find("format") == nullptr && proof.find("signature") == nullptr))
    throw Problem(message("proof.not_a_proof"));
  if (expected.key && !is_hex(typed_hex(*expected.key)) && !is_hex(typed_hex(*expected.key), 16))
    throw Problem(message("proof.not_a_key", excerpt(*expected.key)));

  Document body = std::move(proof);
  const Document signature = body.take("signature");

  // What `check_in` throws says nothing about the proof, and must not be reported as its failure.
  bool is_checking_in = false;
  try {
    expect_same(body.take("format"), format_name, "format");
    if (const std::int64_t claimed = whole_at(body, "version", 1, INT64_MAX); claimed > format_version)
      throw refusal(message("proof.newer", claimed, format_version));
    const Document version = body.take("version");
    check_expectations(body, expected);
    Verified verified{body["opening"]["club"].text()};
    if (body["opening"]["kind"].text() == "roll") {
      verified.roll = replayed_roll(body);
    } else {
      verified.fight = replayed_fight(body, [&] {
        is_checking_in = true;
        check_in();
        is_checking_in = false;
      });
    }
    expect_same(version, version_of(body), "version");
    if (expected.commitment) expect_commitment(verified, *expected.commitment);
    // Last, because every other failure says more about what was changed.
    if (!signature_holds(signature.text(), bencode(body.set("format", format_name).set("version", version)),
                         verified.club))
      throw refusal(message("proof.wrong_signature"));
    return verified;
  } catch (const NewerLanguage&) {
    throw;
  } catch (const Problem& problem) {
    if (is_checking_in) throw;
    throw refusal(message("proof.fails", problem.text));
  }
}

std::string typed_hex(std::string_view typed) {
  std::string hex;
  for (std::size_t at = 0; at < typed.size();) {
    const char32_t character = next_character(typed, at);
    if (is_space(character) || character == ':' || character == '-' || character == 0x200B) continue;
    hex += to_utf8(character >= 'A' && character <= 'F' ? character - 'A' + 'a' : character);
  }
  return hex;
}

}  // namespace sekundant::proof
