#include "tools/design/measure.h"

#include <algorithm>

#include "base/figures/numerals.h"
#include "base/text/message.h"
#include "base/typed/typed.h"
#include "tools/design/variable.h"
#include "tools/fight_file/keys.h"
#include "tools/odds_report/odds.h"

namespace sekundant {
namespace {

using Reader = std::function<std::optional<double>(const Odds::Fighter&)>;

auto mean_over(std::vector<int> fighters, Reader read) {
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

 private:
  KnownNames names_;
  std::vector<Measure> measures_;
};

}  // namespace

Text Measure::in_words(std::optional<double> value) const {
  if (!value) return "—";
  return is_chance ? percent(*value) : rounded(*value);
}

Measure read_measure(const Study& study, std::string_view typed) {
  const Program& program = *study.program;
  const Lexicon& lexicon = program.lexicon;
  const InputPlace place = InputPlace().within(message("text.quoted", excerpt(typed)), "result");
  Owner owner = read_owner(study.lineup, typed);
  if (owner.fighters.empty()) owner = {study.lineup.fighters[0].name, {0}, typed};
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
  known.add(
      "length", message("design.length"),
      {"length", message("design.mean_length"), false, [](const Odds& odds) { return odds.mean_length; }});
  for (std::size_t status = 0; status < Odds::Fighter().status.size(); ++status) {
    const std::string& id = program.words[status];
    known.add(lexicon, id,
              {owner.name + "." + id, message("design.chance_of_status", owner.name, lexicon.label(id)), true,
               mean_over(owner.fighters,
                         [status](const Odds::Fighter& fighter) { return fighter.status[status].value; })});
  }
  for (std::size_t pool = 0; pool < program.pools.size(); ++pool) {
    const std::string& id = program.pools[pool].id;
    known.add(lexicon, id,
              {owner.name + "." + id, owner.name + ": " + message("design.mean_at_end", lexicon.label(id)),
               false, mean_over(owner.fighters, [pool](const Odds::Fighter& fighter) {
                 return mean_of(fighter.pools[pool]);
               })});
  }
  for (std::size_t pool = 0; pool < program.shared_pools.size(); ++pool) {
    const std::string& id = program.shared_pools[pool].id;
    known.add(lexicon, id,
              {id, capitalised(message("design.mean_at_end", lexicon.label(id))), false,
               [pool](const Odds& odds) { return mean_of(odds.shared_pools[pool]); }});
  }
  const std::string_view usual = program.has_winner ? "win" : "dead";
  return place.blame([&] { return known.choose(typed.empty() ? usual : owner.rest); });
}

}  // namespace sekundant
