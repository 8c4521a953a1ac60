// Whether one proof continues another of the same club, or contradicts it.
#pragma once

#include <cstdint>

#include "base/document/document.h"
#include "base/text/text.h"

namespace sekundant::proof {

struct Continuation {
  enum class Kind : std::uint8_t {
    same,
    continues,  // One has all the other's entries, and more.
    follows,    // One's opening names the other as the one before it.
    forks,      // They cannot both be the club's history.
    unrelated,
  };

  Kind kind = Kind::unrelated;
  Text words;

  bool holds() const { return kind != Kind::forks && kind != Kind::unrelated; }
};
std::string_view id_of(Continuation::Kind kind);

// Both must have been verified. Their order does not matter.
Continuation continuation_of(const Document& first, const Document& second);

}  // namespace sekundant::proof
