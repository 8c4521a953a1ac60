// Fights for the tests of odds, from rules and sheets written on the spot.
#pragma once

#include <string>

#include "base/document/parse.h"
#include "engine/language/compile.h"
#include "engine/program/machine.h"
#include "tools/fight_file/fight.h"

namespace sekundant::test {

inline constexpr const char* two_fighters = R"(fighter = [{name = "A"}, {name = "B"}])";

inline std::shared_ptr<const Program> rules_from(const std::string& text) {
  return compile_rules({"test.rules", "rules \"Test\"\n" + text}).program_or_throw();
}

inline Lineup lineup_from(const Program& program, const std::string& toml) {
  return read_lineup(program, parse_toml(toml, "test"), Date::of(2026, 12, 25).value());
}

inline Machine machine_for(const std::shared_ptr<const Program>& program,
                           const std::string& toml = two_fighters) {
  return {program, lineup_from(*program, toml)};
}

}  // namespace sekundant::test
