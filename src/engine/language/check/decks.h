// Decks: tables whose rows are drawn and not put back. A deck's column holds the copies left of each row.
//
// A deck has no order. A draw rolls one die with a side for each copy left, and counts through the rows: with
// 2, 0 and 1 copies left, a d3 of 1 or 2 draws the first row, and a 3 draws the third.
#pragma once

#include "engine/language/check/context.h"
#include "engine/language/check/loops.h"

namespace sekundant::checker {

void declare_decks(const Context& cx);
Node shuffle_all_decks(const Context& cx);
// "shuffle(cards)"
Node check_shuffle(const Context& cx, const Expression& call);
// "draw(cards)"
Node check_draw(const Context& cx, const Expression& call);
// The cards that are left, each copy by itself.
Node each_card(const Context& cx, const syntax::Table& deck, const Visitor& visit);

}  // namespace sekundant::checker
