// Commands that only tell: standings, odds, the rules, a proof, and the help.
#include <algorithm>

#include "base/text/message.h"
#include "base/text/unicode.h"
#include "club/state/profile.h"
#include "club/state/rolls.h"
#include "club/state/views.h"
#include "engine/dice/expression.h"
#include "front/chat/commands.h"
#include "front/chat/fighting.h"
#include "front/chat/game.h"
#include "front/http/url.h"
#include "tools/fight_file/stored.h"

namespace sekundant::chat {
namespace {

constexpr std::int64_t most_listed = 20;

void add_site_link(Turn& turn, Page& page, const std::string& path) {
  if (const std::string address = turn.has_club ? turn.poster.public_address(path) : ""; !address.empty())
    page.add(page::paragraph(page::link(message("chat.on_the_site"), address)));
}

void show_standings(Turn& turn) {
  const std::vector<club::Character> best = club::standings(turn.club, most_listed);
  const std::vector<std::size_t> places = club::places_of(best);
  Page page{message("club.standings"),
            {page::step(message(best.empty() ? "club.none_yet" : "chat.standings_key"))}};
  for (std::size_t index = 0; const club::Character& one : best) {
    page.add(page::step(places[index++] + Text(". ") + page::strong(one.name) +
                        (" — " + Text(one.wins) + " / " + one.draws() + " / " + one.losses) +
                        (one.status == club::Life::standing ? Text() : ", " + label_of(one.status))));
  }
  add_site_link(turn, page, "/characters");
  turn.announce({std::move(page)});
}

Page chances_now(Turn& turn) {
  Page page =
      turn.calculate("GET /fights/{id}/chances", Document::table({{"id", turn.dialog["fight"]}})).report.page;
  page.title = message("chat.chances_now", turn.dialog.whole("fight"));
  for (const page::Block& table : take_blocks(page, charted_role)) {
    std::vector<page::Row> rows;
    for (std::size_t side = 1; side < table.head.size(); ++side)
      rows.push_back({table.head[side], table.rows.back()[side]});
    page.blocks.insert(page.blocks.begin(), page::table({}, std::move(rows)));
  }
  return page;
}

Page odds_of_pair(Turn& turn) {
  const club::Rules rules = chief_game(turn);
  std::vector<club::Character> offered = living_characters(turn, club::kind_of(*rules));
  if (offered.size() < 2) throw Hint(message("chat.no_opponents"));
  const club::Character first = ask_character(turn, "about", message("chat.ask_first"), offered);
  std::erase_if(offered, [&](const club::Character& one) { return one.id == first.id; });
  const club::Character second =
      ask_character(turn, "second", message("chat.ask_second", first.name), offered);
  const Document fight =
      Document::table({{"rules", rules->name},
                       {"fighter", Document::list({document_of(*rules, sheet_of(*rules, first)),
                                                   document_of(*rules, sheet_of(*rules, second))})}});
  const Document input = Document::table(
      {{"fight", club::rulings(turn.club, *rules).applied_to(*rules, fight)}, {"quick", true}});
  Page page = turn.calculate("POST /odds", input).report.page;
  std::vector<page::Block> details = take_blocks(page, detail_role);
  if (turn.context.service.traits().folds) page.add(page::fold_away({}, std::move(details)));
  return page;
}

bool is_about_dice(Turn& turn) try {
  return !turn.has_club ||
         (turn.dialog.has("about") && parse_dice(turn.dialog["about"].text()).root != nullptr);
} catch (const Problem&) {
  // Text that begins with a digit was meant as dice, so he should hear what is wrong with them.
  return is_digit(turn.dialog["about"].text().front());
}

void show_odds(Turn& turn) {
  if (is_about_dice(turn)) {
    const std::string dice = turn.dialog.type_in("about", message("chat.ask_dice"));
    return turn.announce({turn.calculate("POST /dist", Document::table({{"expression", dice}})).report.page});
  }
  if (const auto refusal = club::refusal_to(turn.club, {turn.best_link()})) throw Problem(*refusal);
  turn.announce({turn.dialog.has("fight") ? chances_now(turn) : odds_of_pair(turn)});
}

// A whole rulebook would take many messages, so it is given a section at a time.
void show_rules(Turn& turn) {
  const std::string name = turn.dialog.has("name") ? turn.dialog["name"].text() : chief_game(turn)->name;
  const Page book =
      turn.perform("GET /rules/{name}", Document::table({{"name", name}}), turn.best_link()).report.page;
  const club::Rules rules = club::find_rules(turn.club, name);
  std::vector<Page> sections{{book.title, club::rulings_blocks(*rules, club::rulings(turn.club, *rules))}};
  for (const page::Block& block : book.blocks) {
    if (block.kind == page::Block::Kind::heading && block.level == 1) {
      sections.push_back({block.line.runs.front().text});
    } else {
      sections.back().add(block);
    }
  }
  const auto shown = std::min<std::size_t>(turn.dialog.whole("section"), sections.size() - 1);
  Question menu{sections[shown]};
  add_site_link(turn, menu.page, "/rules/" + http::percent_encoded(rules->name));
  for (std::size_t index = 0; index < sections.size(); ++index) {
    if (index != shown) menu.options.push_back(option_of(sections[index].title, "section", index));
  }
  throw Question(std::move(menu));
}

// With a number, only the fight and the roll that have it.
std::vector<Option> records_to_prove(Turn& turn) {
  const std::optional<std::int64_t> number =
      turn.dialog.has("number") ? std::optional(typed_id(turn.dialog["number"])) : std::nullopt;
  const club::Window window{number ? 1 : most_listed, number ? *number + 1 : INT64_MAX};
  std::vector<Option> options;
  for (const Offer& fight : offers_of(club::list_fights(turn.club, {}, window))) {
    if (!number || fight.value == Document(*number))
      options.push_back(option_of(fight.label, "fight", fight.value));
  }
  for (const proof::RollRecord& roll : club::list_rolls(turn.club, window)) {
    const proof::RollOpening& opening = roll.opening();
    if (!number || opening.number == *number)
      options.push_back(
          option_of(message("club.roll_title", opening.number) + ". " + opening.who, "roll", opening.number));
  }
  return options;
}

void give_proof(Turn& turn) {
  Dialog& dialog = turn.dialog;
  if (!dialog.has("fight") && !dialog.has("roll")) {
    std::vector<Option> options = records_to_prove(turn);
    if (options.empty()) throw Problem(message("chat.no_such_record"), Problem::Kind::not_found);
    if (options.size() > 1) throw Question{page_of(message("chat.ask_proof")), std::move(options)};
    dialog.add(options.front().answers);
  }
  const std::string kind = dialog.has("fight") ? "fight" : "roll";
  const std::int64_t id = dialog.whole(kind);
  const Document proof =
      turn.perform_for_json("GET /" + kind + "s/{id}/proof", Document::table({{"id", id}}), turn.best_link());
  const Text title = message(kind == "fight" ? "club.fight_title" : "club.roll_title", id);
  const std::string name = kind + "-" + std::to_string(id) + ".json";
  Message sent{
      {title, {page::step(message("chat.proof_about") + " " + page::code("sekundant verify " + name))}}};
  Message instead{{title, {page::step(message("chat.file_refused"))}}};
  for (Message* one : {&sent, &instead})
    add_site_link(turn, one->page, "/" + kind + "s/" + std::to_string(id));
  sent.file = {name, proof.json()};
  turn.poster.post(sent, {turn.update.place}, Poster::Fallback{turn.update.place, instead});
}

void show_help(Turn& turn) {
  const bool is_private = turn.update.place.is_private();
  const Text lead = turn.has_club ? message("chat.help_in_club")
                    : is_private  ? message("chat.help_in_private")
                                  : message("chat.help_without_club");
  Message help{{turn.has_club ? club::profile(turn.club).name : "", {page::paragraph(with_commands(lead))}}};
  Text list;
  for (const Command& command : commands()) {
    const bool is_of_use = command.needs == Command::Needs::nothing ||
                           (turn.has_club && (command.needs != Command::Needs::keeper || turn.keeper_link()));
    if (command.listing.empty() || !is_of_use || command.name == "help") continue;
    const bool has_own_name = command.local_name().in(turn.poster.language) != command.name;
    list += (list.empty() ? "/" : "\n/") + Text(command.name) +
            (has_own_name ? " (" + command.local_name() + ")" : "") + " — " + command.summary();
    const bool is_chief = command.name == "roll" || command.name == "enrol" || command.name == "duel" ||
                          command.name == "fight" || command.name == "rules" ||
                          (command.name == "club" && !turn.has_club && !is_private);
    if (is_chief) help.options.push_back({capitalised(command.local_name()), {}, command.name});
  }
  help.page.add(page::paragraph(with_commands(list)));
  turn.context.service.traits().has_ephemeral ? turn.reply(std::move(help)) : turn.announce(std::move(help));
}

}  // namespace

std::vector<Command> reference_commands() {
  using enum Command::Needs;
  return {{"standings", show_standings, club, message("chat.command.standings")},
          {"odds", show_odds, nothing, message("chat.command.odds"), "about"},
          {"rules", show_rules, club, message("chat.command.rules"), "name"},
          {"proof", give_proof, club, message("chat.command.proof"), "number"},
          {"help", show_help, nothing, message("chat.command.help")},
          {"start", show_help, nothing}};
}

}  // namespace sekundant::chat
