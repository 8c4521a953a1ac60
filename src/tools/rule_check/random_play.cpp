#include "tools/rule_check/random_play.h"

#include <algorithm>

#include "base/text/message.h"
#include "engine/language/dialect.h"

namespace sekundant {
namespace {

bool has_alternatives(const Program& program, const Lineup& lineup, Move::Kind kind) {
  const auto has_several_values = [&](const Field& parameter) {
    return parameter.among != Field::Among::enemies || lineup.fighters.size() > 2;
  };
  return std::ranges::count(program.moves, kind, &Move::kind) > 1 ||
         std::ranges::any_of(program.moves, [&](const Move& move) {
           return move.kind == kind && std::ranges::any_of(move.parameters, has_several_values);
         });
}

}  // namespace

Text random_play_in_words(const Program& program, const Lineup& lineup) {
  const syntax::Rules rules = syntax_of(program);
  const auto is_left_to_chance = [&](Move::Kind kind) {
    const auto has_tactic = [&](const Sheet& sheet) {
      const std::string& own = program.tactics[sheet.tactic];
      return own != phrase_of(Keyword::random) &&
             std::ranges::any_of(rules.tactics, [&](const syntax::Tactic& tactic) {
               return tactic.answers == (kind == Move::Kind::answer) &&
                      (tactic.name.is_implied || tactic.name.text == own);
             });
    };
    return has_alternatives(program, lineup, kind) && !std::ranges::all_of(lineup.fighters, has_tactic);
  };
  std::vector<Text> sentences;
  if (is_left_to_chance(Move::Kind::move)) sentences.push_back(message("review.random_moves"));
  if (is_left_to_chance(Move::Kind::answer)) sentences.push_back(message("review.random_answers"));
  return Dialect(program.written_in, rules.own_names).reword(join(sentences, " "));
}

}  // namespace sekundant
