// Enrolling a character, the keeper's answer, a sheet, and a check.
#include <algorithm>

#include "base/text/message.h"
#include "base/text/unicode.h"
#include "club/chats/accounts.h"
#include "club/state/applications.h"
#include "club/state/fights.h"
#include "club/state/rolls.h"
#include "club/state/solo.h"
#include "club/state/views.h"
#include "front/chat/attention.h"
#include "front/chat/cards.h"
#include "front/chat/commands.h"
#include "front/chat/fields.h"
#include "front/chat/game.h"
#include "front/chat/relay.h"

namespace sekundant::chat {
namespace {

// He sees how it was read before it is sent in.
Document pasted_sheet(Turn& turn, const club::Rules& rules) {
  Document read;
  const auto preview = [&](const std::string& text) {
    read = turn.perform_for_json("POST /applications",
                                 Document::table({{"rules", rules->name}, {"text", text}, {"preview", true}}),
                                 turn.player_link());
  };
  try {
    ask_pasted(turn.dialog, *rules, preview);
  } catch (Question& question) {
    // Each question would count against the group's rate limit.
    if (!turn.update.place.is_private() && !turn.context.service.traits().has_ephemeral)
      question.page.add(page::paragraph(message("chat.enrol_in_private") + " " + turn.link_to_bot()));
    throw;
  }
  if (turn.dialog.has("confirmed")) {
    turn.forget_warnings();
    return read["sheet"];
  }
  Question question{{message("chat.check_sheet"), club::sheet_blocks(*rules, {.sheet = read["sheet"]})},
                    {option_of("✓ " + message("chat.send_in"), "confirmed", true),
                     {"✎ " + message("chat.mend"), answers_for(*rules, read["sheet"]), "enrol"}}};
  question.page.blocks.insert(question.page.blocks.begin(), page::heading(read["sheet"]["name"].text()));
  throw Question(std::move(question));
}

void tell_of_approval(Turn& turn, const Document& character, std::int64_t link) {
  const page::Line words =
      message("chat.enrolled", character["name"].text()) + with_commands(" " + message("chat.now_duel"));
  turn.announce(message_of(words));
  for (const club::Account& player : club::accounts_of_link(turn.club, link)) {
    if (!is_in_group(turn.club, player, turn.update.place) &&
        !player.private_chat().is_same_chat(turn.update.place))
      turn.poster.post(message_of(words), {usual_group(turn.club, player).value_or(player.private_chat())});
  }
}

void approve_application(Turn& turn, std::int64_t id) {
  const std::int64_t link = club::application(turn.club, id).link;
  tell_of_approval(turn,
                   turn.perform_for_json("POST /applications/{id}/approve", Document::table({{"id", id}}),
                                         turn.best_link()),
                   link);
}

void enrol_character(Turn& turn) {
  const club::Rules rules = chief_game(turn);
  const auto expect_free = [&](const std::string& name) {
    if (club::find_character(turn.club, name, club::kind_of(*rules)))
      throw Problem(message("chat.name_taken", name));
  };
  const Document sheet = turn.dialog.has("asked")
                             ? ask_sheet(turn.dialog, *rules, message("chat.send_in"), expect_free)
                             : pasted_sheet(turn, rules);
  Document input = Document::table({{"rules", rules->name}, {"fighter", Document::list({sheet})}});
  // A chat has no way to withdraw an application, so a new one replaces one of the same name, or one that was
  // sent back.
  for (const club::Application& earlier : club::applications(turn.club, turn.player_link().value().id)) {
    if (earlier.note || fold(earlier.name()) == fold(sheet["name"].text())) input.set("replaces", earlier.id);
  }
  const Document sent = turn.perform_for_json("POST /applications", input, turn.player_link());
  if (turn.keeper_link()) return approve_application(turn, sent["id"].whole());
  turn.reply(
      message_of(message("joining.applied", sheet["name"].text()) + " " + message("chat.awaits_keeper")));
}

void judge_application(Turn& turn) {
  const club::Application application = club::application(turn.club, turn.dialog.whole("id"));
  if (!turn.dialog.has("verb"))
    return turn.announce(application_card(turn.poster, application, turn.update.place));
  if (turn.dialog["verb"].text() == "approve") return approve_application(turn, application.id);
  const std::string note = turn.dialog.type_in("note", message("chat.ask_note", application.name()));
  turn.perform("POST /applications/{id}/return", Document::table({{"id", application.id}, {"note", note}}),
               turn.keeper_link());
  Message returned = message_of(message("joining.sent_back", application.name()));
  returned.page.add(page::quote(note));
  const Document answers = answers_for(*club::find_rules(turn.club, application.rules), application.sheet);
  returned.options = {{"✎ " + message("chat.mend"), answers, "enrol"}};
  bool is_told_here = false;
  for (const club::Account& player : club::accounts_of_link(turn.club, application.link)) {
    const club::ChatPlace place = usual_group(turn.club, player).value_or(player.private_chat());
    Message addressed = returned;
    addressed.page.add(page::step(mentions_of(turn.club, {player}, place)));
    turn.poster.post(addressed, {place, player.user});
    is_told_here = is_told_here || place.is_same_chat(turn.update.place);
  }
  if (!is_told_here) turn.reply(message_of(message("joining.sent_back", application.name())));
}

void show_sheet(Turn& turn) {
  std::vector<club::Character> offered = own_characters(turn);
  if (offered.empty()) offered = club::characters(turn.club);
  if (offered.empty()) throw Hint(message("chat.no_character"));
  const club::Character one = ask_character(turn, "name", message("chat.ask_whose"), offered);
  Page page =
      turn.perform("GET /characters/{id}", Document::table({{"id", one.id}}), turn.best_link()).report.page;
  // Its last heading and table are his whole history.
  page.blocks.resize(page.blocks.size() - 2);
  turn.announce({std::move(page)});
}

// "/check wits" presses the one button that has that word on it.
Document ask_check(Turn& turn, const Referee& referee, const std::vector<LegalMove>& checks) {
  if (checks.empty()) throw Problem(message("chat.no_checks"), Problem::Kind::refused);
  if (!turn.dialog.has("action")) {
    constexpr std::size_t most_ways = 30;
    const std::vector<Option> options = move_options(referee, checks, most_ways);
    std::vector<Option> named = options;
    std::erase_if(named, [&](const Option& option) {
      return fold(option.label.in(turn.poster.language)).find(fold(turn.dialog["which"].text())) ==
             std::string::npos;
    });
    if (named.size() != 1 || !turn.dialog.has("which"))
      throw Question{page_of(message("chat.ask_check")), options};
    turn.dialog.add(named.front().answers);
  } else {
    turn.dialog.add(Document::table({{"thorough", true}}));
  }
  return ask_move(turn.dialog, referee, checks);
}

void make_check(Turn& turn) {
  const club::Character one = ask_own_character(turn);
  const std::optional<club::Fight> fight =
      one.fight ? std::optional(club::load_fight(turn.club, *one.fight)) : std::nullopt;
  if (fight && fight->record.stage() == proof::Stage::waiting) {
    const Referee& referee = fight->record.referee();
    const int fighter =
        static_cast<int>(std::ranges::find(fight->characters, one.id) - fight->characters.begin());
    const Document move = ask_check(turn, referee, referee.legal_checks_of(fighter));
    turn.perform("POST /fights/{id}/moves",
                 Document::table({{"id", fight->id}, {"move", move}, {"reply", "lean"}}),
                 turn.link_for(one.id));
    return tell_fight(turn.poster, topic_in(turn.club, turn.update.place, fight->id));
  }
  const club::SoloOptions options = club::solo_options(turn.club, one);
  if (!options.referee) throw Problem(message("chat.no_checks"), Problem::Kind::refused);
  const Document input =
      Document::table({{"id", one.id}, {"move", ask_check(turn, *options.referee, options.legal)}});
  const Document made = turn.perform_for_json("POST /characters/{id}/moves", input, turn.link_for(one.id));
  turn.announce(roll_card(turn.poster, club::load_roll(turn.club, made["id"].whole())));
}

}  // namespace

std::vector<Command> character_commands() {
  using enum Command::Needs;
  return {{"enrol", enrol_character, account, message("chat.command.enrol"), "text"},
          {"application", judge_application, keeper},
          {"sheet", show_sheet, club, message("chat.command.sheet"), "name"},
          {"check", make_check, club, message("chat.command.check"), "which"}};
}

}  // namespace sekundant::chat
