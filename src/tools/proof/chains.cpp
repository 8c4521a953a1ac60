#include "tools/proof/chains.h"

#include "base/text/message.h"
#include "tools/proof/crypto.h"
#include "tools/proof/scheme.h"

namespace sekundant::proof {
namespace {

// Of all that is declared with a move, only these reach its dice.
Document fighters_phrases_in(const Document& declared) {
  Document phrases = Document::list();
  const auto add = [&](const Document& one) {
    if (one["move"].find("actor") != nullptr && one.find("phrase") != nullptr) phrases.push(one["phrase"]);
  };
  add(declared);
  for (const Document& one : declared["moves"].items()) add(one);
  return phrases;
}

}  // namespace

// Either way 2^64 mod `sides` of the words would favour some faces, and are passed over. Scheme 1 takes the
// remainder. Scheme 2 scales the word, so a low word is a low face on any die, and choosing the sides gains
// nothing.
std::int64_t ProvableDice::roll(std::int64_t sides) {
  const auto count = static_cast<std::uint64_t>(sides);
  const std::uint64_t surplus = (0 - count) % count;
  for (;;) {
    const std::uint64_t word = hmac_word(link_, state_ + ":" + std::to_string(counter_++));
    const __uint128_t scaled = static_cast<__uint128_t>(word) * count;
    if (scheme_ == 1 ? word > UINT64_MAX - surplus : static_cast<std::uint64_t>(scaled) < surplus) continue;
    const auto face = static_cast<std::int64_t>(scheme_ == 1 ? word % count : scaled >> 64);
    return rolled_.emplace_back(Die{sides, face + 1}).value;
  }
}

Chains::Chains(int scheme, const Anchors& anchors, std::string commitment)
    : scheme_(scheme), last_links_{anchors.fighters, anchors.keeper}, state_(std::move(commitment)) {
  seed(Document::list());
}

void Chains::seed(const Document& phrases) {
  if (scheme_ > 1) state_ = digest_of(phrases);
}

void Chains::expect_next(Chain kind, const std::string& link) const {
  if (!is_hex(link) || hash_times(link, 1) != last_links_[index_of(kind)])
    throw refusal(message("proof.wrong_link"));
}

ProvableDice Chains::dice(const std::string& link, const Document& declared) const {
  return {scheme_, link, sha256(state_ + bencode(scheme_ == 1 ? declared : fighters_phrases_in(declared)))};
}

void Chains::spend(Chain kind, const std::string& link, const Document& declared) {
  if (scheme_ == 1) state_ = dice(link, declared).state();
  last_links_[index_of(kind)] = link;
  ++used_[index_of(kind)];
}

}  // namespace sekundant::proof
