// About rule sets themselves: `rules`, `new` and `check`.
#include <algorithm>

#include "base/text/message.h"
#include "base/text/unicode.h"
#include "engine/program/disassembler.h"
#include "tools/operations/drafts.h"
#include "tools/operations/operations.h"
#include "tools/rules_page/rules_page.h"
#include "tools/translation/translate.h"

namespace sekundant::ops {
namespace {

// The text as a file, or in JSON under that key.
Answer file_answer(const Request& request, std::string_view key, const std::string& text) {
  if (request.wants_json()) return {{.json = Document::table().set(key, text)}};
  return {.file = [text](const auto& write) { write(printable(text)); }};
}

Answer list_rule_sets(Request& request) {
  const std::vector<Rules> all = request.rule_sets();
  std::vector<page::Row> rows;
  rows.reserve(all.size());
  for (const Rules& rules : all) rows.push_back({page::code(rules->name), title_of(*rules)});
  return {{listed("rules", all,
                  [&](const Rules& rules) {
                    return Document::table(
                        {{"name", rules->name}, {"title", title_of(*rules).in(request.language())}});
                  }),
           {message("rules.shipped"), {page::table({}, rows), page::paragraph(message("rules.more"))}}}};
}

Answer show_rules(Request& request) {
  if (request.value("name").is_null()) {
    if (request.is_set("source") || request.is_set("whole") || request.is_set("code"))
      throw Problem(message("operations.missing", "RULES"));
    return list_rule_sets(request);
  }
  const Rules rules = request.rules(request.text("name"));
  request.refuse_together("code", "source");
  if (request.is_set("code")) return file_answer(request, "code", disassemble(*rules));
  if (request.is_set("source") && !request.wants_json())
    return file_answer(request, "source", rules->sources.front().text);
  return request.answer(
      [&] {
        Document json = rulebook_report(*rules, request.language());
        if (request.is_set("source")) json.set("source", rules->sources.front().text);
        return json;
      },
      [&] {
        return rulebook_page(rules, request.language(),
                             request.is_set("whole") ? RulebookDepth::whole : RulebookDepth::summary);
      });
}

Answer write_template(Request& request) {
  const std::string& name = request.text("name");
  const Rules rules = request.rules(name);
  return file_answer(
      request, "text",
      fight_template(*rules, is_rule_path(name) ? name : rules->name, request.language(), request.today()));
}

Answer translate_rules(Request& request) {
  const std::optional<Language> language = language_from(request.text("to"));
  if (!language) {
    throw request.place("to").problem(message("input.does_not_fit", excerpt(request.text("to"))) + " " +
                                      message("input.allowed", one_of({"en", "ru", "uk"})));
  }
  const std::string& name = request.text("name");
  if (request.is_set("names"))
    return file_answer(request, "source", readers_copy(*request.rules(name), *language));
  // A part, or a file with a mistake in its meaning, can be translated all the same.
  const std::vector<SourceFile> sources =
      is_rule_path(name) ? compile_rule_file(request, name).sources : request.rules(name)->sources;
  return file_answer(request, "source", translate(sources, *language));
}

Answer check_rules(Request& request) {
  std::vector<Review> reviews;
  for (const std::string& name : request.texts("files")) {
    reviews.push_back(review(request, is_rule_path(name) ? compile_rule_file(request, name)
                                                         : compile_pinned(request.rules(name)->sources)));
  }
  if (reviews.empty()) {
    for (const char* name : {"name", "source"}) {
      if (request.value(name).is_null()) request.needs(name);
    }
    reviews.push_back(review(request, compile_draft(request)));
  }
  Answer answer;
  Document files = Document::list();
  for (const Review& one : reviews) {
    std::ranges::move(review_blocks(one), std::back_inserter(answer.report.page.blocks));
    files.push(review_report(one, request.language()));
  }
  const auto failed = std::ranges::count(reviews, false, &Review::passed);
  // The findings of a single file are at the top as well.
  if (reviews.size() == 1) answer.report.json = files.at(0);
  answer.report.json.set("passed", failed == 0).set("files", files);
  if (failed > 0) answer.failure = message("rules.check_failed", failed);
  return answer;
}

}  // namespace

std::vector<Operation> rules_operations() {
  const Parameter name("name", Type::text, "The rule set's name");
  std::vector<Parameter> checked = draft_parameters(false);
  checked.push_back(Parameter("files", Type::texts, {}).as_operand("RULES…").command_only());
  return {
      {{.route = "GET /rules", .summary = "The rule sets that can be used", .returns = "RuleSetList"},
       list_rule_sets},
      {{.route = "GET /rules/{name}",
        .commands =
            {{"rules", {}, {}, "rules my-game.rules --whole --format bbcode", {}, message("rules.summary")}},
        .summary = "A rule set's settings, sheet and moves, from which forms can be made",
        .parameters = {name.as_operand("[RULES]"),
                       Parameter("whole", Type::yes_no, message("rules.flag.whole")).command_only(),
                       {"source", Type::yes_no, message("rules.flag.source")},
                       Parameter("code", Type::yes_no, message("rules.flag.code")).command_only()},
        .returns = "RuleSet"},
       show_rules},
      {{.route = "GET /rules/{name}/template",
        .commands = {{"new", {}, {}, "new my-game.rules > fight.toml"}},
        .summary = message("rules.new_summary"),
        .parameters = {name.required().as_operand("RULES")},
        .returns = "Template"},
       write_template},
      {{.route = "GET /rules/{name}/translation",
        .commands = {{"translate", {}, {}, "translate my-game.rules --to ru > my-game-ru.rules"}},
        .summary = message("rules.translate_summary"),
        .cost = Cost::playing,
        .parameters = {name.required().as_operand("RULES"),
                       Parameter("to", Type::text, message("rules.flag.to"))
                           .required()
                           .one_of({"en", "ru", "uk"})
                           .as_flag("to", "en|ru|uk"),
                       {"names", Type::yes_no, message("rules.flag.names")}},
        .returns = "Translation"},
       translate_rules},
      {{.route = "POST /check",
        .commands = {{"check", {}, {}, "check my-game.rules"}},
        .summary = message("rules.check_summary"),
        .cost = Cost::odds,
        .parameters = checked,
        .returns = "Check"},
       check_rules},
  };
}

}  // namespace sekundant::ops
