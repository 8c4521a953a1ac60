// A compiled rule file: its declarations, and the code that the referee, the solver and the simulator all
// run.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <algorithm>
#include "engine/dice/handful.h"
#include "engine/program/field.h"
#include "engine/program/instruction.h"
#include "engine/program/language_version.h"
#include "engine/program/lexicon.h"
#include "engine/program/note.h"
#include "engine/program/source.h"

namespace sekundant {

// These are also the first four of Program::words.
enum class Status : std::uint8_t { standing, out, dead, fled };

// No fighter, no item, no word, or no winner.
inline constexpr Number none = -1;
// In a field that was not given, until the program has worked out its default. No input is this low.
inline constexpr Number unset = -(std::int64_t{1} << 62);

// An array in a fight's memory. It starts as zeros, unless the lineup fills it.
struct Column {
  // A pair's row is owner × fighter_rows_register + other.
  enum class Rows : std::uint8_t { fighters, pairs, items, cards };
  std::string name;
  Rows rows = Rows::fighters;
  int list = -1;  // For items: the index of their list in Program::sheet. For cards: how many rows.
  bool is_scratch =
      false;  // A loop's own flags. The loop clears them first, so what they hold before it is of no account.
};

// Every program has these columns first. The machine fills them from the lineup.
enum BuiltinColumn : std::uint8_t {
  status_column,
  side_column,        // An index in sides_of(lineup).
  tactic_column,      // An index in Program::tactics.
  next_ally_column,   // The next fighter listed on the same side, round in a ring.
  last_mover_column,  // By side, not by fighter: who moved last for it. At first its last member.
  name_column,        // These two are texts.
  side_name_column,
  builtin_columns,
};

// And these registers. The code changes only the winner, and the two that a summoning changes.
enum BuiltinRegister : std::uint8_t {
  fighter_count_register,
  side_count_register,
  date_register,
  winner_register,        // A side, or `none`. It has its meaning at `finish`.
  fighter_rows_register,  // The fighters, and the rows that are set aside for those yet to be summoned.
  first_new_register,     // The first of the fighters who are arriving. At the start of a fight it is 0.
  solo_register,          // Lineup::is_solo.
  builtin_registers,
};

// One of the changing values that the protocol and the odds report, such as health.
struct Pool {
  std::string id;
  Meaning meaning = Meaning::number;
  int slot = -1;  // A column; for a pool of the whole fight, a register.
  int full = -1;  // Where its maximum is, if the rules name one.
  bool may_have_bar = true;
};

// A changing value of each item of a list.
struct ItemValue {
  std::string id;
  Meaning meaning = Meaning::number;
  int list = -1;
  int slot = -1;
};

struct Effect {
  std::string id;
  std::optional<Number> turns;  // How long it lasts where a rule does not say.
  int strength_column = -1;     // 0 for a fighter who is not under it.
  // 0 for such a fighter, or `endless`, or else one more than the number of his turns that it has yet to
  // begin.
  int turns_column = -1;
};

struct Move {
  enum class Kind : std::uint8_t {
    move,
    answer,
    courtesy,  // Yielding, fleeing and offering peace: open to players, but no part of a tactic or of advice.
    event,     // The game master's.
    check,     // Open to any fighter at any choice, and with no fight. It changes nothing, and takes no turn.
    upgrade,   // Changes the actor's own sheet, with no fight.
  };
  std::string id;
  Kind kind = Kind::move;
  std::vector<Field> parameters;
  Register actor = no_register;  // An event has none.

  // Whether making it is the choice that the fight waits for.
  bool settles_choice() const { return kind != Kind::event && kind != Kind::check; }
  // Whether a tactic, or best play, may make it.
  bool is_playable() const { return kind == Kind::move || kind == Kind::answer; }
  bool can_be_solo() const { return kind == Kind::check || kind == Kind::upgrade; }
};

struct Option {
  int move = 0;
  // To take the option, set the move's actor and parameters and go here. `accept` or `refuse` follows.
  Address entry = 0;
};

struct Choice {
  enum class Kind : std::uint8_t {
    turn,
    free,  // Anyone standing may move; `chooser` is who would in turn order.
    answer,
    secret,  // Asked of each standing fighter in listed order, and shown only when all have chosen.
    team,    // Like `free`, among those who are marked in `due_column`.
    solo,    // The one choice of a solo lineup.
  };
  Kind kind = Kind::turn;
  Register chooser = no_register;
  std::vector<Option> options;
  Address tactic = 0;  // Code that picks an option for the chooser, by his own tactic.
  // Where to go after a correction, with the fighter in `chooser`. It comes back to this choice or ends.
  Address corrected = 0;
  // Where to go when the game master has added fighters. It refuses them, or comes back likewise.
  std::optional<Address> joined;
  int due_column = -1;

