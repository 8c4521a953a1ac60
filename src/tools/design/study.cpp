#include "tools/design/study.h"

#include <algorithm>
#include <atomic>

#include "base/text/message.h"
#include "base/typed/typed.h"
#include "engine/referee/referee.h"
#include "tools/fight_file/fight.h"
#include "tools/fight_file/monsters.h"

namespace sekundant {
namespace {

// Removes each `tactic = "best"`, and gives a flag for each fighter's table.
std::vector<bool> take_best_tactics(const Program& program, Document& fight) {
  std::vector<bool> is_best;
  static const Synonyms best(message("design.best_words"));
  const auto take_from = [&](Document& table) {
    is_best.push_back(std::erase_if(table.members(), [&](const Document::Member& member) {
                        const std::string& typed = member.value.text();
                        const auto is_own = [&](const std::string& id) {
                          return program.lexicon.means(typed, id);
                        };
                        return is_key(member.key, FightKey::tactic) && best.include(typed) &&
                               std::ranges::none_of(program.tactics, is_own);
                      }) > 0);
  };
  for (auto& [key, value] : fight.members()) {
    if (!is_key(key, FightKey::fighter)) continue;
    if (value.is_table()) take_from(value);
    std::ranges::for_each(value.items(), take_from);
  }
  return is_best;
}

}  // namespace

Study read_study(const std::shared_ptr<const Program>& program, Document fight, Date today,
                 const InputPlace& place) {
  const std::vector<bool> by_table = take_best_tactics(*program, fight);
  Study study{program, read_lineup(*program, fight, today, place)};
  if (std::ranges::count(by_table, true) == 0) return study;
  // A table with a `count` stands for several fighters.
  std::vector<Document> tables = tables_at(fight, FightKey::fighter);
  for (std::size_t index = 0; index < tables.size(); ++index) {
    const Copies copies = take_copies(*program, tables[index], place);
    study.is_best.insert(study.is_best.end(), static_cast<std::size_t>(copies.count), by_table[index]);
  }
  return study;
}

Variant work_out(const Study& study, Effort effort) {
  constexpr std::int64_t share_of_states = 8;
  constexpr std::int64_t share_of_fights = 10;
  const Referee referee(study.program, study.lineup);
  if (!study.is_best.empty()) {
    const BestPlay best(referee.machine(), study.is_best, effort);
    return {best.odds(), best.moves()};
  }
  effort.most_states = std::max<std::int64_t>(1, effort.most_states / share_of_states);
  effort.fallback_fights = std::max<std::int64_t>(1, effort.fallback_fights / share_of_fights);
  return {solve_or_simulate(referee.machine(), study.seed, effort)};
}

void for_each_variant(std::int64_t count, const Effort& effort,
                      const std::function<void(std::int64_t, const Effort&)>& work) {
  std::atomic<std::int64_t> done = 0;
  Effort share = effort;
  share.threads = 1;
  share.most_bytes /= std::clamp<std::int64_t>(count, 1, std::max(effort.threads, 1));
  share.progress = [&](const Progress& /*of_one*/) {
    effort.report({Progress::Stage::variants, done, count});
  };
  in_parallel(count, effort, [&](std::int64_t variant) {
    share.report({});
    work(variant, share);
    ++done;
  });
}

}  // namespace sekundant
