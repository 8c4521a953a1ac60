#include "tools/design/measure.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "base/figures/numerals.h"
#include "base/text/message.h"
#include "base/typed/typed.h"
#include "tools/design/variable.h"
#include "tools/fight_file/keys.h"
#include "tools/odds_report/odds.h"

namespace sekundant {
namespace {

using FighterReader = std::function<std::optional<double>(const Odds::Fighter&)>;

auto mean_over(std::vector<int> fighters, FighterReader read) {
  return [fighters = std::move(fighters), read = std::move(read)](const Odds& odds) -> std::optional<double> {
    double sum = 0;
    for (const int fighter : fighters) {
      const std::optional<double> value = read(odds.fighters[fighter]);
      if (!value) return {};
      sum += *value;
    }
    return sum / static_cast<double>(fighters.size());
  };
}

// Odds::margin is for an even chance, whose standard deviation is ½.
double margin_of_mean(const Odds& odds, const Odds::PoolOutcomes& outcomes) {
  const double mean = mean_of(outcomes).value_or(0);
  double squares = 0;
  double ended = 0;
  for (const auto& [value, chance] : outcomes) {
    squares += chance.value * std::pow(value.to_double() - mean, 2);
    ended += chance.value;
  }
  return ended > 0 ? 2 * odds.margin * std::sqrt(squares) / ended : 0;
}

// A sample does not keep the spread of lengths, so this assumes a geometric distribution, whose deviation is
// about its mean. That overstates the margin where fighters wear down.
double margin_of_length(const Odds& odds) { return 2 * odds.margin * odds.mean_length.value_or(0); }

class Measures {
 public:
  void add(const std::string& word, const Text& name, Measure measure) {
    names_.add(word, name, {word, name.in(Language::en), name.in(Language::ru), name.in(Language::uk)});
    measures_.push_back(std::move(measure));
  }
  void add(const Lexicon& lexicon, const std::string& id, Measure measure) {
    names_.add(lexicon, id);
    measures_.push_back(std::move(measure));
  }
  const Measure& choose(std::string_view typed) const { return measures_[names_.choose(typed, {})]; }
  const std::vector<Measure>& all() const { return measures_; }

 private:
  KnownNames names_;
  std::vector<Measure> measures_;
};

Measures measures_for(const Study& study, const Owner& owner) {
  const Program& program = *study.program;
  const Lexicon& lexicon = program.lexicon;
  const std::vector<std::string> sides = sides_of(study.lineup);
  const std::string& side = study.lineup.fighters[owner.fighters[0]].side;

  Measures known;
  if (program.has_winner) {
    const auto index = std::ranges::find(sides, side) - sides.begin();
    known.add("win", message("design.win"),
              {side + ".win", message("design.chance_to_win", side), true,
               [index](const Odds& odds) { return odds.wins[index].value; }});
  }
  known.add(
      "draw", message("design.draw"),
      {"draw", message("design.chance_of_draw"), true, [](const Odds& odds) { return odds.draw.value; }});
  known.add("endless", message("design.endless"),
            {"endless", message("design.chance_of_endless"), true,
             [](const Odds& odds) { return odds.endless.value; }});
  known.add("length", message("design.length"),
            {"length", message("design.mean_length"), false,
             [](const Odds& odds) { return odds.mean_length; }, margin_of_length});
  for (std::size_t status = 0; status < Odds::Fighter().status.size(); ++status) {
    const std::string& id = program.words[status];
    known.add(lexicon, id,
              {owner.name + "." + id,
               message("design.chance_of_status", owner.name, label_of(program, static_cast<Status>(status))),
               true, mean_over(owner.fighters, [status](const Odds::Fighter& fighter) {
                 return fighter.status[status].value;
               })});
  }
  for (std::size_t pool = 0; pool < program.pools.size(); ++pool) {
    const std::string& id = program.pools[pool].id;
    known.add(
        lexicon, id,
        {owner.name + "." + id, owner.name + ": " + message("design.mean_at_end", lexicon.label(id)), false,
         mean_over(owner.fighters,
                   [pool](const Odds::Fighter& fighter) { return mean_of(fighter.pools[pool]); }),
         [fighters = owner.fighters, pool](const Odds& odds) {
           double sum = 0;
           for (const int fighter : fighters) sum += margin_of_mean(odds, odds.fighters[fighter].pools[pool]);
           return sum / static_cast<double>(fighters.size());
         }});
  }
  for (std::size_t pool = 0; pool < program.shared_pools.size(); ++pool) {
    const std::string& id = program.shared_pools[pool].id;
    known.add(lexicon, id,
              {id, capitalised(message("design.mean_at_end", lexicon.label(id))), false,
               [pool](const Odds& odds) { return mean_of(odds.shared_pools[pool]); },
               [pool](const Odds& odds) { return margin_of_mean(odds, odds.shared_pools[pool]); }});
  }
  return known;
}

}  // namespace

Text Measure::in_words(std::optional<double> value) const {
  if (!value) return "—";
  return is_chance ? percent(*value) : rounded(*value);
}

Measure read_measure(const Study& study, std::string_view typed) {
  const InputPlace place = InputPlace().within(message("text.quoted", excerpt(typed)), "result");
  Owner owner = read_owner(study.lineup, typed);
  if (owner.fighters.empty()) owner = {study.lineup.fighters[0].name, {0}, typed};
  const Measures known = measures_for(study, owner);
  const std::string_view usual = study.program->has_winner ? "win" : "dead";
  return place.blame([&] { return known.choose(typed.empty() ? usual : owner.rest); });
}

std::vector<Measure> measures_of(const Study& study) {
  std::vector<Measure> all;
  std::set<std::string> ids;
  for (const Owner& owner : owners_in(study.lineup)) {
    const Measures known = measures_for(study, owner);
    for (const Measure& measure : known.all()) {
      if (ids.insert(measure.id).second) all.push_back(measure);
    }
  }
  return all;
}

}  // namespace sekundant
