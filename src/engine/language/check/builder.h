// Hands out a program's registers, columns, labels, words, texts and notes. It knows nothing of the syntax.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "engine/language/check/inlining_budget.h"
#include "engine/language/core.h"
#include "engine/program/text_table.h"

namespace sekundant::checker {

// Nearly every line of the checker builds nodes.
using namespace core;

class Builder {
 public:
  // Gives the program the words, registers and columns that every program has.
  Builder(Program& program, InliningBudget& budget);

  const Program& program() const { return program_; }
  InliningBudget& budget() { return budget_; }

  // Adds the word if it is new.
  int word_index(const std::string& name);
  std::optional<Node> find_word(const std::string& name) const;
  Node text_constant(const std::string& text);

  Node dice_constant(const std::string& text);
  Node new_variable(const Type& type, std::string name = {});
  Register new_register() { return new_variable({}).index; }
  int new_column(std::string name, Column::Rows rows = Column::Rows::fighters, int list = -1);
  Label new_label();
  // Returns the value as a plain node, which can be used many times. For `d6 + 1` it adds `r = d6 + 1` to
  // `steps` and returns `r`. A constant or a variable is returned as it is, with no copy.
  Node hold(Node value, Node& steps);

  // Adds the note to the program. The caller adds its values to the returned node, as parts.
  Node note(Note made, Node fighter = {}, Node::Kind kind = Node::Kind::note);
  Node refuse_key(const std::string& table, const Node& key);
  // Adds the choice to the program, and returns the node that stops the machine at it.
  Node choice(Choice made);

 private:
  Program& program_;
  InliningBudget& budget_;
  std::map<std::string, int> words_;  // Places in Program::words.
  std::map<std::string, Number> texts_;
  TextTable text_table_;
  int labels_ = 0;
};

}  // namespace sekundant::checker
