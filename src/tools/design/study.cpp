#include "tools/design/study.h"

#include <algorithm>
#include <atomic>

#include "base/text/message.h"
#include "base/typed/typed.h"
#include "engine/referee/referee.h"
#include "tools/fight_file/keys.h"

namespace sekundant {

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
  if (std::ranges::count(is_best, true) == 0) is_best.clear();
  return is_best;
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
