// One character calls another out. Accepting opens the fight.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "club/state/fights.h"

namespace sekundant::club {

// Unanswered challenges by one character. Each is shown on the club's first page.
inline constexpr int most_open_challenges = 10;

struct Challenge {
  enum class State : std::uint8_t { open, accepted, declined, withdrawn };
  struct Party {
    std::int64_t character = 0;
    std::string name;
    std::string second;
    std::string words;  // The challenge itself, or the reply.
  };

  std::int64_t id = 0;
  std::int64_t time = 0;
  State state = State::open;
  Party challenger;
  Party opponent;
  std::string rules;
  Document settings;  // Once it is made, with the club's rulings as they then were.
  bool sealed = false;
  std::int64_t move_seconds = 0;
  std::optional<std::int64_t> fight;

  Document document() const;
};

// It is refused for whatever the fight would be refused today. Of the draft's opponent only the id counts.
Challenge make_challenge(Club& club, Challenge draft, const std::string& request = {});
// Opens the fight, which then waits for both players' phrases. Accepting again changes nothing.
Challenge accept_challenge(Club& club, std::int64_t id, const std::string& second, const std::string& words);
Challenge decline_challenge(Club& club, std::int64_t id, const std::string& words);
Challenge withdraw_challenge(Club& club, std::int64_t id);

Challenge load_challenge(Club& club, std::int64_t id);
std::vector<Challenge> open_challenges(Club& club);
std::optional<Challenge> challenge_behind(Club& club, std::int64_t fight);

// Gives one fighter's phrase, and starts the fight if no other is awaited.
Fight give_phrase_and_start(Club& club, std::int64_t id, const std::string& fighter,
                            const std::string& phrase, const Guard& guard = {});

}  // namespace sekundant::club
