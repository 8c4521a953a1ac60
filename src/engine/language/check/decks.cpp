#include "engine/language/check/decks.h"

#include <algorithm>

#include "engine/language/check/tables.h"
#include "engine/language/limits.h"

namespace sekundant::checker {
namespace {

std::int64_t copies_in(const syntax::Table& deck, const syntax::Table::Row& row) {
  const auto column = std::ranges::find_if(deck.columns, [](const syntax::Name& name) {
    return spells_in_any_language(name.text, Keyword::copies);
  });
  if (column == deck.columns.end()) return 1;
  const Expression& count = row.cells[column - deck.columns.begin()];
  if (count.kind != Expression::Kind::number || !count.number.is_whole() || count.number > most_copies)
    throw CompileError(count.span, message("language.bad_copies", most_copies));
  return count.number.numerator();
}

const syntax::Table& deck_in(const Context& cx, const Expression& call) {
  const syntax::Table* deck = call.parts.size() == 1 ? cx.symbols.use_table(call.parts[0].text) : nullptr;
  if (deck == nullptr || !deck->is_deck)
    throw CompileError(call.span, message("language.not_a_deck", call.text));
  if (!cx.symbols.deck_columns.contains(deck)) throw CompileError();
  return *deck;
}

Node copies_left(const Context& cx, const syntax::Table& deck, Node place) {
  return cell(cx.symbols.deck_columns.at(&deck), {Meaning::number}, std::move(place));
}

Node each_place(const Context& cx, const syntax::Table& deck, const Visitor& visit) {
  return count_from(cx.build, constant(0), constant(std::ssize(deck.rows)), {Meaning::number}, visit);
}

// The word or the row at that place of the deck.
Node card_at(const Context& cx, const syntax::Table& deck, const Node& place, Node& steps) {
  const std::vector<int> words = keys_of(cx.build, deck);
  if (!words.empty()) return word_at(cx.build, words, place, steps);
  Node card = cx.build.new_variable(row_type(cx.rules, deck));
  steps.add(assign(card, plus(place, constant(first_row_of(cx.rules, deck)))));
  return card;
}

Node shuffled(const Context& cx, const syntax::Table& deck) {
  Node steps;
  for (int place = 0; const syntax::Table::Row& row : deck.rows) {
    cx.budget.spend(row.word.span);
    steps.add(assign(copies_left(cx, deck, constant(place++)), constant(copies_in(deck, row))));
  }
  return steps;
}

}  // namespace

void declare_decks(const Context& cx) {
  for (const syntax::Table& deck : cx.rules.tables) {
    if (!deck.is_deck) continue;
    cx.report.attempt([&] {
      if (deck.dice) throw CompileError(deck.dice->span, message("language.deck_has_no_dice"));
      for (const syntax::Table::Row& row : deck.rows) {
        if (row.least != row.most) throw CompileError(row.word.span, message("language.card_is_a_range"));
        copies_in(deck, row);
      }
      cx.symbols.deck_columns[&deck] =
          cx.build.new_column(deck.name.text, Column::Rows::cards, static_cast<int>(deck.rows.size()));
    });
  }
}

Node shuffle_all_decks(const Context& cx) {
  Node steps;
  for (const auto& [deck, column] : cx.symbols.deck_columns) steps.add(shuffled(cx, *deck));
  return steps;
}

Node check_shuffle(const Context& cx, const Expression& call) {
  cx.mode.expect_may_change(call.span);
  return shuffled(cx, deck_in(cx, call));
}

Node check_draw(const Context& cx, const Expression& call) {
  if (cx.mode.stage != Mode::Stage::start) cx.mode.expect_may_change(call.span);
  const syntax::Table& deck = deck_in(cx, call);
  const Node count = cx.build.new_variable({Meaning::number});
  const Node drawn = cx.build.new_variable({Meaning::number});
  const Label found = cx.build.new_label();
  Node steps = sequence(assign(count, constant(0)));
  steps.add(each_place(
      cx, deck, [&](const Node& place) { return assign(count, plus(count, copies_left(cx, deck, place))); }));
  steps.add(
      when(equal(count, constant(0)),
           cx.build.note({.kind = Note::Kind::empty_deck, .text = deck.name.text}, {}, Node::Kind::refuse)));
  steps.add(roll_up_to(count));
  steps.add(each_place(cx, deck, [&](const Node& place) {
    return sequence(assign(drawn, place), assign(count, minus(count, copies_left(cx, deck, place))),
                    when(less(count, constant(1)), go(found)));
  }));
  steps.add(sequence(label(found),
                     assign(copies_left(cx, deck, drawn), minus(copies_left(cx, deck, drawn), constant(1)))));
  Node card = card_at(cx, deck, drawn, steps);
  if (!cx.mode.quiet && card.type.meaning == Meaning::word) {
    steps.add(cx.build.note({.kind = Note::Kind::pick, .text = deck.name.text}));
    steps.parts.back().add(card);
  }
  return giving(std::move(steps), std::move(card));
}

Node each_card(const Context& cx, const syntax::Table& deck, const Visitor& visit) {
  if (!cx.symbols.deck_columns.contains(&deck)) throw CompileError();
  return each_place(cx, deck, [&](const Node& place) {
    Node steps;
    const Node card = card_at(cx, deck, place, steps);
    steps.add(count_from(cx.build, constant(0), copies_left(cx, deck, place), {Meaning::number},
                         [&](const Node&) { return visit(card); }));
    return steps;
  });
}

}  // namespace sekundant::checker
