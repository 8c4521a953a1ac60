#include "engine/language/check/new_records.h"

#include <algorithm>

#include "base/text/unicode.h"
#include "engine/language/check/expressions.h"
#include "engine/language/check/fields.h"
#include "engine/language/keyword_hints.h"
#include "engine/program/effects.h"

namespace sekundant::checker {
namespace {

// Fields by what the rules call them.
using NamedFields = std::map<std::string, const Field*>;

NamedFields fields_of_items(const Context& cx, int list) {
  NamedFields fields;
  for (std::size_t part = 0; const Field& field : cx.program.sheet[list].parts)
    fields[cx.symbols.sheet[list]->parts[part++].inner_name.text] = &field;
  return fields;
}

Node shown_if_named(Node assignment, const NewCell& one) {
  return shown_as(one.shown_name.empty() ? Node::Show::nothing : Node::Show::working, std::move(assignment));
}

class NewRecord {
 public:
  NewRecord(const Context& cx, const Statement& written, Node& steps)
      : cx_(cx), written_(written), steps_(steps) {}

  std::vector<NewCell> check(NamedFields fields, const std::optional<Node>& original,
                             const NamedFields& of_original) {
    if (written_.turns) throw CompileError(written_.turns->span, message("language.turns_misplaced"));
    std::vector<std::string> known;
    add_names(known, fields);
    for (const auto& [name, value] : written_.values) {
      const auto field = fields.extract(id_among(fields, name.text));
      if (!field) {
        throw CompileError(name.span, std::ranges::count(known, name.text) > 0
                                          ? message("language.declared_twice", name.text)
                                          : message("language.not_a_new_field", name.text,
                                                    join(std::vector<Text>(known.begin(), known.end()))) +
                                                name_suggestion(name.text, known));
      }
      give(*field.mapped(), value);
    }
    for (const auto& [id, field] : fields) {
      const auto same = of_original.find(id);
      if (original && same != of_original.end() && can_copy(*same->second, *field)) {
        copy(*field, same->second->slot, *original);
      } else if (field->required) {
        throw CompileError(written_.span, message("language.needs_value", id));
      } else {
        put_constant(*field, field->preset);
      }
    }
    return std::move(cells_);
  }

 private:
  // The field for a name may be spelled in another language than the line that fills it.
  static std::string id_among(const NamedFields& fields, const std::string& written) {
    const auto is_name = [](const std::string& id) { return spells_in_any_language(id, Keyword::name); };
    if (fields.contains(written) || !is_name(written)) return written;
    const auto found = std::ranges::find_if(fields, is_name, &NamedFields::value_type::first);
    return found == fields.end() ? written : found->first;
  }

  static bool can_copy(const Field& from, const Field& to) {
    return from.kind == to.kind &&
           std::ranges::all_of(from.words, [&](int word) { return std::ranges::count(to.words, word) > 0; });
  }

  void put(int column, Node value, const std::string& shown_name = {}) {
    cx_.budget.spend(written_.span);
    cells_.push_back({column, std::move(value), cx_.mode.quiet ? "" : shown_name});
  }

  void copy(const Field& field, int from_column, const Node& row) {
    for (int offset = 0; offset < width_of(cx_.program, field); ++offset)
      put(field.slot + offset, cell(from_column + offset, {Meaning::number}, row));
  }

  void put_constant(const Field& field, const Value& value) {
    if (!value.given) return put(field.slot, constant(unset));
    if (field.kind == Field::Kind::dice) return put(field.slot, cx_.build.dice_constant(value.text));
    if (field.kind != Field::Kind::text && field.kind != Field::Kind::effects)
      return put(field.slot, constant(value.number));
    put(field.slot, cx_.build.text_constant(value.text));
    if (field.kind != Field::Kind::effects) return;
    for (int column = field.slot; const Number number : effect_cells(cx_.program, value.text))
      put(++column, constant(number));
  }

  // A word, such as a card that was drawn, or a fighter gives its name.
  Node as_text(const Expression& written) const {
    if (written.kind == Expression::Kind::text && written.text.find('{') != std::string::npos)
      throw CompileError(written.span, message("language.blank_in_text"));
    Node value = cx_.build.hold(check_value(cx_, written), steps_);
    if (value.type.meaning == Meaning::fighter) return cell(name_column, {Meaning::text}, value);
    if (value.type.meaning != Meaning::word) {
      common_type(cx_, {Meaning::text}, value.type, written.span);
      return value;
    }
    Node text = cx_.build.new_variable({Meaning::text});
    steps_.add(assign(text, cx_.build.text_constant("")));
    for (int one = 0; one < std::ssize(cx_.program.words); ++one) {
      if (!value.type.may_be(one)) continue;
      cx_.budget.spend(written.span);
      const Node spelled = cx_.build.text_constant(replace_all(cx_.program.words[one], "_", " "));
      steps_.add(when(equal(value, word(one)), assign(text, spelled)));
    }
    return text;
  }

  void give(const Field& field, const Expression& value) {
    if (field.kind == Field::Kind::dice) return put(field.slot, check_unrolled_dice(cx_, value, field));
    if (field.kind == Field::Kind::text) return put(field.slot, as_text(value));
    if (field.kind != Field::Kind::effects)
      return put(field.slot, check_value(cx_, value, type_of(field)), field.id);
    if (value.kind != Expression::Kind::member)
      return put_constant(field, {.given = true, .text = written_text(cx_, value, field)});
    const Node place = check_field_cell(cx_, value, type_of(field), steps_);
    copy(field, place.index, place.parts[0]);
  }

  const Context& cx_;
  const Statement& written_;
  Node& steps_;
  std::vector<NewCell> cells_;
};

}  // namespace

std::vector<NewCell> check_new_item(const Context& cx, const Statement& written, int list,
                                    const std::optional<Node>& original, Node& steps) {
  std::vector<NewCell> cells = NewRecord(cx, written, steps)
                                   .check(fields_of_items(cx, list), original,
                                          original ? fields_of_items(cx, original->type.of) : NamedFields());
  // They are worked out first, since they may read a lost item whose row the new one takes.
  for (NewCell& one : cells) {
    if (one.value.kind != Node::Kind::constant) {
      Node held = cx.build.new_variable(one.value.type, one.shown_name);
      steps.add(shown_if_named(assign(held, std::move(one.value)), one));
      one.value = std::move(held);
    }
    one.shown_name.clear();
  }
  return cells;
}

std::vector<NewCell> check_new_fighter(const Context& cx, const Statement& written,
                                       const std::optional<Node>& original, Node& steps) {
  const Field name{.id = spelling_of(Keyword::name), .kind = Field::Kind::text, .slot = name_column};
  NamedFields fields{{name.id, &name}};
  for (std::size_t index = 0; const Field& field : cx.program.sheet) {
    if (field.kind != Field::Kind::list) fields[cx.symbols.sheet[index]->inner_name.text] = &field;
    ++index;
  }
  std::vector<NewCell> cells = NewRecord(cx, written, steps).check(fields, original, fields);
  if (original) cells.push_back({tactic_column, cell(tactic_column, {Meaning::number}, *original)});
  std::ranges::stable_partition(cells, [](const NewCell& one) { return one.column == name_column; });
  cells.front().shown_name.clear();
  return cells;
}

Node fill_new_cells(std::span<const NewCell> cells, const Node& row) {
  Node steps;
  for (const NewCell& one : cells)
    steps.add(shown_if_named(assign(cell(one.column, one.value.type, row, one.shown_name), one.value), one));
  return steps;
}

}  // namespace sekundant::checker
