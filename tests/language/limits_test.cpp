// Each limit on a rule file: one that just keeps to it compiles, and one that passes it is told which it is.
#include "engine/language/limits.h"

#include <gmock/gmock.h>

#include "base/text/unicode.h"
#include "engine/language/compile.h"
#include "engine/program/lineup.h"

namespace sekundant {
namespace {

using Rules = std::function<std::string(std::size_t size)>;

void expect_limit(std::size_t limit, const std::string& complaint, const Rules& rules_of) {
  const auto errors = [&](std::size_t size) {
    return compile_rules({"my.rules", rules_of(size)}).report(Diagnostic::Level::error).in(Language::en);
  };
  EXPECT_EQ(errors(limit), "") << complaint;
  EXPECT_THAT(errors(limit + 1), testing::HasSubstr(complaint));
}

// That many copies, with each one's number, from 1, in place of "@".
std::string copies(std::size_t count, const std::string& piece) {
  std::string all;
  for (std::size_t number = 1; number <= count; ++number)
    all += replace_all(piece, "@", std::to_string(number));
  return all;
}

const std::string any_fight = "fight:\n  draw\n";

TEST(RuleLimits, OnTheText) {
  expect_limit(most_rule_bytes, "at most 512 KiB",
               [](std::size_t bytes) { return any_fight + std::string(bytes - any_fight.size(), '#'); });
  expect_limit(most_tokens_in_line, "at most 1000 words and signs", [](std::size_t tokens) {
    return "fight:\n  x = max(" + copies((tokens - 6) / 2, "1, ") + copies(tokens % 2, "-") + "1)";
  });
  expect_limit(longest_sentence, "the limit is 1000 characters",
               [](std::size_t letters) { return "fight:\n  say \"" + copies(letters, "я") + "\""; });
  expect_limit(longest_rule_name, "the limit is 100 characters",
               [](std::size_t letters) { return "fight:\n  " + copies(letters, "я") + " = 1"; });
}

TEST(RuleLimits, OnParts) {
  const auto errors_with = [](std::size_t parts) {
    std::vector<SourceFile> files;
    for (std::size_t part = 1; part <= parts; ++part) files.push_back({std::to_string(part) + ".rules", ""});
    return compile_rules({"my.rules", any_fight + copies(parts, "use \"@\"\n")}, finder_among(files))
        .report(Diagnostic::Level::error)
        .in(Language::en);
  };
  EXPECT_EQ(errors_with(most_rule_parts), "");
  EXPECT_THAT(errors_with(most_rule_parts + 1), testing::HasSubstr("at most 50 parts"));
}

TEST(RuleLimits, OnNesting) {
  const std::string complaint = "the limit is 100 levels";
  expect_limit(deepest_nesting, complaint, [](std::size_t depth) {
    return "fight:\n  x = " + copies(depth - 1, "(") + "1" + copies(depth - 1, ")");
  });
  expect_limit(deepest_nesting, complaint, [](std::size_t depth) {
    std::string text = "fight:\n";
    for (std::size_t level = 1; level < depth; ++level) text.append(level, ' ').append("if yes:\n");
    return text.append(depth, ' ').append("draw");
  });
  expect_limit(deepest_nesting, complaint, [](std::size_t count) {
    return "fight:\n  if no: draw\n" + copies(count, "  else if no: draw\n");
  });
}

TEST(RuleLimits, OnDeclarations) {
  for (const auto& [head, each] :
       std::vector<std::pair<std::string, std::string>>{{"", "setting s@: whole\n"},
                                                        {"sheet:\n", "  f@: whole\n"},
                                                        {"sheet:\n  things: list:\n", "    f@: whole\n"},
                                                        {"", "table t@:\n  key\n  1\n"},
                                                        {"each fighter remembers:\n", "  v@ = 0\n"},
                                                        {"", "move m@\n"},
                                                        {"", "tactic t@: choose at random\n"}}) {
    const std::string start = any_fight + head;
    const std::string line = each;
    expect_limit(most_declarations, "too many of these: the limit is 500",
                 [&](std::size_t count) { return start + copies(count, line); });
  }
  expect_limit(most_locals, "at most 200 values of its own",
               [](std::size_t count) { return "fight:\n" + copies(count, "  x@ = 1\n"); });
  expect_limit(most_table_rows, "3:7: A table may have at most 1000 rows", [](std::size_t rows) {
    return "fight:\n  x = t[1].v\ntable t:\n  k  v\n" + copies(rows, "  @  1\n");
  });
}

TEST(RuleLimits, OnNumbersThatAreWrittenOut) {
  const auto with_number = [](const std::string& text) -> Rules {
    return [text](std::size_t number) { return replace_all(text, "@", std::to_string(number)); };
  };
  expect_limit(highest_power, "from 1 to 16", with_number("fight:\n  x = 2^@"));
  expect_limit(most_fighters, "from 1 to 200", with_number(any_fight + "fighters: @"));
  expect_limit(most_list_items, "up to 200", with_number(any_fight + "sheet:\n  l: list @..:\n    a: whole"));
}

TEST(RuleLimits, OnCallsWrittenOut) {
  // The fight, its line and the innermost number are levels too.
  expect_limit(deepest_inlining - 2, "the limit is 250 levels", [](std::size_t calls) {
    std::string text = "fight:\n  x = f1\n";
    for (std::size_t call = 1; call < calls; ++call)
      text += "formula f" + std::to_string(call) + " = f" + std::to_string(call + 1) + "\n";
    return text + "formula f" + std::to_string(calls) + " = 1";
  });
  // Each line is 400 terms, and what every fight has is less than one line more.
  expect_limit(most_checked_terms / 400 - 1, "the limit of 100000 terms", [](std::size_t lines) {
    return "formula wide = max(" + copies(396, "1, ") + "1)\nfight:\n" + copies(lines, "  x = wide\n");
  });
}

TEST(RuleLimits, OnFindings) {
  const auto found_in = [](const std::string& rules) {
    return compile_rules({"my.rules", rules}).diagnostics.size();
  };
  for (const char* line : {"§\n", "formula unused@ = 1\n"}) {
    EXPECT_EQ(found_in(any_fight + copies(most_findings, line)), most_findings);
    EXPECT_EQ(found_in(any_fight + copies(most_findings + 1, line)), most_findings);
  }
}

}  // namespace
}  // namespace sekundant