  bool asks_several() const { return kind == Kind::free || kind == Kind::team || kind == Kind::secret; }
};

// What a roll instruction has beyond its two operands.
struct RollStyle {
  DiceStyle dice;
  std::vector<Register> operands;  // A group's members, and then a number for each blank of the style.
};

struct Ruling {
  std::string question;
  std::string answer;
};

// What a club needs to know beyond the `keep` notes.
struct ClubTerms {
  std::string characters;            // Rule sets that name the same kind share their characters.
  Register rest_days = no_register;  // Days that must pass between two fights; known once a fight has begun.
  Register rest_each = no_register;  // Whether that binds each fighter, and not only the same pair.
  std::vector<int> treated;          // Sheet fields that treatment puts back to their defaults.
  std::vector<int> kept;             // Sheet fields that a fight may change for good.
  std::vector<int> events;           // Those of Program::moves that the keeper may declare with no fight.
};

// A rule file may have a field of its own for a fighter's gender, or one that is only called so.
struct GenderTerms {
  bool has_key = true;  // `gender` in a fighter's table is the built-in key, and no field of the sheet.
  int own_field = -1;   // The field of Program::sheet that tells the gender.

  bool is_asked_for() const { return has_key && own_field < 0; }
};

// What the game master's correction of a value can do.
enum class CorrectionReach : std::uint8_t {
  reported,    // A pool or the status: everyone sees it change.
  sheet,       // A field that the fight goes on reading.
  remembered,  // The rules' own counter or flag, which people do not see.
  start_only,  // Nothing reads it once the fight has begun.
};

// One of a rule file's own examples.
struct Example {
  std::string title;
  Span span;
  std::string fight;  // A fight file in TOML without `rules`, with `dice` and `expect` as well.
};

struct Program {
  int language = newest_language;   // The version that it was compiled under.
  std::string name;                 // The file's, without its ending.
  std::vector<SourceFile> sources;  // The rule file, then every part that it uses: all that a fight must pin.
  Lexicon lexicon;
  Language written_in = Language::en;  // That of the rule file's keywords.
  // Sentences: show them through lexicon.sentence().
  std::string title;
  std::vector<std::string> about;
  std::vector<std::string> notices;  // To be shown wherever these rules are presented.
  std::vector<Ruling> rulings;
  std::vector<Example> examples;

  int least_fighters = 2;
  std::optional<int> most_fighters;
  bool has_winner = true;
  bool counts_rounds = false;  // Whether a `tick` is a round; otherwise it is a move.

  std::vector<std::string> words;
  std::vector<std::string> texts;  // The text constants, as a TextTable takes them. The first is "".
  std::vector<Field> settings;
  std::vector<std::string> dice;  // The dice constants. Each is held in memory as its index here.
  std::vector<Field> sheet;
  std::vector<Pool> pools;
  std::vector<Pool> shared_pools;
  std::vector<ItemValue> item_values;
  std::vector<Effect> effects;
  std::vector<Field> correctable;  // Changing values, `status`, and the sheet's fields that none hides.
  std::vector<CorrectionReach> correction_reach;  // By `correctable`.
  int peace_column = -1;                          // Whether a fighter's offer of peace stands.
  int monster_column = -1;                        // Language 1 has neither of these two.
  int summoner_column = -1;
  bool summons = false;
  std::vector<Move> moves;
  std::vector<std::string> tactics;       // The first is "default".
  Register lapse_register = no_register;  // A driver sets it for a choice whose time has run out.
  GenderTerms gender;
  ClubTerms club;

  std::vector<Number> registers;  // Their first values. One that no instruction writes is a constant.
  std::vector<Column> columns;
  std::vector<Instruction> code;  // It starts at address 0.
  std::vector<Span> spans;        // By address.
  std::vector<RollStyle> styles;
  std::vector<Choice> choices;
  std::vector<Note> notes;

  bool has(LanguageChange change) const { return language >= change.since; }
  bool has_solo_moves() const { return std::ranges::any_of(moves, &Move::can_be_solo); }
  // Whether a fight ever waits for anyone.
  bool has_choices() const {
    return std::ranges::any_of(choices,
                               [](const Choice& choice) { return choice.kind != Choice::Kind::solo; });
  }
  DiceEdition dice_edition() const {
    return has(changes::second_dice_edition) ? DiceEdition::second : DiceEdition::first;
  }
};

// Visits each address that can come next. After a `choose` that is only its tactic: where else the program
// may go from there is the driver's business.
void for_each_successor(const Program& program, Address address, auto visit) {
  const Instruction& instruction = program.code[address];
  switch (info_of(instruction.op).flow) {
    case OpInfo::Flow::next: return visit(address + 1);
    case OpInfo::Flow::next_or_jump: visit(address + 1); [[fallthrough]];
    case OpInfo::Flow::jump: return visit(instruction.detail);
    case OpInfo::Flow::choice: return visit(program.choices[instruction.detail].tactic);
    case OpInfo::Flow::nowhere: return;
  }
}

// A game may use the word `standing` for a choice of its own, such as a posture. The word's label is then
// that choice's, and would be untrue of the status.
Text label_of(const Program& program, Status status);
// The rules to read a sheet under where there is no fight: a field that each fight gives afresh is not
// required.
Program for_characters(Program program);
// How a field's value is to be read.
Meaning meaning_of(const Field& field);
// The part of a list's items that is their name, if there is one.
std::optional<std::size_t> naming_part(const Field& list);

inline Text title_of(const Program& program) { return program.lexicon.sentence(program.title); }

}  // namespace sekundant
