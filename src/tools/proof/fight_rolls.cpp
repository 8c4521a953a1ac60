// The entries that roll dice.
#include <algorithm>

#include "base/text/message.h"
#include "engine/dice/sources.h"
#include "tools/fight_file/stored.h"
#include "tools/proof/fight_record.h"

namespace sekundant::proof {
namespace {

// Only a number or dice that the player types himself can be extreme enough to break the arithmetic.
bool has_free_arguments(const Program& program, const Declaration& declaration) {
  if (declaration.correction || !declaration.joining.empty()) return true;
  const std::vector<Field>& parameters = program.moves[declaration.move].parameters;
  for (std::size_t i = 0; i < parameters.size(); ++i) {
    const bool is_free = parameters[i].kind == Field::Kind::number || parameters[i].kind == Field::Kind::dice;
    if (is_free && declaration.arguments[i].given) return true;
  }
  return false;
}

void expect_short_fractions(const Declaration& declaration) {
  for (const Value& argument : declaration.arguments) {
    if (argument.number.denominator() > finest_argument)
      throw Problem(message("proof.too_fine", argument.number));
  }
}

// The extremes find most overflows. They give way to mixed faces, or a die that explodes would never stop.
class TrialDice final : public DiceSource {
 public:
  enum class Luck : std::uint8_t { lowest, highest, mixed };
  explicit TrialDice(Luck luck) : luck_(luck) {}

  std::int64_t roll(std::int64_t sides) override {
    constexpr int extreme_faces = 12;
    if (luck_ == Luck::mixed || ++rolled_ > extreme_faces) return mixed_.roll(sides);
    return luck_ == Luck::lowest ? 1 : sides;
  }

