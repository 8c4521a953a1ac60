#include "front/site/screens/move_form.h"

#include <algorithm>
#include <functional>
#include <set>

#include "base/text/message.h"
#include "engine/program/arguments.h"
#include "engine/program/packed.h"
#include "tools/fight_file/fight.h"

namespace sekundant::web {
namespace {

// More would not fit a phone's screen at a glance.
constexpr std::size_t most_word_buttons = 12;

// The legal values of one parameter, or those that may come to be. Of a chosen set, its members.
std::set<Number> values_to_offer(const Referee& referee, const LegalMove& legal, std::size_t index) {
  const Field& field = referee.program().moves[legal.move].parameters[index];
  std::set<Number> values;
  // A list of legal sets may have been cut short.
  if (field.takes_fighters() &&
      (legal.arguments.empty() || legal.arguments.size() >= most_listed_arguments)) {
    for (const int fighter : fighters_for(referee.machine(), field, legal.actor)) values.insert(fighter);
  } else if (legal.arguments.empty()) {
    const auto listed = values_for(referee.machine(), field, legal.actor, Listing::now, 0);
    if (listed) values.insert(listed->begin(), listed->end());
  }
  for (const Record& arguments : legal.arguments) {
    if (!arguments[index].given) continue;
    if (field.kind != Field::Kind::fighters) {
      values.insert(arguments[index].number);
      continue;
    }
    for (const int member : fighters_in(arguments[index].number)) values.insert(member);
  }
  return values;
}

// Every item that he holds, with its values. One that he cannot use now says why.
Offers item_offers(const Referee& referee, const LegalMove& legal, std::size_t index,
                   const std::set<Number>& usable) {
  const Field& field = referee.program().moves[legal.move].parameters[index];
  const std::vector<std::string> names = item_names(scope_of(referee, legal.actor), field);
  const std::vector<Number> rows = referee.machine().item_rows(field.list, *legal.actor);
  Offers offers;
  for (int place = 0; place < std::ssize(rows); ++place) {
    if (rows[place] == none) continue;
    Offer& offer = offers.emplace_back(
        Offer{names[place], names[place], referee.scene().item_details(field.list, rows[place])});
    offer.is_disabled = !usable.contains(place);
    if (!offer.is_disabled) continue;
    Declaration tried{legal.actor, legal.move, legal.arguments.front()};
    tried.arguments[index] = {.given = true, .number = place};
    if (const auto reason = referee.objection_to(tried)) offer.label += " — " + *reason;
  }
  return offers;
}

std::map<std::string, Offers> legal_offers(const Referee& referee, const LegalMove& legal) {
  const FieldScope scope = scope_of(referee, legal.actor);
  std::map<std::string, Offers> all;
  for (std::size_t index = 0; index < referee.program().moves[legal.move].parameters.size(); ++index) {
    Field field = referee.program().moves[legal.move].parameters[index];
    const std::set<Number> values = values_to_offer(referee, legal, index);
    if (field.kind == Field::Kind::item) {
      all[field.id] = item_offers(referee, legal, index, values);
      continue;
    }
    // Where leaving it out is all that is legal, nothing else is offered.
    if (field.can_be_none || field.kind == Field::Kind::fighters) all.try_emplace(field.id);
    if (field.kind == Field::Kind::fighters) field.kind = Field::Kind::fighter;
    for (const Number number : values) {
      const Value value{.given = true, .number = number};
      all[field.id].push_back({document_of(scope, field, value).text(), value_in_words(scope, field, value)});
    }
  }
  return all;
}

}  // namespace

Html move_options(Form& form, const Referee& referee, const std::vector<LegalMove>& moves) {
  const Program& program = referee.program();
  const auto is_courtesy = [&](const LegalMove& legal) {
    return program.moves[legal.move].kind == Move::Kind::courtesy && !referee.would_accept_peace(legal);
  };
  const std::string& chosen = form.value("move.action").text();
  const bool is_only = std::ranges::count_if(moves, std::not_fn(is_courtesy)) == 1;
  Html usual;
  Html rare;
  bool chose_rare = false;
  for (const LegalMove& legal : moves) {
    const Move& move = program.moves[legal.move];
    const FieldScope scope = scope_of(referee, legal.actor);
    const bool is_chosen = chosen.empty() ? is_only && !is_courtesy(legal) : chosen == move.id;
    chose_rare = chose_rare || (is_chosen && is_courtesy(legal));
    form.heed_errors(is_chosen);
    const Html radio = el("input")
                           .with("type", "radio")
                           .with("name", "move.action")
                           .with("value", move.id)
                           .with("required", "")
                           .with_if(is_chosen, "checked");
    (is_courtesy(legal) ? rare : usual)
        .add(el("div option",
                {el("label tick", {radio, el("span", {referee.would_accept_peace(legal)
                                                          ? message("site.accept_peace")
                                                          : capitalised(program.lexicon.label(move.id))})}),
                 form.fields(scope, move.parameters, "with." + move.id, legal_offers(referee, legal))}));
  }
  form.heed_errors(true);
  return el("fieldset options",
            {el("legend unseen", {label_of(FightKey::action)}), usual,
             rare.empty() ? Html()
                          : el("details", {el("summary", {message("site.other_moves")}), rare})
                                .with_if(chose_rare || usual.empty(), "open"),
             form.error_at("move.action")});
}

Html move_buttons(Form& form, const Referee& referee, const LegalMove& legal) {
  const Move& move = referee.program().moves[legal.move];
  const Text label = capitalised(referee.program().lexicon.label(move.id));
  const std::string prefix = "with." + move.id;
  const std::map<std::string, Offers> offers = legal_offers(referee, legal);
  std::vector<Field> asked = move.parameters;
  Html buttons = el("p buttons");
  const bool by_word = !asked.empty() && asked.front().kind == Field::Kind::word && asked.front().required &&
                       asked.front().words.size() <= most_word_buttons;
  if (by_word) {
    for (const Offer& word : offers.at(asked.front().id)) {
      buttons.add(
          named_button(capitalised(word.label), prefix + "." + asked.front().id, word.value, "second"));
    }
    asked.erase(asked.begin());
  } else {
    buttons.add(button(label, "second"));
  }
  return el("fieldset", {by_word ? el("legend", {label}) : Html(), form.hidden("move.action", move.id),
                         form.fields(scope_of(referee, legal.actor), asked, prefix, offers), buttons});
}

Html move_choice(Form& form, const Referee& referee, const std::vector<LegalMove>& moves) {
  return el("",
            {move_options(form, referee, moves), form.area("move.description", message("site.description"))});
}

Document move_in(const Visit& visit) {
  Document move = visit.input["move"].is_table() ? visit.input["move"] : Document::table();
  for (const auto& [key, value] : visit.input["with"][move["action"].text()].members()) move.set(key, value);
  return move;
}

Document legal_move_in(const Visit& visit, const Referee& referee) {
  const Declaration move = read_declaration(scope_of(referee), move_in(visit));
  referee.expect_legal(move);
  return document_of(scope_of(referee), move);
}

}  // namespace sekundant::web
