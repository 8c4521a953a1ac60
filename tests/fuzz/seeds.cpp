#include "fuzz/seeds.h"

#include <set>

#include "support/files.h"

namespace sekundant::test {
namespace {

std::vector<std::string> files_under(std::string_view folder, std::string_view extension) {
  std::set<std::filesystem::path> paths;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(project_path(folder))) {
    if (entry.path().extension() == extension) paths.insert(entry.path());
  }
  std::vector<std::string> contents;
  contents.reserve(paths.size());
  for (const auto& path : paths) contents.push_back(content_of(path));
  return contents;
}

std::vector<std::string> rule_seeds() {
  std::vector<std::string> seeds;
  // The translations and the examples are most of a shipped file, and little of the grammar.
  for (const std::string& text : files_under("rules", ".rules")) {
    if (text.starts_with("rules ")) seeds.push_back(text.substr(0, text.find("\nruling")) + "\n");
  }
  const std::string reference = content_of(project_path("docs/guides/language.en.md"));
  const std::string opening = "```rules\n";
  for (std::size_t at = 0; (at = reference.find(opening, at)) != std::string::npos;) {
    at += opening.size();
    seeds.push_back(reference.substr(at, reference.find("```", at) - at));
  }
  return seeds;
}

std::vector<std::string> roster_seeds() {
  const std::string bbcode =
      "[table][tr][td]name[/td][td]health[/td][td]strength[/td][td]defence[/td][td]damage[/td][/tr]"
      "[tr][td]A[/td][td]3[/td][td]8[/td][td]9[/td][td]6[/td][/tr][/table]";
  const std::string post_with_list =
      "Имя: A\nСила 1, выносливость 1, ловкость 1, внимание 1, здоровье 1\n"
      "Приёмы:\n- укол (множитель 1,5)\n- рубка\nцена: 2\n";
  return {"Имя;Здоровье;Сила;Защита;Урон\nA;9/36;8;12;6/9/12\n",
          bbcode,
          "| name | health | strength | defence | damage |\n|---|---|---|---|---|\n| A | 3 | 8 | 9 | 6 |\n",
          "Имя: A\nЗдоровье: 9\nСила — 12\nЗащита: 1\nУрон: 2\n",
          "Имя: A | Здоровье 9, сила 1, защита 1, урон 2\nОружие: сабля, сила 3, урон 4\n",
          post_with_list};
}

}  // namespace

std::vector<std::string> seeds_for(std::string_view target) {
  if (target == "dice") return {"floor(4d6kh3 / 2) + (2+1)d%r<3!>=5cs>8 - 4dFmin0 >= 5 # a", "2к6 + 3"};
  if (target == "proof") return files_under("tests/release/0.1.0/proofs", ".json");
  if (target == "roster") return roster_seeds();
  if (target != "fight") return rule_seeds();
  std::vector<std::string> seeds = files_under("examples", ".toml");
  for (std::string& json : files_under("bench/fights", ".json")) seeds.push_back(std::move(json));
  return seeds;
}

}  // namespace sekundant::test
