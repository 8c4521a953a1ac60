// Rolls: plain, saved and hidden.
#include <algorithm>

#include "base/text/message.h"
#include "base/text/unicode.h"
#include "base/typed/typed.h"
#include "club/chats/accounts.h"
#include "club/chats/memory.h"
#include "club/state/rolls.h"
#include "engine/dice/expression.h"
#include "front/chat/attention.h"
#include "front/chat/cards.h"
#include "front/chat/commands.h"
#include "front/chat/game.h"
#include "tools/record_report/record_report.h"

namespace sekundant::chat {
namespace {

constexpr std::size_t most_saved_rolls = 50;
// Any of these ends the name of a saved roll.
constexpr std::string_view after_roll_name = " +-*/#";

// Until he saves a roll in this club, he has those that he saved outside any club.
Document saved_rolls(Turn& turn) {
  Document saved = club::recall(turn.club, turn.update.from, "rolls");
  if (saved.is_null())
    turn.with_club(0, [&](club::Club& root) { saved = club::recall(root, turn.update.from, "rolls"); });
  return saved;
}

bool is_dice(std::string_view text) try { return parse_dice(text).root != nullptr; } catch (const Problem&) {
  return false;
}

// "3#strike+2 at the door" becomes "3#d20+5+2 # strike at the door".
std::string with_saved_roll(Turn& turn, std::string_view typed) {
  const std::size_t digits = typed.find_first_not_of("0123456789");
  const std::size_t begin = digits != typed.npos && digits > 0 && typed[digits] == '#' ? digits + 1 : 0;
  const std::size_t end = std::min(typed.find_first_of(after_roll_name, begin), typed.size());
  const Document saved = saved_rolls(turn);
  for (const auto& [name, dice] : saved.members()) {
    if (fold(name) != fold(typed.substr(begin, end - begin))) continue;
    const DiceExpression whole =
        parse_dice(std::string(typed.substr(0, begin)) + dice.text() + std::string(typed.substr(end)));
    return whole.text + " # " + name + (whole.comment.empty() ? "" : " " + whole.comment);
  }
  return std::string(typed);
}

DiceExpression typed_dice(Turn& turn, const std::string& typed) try {
  return parse_dice(with_saved_roll(turn, typed));
} catch (const Problem& problem) {
  const std::string first = typed.substr(0, typed.find_first_of(after_roll_name));
  const bool is_name = count_characters(first) > 1 && letters_in(first) == first && !is_dice(first) &&
                       std::ranges::none_of(saved_rolls(turn).members(), [&](const Document::Member& one) {
                         return fold(one.key) == fold(first);
                       });
  const Text cause = is_name ? message("chat.no_saved_roll", excerpt(first)) : problem.text;
  throw Problem(typed.find(' ') == typed.npos ? cause : cause + " " + message("chat.words_after_dice"));
}

DiceExpression ask_dice(Turn& turn) {
  Offers offers;
  const Document saved = saved_rolls(turn);
  for (const Document::Member& one : saved.members()) offers.push_back({one.key, one.key});
  for (const char* usual : {"1d20", "2d6", "1d6", "1d100"}) offers.push_back({usual, usual});
  DiceExpression dice;
  const auto read = [&](const std::string& typed) { dice = typed_dice(turn, typed); };
  turn.dialog.type_in("dice", message("chat.ask_dice"), read, offers);
  return dice;
}

// Under his character's name if he plays just one, and otherwise under his own.
std::int64_t roll_on_record(Turn& turn, const DiceExpression& dice, bool is_hidden) {
  Document input = Document::table({{"expression", dice.text},
                                    {"purpose", dice.comment.empty() ? dice.text : dice.comment},
                                    {"hidden", is_hidden}});
  std::optional<club::Link> link = is_hidden && turn.keeper_link() ? turn.keeper_link() : turn.player_link();
  if (!link || (!link->is_member() && club::refusal_to(turn.club, {link}))) link = turn.best_link();
  const std::vector<club::Character> own = own_characters(turn);
  if (link && own.size() == 1 && link->owns(own.front().id)) input.set("character", own.front().id);
  return turn.perform_for_json("POST /rolls", input, link)["id"].whole();
}

// Empty if he may roll on the record.
Text why_off_record(Turn& turn) {
  if (Text closed = club::why_closed(turn.club); !closed.empty()) return closed;
  if (!turn.update.place.is_private()) club::admit_account(turn.club, turn.update.from);
  try {
    club::expect_room(turn.club, club::Exemption::none);
  } catch (const Problem& full) {
    return full.text;
  }
  const std::optional<Problem> refusal = club::refusal_to(turn.club, {turn.best_link()});
  return refusal ? refusal->text : Text();
}

void roll_dice(Turn& turn) {
  const DiceExpression dice = ask_dice(turn);
  club::remember(turn.club, turn.update.from, "last roll", turn.dialog["dice"]);
  const Text why_not = turn.has_club ? why_off_record(turn) : Text();
  if (turn.has_club && why_not.empty())
    return turn.announce(
        roll_card(turn.poster, club::load_roll(turn.club, roll_on_record(turn, dice, false))));

  Page rolled =
      turn.perform_without_club("POST /roll", Document::table({{"expression", dice.text}})).report.page;
  Message result =
      message_of(page::strong(turn.update.from.name) + Text(dice.comment.empty() ? "" : ": " + dice.comment));
  for (const page::Block& block : rolled.blocks) result.page.add(page::step(block.line));
  if (!why_not.empty())
    result.page.add(page::paragraph(page::emphasis(message("chat.off_record") + " " + why_not)));
  turn.announce(std::move(result));
}

void roll_again(Turn& turn) {
  turn.command = "roll";
  turn.dialog.prefill("dice", club::recall(turn.club, turn.update.from, "last roll").text());
  roll_dice(turn);
}

void store_saved(Turn& turn, const std::string& name, const std::string& dice) {
  Document saved = saved_rolls(turn);
  std::erase_if(saved.members(), [&](const Document::Member& one) { return fold(one.key) == fold(name); });
  if (!dice.empty()) saved.set(name, dice);
  if (saved.members().size() > most_saved_rolls)
    throw Problem(message("chat.too_many_saved", most_saved_rolls));
  club::remember(turn.club, turn.update.from, "rolls", saved.is_null() ? Document::table() : saved);
}

// "strike d20+5", or "strike = d20+5".
std::pair<std::string, std::string> named_roll_in(const std::string& typed) {
  const std::size_t gap = std::min(typed.find_first_of(" =:"), typed.size());
  const std::string name = typed_name(typed.substr(0, gap));
  const std::size_t rest = typed.find_first_not_of(" =:", gap);
  if (rest == typed.npos || is_dice(name) || name.find_first_of(after_roll_name) != name.npos)
    throw Problem(message("chat.bad_roll_name"));
  return {name, parse_dice(typed.substr(rest)).text};
}

void save_roll(Turn& turn) {
  if (turn.dialog.has("drop")) {
    store_saved(turn, turn.dialog["drop"].text(), "");
    return turn.reply(message_of(message("chat.roll_dropped", turn.dialog["drop"].text())));
  }
  try {
    const auto [name, dice] =
        named_roll_in(turn.dialog.type_in("roll", message("chat.ask_saved"), named_roll_in));
    store_saved(turn, name, dice);
    turn.reply(message_of(message("chat.roll_saved", name, dice) + with_commands(" /roll ") + Text(name)));
  } catch (Question& question) {
    const Document saved = saved_rolls(turn);
    for (const auto& [name, dice] : saved.members()) {
      question.page.add(page::step(page::strong(name) + Text(" — " + dice.text())));
      question.options.push_back(option_of("✕ " + name, "drop", name));
    }
    throw;
  }
}

Message hidden_result(Turn& turn, const proof::RollRecord& roll) {
  Message result = roll_card(turn.poster, roll);
  result.page.add(page::paragraph(page::emphasis(message("chat.only_keepers_see"))));
  result.options = {{message("site.reveal"), Document::table({{"id", roll.opening().number}}), "reveal"}};
  return result;
}

void roll_hidden(Turn& turn) {
  const std::int64_t id = roll_on_record(turn, ask_dice(turn), true);
  const proof::RollRecord roll = club::hidden_roll(turn.club, id).value();
  const club::ChatPlace& place = turn.update.place;
  const Text notice = message("chat.rolled_hidden", id, roll.opening().who);
  if (!place.is_private() || !turn.keeper_link()) turn.announce(message_of(notice));
  for (const club::Account& keeper : club::accounts_of_keepers(turn.club)) {
    if (keeper.service == place.service && keeper.user == turn.update.from.user) {
      turn.go_private();
      turn.reply(hidden_result(turn, roll));
    } else {
      turn.tell_in_private(keeper, hidden_result(turn, roll));
    }
  }
}

void reveal_hidden(Turn& turn) {
  constexpr std::int64_t most_offered = 20;
  if (!turn.dialog.has("id")) {
    Question question{{message("chat.ask_reveal")}};
    for (const proof::RollRecord& roll : club::hidden_rolls(turn.club, most_offered)) {
      const proof::RollOpening& opening = roll.opening();
      const Text title = message("club.roll_title", opening.number);
      question.page.add(
          page::step(page::strong(title) +
                     (". " + opening.who + ": " + excerpt(opening.purpose) + " = " + result_in_words(roll))));
      question.options.push_back(option_of(title, "id", opening.number));
    }
    if (question.options.empty()) throw Problem(message("chat.no_hidden_rolls"), Problem::Kind::refused);
    turn.go_private();
    throw Question(std::move(question));
  }
  const std::int64_t id = typed_id(turn.dialog["id"]);
  turn.perform("POST /rolls/{id}/reveal", Document::table({{"id", id}}), turn.keeper_link());
  const club::ChatPlace& here = turn.update.place;
  const club::ChatPlace place =
      here.is_private() ? usual_group(turn.club, turn.update.from).value_or(here) : here;
  Message result = roll_card(turn.poster, club::load_roll(turn.club, id));
  result.page.add(page::step(page::emphasis(message("club.roll_revealed", id))));
  turn.poster.post(result, {place});
}

}  // namespace

std::vector<Command> dice_commands() {
  using enum Command::Needs;
  return {{"roll", roll_dice, nothing, message("chat.command.roll"), "dice"},
          {"again", roll_again, nothing, message("chat.command.again")},
          {"save", save_roll, nothing, message("chat.command.save"), "roll"},
          {"secret", roll_hidden, account, message("chat.command.secret"), "dice"},
          {"reveal", reveal_hidden, keeper, message("chat.command.reveal"), "id"}};
}

}  // namespace sekundant::chat
