// The characters: enrolling them, reading them, and the keeper's changes.
#include <array>

#include "base/text/message.h"
#include "club/actions/actions.h"
#include "club/actions/given.h"
#include "club/state/events.h"
#include "club/state/json.h"
#include "club/state/solo.h"
#include "club/state/views.h"
#include "club/storage/database.h"
#include "tools/fight_file/fight.h"
#include "tools/fight_protocol/sheets.h"

namespace sekundant::club {
namespace {

Document characters_json(Asked& asked, const std::vector<Character>& all) {
  return ops::listed("characters", all, [&](const Character& one) { return json_of(asked.club, one); });
}

Answer characters_answer(Asked& asked, const std::vector<Character>& all) {
  return asked.answer([&] { return characters_json(asked, all); },
                      [&] { return Page{{}, {characters_table(asked.club, all)}}; });
}

Answer character_answer(Asked& asked, const Character& one) {
  return asked.answer(
      [&] {
        Document past = Document::list();
        for (const Change& change : history(asked.club, one.id, {.most = asked.front_end().limits().listed}))
          past.push(json_of(change, asked.language()));
        const SoloOptions options = solo_options(asked.club, one);
        Document moves = Document::list();
        for (const LegalMove& legal : options.legal)
          moves.push(json_of(*options.referee, legal, asked.language()));
        return std::move(json_of(asked.club, one).set("history", past).set("legal_moves", moves));
      },
      [&] { return character_page(asked.club, one); });
}

Rules rules_to_enrol_under(Asked& asked) {
  Rules rules = asked.rules(asked.text("rules"));
  if (!has_rules(asked.club, rules->name)) asked.warn(message("keeper.rules_not_in_club", rules->name));
  return rules;
}

Answer enrol_sheets(Asked& asked) {
  const Rules rules = rules_to_enrol_under(asked);
  std::vector<Sheet> sheets = given_sheets(asked, *rules);
  drop_sides(asked, sheets);
  return characters_answer(asked, enrol(asked.club, *rules, sheets));
}

Answer enrol_roster(Asked& asked) {
  const Rules rules = rules_to_enrol_under(asked);
  const bool is_preview = asked.is_set("preview");
  std::vector<Sheet> sheets;
  Answer answer;
  try {
    sheets = given_roster(asked, *rules);
    drop_sides(asked, sheets);
    const auto work = [&] { answer = characters_answer(asked, enrol(asked.club, *rules, sheets)); };
    is_preview ? asked.club.database().rehearse(work) : work();
  } catch (Problem& problem) {
    problem.field = "text";
    throw;
  }
  Document understood = Document::list();
  for (const Sheet& sheet : sheets) understood.push(document_of(*rules, sheet));
  answer.report.json.set("understood", std::move(understood)).set("warnings", Document::list());
  if (is_preview) {
    answer.report.page = {{}, {sheets_table(*rules, sheets)}};
    answer.next_step = message("keeper.nothing_stored");
  }
  return answer;
}

Answer show_standings(Asked& asked) {
  asked.catch_up();
  std::vector<Character> best = standings(asked.club);
  if (asked.has("rules")) {
    const std::string kind = kind_of(*asked.rules(asked.text("rules")));
    std::erase_if(best, [&](const Character& one) { return one.kind != kind; });
  }
  return asked.answer([&] { return characters_json(asked, best); },
                      [&] { return Page{{}, {standings_table(best)}}; });
}

Answer show_history(Asked& asked) {
  return asked.answer_list(
      "changes", history(asked.club, asked.character("id").id, asked.window()),
      [&](const Change& change) { return json_of(change, asked.language()); },
      [&](const auto& changes) { return changes_table(changes, asked.club.time_zone()); });
}

Character change_status(Asked& asked, std::int64_t id) {
  constexpr std::array lives{Life::standing, Life::retired, Life::dead};
  KnownNames names;
  for (const Life life : lives) names.add(std::string(id_of(life)), label_of(life), {});
  return change_life(asked.club, id, lives[names.choose(asked.value("status"), asked.place("status"))],
                     asked.text("reason"));
}

Action changing_character(const std::string& path, std::vector<ops::CommandForm> commands,
                          const Text& summary, std::vector<Parameter> parameters,
                          Character (*change)(Asked&, std::int64_t)) {
  parameters.insert(parameters.end(), {character_parameter(), reason_parameter(), whose_rules_parameter()});
  return {
      {"POST /characters/{id}" + path, std::move(commands), summary, Access::keeper, Cost::changing,
       std::move(parameters), "Character"},
      [change](Asked& asked) { return character_answer(asked, change(asked, asked.character("id").id)); }};
}

ops::CommandForm status_command(const std::string& name, Life life, const Text& summary) {
  return {.name = name, .presets = Document::table({{"status", id_of(life)}}), .summary = summary};
}

}  // namespace

std::vector<Action> character_actions() {
  const Parameter rules = rules_parameter();
  return {
      {{.route = "GET /characters",
        .commands = {{"club list"}},
        .summary = message("keeper.club_list"),
        .returns = "CharacterList"},
       [](Asked& asked) {
         asked.catch_up();
         return characters_answer(asked, characters(asked.club));
       }},
      {{.route = "GET /characters/{id}",
        .commands = {{"club show"}},
        .summary = message("keeper.club_show"),
        .parameters = {character_parameter(), whose_rules_parameter()},
        .returns = "Character"},
       [](Asked& asked) { return character_answer(asked, asked.character("id")); }},
      {{.route = "GET /characters/{id}/history",
        .commands = {{"club history"}},
        .summary = message("keeper.club_history"),
        .parameters = {character_parameter(), whose_rules_parameter(), last_parameter(), before_parameter()},
        .returns = "ChangeList"},
       show_history},
      {{.route = "POST /characters",
        .commands = {{.name = "club add", .summary = message("keeper.club_add")}},
        .summary = "Enrol characters: all of them, or none",
        .access = Access::keeper,
        .cost = Cost::changing,
        .parameters = {rules.required(), sheet_parameter(), sheet_name_parameter()},
        .returns = "CharacterList"},
       enrol_sheets},
      {{.route = "POST /roster",
        .commands = {{.name = "club enrol", .presets = Document::table({{"preview", true}})}},
        .summary = message("keeper.club_enrol"),
        .access = Access::keeper,
        .cost = Cost::changing,
        .parameters = {rules.required(),
                       Parameter("text", Type::roster, "CSV, TSV, a forum's table or application posts")
                           .required()
                           .as_operand("ROSTER"),
                       Parameter("preview", Type::yes_no, "Only tell what would be enrolled")
                           .as_opposite_flag("yes", message("keeper.flag.yes"))},
        .returns = "Enrolment"},
       enrol_roster},
      changing_character(
          "", {{"club edit"}}, message("keeper.club_edit"),
          {Parameter("sheet", Type::table, message("keeper.flag.field")).required().as_flag("set")},
          [](Asked& asked, std::int64_t id) {
            return edit(asked.club, id, asked.value("sheet"), asked.text("reason"));
          }),
      changing_character(
          "/treatment", {{"club treat"}}, message("keeper.club_treat"), {},
          [](Asked& asked, std::int64_t id) { return treat(asked.club, id, asked.text("reason")); }),
      changing_character("/status",
                         {status_command("club retire", Life::retired, message("keeper.club_retire")),
                          status_command("club bury", Life::dead, message("keeper.club_bury")),
                          status_command("club reinstate", Life::standing, message("keeper.club_reinstate"))},
                         "Retire a character, bring him back, or record a death",
                         {Parameter("status", Type::text, "What he is to be")
                              .one_of({"standing", "retired", "dead"})
                              .required()
                              .api_only()},
                         change_status),
      {{.route = "POST /events",
        .commands = {{"club event"}},
        .summary = message("keeper.club_event"),
        .access = Access::keeper,
        .cost = Cost::changing,
        .parameters = {rules.required(), move_parameter(), action_parameter(), reason_parameter()},
        .returns = "CharacterList"},
       [](Asked& asked) {
         return characters_answer(asked, declare_event(asked.club, asked.rules(asked.text("rules")),
                                                       asked.value("move"), asked.text("reason")));
       }},
      {{.route = "GET /standings",
        .commands = {{"club standings"}},
        .summary = message("keeper.club_standings"),
        .parameters = {rules},
        .returns = "CharacterList"},
       show_standings},
  };
}

}  // namespace sekundant::club
