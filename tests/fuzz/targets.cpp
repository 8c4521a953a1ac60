#include "fuzz/targets.h"

#include <map>

#include "base/document/parse.h"
#include "engine/dice/sources.h"
#include "engine/language/compile.h"
#include "engine/odds/best_play.h"
#include "engine/program/disassembler.h"
#include "tools/fight_file/fight.h"
#include "tools/fight_file/play.h"
#include "tools/fight_protocol/protocol.h"
#include "tools/proof/verify.h"
#include "tools/roster/roster.h"
#include "tools/rule_check/made_up.h"
#include "tools/rules_page/rules_page.h"

namespace sekundant::test {
namespace {

const std::shared_ptr<const Program>& compiled_once(const std::string& name) {
  static std::map<std::string, std::shared_ptr<const Program>> programs;
  const auto found = programs.find(name);
  return found != programs.end() ? found->second : programs.emplace(name, shipped_rules(name)).first->second;
}

// A fuzzer learns little from a long fight, so one is cut short.
class FewDice final : public DiceSource {
 public:
  std::int64_t roll(std::int64_t sides) override {
    if (++rolled_ > 2000) throw Problem("enough");
    return dice_.roll(sides);
  }

 private:
  SeededDice dice_{"fuzz"};
  int rolled_ = 0;
};

void feed_rules(std::string_view bytes) {
  const auto program = compile_rules({"fuzz.rules", std::string(bytes)}).program_or_throw();
  rulebook_page(program, Language::ru);
  disassemble(*program);
  FewDice dice;
  Referee referee(program, made_up_lineup(*program, dice));
  referee.start(dice);
  for (int choice = 0; choice < 6 && referee.choice() != nullptr; ++choice) {
    for (const LegalMove& legal : referee.legal_moves()) referee.describe(legal);
    referee.follow_tactic(dice);
  }
  protocol_page(referee);
}

void feed_odds(std::string_view bytes) {
  const auto program = compile_rules({"fuzz.rules", std::string(bytes)}).program_or_throw();
  FewDice dice;
  Referee referee(program, made_up_lineup(*program, dice));
  const Effort effort{.most_states = 300, .most_bytes = 1 << 20, .fallback_fights = 4};
  solve_or_simulate(referee.machine(), "fuzz", effort);
  referee.start(dice);
  try {
    if (referee.choice() != nullptr) advise(referee.machine(), effort);
  } catch (const TooLarge&) {
    return;  // The budget is too small for most real games.
  }
}

void feed_dice(std::string_view bytes) {
  FewDice dice;
  roll(parse_dice(bytes), dice);
}

void feed_fight(std::string_view bytes) {
  const Document file = parse_document(bytes, "fuzz");
  const auto& program = compiled_once(read_rules_name(file));
  Referee referee(program, read_lineup(*program, file, {}));
  FewDice dice;
  play_moves(referee, move_tables(file), dice);
  protocol_page(referee);
}

// Only trg has a list of many items.
void feed_roster(std::string_view bytes) {
  read_roster(*compiled_once(bytes.find("Приёмы") == bytes.npos ? "clans" : "trg"), bytes, "fuzz");
}

void feed_proof(std::string_view bytes) { proof::verify(parse_json(bytes, "fuzz")); }

}  // namespace

bool feed(std::string_view target, std::string_view bytes) try {
  static const std::map<std::string_view, void (*)(std::string_view)> targets{
      {"rules", feed_rules}, {"odds", feed_odds},     {"dice", feed_dice},
      {"fight", feed_fight}, {"roster", feed_roster}, {"proof", feed_proof}};
  targets.at(target)(bytes);
  return true;
} catch (const Problem&) {
  return false;
} catch (const ArithmeticError&) {
  return false;  // The command line and the site word this one too.
}

}  // namespace sekundant::test
