// A rule file as it was written: the parser's result, before any name is looked up.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "engine/language/keywords.h"
#include "engine/language/operators.h"
#include "engine/language/terms.h"
#include "engine/program/program.h"

namespace sekundant::syntax {

struct Name {
  std::string text;
  Span span;
  bool is_implied = false;  // The parser has supplied it, and `span` holds something else.

  bool is(Keyword keyword) const { return text == phrase_of(keyword); }
};

// Which member of a group comes first.
enum class Order : std::uint8_t { least, most };

struct Expression {
  enum class Kind : std::uint8_t {
    number,
    percent,
    yes_no,
    none,
    text,
    sentence,  // `text`, with a part for each of its blanks.
    name,
    member,   // parts[0].text
    index,    // parts[0][parts[1]]
    call,     // text(parts)
    unary,    // op parts[0]
    binary,   // parts[0] op parts[1]
    within,   // parts[0] in parts[1]..parts[2]
    branch,   // if parts[0] then parts[1] else parts[2]
    dice,     // parts[0] d parts[1], then a part for each blank of the style
    group,    // {parts}, and the same
    roll,     // roll text
    range,    // parts[0]..parts[1]
    where,    // parts[0] where parts[1]
    extreme,  // parts[0] with orders[0] parts[1] then orders[1] parts[2] …
    of,       // parts[0] of parts[1]
    answers,  // parts[0] answers parts[1] or parts[2] …
  };
  Kind kind = Kind::none;
  Span span;
  std::string text;
  std::vector<Expression> parts;
  Number number;
  DiceStyle style;
  Operator op = Operator::absent;  // Then `text` has it too, for messages.
  std::vector<Order> orders;       // One for each part after the first, where those are keys to sort by.
  Span text_span;                  // Where `text` stands, if it is a name, a text or a sentence.

