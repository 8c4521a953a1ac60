// The questions that a rule file's declarations ask for: sheets, settings and the parameters of moves.
#pragma once

#include "front/chat/dialog.h"
#include "tools/fight_file/stored.h"

namespace sekundant::chat {

// The button for one value of a field.
Offer offer_of(const FieldScope& scope, const Field& field, Number number);

// Each of these returns what a fight file would hold. A field that has a default is asked only when a review
// wants it changed.
Document ask_field(const Dialog& dialog, const FieldScope& scope, const Field& field, const std::string& key);
// A table by ids. Each field joins `answered`, for a review.
Document ask_fields(const Dialog& dialog, const FieldScope& scope, const std::vector<Field>& fields,
                    const std::string& prefix, std::vector<Answered>& answered);
// Blank for no limit.
std::string ask_move_time(const Dialog& dialog, std::vector<Answered>& answered);
// Asks for a sheet as text, and gives it to `take`. Its button gives the answer `asked` instead, for
// ask_sheet().
void ask_pasted(const Dialog& dialog, const Program& program, const Dialog::Check& take);
// With a review at its end. `check_name` may refuse the name before the rest is asked.
Document ask_sheet(const Dialog& dialog, const Program& program, const Text& go_on,
                   const Dialog::Check& check_name);
// The answers with which ask_sheet() goes straight to its review of this sheet.
Document answers_for(const Program& program, const Document& sheet);

// Buttons for these moves, with the answers `action` and `with.PARAMETER`. Where no more than `most` ways to
// make them are open, each has its own, and so takes one tap.
std::vector<Option> move_options(const Referee& referee, const std::vector<LegalMove>& moves,
                                 std::size_t most);
// The one that the answer `action` names, or else it asks. A choice with one way open is made without asking.
// With the answer `thorough`, it also asks for what has a default.
Document ask_move(const Dialog& dialog, const Referee& referee, const std::vector<LegalMove>& moves);
Text label_of_move(const Referee& referee, const LegalMove& legal);

}  // namespace sekundant::chat
