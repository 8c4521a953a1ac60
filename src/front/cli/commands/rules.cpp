// `rules`, `new` and `check`: the commands about rule sets themselves.
#include <ostream>

#include "base/text/message.h"
#include "base/text/unicode.h"
#include "front/cli/commands.h"
#include "front/cli/fight_file.h"
#include "tools/rule_check/rule_check.h"
#include "tools/rules_page/rules_page.h"

namespace sekundant::cli {
namespace {

void list_rule_sets(const Call& call) {
  std::vector<page::Row> rows;
  Document list = Document::list();
  for (const std::string& name : shipped_rule_names()) {
    const auto program = shipped_rules(name);
    const Text title = program->lexicon.sentence(program->title);
    rows.push_back({page::code(name), title});
    list.push(Document::table({{"name", name}, {"title", title.in(call.language())}}));
  }
  call.answer(Document::table({{"rules", list}}),
              {message("rules.shipped"), {page::table({}, rows), page::paragraph(message("rules.more"))}});
}

void show_rules(Call& call) {
  call.refuse_together("source", "json");
  if (call.operands().empty()) {
    if (call.has("source") || call.has("whole")) throw Problem(message("cli.needs_operand", "RULES"));
    list_rule_sets(call);
    return;
  }
  const auto program = load_rules(call, call.operand());
  if (call.has("source")) {
    call.console().out << printable(program->sources.front().text);
    return;
  }
  call.answer(rulebook_report(*program, call.language()),
              rulebook_page(*program, call.has("whole") ? RulebookDepth::whole : RulebookDepth::summary));
}

void write_template(Call& call) {
  const auto program = load_rules(call, call.operand());
  call.console().out << printable(
      fight_template(*program, is_rule_path(call.operand()) ? call.operand() : program->name, call.language(),
                     call.today()));
}

void check_rules(Call& call) {
  Page page;
  Document reports = Document::list();
  int failed = 0;
  for (const std::string& rules : call.operands()) {
    const Review review = review_rules(
        is_rule_path(rules) ? compile_rule_file(call, rules) : compile_pinned(shipped_rules(rules)->sources),
        call.today());
    std::ranges::move(review_blocks(review), std::back_inserter(page.blocks));
    reports.push(review_report(review, call.language()));
    if (!review.passed()) ++failed;
  }
  call.answer(Document::table({{"passed", failed == 0}, {"files", reports}}), page);
  if (failed > 0) throw Problem(message("rules.check_failed", failed), Problem::Kind::refused);
}

}  // namespace

Command rules_command() {
  return {.name = "rules",
          .operands = "[RULES]",
          .summary = message("rules.summary"),
          .flags = {{"whole", "", message("rules.flag.whole")}, {"source", "", message("rules.flag.source")}},
          .run = show_rules,
          .example = "rules my-game.rules --whole --format bbcode"};
}

Command new_command() {
  return {.name = "new",
          .operands = "RULES",
          .summary = message("rules.new_summary"),
          .output = Command::Output::own,
          .run = write_template,
          .example = "new my-game.rules > fight.toml"};
}

Command check_command() {
  return {.name = "check",
          .operands = "RULES…",
          .summary = message("rules.check_summary"),
          .run = check_rules,
          .example = "check my-game.rules"};
}

}  // namespace sekundant::cli
