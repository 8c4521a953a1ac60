// The order in which a rule file is checked, which is also the order in which a fight runs.
#include <algorithm>

#include "base/text/message.h"
#include "engine/language/check/checker.h"
#include "engine/program/lineup.h"

namespace sekundant {

using namespace core;

Node Checker::check() {
  declare_builtins();
  declare_tables();
  declare_words();
  declare_fields();
  declare_named();
  declare_moves();
  declare_tactics();
  declare_translations();

  Node tree = check_terms();
  sheet_attributes_ = attributes_;
  tree.add(check_variables());
  tree.add(check_fight());
  declare_correctable();
  warn_of_unused();
  return tree;
}

bool Checker::may_declare(const syntax::Name& name, bool taken) const {
  if (taken && !is_common(name.span)) throw Mistake(name.span, message("language.declared_twice", name.text));
  return !taken;
}

void Checker::declare_builtins() {
  program_.title = rules_.title ? rules_.title->text : program_.name;
  program_.about = rules_.about;
  program_.notices = rules_.notices;
  program_.rulings = rules_.rulings;
  program_.examples = rules_.examples;
  program_.has_winner = rules_.has_winner;
  program_.club.characters = program_.name;
  for (const char* status : {"standing", "out", "dead", "fled"}) word_index(status);
  text_constant("");
  program_.styles.emplace_back();
  program_.registers.resize(builtin_registers);
  program_.registers[winner_register] = none;
  for (const char* column : {"status", "side", "tactic", "next ally", "last mover", "name", "side"})
    new_column(column);

  finish_ = new_label();
  decided_ = new_variable({Meaning::yes_no});
  last_side_ = new_variable({Meaning::side});
  last_move_column_ = new_column("last_move");
  felled_column_ = new_column("felled");
  globals_["date"] = variable(date_register, {Meaning::date}, "date");
  attributes_["status"] = {Attribute::Kind::fixed, status_of({}).type, status_column};
  attributes_["name"] = {Attribute::Kind::fixed, {Meaning::text}, name_column};
  attributes_["side"] = {Attribute::Kind::fixed, {Meaning::text}, side_name_column};
  attributes_["last_move"] = {Attribute::Kind::fixed, {Meaning::word}, last_move_column_};
  attributes_["won"] = {Attribute::Kind::won};

  if (!rules_.fighters) return;
  const syntax::Domain& count = *rules_.fighters;
  const Number least = count.least.value_or(1);
  const Number most = count.most.value_or(most_fighters);
  if (count.names.front().text != "whole" || least < 1 || most < least || most > most_fighters) {
    diagnostics_.push_back(
        {.span = count.names.front().span, .text = message("language.fighter_count", most_fighters)});
    return;
  }
  program_.least_fighters = least.index();
  if (count.most) program_.most_fighters = most.index();
}

// A bare name in a table's cell is a word, unless something else has that name.
void Checker::declare_words() {
  std::set<std::string> others{"date"};
  for (const syntax::Field& setting : rules_.settings) others.insert(setting.inner_name.text);
  for (const syntax::Formula& formula : rules_.formulas) others.insert(formula.name.text);
  for (const syntax::Variable& variable : rules_.variables) {
    if (!variable.of_fighter) others.insert(variable.name.text);
  }
  for (const syntax::Table& table : rules_.tables) {
    keys_of(table);
    for (const syntax::Table::Row& row : table.rows) {
      for (const Expression& content : row.cells) {
        if (content.kind == Expression::Kind::name && !others.contains(content.text))
          word_index(content.text);
      }
    }
  }
  for (const syntax::Move& move : rules_.moves) word_index(move.name.text);
}

void Checker::declare_named() {
  const auto declare = [&](const syntax::Name& name, const std::vector<syntax::Name>& parameters,
                           auto record) {
    attempt(diagnostics_, [&] {
      if (may_declare(name, formulas_.contains(name.text) || procedures_.contains(name.text))) record();
      std::set<std::string> seen;
      for (const syntax::Name& parameter : parameters)
        may_declare(parameter, !seen.insert(parameter.text).second);
    });
  };
  for (const bool common : {false, true}) {
    for (const syntax::Formula& formula : rules_.formulas) {
      if (is_common(formula.name.span) != common) continue;
      declare(formula.name, formula.parameters, [&] { formulas_[formula.name.text] = &formula; });
    }
    for (const syntax::Procedure& procedure : rules_.procedures) {
      if (is_common(procedure.name.span) != common) continue;
      declare(procedure.name, procedure.parameters, [&] { procedures_[procedure.name.text] = &procedure; });
    }
  }
  for (const syntax::Formula& trait : rules_.traits) {
    attempt(diagnostics_, [&] {
      if (!may_declare(trait.name, attributes_.contains(trait.name.text))) return;
      attributes_[trait.name.text] = {
          .kind = Attribute::Kind::trait, .trait = &trait, .declared = trait.name.span};
    });
  }
}

void Checker::declare_moves() {
  const auto is_turn = [](const syntax::Move& move) { return move.kind == Move::Kind::move; };
  const bool has_turns = std::ranges::any_of(rules_.moves, is_turn);
  for (const syntax::Move& written : rules_.moves) {
    if (is_common(written.name.span) && !has_turns) continue;
    const std::string& id = written.name.text;
    attempt(diagnostics_, [&] {
      if (id == "correct") throw Mistake(written.name.span, message("language.reserved_field", id));
      if (!may_declare(written.name, std::ranges::count(program_.moves, id, &Move::id) > 0)) return;
      Move move{.id = id, .kind = written.kind};
      if (move.kind != Move::Kind::event) move.actor = new_variable({}).index;
      for (const syntax::Field& parameter : written.parameters) {
        may_declare(parameter.name, std::ranges::count(move.parameters, parameter.name.text, &Field::id) > 0);
        const Field& field = move.parameters.emplace_back(declare_field(parameter, Home::parameter));
        if (move.actor == no_register &&
            (field.kind == Field::Kind::item || field.among != Field::Among::anyone)) {
          throw Mistake(parameter.name.span, message("language.event_has_no_actor"));
        }
      }
      program_.moves.push_back(std::move(move));
      moves_.push_back(&written);
    });
  }
}

void Checker::declare_correctable() {
  const auto add_variable = [&](const std::string& id, Meaning meaning, int slot) {
    if (meaning != Meaning::number && meaning != Meaning::yes_no) return;
    const auto kind = meaning == Meaning::number ? Field::Kind::number : Field::Kind::yes_no;
    program_.correctable.push_back({.id = id, .kind = kind, .slot = slot});
  };
  for (const Pool& pool : program_.pools) add_variable(pool.id, pool.meaning, pool.slot);
  for (const auto& [id, attribute] : attributes_) {
    const bool is_remembered =
        attribute.is_variable && !attribute.is_pool && attribute.kind == Attribute::Kind::stored;
    if (is_remembered && !is_common(attribute.declared))
      add_variable(id, attribute.type.meaning, attribute.index);
  }
  program_.correctable.push_back(
      {.id = "status", .kind = Field::Kind::word, .words = {0, 1, 2, 3}, .slot = status_column});
  for (const Field& field : program_.sheet) {
    if (field.kind != Field::Kind::list &&
        std::ranges::count(program_.correctable, field.id, &Field::id) == 0) {
      program_.correctable.emplace_back(field).required = true;
    }
  }
}

// All that can refuse a fight comes before the first roll, so that it can be checked without dice.
Node Checker::check_terms() {
  Node steps;
  const auto settle_settings = [&](bool automatic) {
    for (std::size_t index = 0; index < settings_.size(); ++index) {
      const Field& field = program_.settings[index];
      if (field.can_be_auto != automatic) continue;
      Node place = variable(field.slot, type_of(field), field.id);
      place.span = settings_[index]->name.span;
      attempt(diagnostics_, [&] { steps.add(fill_default(*settings_[index], field, place)); });
      globals_[settings_[index]->inner_name.text] = place;
    }
  };
  mode_ = {.stage = Mode::Stage::condition, .quiet = true, .may_refuse = true};
  settle_settings(false);
  steps.add(block(rules_.needs));
  steps.add(each_fighter([&](const Node& fighter) {
    const Temporarily inside(frame_, frame_of(fighter));
    Node defaults = fill_sheet_defaults(fighter);
    return sequence(std::move(defaults), block(rules_.sheet_needs),
                    assign(cell(last_move_column_, {}, fighter), nobody()));
  }));
  steps.add(check_club());
  steps.add(assign(last_side_, calculate(Op::subtract, variable(side_count_register, {}), constant(1))));
  mode_ = {.stage = Mode::Stage::start};
  settle_settings(true);
  return steps;
}

Node Checker::check_club() {
  Node steps;
  for (const syntax::Formula& line : rules_.club) {
    const std::string& id = line.name.text;
    attempt(diagnostics_, [&] {
      if (id == "characters") {
        if (line.value.kind != Expression::Kind::text) typed(line.value, Meaning::text);
        program_.club.characters = line.value.text;
      } else if (id == "rest_days" || id == "rest_each") {
        const Node term = new_variable({id == "rest_days" ? Meaning::number : Meaning::yes_no});
        steps.add(assign(term, value(line.value, term.type)));
        (id == "rest_days" ? program_.club.rest_days : program_.club.rest_each) = term.index;
      } else if (id == "treats") {
        const auto field = std::ranges::find(program_.sheet, line.value.text, &Field::id);
        if (field == program_.sheet.end() || field->required)
          throw Mistake(line.value.span, message("language.treats_what"));
        program_.club.treated.push_back(static_cast<int>(field - program_.sheet.begin()));
      } else {
        const std::vector<std::string> known{"characters", "rest_days", "rest_each", "treats"};
        throw Mistake(line.name.span, message("language.wrong_word", one_of({known.begin(), known.end()})) +
                                          suggestion(id, known));
      }
    });
  }
  return steps;
}

Node Checker::check_fight() {
  mode_ = {};
  study_status_rules();
  all_unsettled_ = true;
  Node steps = sequence(note({.kind = Note::Kind::begin}));
  attempt(diagnostics_, [&] { steps.add(sequence(settle_watched(), end_if_decided())); });

  // With no `fight:` of their own, the rules are a plain exchange of turns.
  const Span top = rules_.title ? rules_.title->span : Span{0, 0, 1};
  const Expression next{.kind = Expression::Kind::name, .span = top, .text = "next_in_turn"};
  const syntax::Block turns{{.kind = Statement::Kind::repeat,
                             .span = top,
                             .body = {{.kind = Statement::Kind::moves, .span = top, .parts = {next}}}}};
  if (!rules_.fight && moves_.empty()) {
    diagnostics_.push_back({.span = top, .text = message("language.no_fight")});
    return steps;
  }
  frame_ = {.is_fight = true};
  steps.add(block(rules_.fight ? *rules_.fight : turns));
  steps.add(sequence(label(finish_), marker(Op::finish)));

  mode_ = {.stage = Mode::Stage::afterwards};
  for (const syntax::Block& afterwards : rules_.afterwards) steps.add(inline_body(afterwards, {}, false, {}));
  steps.add(marker(Op::halt));
  return steps;
}

}  // namespace sekundant
