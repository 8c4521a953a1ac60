// What a keeper does from a chat: the game, monsters, encounters, events, and rulings in a fight.
#include <algorithm>

#include "base/text/message.h"
#include "club/state/applications.h"
#include "club/state/availability.h"
#include "club/state/bestiary.h"
#include "club/state/profile.h"
#include "front/chat/commands.h"
#include "front/chat/fields.h"
#include "front/chat/fighting.h"
#include "front/chat/game.h"
#include "front/chat/relay.h"
#include "tools/fight_file/fight.h"
#include "tools/fight_protocol/grave_effects.h"
#include "tools/proof/crypto.h"

namespace sekundant::chat {
namespace {

void change_profile(Turn& turn, const std::string& key, const Document& value) {
  turn.perform("POST /club", Document::table({{key, value}}), turn.keeper_link());
}

void choose_game(Turn& turn) {
  Offers games;
  for (const club::Rules& rules : club::rule_sets_by_use(turn.club))
    games.push_back({rules->name, title_of(*rules)});
  change_profile(turn, "rules", turn.dialog.choose("rules", message("chat.ask_game"), games));
  Message chosen = message_of(message("chat.game_chosen", title_of(*chief_game(turn))));
  for (const char* name : {"enrol", "rules", "help"})
    chosen.options.push_back({capitalised(command_named(name)->local_name()), {}, name});
  turn.announce(std::move(chosen));
}

void change_setting(Turn& turn) {
  const std::string key = turn.dialog["setting"].text();
  Offers offers;
  if (key == "language") offers = language_offers();
  if (key == "night_pause") offers = {{"23-8", "23:00–08:00"}, {"", message("input.no")}};
  if (key == "time_zone") {
    for (const char* zone : {"Europe/Moscow", "Europe/Kyiv", "UTC"})
      offers.push_back({zone, TimeZone::named(zone).name()});
  }
  const Text about = club::action_at("POST /club").signature.find(key)->about;
  turn.dialog.type_in(
      "value", about, [&](const std::string& typed) { change_profile(turn, key, typed); }, offers);
  turn.use_club_language();
  turn.reply(message_of(message("chat.saved")));
}

void add_monster(Turn& turn) {
  const club::Rules rules = chief_game(turn);
  Document input = Document::table({{"rules", rules->name}});
  if (turn.dialog.has("asked")) {
    const Document sheet = ask_sheet(turn.dialog, *rules, message("site.save"), [](const std::string&) {});
    turn.perform("POST /bestiary", input.set("fighter", Document::list({sheet})), turn.keeper_link());
  } else {
    ask_pasted(turn.dialog, *rules, [&](const std::string& text) {
      turn.perform("POST /bestiary/roster", input.set("text", text), turn.keeper_link());
    });
  }
  std::vector<Text> names;
  for (const Document& monster : club::bestiary(turn.club, *rules))
    names.emplace_back(monster["name"].text());
  Message saved = message_of(message("bestiary.title") + ": " + join(names) + ".");
  saved.options = {{message("bestiary.encounter"), {}, "encounter"},
                   {message("chat.add_monster"), {}, "monster"}};
  turn.announce(std::move(saved));
}

// Each tap adds one more of that kind.
std::vector<Document> ask_monsters(Turn& turn, const Program& program) {
  Question question{page_of(message("chat.ask_monsters")),
                    {option_of(message("chat.next"), "monsters.done", true)}};
  std::vector<Document> chosen;
  const std::vector<Document> bestiary = club::bestiary(turn.club, program);
  for (const Document& monster : bestiary) {
    const std::string& name = monster["name"].text();
    const std::string key = "monsters.of." + name;
    const std::int64_t count = turn.dialog.whole(key);
    question.options.push_back(
        option_of(count == 0 ? Text(name) : name + " × " + Text(count), key, count + 1));
    if (count > 0) chosen.push_back(Document::table({{"name", name}, {"count", count}}));
  }
  if (!chosen.empty()) question.options.push_back(option_of(message("chat.start_over"), "monsters", nullptr));
  if (!turn.dialog.has("monsters.done") && !bestiary.empty()) throw Question(std::move(question));
  return chosen;
}

Answered ask_sides(Turn& turn, std::vector<Document>& fighters) {
  Offers offers;
  offers.reserve(fighters.size());
  for (const Document& fighter : fighters) offers.push_back({fighter["name"], fighter["name"].text()});
  const Document team = turn.dialog.choose_several("team", message("chat.ask_team"), offers);
  std::vector<Text> names;
  for (Document& fighter : fighters) {
    const bool is_in_team = std::ranges::count(team.items(), fighter["name"]) > 0;
    if (is_in_team) names.emplace_back(fighter["name"].text());
    if (!team.items().empty())
      fighter.set("side", message("chat.side", is_in_team ? 1 : 2).in(turn.poster.language));
  }
  return {"team", message("chat.side", 1), join(names)};
}

void open_encounter(Turn& turn) {
  const Dialog& dialog = turn.dialog;
  const club::Rules rules = chief_game(turn);
  Offers heroes;
  for (const club::Character& one : living_characters(turn, club::kind_of(*rules))) {
    if (!club::is_busy(turn.club, one, *rules)) heroes.push_back({one.name, one.name});
  }
  if (heroes.empty()) throw Problem(message("bestiary.no_heroes"), Problem::Kind::refused);
  const Document names = dialog.choose_several("heroes", message("bestiary.who_goes"), heroes);
  std::vector<Document> monsters = ask_monsters(turn, *rules);

  std::vector<Answered> answered{{"heroes", message("bestiary.heroes")}};
  std::vector<Document> fighters;
  for (const Document& name : names.items()) {
    fighters.push_back(Document::table({{"name", name}}));
    if (!monsters.empty()) fighters.back().set("side", message("bestiary.heroes").in(turn.poster.language));
    answered.back().value += (answered.back().value.empty() ? "" : ", ") + name.text();
  }
  if (!monsters.empty()) {
    const Offers movers{{"tactic", message("campaign.by_itself")}, {"keeper", message("campaign.by_keeper")}};
    const Document mover = dialog.choose("mover", message("chat.ask_mover"), movers);
    std::vector<Text> counts;
    for (Document& monster : monsters) {
      counts.emplace_back(monster["name"].text() + " × " + monster["count"].text());
      fighters.push_back(
          monster.set("side", message("bestiary.monsters").in(turn.poster.language)).set(mover_key, mover));
    }
    answered.push_back({"monsters", message("bestiary.monsters"), join(counts)});
  }
  if (monsters.empty() && fighters.size() > 2) answered.push_back(ask_sides(turn, fighters));
  std::vector<Field> of_this_fight = rules->sheet;
  std::erase_if(of_this_fight, [](const Field& field) { return !field.for_one_fight || !field.required; });
  for (Document& fighter : fighters) {
    const std::string name = fighter["name"].text();
    std::vector<Answered> own;
    const Document given =
        under_title(name, [&] { return ask_fields(dialog, {*rules}, of_this_fight, "for." + name, own); });
    for (const Answered& one : own) answered.push_back({one.key, name + ": " + one.label, one.value});
    for (const auto& [key, value] : given.members()) fighter.set(key, value);
  }
  const Document settings = ask_fields(
      dialog, {*rules}, club::rulings(turn.club, *rules).ruled_settings(*rules), "settings", answered);
  const std::string time = ask_move_time(dialog, answered);
  dialog.review("done", {title_of(*rules)}, answered, message("site.open_fight"));

  const Document fight = Document::table(
      {{"rules", rules->name}, {"settings", settings}, {"fighter", Document::list(fighters)}});
  const Document opened = turn.perform_for_json(
      "POST /fights", Document::table({{"fight", fight}, {"move_time", time}}), turn.keeper_link());
  tell_fight(turn.poster, topic_in(turn.club, turn.update.place, opened["id"].whole()));
}

void declare_event(Turn& turn) {
  const club::Rules rules = chief_game(turn);
  Offers events;
  for (const int event : rules->club.events)
    events.push_back({event, rules->lexicon.label(rules->moves[event].id)});
  const Move& event = rules->moves.at(turn.dialog.choose("event", message("site.events"), events).whole());
  std::vector<Answered> answered;
  Document move = ask_fields(turn.dialog, {*rules}, event.parameters, "with", answered);
  const Text title = capitalised(rules->lexicon.label(event.id));
  turn.dialog.review("done", {title}, answered, message("site.run_event"));
  const Document input = Document::table({{"rules", rules->name}, {"move", move.set("action", event.id)}});
  const Document changed = turn.perform_for_json("POST /events", input, turn.keeper_link());
  std::vector<Text> names;
  for (const Document& one : changed["characters"].items()) names.emplace_back(one["name"].text());
  turn.announce({{title, {page::paragraph(message("chat.event_touched", all_of(names)))}}});
}

void treat_character(Turn& turn) {
  const club::Character one = ask_character(turn, "name", message("chat.ask_whose"), living_characters(turn));
  turn.perform("POST /characters/{id}/treatment", Document::table({{"id", one.id}}), turn.keeper_link());
  turn.announce(message_of(message("chat.treated", one.name)));
}

void offer_keepers_menu(Turn& turn) {
  const club::Rules rules = chief_game(turn);
  Question menu{
      page_of(message("chat.keepers_menu")),
      {{message("bestiary.encounter"), {}, "encounter"}, {message("chat.add_monster"), {}, "monster"}}};
  for (const club::Application& waiting : club::applications(turn.club)) {
    if (!waiting.note)
      menu.options.push_back({message("chat.application", waiting.player),
                              Document::table({{"id", waiting.id}}), "application"});
  }
  if (!rules->club.events.empty()) menu.options.push_back({message("site.events"), {}, "event"});
  if (!rules->club.treated.empty()) menu.options.push_back({message("chat.treat"), {}, "treat"});
  menu.options.push_back({message("members.chief_game"), {}, "game"});
  for (const auto& [key, label] :
       std::initializer_list<std::pair<const char*, Text>>{{"language", message("members.club_language")},
                                                           {"time_zone", message("members.time_zone")},
                                                           {"night_pause", message("timing.night_pause")}})
    menu.options.push_back({label, Document::table({{"setting", key}}), "setting"});
  throw Question(std::move(menu));
}

Document ask_correction(const Dialog& dialog, const Referee& referee) {
  const Program& program = referee.program();
  Offers fighters;
  for (const Sheet& sheet : referee.lineup().fighters) fighters.push_back({sheet.name, sheet.name});
  Offers values;
  for (const int index : referee.corrections_to_offer())
    values.push_back({index, program.lexicon.label(program.correctable[index].id)});
  const Document target = dialog.choose("target", message("chat.ask_whose"), fighters);
  Field field = program.correctable.at(dialog.choose("field", message("chat.ask_field"), values).whole());
  field.required = true;
  field.can_be_auto = false;
  const Document value = ask_field(dialog, {program}, field, "value");
  Document move =
      Document::table({{"action", "correct"}, {"target", target}, {"field", field.id}, {"value", value}});
  // A wrong value is refused before he has typed the reason.
  const Text effects =
      grave_effects(referee, read_declaration(scope_of(referee), Document(move).set("reason", "?")));
  if (!effects.empty()) dialog.confirm("sure", effects);
  return move.set("reason", dialog.type_in("reason", message("chat.ask_reason")));
}

void referee_fight(Turn& turn) {
  Dialog& dialog = turn.dialog;
  const club::Fight fight = club::load_fight(turn.club, dialog.whole("fight"));
  const Referee& referee = fight.record.referee();
  const std::string verb = dialog["verb"].text();
  Document input = Document::table();
  if (verb == "abandon")
    return change_fight(turn, fight, verb,
                        input.set("reason", dialog.type_in("reason", message("chat.ask_reason"))),
                        turn.keeper_link());
  expect_current(turn, fight);
  if (verb == "start") input.set("phrase", proof::random_hex(6));
  if (verb == "tactics") dialog.confirm("done", message("site.to_tactics_about"));
  if (verb == "correct") input.set("move", ask_correction(dialog, referee));
  if (verb == "event") {
    const std::vector<LegalMove> events = referee.legal_moves_of(std::nullopt);
    if (!dialog.has("action"))
      throw Question{page_of(message("site.events")), move_options(referee, events, 0)};
    dialog.add(Document::table({{"thorough", true}}));
    input.set("move", ask_move(dialog, referee, events));
  }
  input.set("seen", dialog["seen"]);
  change_fight(turn, fight, input["move"].is_null() ? verb : "moves", input, turn.keeper_link());
}

}  // namespace

std::vector<Command> keeper_commands() {
  using enum Command::Needs;
  return {{"keeper", offer_keepers_menu, keeper, message("chat.command.keeper")},
          {"game", choose_game, keeper, message("chat.command.game"), "rules"},
          {"setting", change_setting, keeper},
          {"monster", add_monster, keeper},
          {"encounter", open_encounter, keeper},
          {"event", declare_event, keeper},
          {"treat", treat_character, keeper},
          {"referee", referee_fight, keeper}};
}

}  // namespace sekundant::chat
