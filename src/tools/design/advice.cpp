#include "tools/design/advice.h"

#include <algorithm>

#include "base/figures/numerals.h"
#include "base/text/message.h"
#include "tools/fight_file/fields.h"
#include "tools/odds_report/odds.h"

namespace sekundant {
namespace {

// Advice does not choose a move's texts, so they are left out.
Text option_in_words(const Referee& referee, Declaration move) {
  const std::vector<Field>& parameters = referee.program().moves[move.move].parameters;
  for (std::size_t i = 0; i < parameters.size(); ++i) {
    if (parameters[i].kind == Field::Kind::text) move.arguments[i] = {};
  }
  return move_in_words(scope_of(referee), move);
}

// Where the players choose who moves next, the calculation lets the turn order choose.
void add_assumptions(const Program& program, Report& report) {
  const auto has = [&](Choice::Kind kind) {
    return std::ranges::count(program.choices, kind, &Choice::kind) > 0;
  };
  const bool is_free = has(Choice::Kind::free);
  const bool assumes_order = is_free || has(Choice::Kind::team);
  report.json.set("assumes_turn_order", assumes_order);
  if (!assumes_order) return;
  report.page.add(page::paragraph(
      page::dim(is_free ? message("design.assumes_turn_order") : message("design.assumes_team_order"))));
}

// An item that is yet to be gained has no name.
bool needs_later_item(const Referee& referee, const Declaration& move) {
  for (std::size_t index = 0; const Field& field : referee.program().moves[move.move].parameters) {
    const Value& value = move.arguments[index++];
    if (field.kind == Field::Kind::item && value.given &&
        item_names(scope_of(referee, move.actor), field)[value.number.index()].empty())
      return true;
  }
  return false;
}

void add_unused(const Referee& referee, const std::vector<MoveUse>& moves, Report& report) {
  const Lineup& lineup = referee.lineup();
  Document unused = Document::list();
  std::vector<std::vector<Text>> by_fighter(lineup.fighters.size());
  for (const auto& [move, is_used] : moves) {
    if (is_used || needs_later_item(referee, move)) continue;
    unused.push(document_of(scope_of(referee), move));
    by_fighter[*move.actor].push_back(option_in_words(referee, move));
  }
  report.json.set("unused", unused);
  std::vector<page::Line> lines;
  for (std::size_t fighter = 0; fighter < by_fighter.size(); ++fighter) {
    if (!by_fighter[fighter].empty())
      lines.emplace_back(lineup.fighters[fighter].name + ": " + join(by_fighter[fighter], "; "));
  }
  if (!lines.empty()) report.page.add(page::paragraph(message("design.unused_here"))).add(page::list(lines));
}

// Those who have joined the fight since it began follow their tactics.
std::vector<bool> with_newcomers(std::vector<bool> is_best, const Referee& referee) {
  is_best.resize(referee.machine().fighter_count(), false);
  return is_best;
}

Figure figure_of(const Referee& referee, const Advice& advice) {
  const std::vector<Text> parts{
      message("design.chance_to_win", referee.lineup().fighters[advice.chooser].side)};
  figure::Shares tactics{message("design.against_tactics"), parts};
  figure::Shares best{message("design.against_best"), parts, {}, {figure::orange}};
  for (const auto& [move, against_tactics, against_best] : advice.options) {
    const Text words = option_in_words(referee, move);
    tactics.rows.push_back({words, {against_tactics}});
    if (against_best) best.rows.push_back({words, {*against_best}});
  }
  return best.rows.empty() ? Figure{{tactics}} : Figure{{best, tactics}};
}

void add_verdict(const Referee& referee, const Advice& advice, Page& page) {
  const Advice::Option& first = advice.options[0];
  const Text words = option_in_words(referee, first.move);
  page.add(page::paragraph(page::strong(
      advice.fights == 0 ? message("design.best_move", words)
                         : message("design.likely_best_move", words, percent(advice.margin, 1)))));
  if (advice.fights > 0 && advice.options.size() > 1 &&
      first.against_tactics - advice.options[1].against_tactics < advice.margin)
    page.add(page::paragraph(message("design.too_close", option_in_words(referee, advice.options[1].move))));
  const auto other = std::ranges::max_element(advice.options, {}, &Advice::Option::against_tactics);
  if (other->against_tactics == first.against_tactics) return;
  page.add(page::paragraph(message("design.best_against_tactics", option_in_words(referee, other->move))));
}

Text note_on(const Program& program, const Advice& advice) {
  const auto leaves_a_number = [&](const Advice::Option& option) {
    return std::ranges::count(program.moves[option.move.move].parameters, Field::Kind::number, &Field::kind) >
           0;
  };
  const Text note = advice.fights == 0
                        ? message("design.advice_note")
                        : advice.why_sampled + " " + message("design.sampled_advice_note", advice.fights);
  return std::ranges::any_of(advice.options, leaves_a_number)
             ? note + " " + message("design.numbers_at_defaults")
             : note;
}

}  // namespace

Report report_advice(const Referee& referee, const Effort& effort, bool is_quick) {
  const Program& program = referee.program();
  const Lineup& lineup = referee.lineup();
  if (!program.has_choices()) throw Problem(message("design.no_choices"), Problem::Kind::refused);
  if (referee.choice() == nullptr) throw Problem(message("design.no_choice_now"), Problem::Kind::refused);
  // The machine would let the first of them choose again.
  const int first_to_choose = referee.machine()[referee.choice()->chooser].index();
  if (referee.choice()->kind == Choice::Kind::secret &&
      std::ranges::count(referee.awaited(), first_to_choose) == 0)
    throw Problem(message("design.secret_move_made"), Problem::Kind::refused);
  const Advice advice = (is_quick ? advise_quickly : advise_or_simulate)(referee.machine(), effort);
  if (advice.options.empty()) throw Problem(message("design.no_choice_now"), Problem::Kind::refused);
  const Sheet& chooser = lineup.fighters[advice.chooser];
  const bool has_best = advice.options[0].against_best.has_value();

  Report report;
  report.page.title = message("design.advice_title", chooser.name);
  report.table = {{"move", "against_tactics", "against_best"}};
  page::Row head{message("design.move"), message("design.against_tactics")};
  if (has_best) head.emplace_back(message("design.against_best"));
  Document moves = Document::list();
  std::vector<page::Row> rows;
  for (const auto& [move, against_tactics, against_best] : advice.options) {
    const Text words = option_in_words(referee, move);
    moves.push(Document::table({{"move", document_of(scope_of(referee), move)},
                                {"against_tactics", against_tactics},
                                {"against_best", against_best}}));
    report.table.push_back(
        {words.in(Language::en), digits_of(against_tactics), against_best ? digits_of(*against_best) : ""});
    rows.push_back({words, page::share_bar(against_tactics, percent(against_tactics))});
    if (has_best) rows.back().push_back(page::share_bar(*against_best, percent(*against_best)));
  }
  report.json = Document::table({{"actor", chooser.name},
                                 {"side", chooser.side},
                                 {"method", advice.fights == 0 ? "exact" : "sampled"},
                                 {"states", advice.states},
                                 {"moves", moves}});
  if (advice.fights > 0) {
    report.json.set("fights", advice.fights)
        .set("margin", advice.margin)
        .set("why_sampled", advice.why_sampled.in(Language::en));
  }
  if (advice.is_provisional) report.json.set("provisional", true);
  if (advice.moves_left_out > 0) {
    report.json.set("moves_left_out", advice.moves_left_out);
    report.page.add(page::paragraph(message("design.moves_left_out", advice.options.size(),
                                            advice.options.size() + advice.moves_left_out)));
  }
  report.figure = figure_of(referee, advice);
  add_verdict(referee, advice, report.page);
  report.page.add(page::table(head, rows)).add(page::paragraph(page::dim(note_on(program, advice))));
  if (!advice.why_not_best.empty()) {
    report.json.set("why_not_best", advice.why_not_best.in(Language::en));
    report.page.add(page::paragraph(message("design.best_too_large") + " " + advice.why_not_best));
  }
  if (!advice.moves.empty()) add_unused(referee, advice.moves, report);
  add_assumptions(program, report);
  return report;
}

Report report_best_odds(const Referee& referee, const std::vector<bool>& is_best, const Effort& effort) {
  const Machine& machine = referee.machine();
  const Lineup& lineup = referee.lineup();
  const BestPlay best(machine, with_newcomers(is_best, referee), effort);
  Report report = report_odds(machine.program(), lineup, best.odds());
  std::vector<Text> names;
  for (std::size_t fighter = 0; fighter < is_best.size(); ++fighter) {
    if (is_best[fighter]) names.emplace_back(lineup.fighters[fighter].name);
  }
  report.page.blocks.insert(report.page.blocks.begin(),
                            page::paragraph(message("design.who_plays_best", join(names))));
  add_unused(referee, best.moves(), report);
  add_assumptions(machine.program(), report);
  return report;
}

bool play_best(Referee& referee, const std::vector<bool>& is_best, DiceSource& dice, const Effort& effort) {
  if (referee.choice() == nullptr) return true;
  BestPlay best(referee.machine(), with_newcomers(is_best, referee), effort);
  for (int choices = 0; referee.choice() != nullptr; ++choices) {
    if (choices == longest_fight) return false;
    if (const std::optional<Declaration> move = best.move_at(referee.machine())) {
      referee.declare(*move, dice);
    } else {
      referee.follow_tactic(dice);
    }
  }
  return true;
}

}  // namespace sekundant
