// The part of fields.h that is about moves.
#include <algorithm>
#include <set>

#include "base/text/message.h"
#include "base/text/problem.h"
#include "engine/program/arguments.h"
#include "front/chat/fields.h"
#include "tools/fight_file/fields.h"
#include "tools/fight_file/keys.h"

namespace sekundant::chat {
namespace {

bool is_listed(const Field& field) {
  using enum Field::Kind;
  return field.kind == fighter || field.kind == item || field.kind == word || field.kind == yes_no;
}

Number number_of(const Value& value) { return value.given ? value.number : none; }

Offer argument_offer(const FieldScope& scope, const Field& field, Number number) {
  return number == none ? Offer{"", message("referee.left_out")} : offer_of(scope, field, number);
}

std::set<Number> values_at(const std::vector<Record>& ways, std::size_t index) {
  std::set<Number> values;
  for (const Record& way : ways) values.insert(number_of(way[index]));
  return values;
}

// Adds a button for each legal list of arguments, labelled with the values that tell the lists apart:
// "Attack: Raven", "Attack: Crow". The map's keys put the buttons in order and merge equal ones. False if the
// move takes a set of fighters, for which one tap is not enough.
bool add_ways(const Referee& referee, const std::vector<LegalMove>& moves, const LegalMove& legal,
              bool names_move, std::map<std::vector<Number>, Option>& options) {
  const Move& move = referee.program().moves[legal.move];
  if (std::ranges::count(move.parameters, Field::Kind::fighters, &Field::kind) > 0) return false;
  // Fighters who may move in any order share the buttons.
  std::vector<Record> ways_of_all;
  for (const LegalMove& other : moves) {
    if (other.move == legal.move) std::ranges::copy(other.arguments, std::back_inserter(ways_of_all));
  }
  std::vector<std::size_t> telling;
  for (std::size_t index = 0; index < move.parameters.size(); ++index) {
    const Field& field = move.parameters[index];
    if (!is_listed(field)) continue;
    // He must see what he is about to use, even if it is his only one.
    const bool is_choice = values_at(ways_of_all, index).size() > 1;
    if (is_choice || field.kind == Field::Kind::item) telling.push_back(index);
    // A bare name would read as who is to move.
    names_move = names_move || (is_choice && field.kind == Field::Kind::fighter);
  }
  for (const Record& way : legal.arguments) {
    std::vector<Number> order{legal.move};
    std::vector<Text> words;
    Document answers = Document::table({{"action", move.id}});
    for (const std::size_t index : telling) {
      const Field& field = move.parameters[index];
      const Offer offer = argument_offer(scope_of(referee, legal.actor), field, number_of(way[index]));
      answers.set("with." + field.id, offer.value);
      if (way[index].given && field.kind == Field::Kind::yes_no) {
        words.push_back(referee.program().lexicon.label(field.id) + " — " + offer.label);
      } else if (way[index].given) {
        words.push_back(offer.label);
      }
      order.push_back(number_of(way[index]));
      // Two fighters' items may have one number.
      if (field.kind == Field::Kind::item) order.emplace_back(legal.actor.value_or(0));
    }
    const Text own = label_of_move(referee, legal);
    options[order] = {words.empty() ? own
                      : names_move  ? own + ": " + join(words)
                                    : capitalised(join(words)),
                      answers};
  }
  return true;
}

Document ask_set(const Dialog& dialog, const Referee& referee, const LegalMove& legal, const Field& field) {
  Offers offers;
  for (const int fighter : fighters_for(referee.machine(), field, legal.actor)) {
    const std::string& name = referee.lineup().fighters[fighter].name;
    offers.push_back({name, name});
  }
  return dialog.choose_several("with." + field.id,
                               capitalised(referee.program().lexicon.label(field.id)) + " (" +
                                   message("input.from_to", field.least.value_or(0), field.most.value_or(0)) +
                                   ")",
                               offers);
}

}  // namespace

Text label_of_move(const Referee& referee, const LegalMove& legal) {
  const Program& program = referee.program();
  return referee.would_accept_peace(legal) ? message("site.accept_peace")
                                           : capitalised(program.lexicon.label(program.moves[legal.move].id));
}

std::vector<Option> move_options(const Referee& referee, const std::vector<LegalMove>& moves,
                                 std::size_t most) {
  std::map<std::vector<Number>, Option> plain;
  for (const LegalMove& legal : moves)
    plain[{legal.move}] =
        option_of(label_of_move(referee, legal), "action", referee.program().moves[legal.move].id);
  std::map<std::vector<Number>, Option> ways;
  const bool are_few = std::ranges::all_of(moves, [&](const LegalMove& legal) {
    return legal.arguments.size() <= most && add_ways(referee, moves, legal, plain.size() > 1, ways) &&
           ways.size() <= most;
  });
  std::vector<Option> options;
  for (const auto& [order, option] : are_few ? ways : plain) {
    if (std::ranges::count(options, option.answers, &Option::answers) == 0) options.push_back(option);
  }
  return options;
}

Document ask_move(const Dialog& dialog, const Referee& referee, const std::vector<LegalMove>& moves) {
  const Program& program = referee.program();
  Offers actions;
  for (const LegalMove& legal : moves)
    actions.push_back({program.moves[legal.move].id, label_of_move(referee, legal)});
  const Document action =
      moves.empty() ? Document() : dialog.choose("action", message("chat.ask_move"), actions);
  const auto found = std::ranges::find(actions, action, &Offer::value);
  if (found == actions.end()) throw Problem(message("chat.move_is_closed"), Problem::Kind::refused);

  const LegalMove& legal = moves[found - actions.begin()];
  if (program.moves[legal.move].kind == Move::Kind::courtesy && !referee.would_accept_peace(legal))
    dialog.confirm("sure", found->label + "?");
  const FieldScope scope = scope_of(referee, legal.actor);
  Document table = Document::table({{"action", action}});
  if (legal.actor) table.set("actor", referee.lineup().fighters[*legal.actor].name);
  std::vector<Record> ways = legal.arguments;
  Dialog own = dialog;
  for (std::size_t index = 0; const Field& field : program.moves[legal.move].parameters) {
    const std::string key = "with." + field.id;
    Document value;
    if (field.kind == Field::Kind::fighters) {
      value = ask_set(dialog, referee, legal, field);
    } else if (is_listed(field) && !ways.empty()) {
      Offers offers;
      for (const Number number : values_at(ways, index))
        offers.push_back(argument_offer(scope, field, number));
      value = dialog.choose(key, found->label + ". " + capitalised(program.lexicon.label(field.id)) + "?",
                            offers);
      const auto differs = [&](const Record& way) {
        return argument_offer(scope, field, number_of(way[index])).value != value;
      };
      // A value that no way has is left for the referee to refuse, with its reason.
      if (!std::ranges::all_of(ways, differs)) std::erase_if(ways, differs);
    } else {
      if (dialog.has("thorough") && !dialog.is_wanted(key))
        own.add(Document::table({{key, Document::table()}}));
      value = ask_field(own, scope, field, key);
    }
    if (!is_blank(value)) table.set(field.id, value);
    ++index;
  }
  return table;
}

}  // namespace sekundant::chat
