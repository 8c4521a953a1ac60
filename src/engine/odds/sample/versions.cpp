#include "engine/odds/sample/versions.h"

#include <algorithm>

namespace sekundant::odds {
namespace {

// Once the residual outgrows the processor's caches, more versions only slow it down.
std::size_t most_versions(std::size_t steps) { return steps < 50'000 ? 64 : 2; }

Register most_varied(const std::vector<const Context*>& versions) {
  struct Values {
    std::unordered_set<std::uint64_t> hashes;
    std::size_t entries = 0;
  };
  std::map<Register, Values> seen;
  for (const Context* version : versions) {
    for (const auto& [cell, value] : version->entries) {
      seen[cell].hashes.insert(hash_of(value));
      ++seen[cell].entries;
    }
  }
  return std::ranges::max_element(seen, {},
                                  [&](const auto& one) {
                                    return one.second.hashes.size() +
                                           (one.second.entries < versions.size() ? 1 : 0);
                                  })
      ->first;
}

}  // namespace

void Versions::generalise(MergePoint& point) {
  for (auto& [cell, denominator] : point.forgotten) {
    denominator = common_denominator(denominator, denominator_of(registers_.get(cell)));
    const Word home = registers_.send_home(cell, denominator);
    if (point.varied.contains(cell)) varied_homes_.insert(home);
  }
  registers_.drop_dead();
}

Target Versions::find_or_add() {
  MergePoint& point = points_[registers_.context.address];
  while (true) {
    generalise(point);
    if (const auto found = starts_.find(registers_.context); found != starts_.end()) return found->second;
    if (point.versions.size() < most_versions(residual_.steps.size())) break;
    const Register cell = most_varied(point.versions);
    forget(cell);
    point.varied.insert(cell);
    point.versions.clear();
  }
  const auto start = static_cast<Target>(residual_.steps.size()) + 1;
  point.versions.push_back(&starts_.emplace(registers_.context, start).first->first);
  return start;
}

}  // namespace sekundant::odds
