// Loads a fight file and the rules that it names.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/language/compile.h"
#include "engine/program/lineup.h"
#include "front/cli/call.h"

namespace sekundant::cli {

// Whether `rules` is meant as a file, and not as the name of a rule set.
bool is_rule_path(std::string_view rules);
// The path of the file that `rules` means, from the folder of `beside`: itself, or else NAME.rules if that
// exists.
std::optional<std::string> rule_file_named(const std::string& rules, const std::string& beside);

// Compiles a rule file. `use "x"` is x.rules beside it. Throws a Problem only if a file cannot be read.
Compilation compile_rule_file(const Call& call, const std::string& path);

// A shipped rule set by name, or a rule file by its path from the folder of the file `beside`.
std::shared_ptr<const Program> load_rules(const Call& call, const std::string& rules,
                                          const std::string& beside = {});

struct FightFile {
  std::shared_ptr<const Program> program;
  Lineup lineup;
  std::vector<Declaration> moves;
  std::vector<bool> is_best;  // By fighter, or empty: whose tactic is `best`.
};

FightFile load_fight(const Call& call, const std::string& path);

}  // namespace sekundant::cli
