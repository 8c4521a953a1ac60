// How much work one request may ask for. The command line has no such bounds.
#pragma once

#include <chrono>
#include <cstdint>

#include "base/text/text.h"
#include "engine/odds/effort.h"
#include "tools/operations/front_end.h"

namespace sekundant::web {

struct Visit;

struct Allowance {
  std::int64_t states = 0;
  std::int64_t bytes = 0;
};

struct Budget {
  Allowance usual{300'000, std::int64_t{48} << 20};
  // For advice to one who has a link. One fight at a time has this.
  Allowance advice{2'000'000, std::int64_t{256} << 20};
  // Odds that need more than their allowance are sampled instead, within these two bounds.
  std::int64_t sampled_fights = 100'000;
  double sampling_work = 2e9;
  // For one calculation. It is short, because others wait in the queue behind it.
  std::chrono::seconds time{8};
  // A run has a queue of its own, shows how far it is, and can be stopped.
  std::chrono::seconds run_time{60};
  // All that one request may hold, whatever it asks for. With the server's own and its full caches, that
  // stays under 150 MiB.
  std::int64_t visitor_bytes = std::int64_t{88} << 20;
  // The same for a calculation by one who has a link, with room for his advice.
  std::int64_t member_bytes = std::int64_t{384} << 20;
  // For replaying fights and compiling rules in one request to a hosted club. The longest honest fight takes
  // a few seconds.
  std::chrono::seconds replay_time{20};
  // The longest `q` in an address (question.h). A redirect's headers must fit the 4 KiB that nginx allows
  // them by default.
  std::size_t packed_question = 3'000;
};

// Its time starts now. Past it, or when the server is stopping, the calculation ends with a Denial.
Effort effort_within(const Visit& visit, const Allowance& allowance, Text (*why_late)(std::int64_t seconds));
// Within Budget::usual.
Effort site_effort(const Visit& visit);

inline constexpr ops::Limits site_limits{
    .dice = 5'000,       // Each brings about a kilobyte of events, held until the page is drawn.
    .outcomes = 20'000,  // Each takes about a kilobyte while the report is made.
    .fights = 10'000'000,
    .listed = 50};

}  // namespace sekundant::web
