#include "engine/language/check/declarations.h"

#include <algorithm>

#include "engine/language/check/decks.h"
#include "engine/language/check/effects.h"
#include "engine/language/check/fields.h"
#include "engine/language/check/tables.h"
#include "engine/program/lineup.h"

namespace sekundant::checker {
namespace {

void declare_heading(const syntax::Rules& rules, Program& program, Reporter& report) {
  program.title = rules.title ? rules.title->text : program.name;
  for (const Expression& about : rules.about) program.about.push_back(about.text);
  for (const Expression& notice : rules.notices) program.notices.push_back(notice.text);
  for (const auto& [question, answer] : rules.rulings)
    program.rulings.push_back({question.text, answer.text});
  program.examples = rules.examples;
  program.has_winner = rules.has_winner;
  program.club.characters = program.name;

  if (!rules.fighters) return;
  const syntax::Domain& count = *rules.fighters;
  const Number least = count.least.value_or(1);
  const Number most = count.most.value_or(most_fighters);
  if (!count.names.front().is(Keyword::whole) || least < 1 || most < least || most > most_fighters) {
    report.error(count.names.front().span, message("language.fighter_count", most_fighters));
    return;
  }
  program.least_fighters = least.index();
  if (count.most) program.most_fighters = most.index();
}

void declare_builtin_names(Symbols& symbols, const Bookkeeping& bookkeeping) {
  const std::string date = spelling_of(Keyword::date);
  symbols.globals[date] = variable(date_register, {Meaning::date}, date);
  const auto add = [&](Keyword name, const Type& type, int column) {
    symbols.attributes[spelling_of(name)] = {Attribute::Kind::read_only, type, column};
  };
  add(Keyword::status, status_of({}).type, status_column);
  add(Keyword::name, {Meaning::text}, name_column);
  add(Keyword::side, {Meaning::text}, side_name_column);
  add(Keyword::last_move, {Meaning::word}, bookkeeping.last_move_column);
  symbols.attributes[spelling_of(Keyword::won)] = {Attribute::Kind::won};
}

// A bare name in a table's cell is a word, unless something else has that name.
void declare_words(const syntax::Rules& rules, Builder& build) {
  std::set<std::string> others{spelling_of(Keyword::date)};
  for (const syntax::Field& setting : rules.settings) others.insert(setting.inner_name.text);
  for (const syntax::Formula& formula : rules.formulas) others.insert(formula.name.text);
  for (const syntax::Variable& variable : rules.variables) {
    if (!variable.of_fighter) others.insert(variable.name.text);
  }
  for (const syntax::Table& table : rules.tables) {
    keys_of(build, table);
    for (const syntax::Table::Row& row : table.rows) {
      for (const Expression& content : row.cells) {
        if (content.kind == Expression::Kind::name && !others.contains(content.text))
          build.word_index(content.text);
      }
    }
  }
  for (const syntax::Move& move : rules.moves) build.word_index(move.name.text);
}

void declare_callables(const syntax::Rules& rules, Symbols& symbols, Reporter& report) {
  const auto declare = [&](const auto& callables, auto& by_name, bool common) {
    for (const auto& callable : callables) {
      if (report.is_common(callable.name.span) != common) continue;
      report.attempt([&] {
        if (report.may_declare(callable.name, symbols.is_callable(callable.name.text)))
          by_name[callable.name.text] = &callable;
        for (std::set<std::string> seen; const syntax::Name& parameter : callable.parameters)
          report.may_declare(parameter, !seen.insert(parameter.text).second);
      });
    }
  };
  for (const bool common : {false, true}) {
    declare(rules.formulas, symbols.formulas, common);
    declare(rules.procedures, symbols.procedures, common);
  }
  for (const syntax::Formula& trait : rules.traits) {
    report.attempt([&] {
      if (!report.may_declare(trait.name, symbols.attributes.contains(trait.name.text))) return;
      symbols.attributes[trait.name.text] = {
          .kind = Attribute::Kind::trait, .trait = &trait, .declared = trait.name.span};
    });
  }
}

void declare_move(const Context& cx, const syntax::Move& written) {
  const std::string& id = written.name.text;
  if (written.name.is(Keyword::correct))
    throw CompileError(written.name.span, message("language.reserved_field", id));
  if (!cx.report.may_declare(written.name, std::ranges::count(cx.program.moves, id, &Move::id) > 0)) return;
  Move move{.id = id, .kind = written.kind};
  if (move.kind != Move::Kind::event) move.actor = cx.build.new_register();
  for (const syntax::Field& parameter : written.parameters) {
    cx.report.may_declare(parameter.name,
                          std::ranges::count(move.parameters, parameter.name.text, &Field::id) > 0);
    const Field& field = move.parameters.emplace_back(declare_field(cx, parameter, FieldUse::parameter));
    if (move.actor == no_register &&
        (field.kind == Field::Kind::item || field.among != Field::Among::anyone)) {
      throw CompileError(parameter.name.span, message("language.event_has_no_actor"));
    }
    if (move.can_be_solo() && field.takes_fighters())
      throw CompileError(parameter.name.span, message("language.solo_has_no_target"));
  }
  cx.program.moves.push_back(std::move(move));
  cx.symbols.moves.push_back(&written);
}

void declare_moves(const Context& cx) {
  const bool has_turns = std::ranges::count(cx.rules.moves, Move::Kind::move, &syntax::Move::kind) > 0;
  for (const syntax::Move& written : cx.rules.moves) {
    if (has_turns || !cx.report.is_common(written.name.span))
      cx.report.attempt([&] { declare_move(cx, written); });
  }
}

void declare_tactics(const syntax::Rules& rules, Program& program, Reporter& report) {
  program.tactics = {spelling_of(Keyword::default_tactic)};
  std::set<std::pair<std::string, bool>> seen;
  for (const syntax::Tactic& tactic : rules.tactics) {
    report.attempt([&] {
      if (!report.may_declare(tactic.name, !seen.emplace(tactic.name.text, tactic.answers).second)) return;
      if (!program.moves.empty() && std::ranges::count(program.tactics, tactic.name.text) == 0) {
        program.tactics.push_back(tactic.name.text);
      }
    });
  }
}

void add_columns_read(const Program& program, const Node& tree, std::set<int>& columns) {
  if (tree.only_refuses) return;
  if (tree.kind == Node::Kind::cell) columns.insert(tree.index);
  // Neither the place that is assigned to, nor the value that a `keep` replaces, bears on the result.
  const bool keeps = tree.kind == Node::Kind::note && program.notes[tree.index].kind == Note::Kind::keep;
  for (std::size_t index = 0; index < tree.parts.size(); ++index) {
    const bool is_replaced = (tree.kind == Node::Kind::assign && index == 0) || (keeps && index == 1);
    if (!is_replaced) {
      add_columns_read(program, tree.parts[index], columns);
      continue;
    }
    for (const Node& row : tree.parts[index].parts) add_columns_read(program, row, columns);
  }
}

}  // namespace

void declare_all(const Context& cx) {
  declare_heading(cx.rules, cx.program, cx.report);
  declare_builtin_names(cx.symbols, cx.bookkeeping);
  if (cx.program.has(changes::rules_see_lapses)) {
    cx.program.lapse_register = cx.build.new_register();
    cx.bookkeeping.lapsed_column = cx.build.new_column(spelling_of(Keyword::lapsed));
  }
  if (cx.program.has(changes::lineups_can_change)) {
    cx.program.monster_column = cx.build.new_column(spelling_of(Keyword::monster));
    cx.program.summoner_column = cx.build.new_column(spelling_of(Keyword::summoner));
    cx.program.summons =
        cx.rules.has_line([](const Statement& line) { return line.kind == Statement::Kind::summons; });
    cx.bookkeeping.arrival = cx.build.new_label();
    cx.bookkeeping.arrival_caller = cx.build.new_variable({Meaning::number});
  }
  declare_tables(cx.rules, cx.symbols, cx.report);
  declare_words(cx.rules, cx.build);
  declare_decks(cx);
  declare_effects(cx);
  declare_settings(cx);
  declare_sheet(cx);
  declare_callables(cx.rules, cx.symbols, cx.report);
  declare_moves(cx);
  declare_tactics(cx.rules, cx.program, cx.report);
}

void declare_correctable(const Context& cx, const Node& fight) {
  Program& program = cx.program;
  std::set<int> in_use;
  add_columns_read(program, fight, in_use);
  for (const Pool& pool : program.pools) in_use.insert({pool.slot, pool.full});
  in_use.insert(status_column);

  const auto add = [&](Field field, CorrectionReach reach) {
    field.required = true;
    program.correction_reach.push_back(in_use.contains(field.slot) ? reach : CorrectionReach::start_only);
    program.correctable.push_back(std::move(field));
  };
  const auto add_variable = [&](const std::string& id, Meaning meaning, int slot, CorrectionReach reach) {
    if (meaning != Meaning::number && meaning != Meaning::yes_no) return;
    const auto kind = meaning == Meaning::number ? Field::Kind::number : Field::Kind::yes_no;
    add({.id = id, .kind = kind, .slot = slot}, reach);
  };
  for (const Pool& pool : program.pools)
    add_variable(pool.id, pool.meaning, pool.slot, CorrectionReach::reported);
  for (const auto& [id, attribute] : cx.symbols.attributes) {
    const bool is_remembered =
        attribute.is_variable && !attribute.is_pool && attribute.kind == Attribute::Kind::stored;
    if (is_remembered && !cx.report.is_common(attribute.declared))
      add_variable(id, attribute.type.meaning, attribute.index, CorrectionReach::remembered);
  }
  add({.id = spelling_of(Keyword::status),
       .kind = Field::Kind::word,
       .words = status_of({}).type.words,
       .slot = status_column},
      CorrectionReach::reported);
  for (const Field& field : program.sheet) {
    if (field.kind != Field::Kind::list && std::ranges::count(program.correctable, field.id, &Field::id) == 0)
      add(field, CorrectionReach::sheet);
  }
}

void declare_peace(const Context& cx) {
  const auto found = cx.symbols.attributes.find(spelling_of(Keyword::offers_peace));
  if (found == cx.symbols.attributes.end()) return;
  const Attribute& offers = found->second;
  if (offers.kind == Attribute::Kind::stored && offers.type.meaning == Meaning::yes_no)
    cx.program.peace_column = offers.index;
}

void warn_of_unused(const syntax::Rules& rules, const Symbols& symbols, Reporter& report) {
  if (report.has_errors()) return;
  const auto review = [&](const auto& declarations) {
    for (const auto& declared : declarations) {
      if (!symbols.used.contains(declared.name.span))
        report.warn(declared.name.span, message("language.unused", declared.name.text));
    }
  };
  review(rules.settings);
  review(rules.sheet);
  review(rules.tables);
  review(rules.variables);
  review(rules.traits);
  review(rules.formulas);
  review(rules.procedures);
  review(rules.moves);
  review(rules.effects);
}

}  // namespace sekundant::checker