  // Whether this name, member or call is spelled as the keyword.
  bool is(Keyword keyword) const { return text == phrase_of(keyword); }
};

struct NamedValue {
  Name name;
  Expression value;
};

struct Statement;
using Block = std::vector<Statement>;

struct Statement {
  enum class Kind : std::uint8_t {
    assign,   // parts[0] op= parts[1]
    keep,     // keep parts[0] op= parts[1]; "keep x" has x as both
    perform,  // parts[0], a call or an `answers`
    say,      // say parts[0]
    needs,    // needs parts[0] else parts[1]
    give,     // give [parts[0]]
    stop,
    draw,
    wins,      // parts[0] wins
    becomes,   // parts[0] becomes parts[1]
    passes,    // parts[0] passes
    moves,     // parts[0] moves offered
    anyone,    // anyone moves offered
    secretly,  // everyone moves offered in secret
    team,      // everyone in parts[0] moves offered
    gains,     // parts[0] gains [parts[1]], values [for turns]
    summons,   // parts[0] summons [parts[1]], values
    loses,     // parts[0] loses parts[1]
    takes,     // parts[0] takes parts[1]
    choose,    // choose parts[0], or with no parts: at random
    branch,    // if parts[0]: body else: otherwise
    each,      // for each name in parts[0] [by orders[0] parts[1] then …]: body
    repeat,    // repeat [parts[0] times]: body [until]
    rounds,    // each round: body, or repeat parts[0] rounds: body [until]
    quietly,
  };
  Kind kind = Kind::stop;
  Span span;
  Operator op = Operator::absent;  // Absent for a plain "=".
  std::vector<Order> orders;       // One for each part after the first, where those are keys to sort by.
  bool has_else_if = false;        // `otherwise` is one branch, written as `else if`.
  Name name;
  std::vector<Expression> parts;
  std::vector<Name> offered;
  Block body;
  Block otherwise;
  std::optional<Expression> until;
  std::vector<NamedValue> values;
  std::optional<Expression> turns;
};

// What a field may hold: a keyword with a range, several words, or the name of a table or a list.
struct Domain {
  std::vector<Name> names;
  std::optional<Number> least;
  std::optional<Number> most;
  std::optional<Number> step;
};

struct Field {
  Name name;
  Name inner_name;  // What the rules call it: the name, unless `as` gives another.
  Domain domain;
  std::optional<Expression> preset;
  Block automatic;  // The body of `or auto:`.
  std::vector<Field> parts;
};

// A line under `each fighter starts with:` and its like.
struct Variable {
  Name name;
  bool of_fighter = true;
  bool reported = true;
  std::optional<Field> index;
  std::optional<Domain> domain;
  Expression value;
  std::optional<Expression> full;
  bool may_have_bar = true;
  std::optional<Name> list;  // It is a value of each item of that list.
};

struct Formula {
  Name name;
  std::vector<Name> parameters;
  Expression value;
};

struct Procedure {
  Name name;
  std::vector<Name> parameters;
  Block body;
};

struct Move {
  Name name;
  sekundant::Move::Kind kind = sekundant::Move::Kind::move;
  std::vector<Field> parameters;
  Block body;
};

struct Effect {
  Name name;
  std::optional<Number> turns;
  Block body;
};

struct Tactic {
  Name name;
  bool answers = false;
  Block body;
};

struct Table {
  struct Row {
    Name word;  // The key, unless it is a range.
    std::optional<Number> least;
    std::optional<Number> most;
    std::vector<Expression> cells;  // Without the key.
  };
  Name name;
  std::optional<Expression> dice;
  Name key;
  std::vector<Name> columns;
  std::vector<Row> rows;
  bool is_deck = false;
};

struct StatusRule {
  Status status = Status::out;
  Expression condition;
};

struct Translation {
  Name key;
  bool is_sentence = false;
  std::array<Wording, languages.size()> wordings;
  std::vector<Span>
      texts;  // What is between the quotes of the key and then of each form, language by language.
};

// What the author tells players of one declaration. Its blanks are filled from the rules, and not in a fight.
struct Description {
  Span subject;  // The declaration's name.
  Expression text;
};

struct Ruling {
  Expression question;
  Expression answer;
};

struct Use {
  std::string file;
  Span line;
};

// A rule file together with the parts that it uses.
struct Rules {
  std::vector<Language> languages;  // Of each file.
  std::vector<Term> terms;          // In the order of the text.
  std::set<std::string> own_names;  // Known once mark_names() has run.
  std::vector<Use> uses;
  std::vector<Span> word_blocks;

  std::optional<Expression> title;
  std::vector<Expression> about;
  std::vector<Expression> notices;
  std::vector<Description> descriptions;
  std::vector<Ruling> rulings;
  std::vector<Example> examples;
  std::vector<Span> example_bodies;
  std::vector<Translation> translations;
  std::optional<Domain> fighters;
  bool has_winner = true;

  std::vector<Field> settings;
  std::vector<Field> sheet;
  Block needs;  // Of the terms.
  Block sheet_needs;
  std::vector<Table> tables;
  std::vector<Variable> variables;
  std::vector<Formula> traits;  // `each fighter has:`
  std::vector<Formula> formulas;
  std::vector<Procedure> procedures;
  std::vector<Move> moves;
  std::vector<Effect> effects;
  std::vector<Tactic> tactics;
  std::vector<StatusRule> status_rules;
  std::optional<Block> fight;
  std::vector<Block> before_turn;
  std::vector<Block> before_move;
  std::vector<Block> after_move;
  std::vector<Block> after_correction;
  std::vector<Block> afterwards;
  std::vector<Formula> club;

  bool has_variable(const std::string& name) const {
    return std::ranges::any_of(
        variables, [&](const Variable& variable) { return !variable.list && variable.name.text == name; });
  }

  // Whether any line that can run in a fight or an upgrade, however deep, is such.
  bool has_line(const std::function<bool(const Statement&)>& is_such) const;
};

}  // namespace sekundant::syntax

namespace sekundant {

// What a program was compiled from, without the common part. All its names are marked.
syntax::Rules syntax_of(const Program& program);
// The same for files that need not compile. Throws a Problem if a line of them cannot be read.
syntax::Rules syntax_of(const std::vector<SourceFile>& sources, int language = newest_language);

}  // namespace sekundant
