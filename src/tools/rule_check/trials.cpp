// Finds a rule file's weak spots by playing it. Whatever it warns of has really happened in a fight.
#include <set>

#include "base/text/message.h"
#include "engine/dice/sources.h"
#include "engine/language/dialect.h"
#include "engine/language/syntax.h"
#include "tools/rule_check/budget.h"
#include "tools/rule_check/made_up.h"
#include "tools/rule_check/rule_check.h"

namespace sekundant {
namespace {

constexpr int trial_fights = 150;
// Of each fight, this many choices are made at random before tactics take over.
constexpr int random_choices = 30;
constexpr std::size_t most_trial_faults = 3;

// Yielding and the like do not count: every game has them.
bool has_an_ending(const syntax::Rules& rules) {
  return !rules.status_rules.empty() || rules.has_line([](const syntax::Statement& line) {
    using Kind = syntax::Statement::Kind;
    return line.kind == Kind::becomes || line.kind == Kind::wins || line.kind == Kind::draw;
  });
}

class Trials {
 public:
  explicit Trials(std::shared_ptr<const Program> program) : program_(std::move(program)), dice_("trials") {}

  TrialResult run() {
    for (int fight = 0;
         fight < trial_fights && steps_ < most_review_steps && faults_.size() < most_trial_faults; ++fight) {
      std::optional<Referee> referee;
      try {
        lineup_ = made_up_lineup(*program_, dice_);
        referee.emplace(program_, lineup_);
        play(*referee, fight % 2 == 0);
        try_solo_moves();
      } catch (const Problem& problem) {
        // A refusal of the terms or a sheet names its field; a fault of the rules does not.
        if (problem.field.empty()) report_fault(problem);
      } catch (const ArithmeticError&) {
        continue;  // The ranges are too odd to make values up for.
      }
      if (referee) steps_ += work_done_by(*referee);
    }
    if (played_ > trial_fights / 10 && faults_.empty()) report_never_legal_moves();
    return {std::move(warnings_), played_ == 0 && !faults_.empty()};
  }

 private:
  Text with_lineup(const Text& warning) const {
    return warning + "\n" + message("review.witness") + "\n" + lineup_in_words(*program_, lineup_);
  }

  void report_fault(const Problem& problem) {
    steps_ += most_steps / 2;
    if (faults_.insert(problem.what()).second)
      warnings_.push_back(with_lineup(message("language.warning", problem.text)));
  }

  void play(Referee& referee, bool at_random) {
    referee.narrate(false);
    referee.start(dice_);
    for (int choice = 0; choice < random_choices && referee.choice() != nullptr; ++choice) {
      if (steps_ + referee.steps() > most_review_steps) return;
      std::int64_t fuel = most_steps;
      std::vector<LegalMove> moves = referee.legal_moves(fuel);
      // Whatever move is then made is tried again, at up to the same cost.
      steps_ += 3 * (most_steps - fuel);
      for (const LegalMove& legal : moves) ever_legal_.insert(legal.move);
      std::erase_if(moves, [&](const LegalMove& legal) {
        return program_->moves[legal.move].kind == Move::Kind::courtesy;
      });
      const auto declaration =
          at_random && !moves.empty() ? std::optional(made_up_move(referee, moves, dice_)) : std::nullopt;
      if (declaration && referee.allows(*declaration)) {
        referee.declare(*declaration, dice_);
      } else {
        referee.follow_tactic(dice_);
      }
    }
    ++played_;
    if (stalled_) return;
    referee.follow_tactics(dice_);
    stalled_ = referee.reached_limit();
    if (!stalled_) return;
    const syntax::Rules rules = syntax_of(*program_);
    const Dialect dialect(program_->written_in, rules.own_names);
    warnings_.push_back(
        has_an_ending(rules)
            ? with_lineup(message("language.warning", message("review.stalls", longest_fight)))
            : message("language.warning", dialect.reword(message("review.no_ending"))));
  }

  void try_solo_moves() {
    if (!program_->has_solo_moves()) return;
    lineup_.fighters.resize(1);
    lineup_.is_solo = true;
    Referee referee(program_, lineup_);
    referee.start(dice_);
    if (const std::vector<LegalMove> moves = referee.legal_moves(); !moves.empty()) {
      const Declaration declaration = made_up_move(referee, moves, dice_);
      if (referee.allows(declaration)) referee.declare(declaration, dice_);
    }
    steps_ += work_done_by(referee);
  }

  // A made-up sheet seldom has the experience for an upgrade.
  void report_never_legal_moves() {
    for (int move = 0; move < std::ssize(program_->moves); ++move) {
      if (ever_legal_.contains(move) || program_->moves[move].kind == Move::Kind::courtesy ||
          program_->moves[move].can_be_solo())
        continue;
      warnings_.push_back(
          message("language.warning", message("review.never_legal", program_->moves[move].id, played_)));
    }
  }

  std::shared_ptr<const Program> program_;
  SeededDice dice_;
  Lineup lineup_;
  std::vector<Text> warnings_;
  std::set<std::string> faults_;
  std::set<int> ever_legal_;
  std::int64_t steps_ = 0;
  int played_ = 0;
  bool stalled_ = false;
};

}  // namespace

TrialResult try_out(const std::shared_ptr<const Program>& program) { return Trials(program).run(); }

}  // namespace sekundant
