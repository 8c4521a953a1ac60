#include "engine/language/check/builder.h"
#include <algorithm>

namespace sekundant::checker {

Builder::Builder(Program& program, InliningBudget& budget)
    : program_(program), budget_(budget), text_table_(program.has(changes::texts_keep_their_spelling)) {
  // In the order of Status, and of BuiltinColumn.
  for (const Keyword status : {Keyword::standing, Keyword::out, Keyword::dead, Keyword::fled})
    word_index(spelling_of(status));
  for (const char* column : {"status", "side", "tactic", "next ally", "last mover", "name", "side"})
    new_column(column);
  text_constant("");
  program_.styles.emplace_back();
  program_.registers.resize(builtin_registers);
  program_.registers[winner_register] = none;
}

int Builder::word_index(const std::string& name) {
  const auto [place, is_new] = words_.emplace(name, program_.words.size());
  if (is_new) program_.words.push_back(name);
  return place->second;
}

std::optional<Node> Builder::find_word(const std::string& name) const {
  const auto found = words_.find(name);
  return found == words_.end() ? std::nullopt : std::optional(word(found->second));
}

Node Builder::text_constant(const std::string& text) {
  const auto [entry, is_new] = texts_.try_emplace(text);
  if (is_new) {
    program_.texts.push_back(text);
    entry->second = text_table_.add_constant(text);
  }
  return constant(entry->second, Meaning::text);
}

Node Builder::dice_constant(const std::string& text) {
  const auto index = std::ranges::find(program_.dice, text) - program_.dice.begin();
  if (index == std::ssize(program_.dice)) program_.dice.push_back(text);
  return constant(index, Meaning::dice);
}

Node Builder::new_variable(const Type& type, std::string name) {
  program_.registers.emplace_back();
  return variable(static_cast<Register>(program_.registers.size()) - 1, type, std::move(name));
}

int Builder::new_column(std::string name, Column::Rows rows, int list) {
  program_.columns.push_back({std::move(name), rows, list});
  return static_cast<int>(program_.columns.size()) - 1;
}

// Labels count against the budget, since a short line can expand into a whole search among the fighters.
Label Builder::new_label() {
  budget_.spend_unchecked();
  return labels_++;
}

Node Builder::hold(Node value, Node& steps) {
  if (value.is_plain()) return value;
  Node held = new_variable(value.type);
  steps.add(assign(held, std::move(value)));
  return held;
}

Node Builder::note(Note made, Node fighter, Node::Kind kind) {
  program_.notes.push_back(std::move(made));
  Node told = node(kind, {}, std::move(fighter));
  told.index = static_cast<int>(program_.notes.size()) - 1;
  return told;
}

Node Builder::choice(Choice made) {
  program_.choices.push_back(std::move(made));
  return {.kind = Node::Kind::choice, .index = static_cast<int>(program_.choices.size()) - 1};
}

Node Builder::refuse_key(const std::string& table, const Node& key) {
  Node refusal = note({.kind = Note::Kind::no_row, .text = table}, {}, Node::Kind::refuse);
  refusal.add(key);
  return refusal;
}

}  // namespace sekundant::checker
