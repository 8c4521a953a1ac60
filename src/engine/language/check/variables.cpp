// What each fighter, and the fight, starts with and remembers.
#include "base/text/message.h"
#include "engine/language/check/checker.h"

namespace sekundant {

using namespace core;

// They are set in the order written, and a run of fighters' lines is done for one fighter after another.
Node Checker::check_variables() {
  Node steps;
  for (auto next = rules_.variables.begin(); next != rules_.variables.end();) {
    const auto start_next = [&](Node& into) {
      const syntax::Variable& written = *next++;
      if (attempt(diagnostics_, [&] { into.add(start_variable(written)); })) return;
      if (written.of_fighter) {
        attributes_.emplace(written.name.text, Attribute{.kind = Attribute::Kind::broken});
      } else {
        broken_globals_.insert(written.name.text);
      }
    };
    if (!next->of_fighter) {
      start_next(steps);
      continue;
    }
    steps.add(each_fighter([&](const Node& fighter) {
      const Temporarily inside(frame_, frame_of(fighter));
      Node run;
      while (next != rules_.variables.end() && next->of_fighter) start_next(run);
      return run;
    }));
  }
  return steps;
}

// Its first value, and in `type` what it may hold from then on.
Node Checker::first_value(const syntax::Variable& written, Type& type) {
  if (written.domain) {
    type = type_of(check_domain(*written.domain, Home::variable));
    return value(written.value, type);
  }
  Node first = value(written.value);
  type = {first.type.meaning == Meaning::nothing ? Meaning::fighter : first.type.meaning, first.type.of};
  return first;
}

Node Checker::start_variable(const syntax::Variable& written) {
  const std::string& id = written.name.text;
  const auto known = attributes_.find(id);
  // A fighter's changing value may take the name of the sheet's field that it starts from.
  const bool taken =
      written.of_fighter ? known != attributes_.end() && !known->second.on_sheet : globals_.contains(id);
  if (!may_declare(written.name, taken)) return {};

  Attribute attribute{.is_pool = written.reported, .is_variable = true, .declared = written.name.span};
  if (written.reported) used_.insert(written.name.span);
  Node steps;
  if (written.index) {
    steps = start_indexed(written, attribute);
  } else {
    Node first = first_value(written, attribute.type);
    attribute.index = written.of_fighter ? new_column(id) : new_variable({}).index;
    Node place = written.of_fighter ? cell(attribute.index, attribute.type, *frame_.subject, id)
                                    : variable(attribute.index, attribute.type, id);
    place.span = written.name.span;
    steps = start_place(written, place, std::move(first));
    if (!written.of_fighter) globals_[id] = place;
  }
  if (written.of_fighter) attributes_[id] = std::move(attribute);
  return steps;
}

Node Checker::start_indexed(const syntax::Variable& written, Attribute& attribute) {
  const Field index = check_domain(written.index->domain, Home::variable);
  const Node owner = *frame_.subject;
  const auto first_for = [&](const Node& key) {
    const Temporarily locals(frame_.locals, {{written.index->name.text, key}});
    const Temporarily assigned(frame_.assigned, {written.index->name.text});
    return first_value(written, attribute.type);
  };
  if (index.kind == Field::Kind::fighter && !written.reported) {
    attribute.kind = Attribute::Kind::by_fighter;
    attribute.index = new_column(written.name.text, Column::Rows::pairs);
    return each_fighter([&](const Node& other) {
      const Node row = calculate(Op::multiply, owner, variable(fighter_count_register, {Meaning::number}));
      return assign(cell(attribute.index, {}, calculate(Op::add, row, other)), first_for(other));
    });
  }
  if (index.kind != Field::Kind::word) throw Mistake(written.index->name.span, message("language.bad_index"));
  attribute.kind = Attribute::Kind::by_word;
  Node steps;
  for (const int key : index.words) {
    Node first = first_for(word(key));
    const std::string id = written.name.text + "." + program_.words[key];
    const int column = attribute.column_of_word[key] = new_column(id);
    steps.add(start_place(written, cell(column, attribute.type, owner, id), std::move(first)));
  }
  return steps;
}

Node Checker::start_place(const syntax::Variable& written, const Node& place, Node first) {
  Node steps = sequence(assign(place, std::move(first)));
  steps.parts.back().show = written.reported ? Node::Show::start : Node::Show::working;
  if (!written.reported) return steps;
  if (place.type.meaning == Meaning::item || place.type.meaning == Meaning::row) {
    throw Mistake(written.name.span, message("language.cannot_report"));
  }

  Pool pool{.id = place.name, .meaning = place.type.meaning, .slot = place.index};
  if (written.full) {
    // A maximum that is itself remembered is followed as it changes.
    Node full = typed(*written.full, Meaning::number);
    const bool is_own =
        full.kind == place.kind && (!written.of_fighter || full.parts[0].index == place.parts[0].index);
    pool.full = is_own ? full.index : written.of_fighter ? new_column(pool.id) : new_variable({}).index;
    Node kept = place;
    kept.index = pool.full;
    if (!is_own) steps.add(assign(std::move(kept), std::move(full)));
  }
  (written.of_fighter ? program_.pools : program_.shared_pools).push_back(pool);
  if (!written.of_fighter) shared_pools_.insert(place.index);
  return steps;
}

}  // namespace sekundant
