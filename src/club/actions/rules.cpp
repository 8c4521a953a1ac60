// The club's own rule files, and its rulings on any rules.
#include "base/text/message.h"
#include "club/actions/actions.h"
#include "club/state/challenges.h"
#include "club/state/profile.h"
#include "club/state/revisions.h"
#include "club/state/views.h"
#include "tools/operations/drafts.h"
#include "tools/proof/crypto.h"
#include "tools/rules_page/rules_page.h"

namespace sekundant::club {
namespace {

// A club takes only rules that pass `check`. That may take seconds, so do it before the transaction.
Rules reviewed(Asked& asked, Compilation compilation) {
  const Review found = review(asked, std::move(compilation));
  if (found.passed()) return found.compilation.program;
  Text errors = found.trials.always_faults ? found.trials.warnings.front()
                                           : found.compilation.report(Diagnostic::Level::error);
  if (errors.empty())
    errors = found.compilation.sources.front().name + ": " + message("members.example_fails");
  throw Problem(errors, Problem::Kind::bad_input, "source");
}

// A draft may lie in a browser for weeks. Its `base` is the digest of the text that it began from, or the
// text that it last published: a script can make no digest on plain HTTP.
void expect_known_base(Asked& asked, const std::string& name) {
  const auto present = own_source(asked.club, name);
  const std::string& base = asked.text("base");
  if (present && !asked.value("base").is_null() && *present != asked.text("source") && *present != base &&
      proof::sha256(*present) != base)
    throw Problem(message("members.replaces_other_text", name), Problem::Kind::refused, "name");
}

void publish(Asked& asked, const Rules& rules) {
  asked.warn_of_each(consequences_of(asked.club, rules, asked.value("carry")));
  publish_rules(asked.club, rules, asked.value("carry"));
}

Answer publish_draft(Asked& asked) {
  const Rules rules = reviewed(asked, compile_draft(asked));
  announce_overturned(asked.club, [&] {
    expect_known_base(asked, rules->name);
    publish(asked, rules);
  });
  return {{rulebook_report(*rules, asked.language())}};
}

Answer change_own_rules(Asked& asked) {
  std::vector<Rules> added;
  for (const std::string& path : asked.texts("add"))
    added.push_back(reviewed(asked, compile_rule_file(asked, path)));
  announce_overturned(asked.club, [&] {
    for (const std::string& name : asked.texts("remove")) remove_rules(asked.club, name);
    for (const Rules& rules : added) publish(asked, rules);
  });
  const std::vector<std::string> names = own_rule_names(asked.club);
  Document list = Document::list();
  std::vector<page::Row> rows;
  for (const std::string& name : names) {
    const Rules rules = find_rules(asked.club, name);
    const Text title = title_of(*rules);
    list.push(Document::table({{"name", name}, {"title", title.in(asked.language())}}));
    rows.push_back({page::strong(name), title});
  }
  return {{Document::table({{"rules", list}}),
           {{}, {rows.empty() ? page::paragraph(message("keeper.no_own_rules")) : page::table({}, rows)}}}};
}

Answer show_rulings(Asked& asked) {
  const Rules rules = find_rules(asked.club, asked.text("name"));
  const Rulings found = rulings(asked.club, *rules);
  Page page{title_of(*rules), rulings_blocks(*rules, found)};
  page.add(page::paragraph(
      message(found.players_choose ? "keeper.players_choose" : "keeper.players_do_not_choose")));
  return {{found.document(), page}};
}

Answer replace_rulings(Asked& asked) {
  change_rulings(asked.club, *find_rules(asked.club, asked.text("name")), asked.input());
  return show_rulings(asked);
}

Answer turn_advice(Asked& asked) {
  const bool gives = asked.needs("gives").is_set("gives");
  switch_advice(asked.club, gives);
  return done(Document::table({{"gives", gives}}),
              message(gives ? "members.advice_is_on" : "members.advice_is_off"));
}

}  // namespace

std::vector<Action> rules_actions() {
  const Parameter name = Parameter("name", Type::text, "The rule set's name").required().as_operand("RULES");
  std::vector<Parameter> draft = ops::draft_parameters(true);
  draft.emplace_back("base", Type::text,
                     "Refuse to replace any text but this one, which may be given as its SHA-256");
  const Parameter carry("carry", Type::table, message("revisions.flag.carry"));
  draft.push_back(carry);
  return {
      {{.route = "POST /club/rules",
        .commands = {{.name = "club rules", .summary = message("keeper.club_rules")}},
        .summary = "Remove some of the club's own rule sets, and list the rest",
        .access = Access::keeper,
        .cost = Cost::changing,
        .parameters =
            {Parameter("add", Type::texts, message("keeper.flag.add_rules"))
                 .as_flag("add", "FILE")
                 .command_only(),
             Parameter(carry).as_flag("carry", "OLD=NEW").command_only(),
             Parameter("remove", Type::texts, message("keeper.flag.remove_rules")).as_flag("remove", "NAME")},
        .returns = "RuleSetList"},
       change_own_rules},
      {{.route = "POST /editor/publish",
        .summary = "Add a rule set to the club, or replace the one of that name. Open fights keep their text",
        .access = Access::keeper,
        .cost = Cost::changing,
        .parameters = draft,
        .returns = "RuleSet"},
       publish_draft},
      {{.route = "GET /rules/{name}/rulings",
        .commands = {{"rulings show"}},
        .summary = message("keeper.rulings_show"),
        .parameters = {name},
        .returns = "Rulings"},
       show_rulings},
      {{.route = "POST /rules/{name}/rulings",
        .commands = {{"rulings set",
                      {},
                      message("keeper.rulings_set_details"),
                      "rulings set hussar-pistol --set distance=20"}},
        .summary = message("keeper.rulings_set"),
        .access = Access::keeper,
        .cost = Cost::changing,
        .parameters =
            {name,
             Parameter("settings", Type::table, message("keeper.flag.ruled_setting")).as_flag("set"),
             {"players_choose", Type::yes_no, message("members.players_choose")},
             {"text", Type::text, message("members.rulings_text")}},
        .returns = "Rulings"},
       replace_rulings},
      {{.route = "POST /advice",
        .commands = {{"rulings advice"}},
        .summary = message("keeper.rulings_advice"),
        .access = Access::keeper,
        .cost = Cost::changing,
        .parameters =
            {Parameter("gives", Type::yes_no, "Whether it is given").required().as_operand("yes|no")},
        .returns = "AdviceSwitch"},
       turn_advice},
  };
}

}  // namespace sekundant::club
