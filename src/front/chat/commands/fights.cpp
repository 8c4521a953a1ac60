// A fight's buttons, and the replies to its messages.
#include <algorithm>

#include "base/text/message.h"
#include "base/text/unicode.h"
#include "base/typed/typed.h"
#include "club/chats/memory.h"
#include "front/chat/cards.h"
#include "front/chat/commands.h"
#include "front/chat/fields.h"
#include "front/chat/fighting.h"
#include "front/chat/relay.h"
#include "tools/proof/crypto.h"
#include "tools/record_report/record_report.h"

namespace sekundant::chat {
namespace {

using proof::Stage;

const std::string& name_in(const club::Fight& fight, int fighter) {
  return fight.record.lineup().fighters[fighter].name;
}

std::string description_key(const club::Fight& fight) {
  return "pending description " + std::to_string(fight.id);
}

std::vector<int> expect_awaited(Turn& turn, const club::Fight& fight) {
  std::vector<int> own = own_awaited(turn, fight);
  if (own.empty())
    throw Problem(message("chat.not_your_turn") + " " + standing_in_words(fight), Problem::Kind::forbidden);
  return own;
}

// If he gives no words, the server makes up a random phrase.
void get_ready(Turn& turn, const club::Fight& fight, const std::string& words) {
  for (const int fighter : expect_awaited(turn, fight)) {
    change_fight(turn, fight, "phrases",
                 Document::table({{"fighter", name_in(fight, fighter)},
                                  {"phrase", words.empty() ? proof::random_hex(6) : words}}),
                 turn.link_for(fight.characters[fighter]));
  }
}

void take_words(Turn& turn, const club::Fight& fight) {
  const std::string words = typed_text(turn.dialog["words"].text());
  // Others reply to a fight's messages to cheer.
  const bool is_in_it =
      std::ranges::any_of(fight.characters, [&](const auto& one) { return one && turn.link_for(one); });
  if (turn.update.ticket.is_null() && turn.update.kind == Update::Kind::text &&
      (!is_under_way(fight) || !is_in_it) && own_awaited(turn, fight).empty())
    return;
  if (fight.record.stage() == Stage::open) return get_ready(turn, fight, words);
  expect_awaited(turn, fight);
  // A long description may come in several messages.
  const std::string earlier = club::recall(turn.club, turn.update.from, description_key(fight)).text();
  club::remember(turn.club, turn.update.from, description_key(fight),
                 words.empty() ? Document() : Document(typed_text(earlier + "\n" + words)));
  if (words.empty()) return turn.reply(message_of(message("chat.description_dropped")));
  Message taken = message_of(message("chat.description_taken", fight.id));
  taken.options = {
      {message("chat.drop_description"), Document::table({{"fight", fight.id}, {"words", ""}}), "move"}};
  turn.reply(std::move(taken));
}

void make_move(Turn& turn) {
  const club::Fight fight = club::load_fight(turn.club, turn.dialog.whole("fight"));
  if (turn.dialog.has("words")) return take_words(turn, fight);
  expect_current(turn, fight);
  if (fight.record.stage() == Stage::open) return get_ready(turn, fight, "");

  const std::vector<int> own = expect_awaited(turn, fight);
  const bool is_secret = fight.record.is_at_secret_choice();
  if (is_secret) turn.go_private();
  Offers actors;
  for (const int fighter : own) actors.push_back({fighter, name_in(fight, fighter)});
  const auto actor = static_cast<int>(turn.dialog.choose("actor", message("chat.ask_actor"), actors).whole());
  if (std::ranges::count(own, actor) == 0) throw stale(fight);

  const Referee& referee = fight.record.referee();
  Document move = ask_move(turn.dialog, referee, referee.legal_moves_of(actor));
  const Text made = move_in_words(fight.record, move);
  move.set("description", club::recall(turn.club, turn.update.from, description_key(fight)).text());
  club::remember(turn.club, turn.update.from, description_key(fight), {});
  change_fight(turn, fight, "moves", Document::table({{"move", move}, {"seen", turn.dialog["seen"]}}),
               turn.link_for(fight.characters[actor]));
  if (is_secret && !turn.update.ticket.is_null()) turn.toast(message("chat.secret_made", made));
}

void offer_more(Turn& turn) {
  const club::Fight fight = club::load_fight(turn.club, turn.dialog.whole("fight"));
  const proof::FightRecord& record = fight.record;
  const Document current = Document::table({{"fight", fight.id}, {"seen", record.entries().size()}});
  const std::vector<int> own =
      record.stage() == Stage::waiting ? own_awaited(turn, fight) : std::vector<int>();
  Question menu{page_of(message("club.fight_title", fight.id) + ". " + standing_in_words(fight))};
  if (!own.empty() && record.is_at_secret_choice()) turn.go_private();
  for (const int fighter : own) {
    for (const LegalMove& legal : record.referee().legal_moves_of(fighter)) {
      menu.options.push_back(
          {(own.size() > 1 ? name_in(fight, fighter) + ": " : "") + label_of_move(record.referee(), legal),
           Document(current)
               .set("actor", fighter)
               .set("action", record.program().moves[legal.move].id)
               .set("thorough", true),
           "move"});
    }
  }
  for (int fighter = 0; fighter < std::ssize(fight.characters); ++fighter) {
    if (!fight.characters[fighter] || !turn.link_for(fight.characters[fighter])) continue;
    if (record.stage() == Stage::waiting && !record.referee().legal_checks_of(fighter).empty()) {
      menu.options.push_back({message("campaign.checks_of", name_in(fight, fighter)),
                              Document::table({{"own", name_in(fight, fighter)}}), "check"});
    }
    if (club::may_withdraw(record, fighter))
      menu.options.push_back({message("site.call_off"), Document(current).set("actor", fighter), "withdraw"});
  }
  if (turn.keeper_link())
    std::ranges::move(keepers_options(fight, current), std::back_inserter(menu.options));
  if (record.has_protocol() && record.program().has_winner)
    menu.options.push_back({capitalised(command_named("odds")->local_name()), current, "odds"});
  menu.options.push_back({message("chat.get_proof"), current, "proof"});
  throw Question(std::move(menu));
}

void stop_waiting(Turn& turn) {
  const club::Fight fight = club::load_fight(turn.club, turn.dialog.whole("fight"));
  const auto fighter = static_cast<int>(turn.dialog.whole("actor"));
  change_fight(turn, fight, "withdraw", Document::table({{"fighter", name_in(fight, fighter)}}),
               turn.link_for(fight.characters[fighter]));
}

// This chat then follows the fight, wherever it began.
void show_fight(Turn& turn) {
  constexpr std::int64_t most_offered = 30;
  std::vector<club::FightSummary> fights =
      club::list_fights(turn.club, {.unfinished = true}, {.most = most_offered});
  if (fights.empty()) fights = club::list_fights(turn.club, {}, {.most = most_offered});
  if (fights.empty()) throw Hint(message("chat.no_fights"));
  const Document id = turn.dialog.choose("fight", message("chat.ask_fight"), offers_of(fights));
  club::Topic topic = topic_in(turn.club, turn.update.place, typed_id(id));
  topic.place = turn.update.place;
  topic.told.reset();
  tell_fight(turn.poster, topic);
}

}  // namespace

std::vector<Command> fight_commands() {
  return {{"fight", show_fight, Command::Needs::club, message("chat.command.fight"), "fight"},
          {"move", make_move},
          {"more", offer_more},
          {"withdraw", stop_waiting}};
}

}  // namespace sekundant::chat
