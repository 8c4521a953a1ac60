// How the club's chains of secrets and the players' phrases become dice.
//
// Scheme 2 keeps this true: an entry's dice depend on nothing but the next link of a chain that was fixed
// beforehand, and on the fighters' own phrases. A link is spent only where a die is rolled, so nobody can
// skip one unseen, and the game master has a chain apart, so that his events cannot shift the fighters' dice.
// Scheme 1 has one chain, and hashes in all that was ever declared. Its records must replay for ever.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "base/document/document.h"
#include "engine/dice/source.h"

namespace sekundant::proof {

inline constexpr int newest_scheme = 2;

enum class Chain : std::uint8_t { fighters, keeper };

// The ends of the chains. A plain roll, and a fight of scheme 1, have none for the keeper.
struct Anchors {
  std::string fighters;
  std::string keeper;
};

// The dice of one entry.
class ProvableDice final : public DiceSource {
 public:
  ProvableDice(int scheme, std::string link, std::string state)
      : scheme_(scheme), link_(std::move(link)), state_(std::move(state)) {}

  std::int64_t roll(std::int64_t sides) override;
  const std::string& state() const { return state_; }
  const std::vector<Die>& rolled() const { return rolled_; }

 private:
  int scheme_;
  std::string link_;
  std::string state_;
  std::uint64_t counter_ = 0;
  std::vector<Die> rolled_;
};

// How far a record has got down its chains.
class Chains {
 public:
  Chains(int scheme, const Anchors& anchors, std::string commitment);

  int scheme() const { return scheme_; }
  // The one that this scheme uses for an entry of that kind.
  Chain chain_for(Chain kind) const { return scheme_ == 1 ? Chain::fighters : kind; }
  std::int64_t links_used(Chain kind) const { return used_[index_of(kind)]; }

  // The phrases of a start, by fighter, which go into all the dice from here on.
  void seed(const Document& phrases);
  // Throws a Problem unless it is the link that the club was bound to reveal next.
  void expect_next(Chain kind, const std::string& link) const;
  ProvableDice dice(const std::string& link, const Document& declared) const;
  void spend(Chain kind, const std::string& link, const Document& declared);

 private:
  std::size_t index_of(Chain kind) const { return static_cast<std::size_t>(chain_for(kind)); }

  int scheme_;
  std::array<std::string, 2> last_links_;
  std::array<std::int64_t, 2> used_{};
  std::string state_;  // In scheme 2 it is the seed, and no entry changes it.
};

}  // namespace sekundant::proof