 private:
  Luck luck_;
  int rolled_ = 0;
  SeededDice mixed_{"trial"};
};

}  // namespace

Document FightRecord::declared_part(const Submission& submission) const {
  Declaration bare = submission.declaration;
  bare.description.clear();
  Document declared = Document::table();
  declared.set("move", portable(sekundant::document_of(scope_of(referee_), bare)));
  if (!submission.phrase.empty()) declared.set("phrase", submission.phrase);
  return declared;
}

Document FightRecord::document_of(const Submission& submission) const {
  Document document = declared_part(submission);
  if (!submission.declaration.description.empty())
    document.set("description", submission.declaration.description);
  return document.set("salt", submission.salt);
}

// Once real dice are drawn the entry stands, whatever follows. If a player's move then breaks the rules'
// arithmetic, his tactic moves instead with the same faces, so he gains neither a void fight nor a new roll.
void FightRecord::roll(Document entry, const Document& declared, const Occasion& occasion, const Play& play) {
  const EntryKind kind = Entry(entry).kind();
  // An entry that takes nobody's turn uses the keeper's chain, so it cannot be used to skip a fighter's dice.
  const bool is_aside =
      kind == EntryKind::check || (kind == EntryKind::move && declared["move"]["actor"].is_null());
  const Chain chain = is_aside ? Chain::keeper : Chain::fighters;
  // A replayed entry that claims to roll nothing has no link. Any link will do to find out whether that is
  // true.
  const bool has_link = chains_.scheme() == 1 || !occasion.link.empty();
  if (has_link) chains_.expect_next(chain, occasion.link);
  // Tactics play all the rest in this one entry, which the phrase of one secret move must not choose.
  const bool takes_phrases = chains_.scheme() == 1 || kind != EntryKind::tactics;
  const ProvableDice unrolled =
      chains_.dice(has_link ? occasion.link : std::string(64, '0'), takes_phrases ? declared : Document());
  const std::vector<int> awaited_before = is_aside ? awaited() : std::vector<int>();
  const std::size_t first_event = referee_.events().size();
  const bool was_at_turn = advance_at_hand() == Advance::order;
  const std::optional<Referee> before = expects_fault_ ? std::optional(referee_) : std::nullopt;
  ProvableDice dice = unrolled;
  bool has_drawn = false;
  Fault fault = Fault::none;
  try {
    play(dice);
  } catch (const Problem& problem) {
    if (!before) throw;
    referee_ = *before;
    has_drawn = !dice.rolled().empty();
    if (!has_drawn && (kind == EntryKind::move || kind == EntryKind::check)) throw;
    fault = is_aside ? Fault::voided : Fault::halt;
    if (!is_aside && kind != EntryKind::start) {
      try {
        dice = unrolled;
        referee_.follow_tactic(dice);
        fault = Fault::tactic;
      } catch (const Problem&) {
        referee_ = *before;
      }
    }
    if (fault == Fault::halt) fault_ = problem.text;
  }

  entry.set("declared", declared);
  if (has_drawn || !dice.rolled().empty() || chains_.scheme() == 1) {
    if (!has_link) throw refusal(message("proof.missing_field", "link"));
    entry.set("link", occasion.link);
    chains_.spend(chain, occasion.link, declared);
  }
  entry.set("dice", sekundant::document_of(dice.rolled()));
  if (fault != Fault::none) entry.set("fault", id_of(fault));
  add(std::move(entry));
  ++plays_;
  if (kind == EntryKind::check) return;
  secret_hashes_.clear();
  stage_ = fault == Fault::halt ? Stage::halted : referee_.is_over() ? Stage::over : Stage::waiting;
  if (!is_aside || awaited() != awaited_before) clock_.begin_move(occasion.time);
  if (opening_.round_seconds > 0) clock_.follow(referee_, first_event, occasion.time);
  if (was_at_turn) drop_overtaken_orders(first_event);
}

// In scheme 2 each fighter has one place, so neither their order nor a further phrase gives the keeper a
// choice.
Document FightRecord::starting_phrases(Start& start) const {
  const std::vector<int> fighters = players();
  std::vector<Phrase> given = phrases_;
  // The order in which seals were opened is in the keeper's hands, so it must not count.
  if (opening_.sealed) std::ranges::sort(given, {}, &Phrase::fighter);
  std::vector<Document> in_order;
  std::vector<Document> by_fighter(lineup().fighters.size(), "");
  std::vector<std::string> unnamed;
  for (const Phrase& phrase : given) {
    in_order.emplace_back(phrase.text);
    if (phrase.fighter) {
      by_fighter[*phrase.fighter] = phrase.text;
    } else {
      unnamed.push_back(phrase.text);
    }
  }
  const bool has_places = chains_.scheme() > 1;
  for (const int fighter : fighters) {
    if (has_phrase(fighter)) continue;
    if (given.size() < fighters.size()) start.without_phrase.push_back(name_of(fighter));
    if (!has_places || start.stood_in_for.size() == unnamed.size()) continue;
    by_fighter[fighter] = unnamed[start.stood_in_for.size()];
    start.stood_in_for.push_back(name_of(fighter));
  }
  if (has_places)
    start.unused_phrases.assign(unnamed.begin() + std::ssize(start.stood_in_for), unnamed.end());
  start.used_unnamed = unnamed.size() > start.unused_phrases.size();
  if (!has_places) return Document::list(in_order);
  Document placed = Document::list();
  for (const int fighter : fighters) placed.push(by_fighter[fighter]);
  return placed;
}

void FightRecord::start(const Occasion& occasion) {
  expect_stage(Stage::open);
  if (opening_.sealed && !awaited().empty())
    throw refusal(message(awaits_seals() ? "proof.seals_awaited" : "proof.phrases_awaited", awaited_names()));
  if (phrases_.empty()) throw Problem(message("proof.needs_phrase"), Problem::Kind::bad_input, "phrase");
  Start start{entries_.size()};
  const Document declared = Document::table({{"phrases", starting_phrases(start)}});
  Document entry = new_entry(EntryKind::start, occasion.time);
  chains_.seed(declared["phrases"]);
  const bool resumes = has_started();
  roll(std::move(entry), declared, occasion, [&](DiceSource& dice) {
    if (!resumes) referee_.start(dice);
  });
  clock_.begin_round(occasion.time);
  starts_.push_back(std::move(start));
}

void FightRecord::expect_open_to(const Submission& submission) const {
  const Declaration& declaration = submission.declaration;
  if (!declaration.correction || stage_ != Stage::over) expect_stage(Stage::waiting);
  if (opening_.sealed && !submission.phrase.empty())
    throw refusal(message("proof.no_phrase_when_sealed"), "phrase");
  if (!submission.phrase.empty()) expect_player(declaration.actor);
  if (declaration.actor && secret_hashes_.contains(*declaration.actor) && !referee_.is_check(declaration))
    throw refusal(message("proof.no_secret_awaited", name_of(*declaration.actor)));
  if (!declaration.actor && !secret_hashes_.empty()) throw refusal(message("proof.secrets_pending"));
}

void FightRecord::screen(const Submission& submission) const {
  expect_open_to(submission);
  referee_.expect_legal(submission.declaration);
  try_out(submission.declaration);
}

// A replay calls this for an order, so it must always refuse exactly the same moves.
void FightRecord::try_out(const Declaration& declaration) const {
  if (!has_free_arguments(program(), declaration)) return;
  expect_short_fractions(declaration);
  for (const TrialDice::Luck luck :
       {TrialDice::Luck::lowest, TrialDice::Luck::highest, TrialDice::Luck::mixed}) {
    Referee copy = referee_;
    TrialDice dice(luck);
    copy.declare(declaration, dice);
    // A blow's arithmetic often waits for the others' secret moves, or for the answer to it.
    const Choice* next = copy.choice();
    if (next != nullptr && is_at_secret_choice() && next->kind == Choice::Kind::secret)
      copy.follow_tactic(dice);
    if (next == nullptr || next->kind != Choice::Kind::answer) continue;
    for (const LegalMove& answer : copy.legal_moves()) {
      const bool is_complete = !answer.arguments.empty() && program().moves[answer.move].parameters.empty();
      if (answer.actor && is_complete) Referee(copy).declare({answer.actor, answer.move}, dice);
    }
    copy.follow_tactic(dice);
  }
}

void FightRecord::roll_move(Document entry, const Submission& submission, const Occasion& occasion) {
  if (!submission.declaration.description.empty())
    entry.set("description", submission.declaration.description);
  roll(std::move(entry), declared_part(submission), occasion,
       [&](DiceSource& dice) { referee_.declare(submission.declaration, dice); });
}

bool FightRecord::must_be_secret(const Declaration& declaration) const {
  return declaration.actor && is_at_secret_choice() && !referee_.is_check(declaration);
}

void FightRecord::move(const Submission& submission, const Occasion& occasion) {
  expect_open_to(submission);
  expect_in_time(occasion.time);
  if (must_be_secret(submission.declaration)) throw refusal(message("proof.must_be_secret"));
  const EntryKind kind = referee_.is_check(submission.declaration) ? EntryKind::check : EntryKind::move;
  roll_move(new_entry(kind, occasion.time), submission, occasion);
}

void FightRecord::roll_secrets(EntryKind kind, const std::vector<Submission>& secrets,
                               const Occasion& occasion, const Play& then) {
  expect_stage(Stage::waiting);
  if (secrets.size() != secret_hashes_.size()) throw refusal(message("proof.secret_differs"));
  Document opened = Document::list();
  Document moves = Document::list();
  auto secret = secrets.begin();
  for (const auto& [fighter, hash] : secret_hashes_) {
    opened.push(document_of(*secret));
    if (secret->declaration.actor != fighter || digest_of(opened.items().back()) != hash)
      throw refusal(message("proof.secret_differs"));
    if (opening_.sealed && !secret->phrase.empty()) throw refusal(message("proof.no_phrase_when_sealed"));
    if (!secret->phrase.empty()) expect_player(fighter);
    if (!must_be_secret(secret->declaration)) throw refusal(message("proof.secret_differs"));
    referee_.expect_legal(secret->declaration);
    moves.push(declared_part(*secret++));
  }
  Document entry = new_entry(kind, occasion.time);
  Document declared = Document::table();
  if (!secrets.empty()) {
    entry.set("secrets", std::move(opened));
    declared.set("moves", std::move(moves));
  }
  roll(std::move(entry), declared, occasion, [&](DiceSource& dice) {
    for (const Submission& submission : secrets) referee_.declare(submission.declaration, dice);
    then(dice);
  });
}

void FightRecord::reveal(const std::vector<Submission>& secrets, const Occasion& occasion) {
  if (!is_at_secret_choice() || !awaited().empty()) throw refusal(message("proof.secrets_pending"));
  roll_secrets(EntryKind::reveal, secrets, occasion, [](DiceSource&) {});
}

void FightRecord::lapse(const std::vector<Submission>& secrets, const Occasion& occasion) {
  if (const auto end = deadline(); !end || occasion.time < *end) throw refusal(message("proof.time_not_up"));
  roll_secrets(EntryKind::lapse, secrets, occasion,
               [&](DiceSource& dice) { referee_.follow_tactic(dice, true); });
}

void FightRecord::leave_to_tactics(const std::vector<Submission>& secrets, const Occasion& occasion) {
  roll_secrets(EntryKind::tactics, secrets, occasion,
               [&](DiceSource& dice) { referee_.follow_tactics(dice); });
}

}  // namespace sekundant::proof
