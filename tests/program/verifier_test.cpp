// Breaks a sound program in each way that the verifier knows.
#include "engine/program/verifier.h"

#include <gmock/gmock.h>

#include <algorithm>

#include "support/fights.h"

namespace sekundant {
namespace {

const Program& sound_program() {
  static const auto program = test::program_of(R"(
setting limit: whole = 5
sheet:
  scars: whole = 0
  bag: list:
    weight: whole
the fight starts with:
  noise = 0 out of 3
each fighter starts with:
  health = 10 out of 10
out when health <= 0
move hit(target: enemy):
  needs actor.health > 0 else "too weak"
  say "{actor} hits."
  target.health -= d6 + limit
after the fight:
  for each one in fighters: keep one.scars += 1
)");
  return *program;
}

Instruction& first_of(Program& program, Op op) {
  return *std::ranges::find(program.code, op, &Instruction::op);
}

Note& first_of(Program& program, Note::Kind kind) {
  return *std::ranges::find_if(program.notes, [&](const Note& note) {
    return note.kind == kind && (kind != Note::Kind::say || !note.blanks.empty());
  });
}

// The first instruction of the first move's conditions.
Instruction& first_condition(Program& program) { return program.code[program.choices[0].options[0].entry]; }

void expect_defect(const std::string& defect, void (*damage)(Program& p)) {
  Program program = sound_program();
  damage(program);
  EXPECT_THAT(find_defect(program).value_or("no defect"), testing::HasSubstr(defect));
}

TEST(Verifier, PassesASoundProgram) { EXPECT_EQ(find_defect(sound_program()), std::nullopt); }

TEST(Verifier, RejectsMissingParts) {
  expect_defect("no code", [](Program& p) { p.code.clear(); });
  expect_defect("spans do not match", [](Program& p) { p.spans.pop_back(); });
  expect_defect("built-in register", [](Program& p) { p.registers.resize(2); });
  expect_defect("built-in column", [](Program& p) { p.columns.resize(2); });
  expect_defect("at 0: there is no source file 99", [](Program& p) { p.spans[0].file = 99; });
  expect_defect("outside its file", [](Program& p) { p.spans[0].begin = 99'999; });
}

TEST(Verifier, RejectsBadOperands) {
  expect_defect("no opcode", [](Program& p) { p.code[0].op = Op::count; });
  expect_defect("no register 99999", [](Program& p) { first_of(p, Op::add).result = 99'999; });
  expect_defect("no register -2", [](Program& p) { first_of(p, Op::add).left = -2; });
  expect_defect("no register -1", [](Program& p) { first_of(p, Op::add).right = no_register; });
  expect_defect("does not have", [](Program& p) { first_of(p, Op::copy).right = 5; });
  expect_defect("does not have", [](Program& p) { first_of(p, Op::store).result = 5; });
  expect_defect("constant is written", [](Program& p) { first_of(p, Op::add).result = date_register; });
}

TEST(Verifier, RejectsADetailOutOfRange) {
  expect_defect("no column 999", [](Program& p) { first_of(p, Op::load).detail = 999; });
  expect_defect("no column -1", [](Program& p) { first_of(p, Op::store).detail = -1; });
  expect_defect("no style 1", [](Program& p) { first_of(p, Op::roll).detail = 1; });
  expect_defect("no choice 1", [](Program& p) { first_of(p, Op::choose).detail = 1; });
  expect_defect("no move 99", [](Program& p) { first_of(p, Op::accept).detail = 99; });
  expect_defect("no note 999", [](Program& p) { first_of(p, Op::note).detail = 999; });
  expect_defect("no note 999", [](Program& p) { first_of(p, Op::refuse).detail = 999; });
}

TEST(Verifier, RejectsWaysOutOfTheCode) {
  expect_defect("no address", [](Program& p) { first_of(p, Op::jump).detail = std::ssize(p.code); });
  expect_defect("no address -1", [](Program& p) { first_of(p, Op::jump_unless).detail = -1; });
  expect_defect("no address -1", [](Program& p) { p.choices[0].tactic = -1; });
  expect_defect("no address -1", [](Program& p) { p.choices[0].corrected = -1; });
  expect_defect("no address -1", [](Program& p) { p.choices[0].options[0].entry = -1; });
  expect_defect("off its end", [](Program& p) { p.code.back() = {Op::tick}; });
  expect_defect("off its end", [](Program& p) { p.code.back() = {.op = Op::jump_unless, .left = 0}; });
}

TEST(Verifier, RejectsDeclarationsWithNoPlace) {
  expect_defect("no register", [](Program& p) { p.settings[0].slot = -1; });
  expect_defect("no register", [](Program& p) { p.shared_pools[0].slot = -1; });
  expect_defect("no register", [](Program& p) { p.shared_pools[0].full = 99'999; });
  expect_defect("no register", [](Program& p) { p.moves[0].actor = no_register; });
  expect_defect("no register", [](Program& p) { p.moves[0].parameters[0].slot = -1; });
  expect_defect("no register", [](Program& p) { p.choices[0].chooser = no_register; });
  expect_defect("no column", [](Program& p) { p.sheet[0].slot = -1; });
  expect_defect("no column", [](Program& p) { p.sheet[1].slot = std::ssize(p.columns) - 1; });
  expect_defect("no column", [](Program& p) { p.sheet[1].parts[0].slot = -1; });
  expect_defect("no column", [](Program& p) { p.correctable[0].slot = -1; });
  expect_defect("no column", [](Program& p) { p.pools[0].slot = -1; });
  expect_defect("no column", [](Program& p) { p.pools[0].full = 999; });
  expect_defect("no list", [](Program& p) { p.columns[p.sheet[1].parts[0].slot].list = 2; });
  expect_defect("no move", [](Program& p) { p.choices[0].options[0].move = 99; });
}

TEST(Verifier, RejectsNotesThatCannotBeTold) {
  using enum Note::Kind;
  expect_defect("too few values", [](Program& p) { first_of(p, say).values.clear(); });
  expect_defect("too few values", [](Program& p) { first_of(p, change).values.pop_back(); });
  expect_defect("too few values", [](Program& p) { first_of(p, move).values.clear(); });
  expect_defect("no move", [](Program& p) { first_of(p, move).field = 99; });
  expect_defect("no field", [](Program& p) { first_of(p, keep).field = 2; });
  expect_defect("no column", [](Program& p) { first_of(p, keep).stored_column = -1; });
  expect_defect("no register", [](Program& p) { first_of(p, change).fighter = 99'999; });
  expect_defect("no register", [](Program& p) { first_of(p, change).values[0].value = no_register; });
  expect_defect("no register", [](Program& p) { first_of(p, change).formula.parts[0].shown.value = 99'999; });
  expect_defect("not at a roll", [](Program& p) { first_of(p, change).formula.parts[1].parts[0].roll = 0; });
}

TEST(Verifier, RejectsConditionsThatDoMoreThanDecide) {
  expect_defect("stop before", [](Program& p) { first_condition(p) = first_of(p, Op::roll); });
  expect_defect("stop before", [](Program& p) { first_condition(p) = {Op::checkpoint}; });
  expect_defect("change the fight", [](Program& p) { first_condition(p) = first_of(p, Op::store); });
  expect_defect("another move",
                [](Program& p) { p.choices[0].options[0].entry = p.choices[0].options[1].entry; });
}

}  // namespace
}  // namespace sekundant
