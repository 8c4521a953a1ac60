#include "tools/design/balance.h"

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <span>

#include "base/text/message.h"
#include "base/typed/typed.h"
#include "engine/referee/referee.h"
#include "tools/fight_file/fields.h"
#include "tools/fight_file/fight.h"

namespace sekundant {
namespace {

// A point's worth varies little between fighters, so a spread of this many stands for a larger roster.
constexpr std::size_t most_twins = 8;

struct Duel {
  double first_wins = 0;
  double second_wins = 0;
  double draw = 0;
  double endless = 0;
  double margin = 0;
  std::vector<MoveUse> moves;
};

Study duel_between(const Study& roster, std::size_t first, std::size_t second) {
  Study duel{roster.program,
             {roster.lineup.date,
              roster.lineup.settings,
              {roster.lineup.fighters[first], roster.lineup.fighters[second]}},
             {},
             roster.seed};
  if (!roster.is_best.empty() && (roster.is_best[first] || roster.is_best[second]))
    duel.is_best = {roster.is_best[first], roster.is_best[second]};
  if (first == second) duel.lineup.fighters[1].name += "′";
  for (Sheet& fighter : duel.lineup.fighters) fighter.side = fighter.name;
  return duel;
}

Duel duel_odds(const Study& duel, const Effort& effort) try {
  const auto [odds, moves] = work_out(duel, effort);
  return {odds.wins[0].value, odds.wins[1].value, odds.draw.value, odds.endless.value, odds.margin, moves};
} catch (const Problem& problem) {
  if (effort.stop.stop_requested()) throw;
  throw Problem(duel.lineup.fighters[0].name + " — " + duel.lineup.fighters[1].name + ": " + problem.text,
                problem.kind);
}

// A fighter with one more point of a field against his twin, in both orders.
struct TwinTrial {
  int field = 0;
  std::array<Study, 2> duels;
};

std::optional<TwinTrial> twin_trial(const Study& roster, std::size_t fighter, int index) {
  const Field& field = roster.program->sheet[index];
  Value value = roster.lineup.fighters[fighter].values[index];
  if (!value.given) value = field.preset;
  if (field.kind != Field::Kind::number || !value.given) return {};
  value.number = value.number + 1;
  // A field that runs from 0 to 1 is a share, to which a whole point cannot be added.
  if (field.most && (value.number > *field.most || *field.most <= 1)) return {};
  if (field.step && !(value.number / *field.step).is_whole()) return {};
  TwinTrial trial{index, {duel_between(roster, fighter, fighter), duel_between(roster, fighter, fighter)}};
  for (const int order : {0, 1}) trial.duels[order].lineup.fighters[order].values[index] = value;
  try {
    const Referee allowed(roster.program, trial.duels[0].lineup);
  } catch (const Problem&) {
    return {};  // The rules' own checks do not allow this fighter another point.
  }
  return trial;
}

std::vector<TwinTrial> twin_trials(const Study& roster) {
  const std::size_t count = roster.lineup.fighters.size();
  const std::size_t twins = std::min(count, most_twins);
  std::vector<TwinTrial> trials;
  for (int field = 0; field < std::ssize(roster.program->sheet); ++field) {
    for (std::size_t twin = 0; twin < twins; ++twin) {
      if (auto trial = twin_trial(roster, twin * count / twins, field)) trials.push_back(std::move(*trial));
    }
  }
  return trials;
}

std::vector<Balance::Worth> worth_of(const std::vector<TwinTrial>& trials, std::span<const Duel> duels) {
  std::map<int, Balance::Worth> by_field;
  for (std::size_t i = 0; i < trials.size(); ++i) {
    const Duel& as_first = duels[2 * i];
    const Duel& as_second = duels[2 * i + 1];
    // Twins are level, so the gain is half of the stronger one's lead.
    const double lead =
        (as_first.first_wins - as_first.second_wins + as_second.second_wins - as_second.first_wins) / 2;
    Balance::Worth& worth = by_field.emplace(trials[i].field, Balance::Worth{trials[i].field}).first->second;
    const auto twins = static_cast<double>(std::ranges::count(trials, trials[i].field, &TwinTrial::field));
    worth.gain += lead / 2 / twins;
    worth.margin += (as_first.margin + as_second.margin) / 2 / twins;
  }
  std::vector<Balance::Worth> all;
  all.reserve(by_field.size());
  for (const auto& entry : by_field) all.push_back(entry.second);
  std::ranges::stable_sort(all, std::greater<>(), &Balance::Worth::gain);
  return all;
}

}  // namespace

Lineup lineup_of_roster(const Program& program, const Roster& roster, const Document& terms, Date today) {
  const KnownNames names = KnownNames().add(program.lexicon, program.settings).add(FightKey::date);
  const InputPlace place = InputPlace().within(label_of(FightKey::settings), "settings");
  std::vector<const Document*> values = names.values_in(value_at(roster.fight, FightKey::settings), place);
  values.back() = &value_at(roster.fight, FightKey::date);
  const std::vector<const Document*> given = names.values_in(terms, place);
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (!given[i]->is_null()) values[i] = given[i];
  }
  const Date date =
      is_blank(*values.back()) ? today : names.place_of(static_cast<int>(values.size()) - 1, {}).blame([&] {
        return typed_date(values.back()->text());
      });
  return {date, read_field_values({program}, program.settings, names, values, place), roster.sheets};
}

Balance balance(const Study& study, const Effort& effort) {
  const std::size_t count = study.lineup.fighters.size();
  if (count < 2) throw Problem(message("design.roster_of_one"));
  if (count > largest_balanced_roster)
    throw Problem(message("design.roster_too_large", count, largest_balanced_roster));
  if (!study.program->has_winner) throw Problem(message("odds.no_winner"));
  check_fighters(*study.program, duel_between(study, 0, 1).lineup.fighters);

  const std::vector<TwinTrial> trials = twin_trials(study);
  // The duels of the matrix row by row, and then two for each trial.
  const std::size_t cell_count = count * count;
  std::vector<Duel> duels(cell_count + 2 * trials.size());
  for_each_variant(std::ssize(duels), effort, [&](std::size_t index, const Effort& share) {
    if (index >= cell_count) {
      duels[index] = duel_odds(trials[(index - cell_count) / 2].duels[(index - cell_count) % 2], share);
    } else if (index / count != index % count) {
      duels[index] = duel_odds(duel_between(study, index / count, index % count), share);
    }
  });

  Balance result{std::vector(count, std::vector<Balance::Cell>(count))};
  std::map<int, bool> is_used;
  const auto pairs = static_cast<double>(count * (count - 1));
  for (std::size_t row = 0; row < count; ++row) {
    for (std::size_t column = 0; column < count; ++column) {
      const Duel& leading = duels[row * count + column];
      const Duel& following = duels[column * count + row];
      result.cells[row][column] = {
          (leading.first_wins + following.second_wins) / 2, (leading.draw + following.draw) / 2,
          (leading.endless + following.endless) / 2, std::max(leading.margin, following.margin)};
      result.first_place += (leading.first_wins - following.second_wins) / pairs;
      result.first_place_margin += (leading.margin + following.margin) / pairs;
      for (const MoveUse& use : leading.moves) is_used[use.move.move] |= use.is_used;
    }
  }
  result.worth = worth_of(trials, std::span(duels).subspan(cell_count));
  for (const auto& [move, used] : is_used) {
    if (!used) result.unused_moves.push_back(move);
  }
  return result;
}

}  // namespace sekundant
