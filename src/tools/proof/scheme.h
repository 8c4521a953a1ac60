// The scheme of docs/proofs.md: how values are hashed, and how hashes become dice.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/document/document.h"
#include "base/text/problem.h"
#include "engine/dice/source.h"

namespace sekundant::proof {

inline constexpr std::string_view format_name = "sekundant-proof";
inline constexpr int format_version = 1;

// A check that failed, or something that the record does not allow.
inline Problem refusal(Text why, std::string field = {}) {
  return Problem(std::move(why), Problem::Kind::refused, std::move(field));
}

// A proof holds only texts, whole numbers, lists and tables, which every language reads alike. This turns
// decimals, true and false into texts, and drops the keys of nulls.
Document portable(Document document);

// Bencode, which gives a value exactly one spelling. Throws a Problem for what is not portable.
std::string bencode(const Document& document);
std::string digest_of(const Document& document);

// What a player hands in, in sealed mode, in place of his phrase.
std::string seal_of(std::string_view commitment, std::string_view phrase);

// Throws a Problem that names the first place where a record differs from what it ought to be.
void expect_same(const Document& found, const Document& due, const std::string& path = {});

// The dice of one entry.
class ProvableDice final : public DiceSource {
 public:
  ProvableDice(std::string link, std::string state) : link_(std::move(link)), state_(std::move(state)) {}
  std::int64_t roll(std::int64_t sides) override;

  const std::vector<Die>& rolled() const { return rolled_; }
  Document rolled_document() const;

 private:
  std::string link_;
  std::string state_;
  std::uint64_t counter_ = 0;
  std::vector<Die> rolled_;
};

// How far a record has got: the last link of the club's chain, and the hash of all that was declared.
struct Progress {
  std::string link;
  std::string state;

  // Throws a Problem unless the link is the one that the club was bound to reveal next.
  Progress after(const std::string& next_link, const Document& declared) const;
  ProvableDice dice() const { return {link, state}; }
};

// Adds the format's name and version, and the signature.
Document signed_proof(Document body, std::string_view signing_key);

}  // namespace sekundant::proof
