// An example for the rules page: two middling fighters trade the usual blow until one has landed.
#include <algorithm>

#include "base/text/message.h"
#include "base/text/problem.h"
#include "base/text/unicode.h"
#include "engine/dice/sources.h"
#include "engine/language/compile.h"
#include "tools/builder/draft.h"
#include "tools/fight_file/fight.h"
#include "tools/fight_file/toml_writer.h"

namespace sekundant::builder {
namespace {

// The second fighter is a step ahead in the first field, so that the odds have something to show.
Document sample_sheet(const Program& program, const std::string& name, bool is_second, bool is_weakest) {
  Document sheet = Document::table({{"name", name}});
  for (const Field& field : program.sheet) {
    if (!field.required) continue;
    const int ahead = is_second && sheet.members().size() == 1 ? 1 : 0;
    if (field.kind == Field::Kind::word) {
      sheet.set(field.id, program.words[field.words.front()]);
    } else if (field.kind == Field::Kind::dice) {
      sheet.set(field.id, "d6");
    } else {
      const Number middle = is_weakest                  ? field.least.value_or(1)
                            : field.least && field.most ? ((*field.least + *field.most) / 2).floor()
                                                        : 10;
      sheet.set(field.id,
                std::clamp(middle + ahead, field.least.value_or(unset), field.most.value_or(-unset)));
    }
  }
  return sheet;
}

std::optional<Declaration> usual_move(const Referee& referee, const std::string& attack) {
  for (const LegalMove& legal : referee.legal_moves()) {
    const Move& move = referee.program().moves[legal.move];
    if (fold(move.id) == fold(attack) || move.kind == Move::Kind::answer)
      return Declaration{legal.actor, legal.move, legal.arguments.front()};
  }
  return std::nullopt;
}

Document first_pools(const Referee& referee) {
  Document pools;
  for (int fighter = 0; const Sheet& sheet : referee.lineup().fighters)
    pools.set(
        sheet.name,
        Document::table({{referee.program().pools.front().id, referee.pools_of(fighter++).front().number}}));
  return pools;
}

// Empty if no blow has landed in a few moves with these dice, unless `may_miss`.
Lines exchange(const Draft& draft, const std::shared_ptr<const Program>& program, const Document& fighters,
               int seed, bool may_miss) {
  constexpr std::size_t most_moves = 4;
  Referee referee(program, read_lineup(*program, Document::table({{"fighter", fighters}}), {}));
  SeededDice dice(std::to_string(seed));
  referee.start(dice);
  const Document before = first_pools(referee);
  Lines moves;
  while (moves.size() < most_moves && !referee.is_over() && first_pools(referee) == before) {
    const std::optional<Declaration> move = usual_move(referee, draft.design.attack_name);
    if (!move) return {};
    moves.push_back("    " + inline_toml(document_of(scope_of(referee, move->actor), *move)) + ",");
    referee.declare(*move, dice);
  }
  // A third, say, has no exact spelling in an example.
  const bool is_exact = std::ranges::all_of(
      std::array{0, 1}, [&](int one) { return (referee.pools_of(one).front().number * 1000).is_whole(); });
  if (moves.empty() || (first_pools(referee) == before && !may_miss) || !is_exact) return {};
  Document faces = Document::list();
  for (const Die& die : referee.dice()) faces.push(die.value);
  return Lines{"fighter = [", "    " + inline_toml(fighters.at(0)) + ",",
               "    " + inline_toml(fighters.at(1)) + ",", "]", "move = ["} +
         moves + Lines{"]", "dice = " + inline_toml(faces), "expect = " + inline_toml(first_pools(referee))};
}

}  // namespace

Lines write_example(const Draft& draft, const std::string& rules) {
  constexpr int most_tries = 40;
  const auto program = compile_rules({"built.rules", rules}).program_or_throw();
  const Language language = draft.design.names.language();
  // The sheet's condition may refuse middling values.
  for (const bool is_weakest : {false, true}) {
    const Document fighters = Document::list(
        {sample_sheet(*program, message("builder.first_fighter").in(language), false, is_weakest),
         sample_sheet(*program, message("builder.second_fighter").in(language), true, is_weakest)});
    try {
      for (int seed = 0; seed < most_tries; ++seed) {
        Lines lines = exchange(draft, program, fighters, seed, seed + 1 == most_tries);
        if (!lines.empty()) return lines;
      }
    } catch (const Problem&) {
      // Any other fault is shown to the game master by the trial fights.
      continue;
    }
  }
  return {};
}

}  // namespace sekundant::builder
