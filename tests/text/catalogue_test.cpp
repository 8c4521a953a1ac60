// Holds the message catalogue and the sources to each other.
#include <gtest/gtest.h>

#include <set>

#include "base/text/message.h"
#include "base/text/pattern.h"
#include "base/text/unicode.h"
#include "support/files.h"

namespace sekundant {
namespace {

// Every string literal shaped like a key, whose first part is the name of a file in locale/.
std::set<std::string> keys_in_sources() {
  std::set<std::string> keys;
  for (const auto& file : std::filesystem::recursive_directory_iterator(test::project_path("src"))) {
    if (!file.is_regular_file()) continue;
    const std::string source = test::content_of(file.path());
    for (const std::string_view piece : split(source, '"')) {
      const std::size_t dot = piece.find('.');
      if (dot == std::string_view::npos || dot == 0 || dot + 1 == piece.size()) continue;
      if (piece.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_.") != std::string_view::npos)
        continue;
      const std::set<std::string_view> file_endings{".css", ".db", ".html", ".js", ".json", ".rules", ".svg"};
      if (file_endings.contains(piece.substr(dot))) continue;
      if (exists(test::project_path("locale/" + std::string(piece.substr(0, dot)) + ".txt")))
        keys.emplace(piece);
    }
  }
  return keys;
}

TEST(Catalogue, HoldsExactlyTheMessagesInUse) {
  const std::set<std::string> used = keys_in_sources();
  for (const std::string& key : used) EXPECT_TRUE(catalogue().contains(key)) << key << " is not in locale/";
  for (const auto& [key, entry] : catalogue())
    EXPECT_TRUE(used.contains(std::string(key))) << key << " is unused";
}

TEST(Catalogue, EveryMessageIsInEveryLanguageWithTheSameBlanks) {
  for (const auto& [key, entry] : catalogue()) {
    for (const Language language : languages) {
      SCOPED_TRACE(std::string(key) + " in " + std::string(code_of(language)));
      const std::string_view pattern = entry.patterns[static_cast<int>(language)];
      EXPECT_FALSE(pattern.empty());
      std::set<std::string_view> names;
      for (const Blank& blank : blanks_of(pattern)) {
        names.insert(blank.name);
        EXPECT_TRUE(blank.plurals.empty() || blank.plurals.size() == (language == Language::en ? 2U : 3U));
      }
      EXPECT_EQ(names, std::set(entry.blanks.begin(), entry.blanks.end()));
    }
  }
}

}  // namespace
}  // namespace sekundant
