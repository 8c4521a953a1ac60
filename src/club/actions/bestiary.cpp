// The keeper's monsters, and the odds of a fight that he has yet to open.
#include "club/state/bestiary.h"

#include <algorithm>

#include "base/text/message.h"
#include "club/actions/actions.h"
#include "club/actions/given.h"
#include "club/state/fights.h"
#include "tools/fight_file/fight.h"
#include "tools/fight_protocol/sheets.h"
#include "tools/operations/operations.h"

namespace sekundant::club {
namespace {

// One that the rules have outgrown is still named, so that it can be mended or removed.
Page bestiary_page(const Program& program, const std::vector<Document>& tables) {
  Page page;
  std::vector<Sheet> sheets;
  for (const Document& table : tables) {
    try {
      sheets.push_back(read_sheet(program, table));
    } catch (const Problem& problem) {
      page.add(page::paragraph(problem.text));
    }
  }
  return page.add(sheets.empty() ? page::paragraph(message("club.none_yet")) : sheets_table(program, sheets));
}

Answer show_bestiary(Asked& asked) {
  const Rules rules = asked.rules(asked.text("rules"));
  const std::vector<Document> tables = bestiary(asked.club, *rules);
  return asked.answer([&] { return Document::table({{"monsters", Document::list(tables)}}); },
                      [&] { return bestiary_page(for_characters(*rules), tables); });
}

Answer save_and_show(Asked& asked, const Rules& rules, std::vector<Sheet> sheets) {
  drop_sides(asked, sheets);
  save_monsters(asked.club, rules, sheets);
  return show_bestiary(asked);
}

Answer add_monsters(Asked& asked) {
  const Rules rules = asked.rules(asked.text("rules"));
  return save_and_show(asked, rules, given_sheets(asked, *rules));
}

Answer add_roster_of_monsters(Asked& asked) try {
  const Rules rules = asked.rules(asked.text("rules"));
  return save_and_show(asked, rules, given_roster(asked, *rules));
} catch (Problem& problem) {
  if (problem.field != "rules") problem.field = "text";
  throw;
}

Action odds_before_opening() {
  const ops::Operation& odds = *std::ranges::find(
      ops::operations(), "POST /odds", [](const ops::Operation& tool) { return tool.signature.route; });
  Action action{odds.signature, [&odds](Asked& asked) {
                  const Terms terms = given_terms(asked);
                  std::vector<Text> warnings;
                  Document fight = document_of(*terms.rules, planned_lineup(asked.club, terms, warnings));
                  asked.warn_of_each(warnings);
                  asked.set("fight", fight.set("rules", value_at(terms.fight, FightKey::rules)));
                  return odds.run(asked);
                }};
  action.signature.route = "POST /club/odds";
  action.signature.commands = {{"fight odds", odds.signature.commands.front().extras}};
  action.signature.summary = message("bestiary.fight_odds");
  action.signature.access = Access::keeper;
  return action;
}

}  // namespace

std::vector<Action> bestiary_actions() {
  const auto of_keeper = [](const std::string& route, const std::string& command, const Text& summary,
                            std::vector<Parameter> parameters) {
    parameters.push_back(rules_parameter().required());
    const Cost cost = route.starts_with("GET") ? Cost::reading : Cost::changing;
    return ops::Signature{route, {{command}},           summary,   Access::keeper,
                          cost,  std::move(parameters), "Bestiary"};
  };
  return {
      odds_before_opening(),
      {of_keeper("GET /bestiary", "bestiary list", message("bestiary.list"), {}), show_bestiary},
      {of_keeper("POST /bestiary", "bestiary add", message("bestiary.add"),
                 {sheet_parameter(), sheet_name_parameter()}),
       add_monsters},
      {of_keeper(
           "POST /bestiary/roster", "bestiary import", message("bestiary.import"),
           {Parameter("text", Type::roster, "A roster, as for characters").required().as_operand("ROSTER")}),
       add_roster_of_monsters},
      {of_keeper("POST /bestiary/remove", "bestiary remove", message("bestiary.remove"),
                 {Parameter("name", Type::text, "Its name").required().as_operand("NAME")}),
       [](Asked& asked) {
         remove_monster(asked.club, *asked.rules(asked.text("rules")), asked.text("name"));
         return show_bestiary(asked);
       }},
  };
}

}  // namespace sekundant::club
