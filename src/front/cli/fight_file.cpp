#include "front/cli/fight_file.h"

#include <filesystem>

#include "base/document/parse.h"
#include "front/cli/files.h"
#include "tools/design/study.h"
#include "tools/fight_file/fight.h"

namespace sekundant::cli {
namespace {

std::string path_beside(const std::string& file, const std::string& relative) {
  return std::filesystem::path(file).parent_path() / relative;
}

bool is_file(const std::string& path) {
  std::error_code ignored;
  return std::filesystem::is_regular_file(path, ignored);
}

}  // namespace

bool is_rule_path(std::string_view rules) { return rules.find_first_of("./") != std::string_view::npos; }

std::optional<std::string> rule_file_named(const std::string& rules, const std::string& beside) {
  if (is_rule_path(rules)) return path_beside(beside, rules);
  const std::string path = path_beside(beside, rules + ".rules");
  return is_file(path) ? std::optional(path) : std::nullopt;
}

Compilation compile_rule_file(const Call& call, const std::string& path) {
  return compile_rules({path, read_text_file(call, path)}, [&](const std::string& name) {
    const std::string part = path_beside(path, name + ".rules");
    return is_file(part) ? std::optional(read_text_file(call, part)) : std::nullopt;
  });
}

std::shared_ptr<const Program> load_rules(const Call& call, const std::string& rules,
                                          const std::string& beside) {
  try {
    return InputPlace(beside).within({}, "rules").blame([&] { return shipped_rules(rules); });
  } catch (const Problem&) {
    const auto path = rule_file_named(rules, beside);
    if (!path) throw;
    return compile_rule_file(call, *path).program_or_throw();
  }
}

FightFile load_fight(const Call& call, const std::string& path) {
  Document document = parse_document(read_file(call, path), path);
  const InputPlace place(path);
  FightFile fight{load_rules(call, read_rules_name(document, place), path)};
  fight.is_best = take_best_tactics(*fight.program, document);
  fight.lineup = read_lineup(*fight.program, document, call.today(), place);
  fight.moves = read_moves(*fight.program, fight.lineup, document, place);
  return fight;
}

}  // namespace sekundant::cli
