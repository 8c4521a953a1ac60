#include "odds/graph/candidates.h"
namespace sekundant::odds {
std::vector<Record> candidate_arguments(const Machine&, const Move&, int) { return {}; }
}  // namespace sekundant::odds
