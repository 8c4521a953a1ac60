#include "engine/program/arguments.h"

#include <span>

#include "engine/program/packed.h"

namespace sekundant {
namespace {

// Adds each way to complete `chosen` with so many more of `rest`.
void add_sets(std::span<const int> rest, int more, std::vector<int>& chosen, std::size_t most,
              std::vector<Number>& sets) {
  if (more == 0) return sets.push_back(packed_fighters(chosen));
  for (; std::ssize(rest) >= more && sets.size() <= most; rest = rest.subspan(1)) {
    chosen.push_back(rest.front());
    add_sets(rest.subspan(1), more - 1, chosen, most, sets);
    chosen.pop_back();
  }
}

}  // namespace

std::vector<int> fighters_for(const Machine& machine, const Field& parameter, std::optional<int> actor) {
  std::vector<int> fighters;
  for (int fighter = 0; fighter < machine.fighter_count(); ++fighter) {
    if (parameter.among != Field::Among::anyone) {
      const bool is_ally = machine.at(side_column, fighter) == machine.at(side_column, *actor);
      if (fighter == actor || is_ally != (parameter.among == Field::Among::allies)) continue;
    }
    fighters.push_back(fighter);
  }
  return fighters;
}

std::optional<std::vector<Number>> values_for(const Machine& machine, const Field& parameter,
                                              std::optional<int> actor, Listing listing, std::size_t most) {
  std::vector<Number> values(parameter.words.begin(), parameter.words.end());
  switch (parameter.kind) {
    case Field::Kind::word: break;
    case Field::Kind::yes_no: values = {0, 1}; break;
    case Field::Kind::fighter:
      for (int fighter = 0; fighter < machine.fighter_count(); ++fighter) values.emplace_back(fighter);
      break;
    case Field::Kind::item:
      for (int place = 0; const Number row : machine.item_rows(parameter.list, *actor)) {
        if (row != none || listing == Listing::ever) values.emplace_back(place);
        ++place;
      }
      break;
    case Field::Kind::fighters: {
      std::vector<int> fighters = fighters_for(machine, parameter, actor);
      if (listing == Listing::now && parameter.among != Field::Among::anyone)
        std::erase_if(fighters, [&](int fighter) { return machine.status_of(fighter) != Status::standing; });
      std::vector<int> chosen;
      for (int size = parameter.least->index(); size <= *parameter.most; ++size)
        add_sets(fighters, size, chosen, most, values);
      break;
    }
    default: return std::nullopt;
  }
  return values;
}

}  // namespace sekundant
