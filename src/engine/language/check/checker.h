// Looks up every name, checks every type, and boils the syntax tree down to the core tree.
// Procedures, formulas and moves are checked anew at each use, with the types that they are given there.
// Each group of functions below is defined in the file that its comment names.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "engine/language/core.h"
#include "engine/language/mistake.h"
#include "engine/language/syntax.h"

namespace sekundant {

class Checker {
 public:
  // Files from `first_common_file` on are the common part, whose names give way to the rule file's own.
  Checker(const syntax::Rules& rules, int first_common_file, Program& program,
          std::vector<Diagnostic>& diagnostics)
      : rules_(rules), first_common_file_(first_common_file), program_(program), diagnostics_(diagnostics) {}

  // Fills the program's declarations, and returns the whole fight as one tree.
  core::Node check();

 private:
  using Node = core::Node;
  using Type = core::Type;
  using Expression = syntax::Expression;
  using Statement = syntax::Statement;
  using Visitor = std::function<Node(const Node& element)>;

  // Something that a fighter has.
  struct Attribute {
    enum class Kind : std::uint8_t { stored, fixed, list, by_fighter, by_word, trait, won, broken };
    Kind kind = Kind::stored;
    Type type;
    int index = 0;  // A column; for a list, its place in Program::sheet.
    std::map<int, int> column_of_word;
    const syntax::Formula* trait = nullptr;
    bool is_pool = false;
    bool on_sheet = false;
    bool is_variable = false;  // A pool, or something remembered.
    Span declared;

    bool shows_changes() const { return is_pool || (is_variable && type.meaning == Meaning::number); }
  };

  // The names of one procedure, formula, move or block.
  struct Frame {
    std::map<std::string, Node> locals;
    std::set<std::string> assigned;  // The locals that have a value on every path to here.
    std::set<std::string> broken;    // Those whose own line had a mistake.
    std::optional<Node> subject;     // Whose enemies `enemies` are.
    bool subject_is_me = false;      // Whether a bare attribute is the subject's.
    std::vector<Node> elements;      // What `it` is, innermost last.
    std::optional<core::Label> exit;
    std::optional<Node> result;
    std::string result_name;
    std::optional<core::Label> loop_exit;
    bool is_fight = false;
    bool skips_needs = false;  // In a move's body, whose needs were met before it was accepted.
  };

  // A choice being built, as its tactics see it.
  struct Site {
    Node chooser;
    std::vector<Option> options;
    core::Label at_random = 0;
  };

  // What the code being checked may do, through any calls.
  struct Mode {
    enum class Stage : std::uint8_t { condition, start, tactic, fight, afterwards };
    Stage stage = Stage::fight;
    bool quiet = false;
    bool may_refuse = false;
    std::optional<core::Label> if_refused;  // Go there instead of refusing.
    const Site* site = nullptr;
    std::optional<Node> mover;             // Whose move or turn this is part of.
    std::optional<core::Label> turn_lost;  // Before his move: where to go if he `passes`.
  };

  // declarations.cpp
  void declare_words();
  void declare_builtins();
  void declare_named();
  void declare_moves();
  void declare_correctable();
  Node check_terms();
  Node check_club();
  Node check_fight();
  bool is_common(Span span) const { return span.file >= first_common_file_; }
  // False if the common part's name gives way to one that the rule file has declared.
  bool may_declare(const syntax::Name& name, bool taken) const;

  // variables.cpp
  Node check_variables();
  Node first_value(const syntax::Variable& written, Type& type);
  Node start_variable(const syntax::Variable& written);
  Node start_indexed(const syntax::Variable& written, Attribute& attribute);
  Node start_place(const syntax::Variable& written, const Node& place, Node first);

  // fields.cpp
  enum class Home : std::uint8_t { setting, sheet, item, parameter, variable };
  Field check_domain(const syntax::Domain& domain, Home home);
  Field declare_field(const syntax::Field& written, Home home, int list = -1);
  Field declare_list(const syntax::Field& written);
  void declare_fields();
  std::optional<Value> constant_preset(const Expression& preset, const Field& field);
  Node preset_of(const Field& field);
  Node fill_default(const syntax::Field& written, const Field& field, const Node& place);
  Node fill_sheet_defaults(const Node& fighter);
  static Type type_of(const Field& field);

  // names.cpp
  int word_index(const std::string& name);
  std::optional<Node> find_word(const std::string& name) const;
  Node text_constant(const std::string& text);
  Node new_variable(const Type& type, std::string name = {});
  int new_column(std::string name, Column::Rows rows = Column::Rows::fighters, int list = -1);
  core::Label new_label();
  // Adds to `steps` what is needed to use the value many times.
  Node hold(Node value, Node& steps);
  Node note(Note made, Node fighter = {}, Node::Kind kind = Node::Kind::note);
  Node name(const Expression& written);
  std::optional<Node> find_name(const Expression& written);
  std::vector<std::string> visible_names() const;
  std::vector<std::string> members_of(const Type& type) const;
  std::optional<Node> find_member(const Node& owner, const Expression& written);
  Node member(const Expression& written);
  Node attribute_value(const Attribute& attribute, const Node& owner, const Expression& written);
  const Attribute* find_attribute(const std::string& name);
  // The attribute that "fighter.name", or a bare name, speaks of, and whose it is.
  std::optional<std::pair<const Attribute*, Node>> owned_attribute(const Expression& written, Node& steps);
  Node indexed(const Expression& written, const Visitor& use);

  // expressions.cpp
  Node value(const Expression& written);
  Node value(const Expression& written, const Type& wanted);
  Node typed(const Expression& written, Meaning wanted) { return value(written, {wanted}); }
  Node any_value(const Expression& written);
  Type common_type(const Type& first, const Type& second, Span span) const;
  Node binary(const Expression& written);
  Node comparison(const Expression& written);
  Node conditional(const Expression& written);
  Node dice(const Expression& written);
  Node sentence(const Expression& written, Node::Kind kind);
  void expect_may_roll(Span span) const;
  void spend_term(Span span);

  // calls.cpp
  std::optional<Node> find_call(const Expression& written, bool wants_value);
  Node call(const Expression& written, bool wants_value);
  Node builtin_call(const Expression& written);
  Node inline_formula(const syntax::Formula& formula, std::vector<Node> arguments, const Node* owner,
                      Span span);
  Node inline_procedure(const syntax::Procedure& procedure, std::vector<Node> arguments, bool wants_value,
                        Span span);
  Node inline_body(const syntax::Block& body, Frame frame, bool wants_value, Span span);
  std::set<const void*> entering(const void* declaration, const syntax::Name& name, Span span) const;
  static Frame frame_of(const Node& fighter);

  // groups.cpp
  Node count_from(Node first, Node end, const Type& type, const Visitor& visit);
  Node each_fighter(const Visitor& visit);
  Node each_item(const Node& owner, int list, const Visitor& visit);
  Node each_word(const std::vector<int>& words, const Visitor& visit);
  Node each_in(const Expression& group, const Visitor& visit);
  Node each_related(const Node& fighter, bool allies, const Visitor& visit);
  Node about(const Node& element, const Expression& written, std::optional<Meaning> wanted);
  Node aggregate(const Expression& written);
  Node pick(const Expression& written);

  // order.cpp
  struct Marks {
    int column = -1;
    std::map<int, Register> registers;

    Node at(const Node& member, const Visitor& use) const;
  };
  Marks new_marks(const Type& type, Span span);
  Node clear(const Marks& marks);
  Node keep_if_best(const Node& element, const Expression& measure, const std::string& which,
                    const Node& best, const Node& best_key, const Node& found);
  Node each_sorted(const Statement& written, const Visitor& visit);
  Node extreme(const Expression& written);

  // tables.cpp
  void declare_tables();
  void review_table(const syntax::Table& table);
  const syntax::Table* find_table(const std::string& name);
  std::vector<int> keys_of(const syntax::Table& table);
  Node refuse_key(const std::string& table, const Node& key);
  Node table_row(const syntax::Table& table, Node key);
  Node roll_table(const Expression& written);
  std::optional<Node> table_cell(const Node& key, const std::string& column, Span span);
  Node subscript(const Expression& written);

  // statements.cpp
  Node block(std::span<const Statement> statements);
  Node statement(const Statement& written);
  Node needs(const Statement& written);
  Node give(const Statement& written);
  Node branch(const Statement& written);
  Node for_each(const Statement& written);
  Node repeat(const Statement& written);
  Node::Show shown(Node::Show show) const { return mode_.quiet ? Node::Show::nothing : show; }
  void expect_may_change(Span span) const;
  void expect_in_fight(Span span) const;

  // assignments.cpp
  Node assignment(const Statement& written);
  Node assign_local(const Statement& written);
  Node assign_indexed(const Statement& written);
  Node assign_to(const Node& place, const Statement& written, Node::Show show);
  Node new_value(const Node& place, const Statement& written);
  Node keep(const Statement& written);

  // outcome.cpp
  void study_status_rules();
  void watch(const Node& place);
  Node verdict(const Node& fighter);
  Node settle(const Node& fighter, Node if_felled = {});
  Node settle_all();
  Node settle_watched();
  Node settle_corrected(const Node& fighter);
  Node set_status(const Node& fighter, Node status);
  Node decide();
  Node end_if_decided() const;

  // choices.cpp
  Node next_in_turn();
  Node record_turn(const Node& fighter) const;
  Node pass(const Node& fighter);
  std::vector<int> offered_moves(const std::vector<syntax::Name>& names, Move::Kind kind, Span span);
  Node offer(Choice::Kind kind, Node chooser, const std::vector<int>& moves,
             const std::function<Node(int move)>& accepted);
  Node turn(const Statement& written);
  Node answer(const Expression& written);
  Node secret_turn(const Statement& written);
  Frame move_frame(int move) const;
  Node legality(int move, std::optional<core::Label> if_refused);
  Node perform_move(int move, bool begins_turn = false);
  Node before_acting(const std::vector<syntax::Block>& blocks, const Node& actor, core::Label turn_lost);
  Node corrected(const Node& fighter);
  Node hooks(const std::vector<syntax::Block>& blocks, const Node& fighter,
             const std::string& role = "actor");

  // tactics.cpp
  void declare_tactics();
  Node tactics(const Site& site, bool answers);
  Node choose(const Statement& written);
  Node try_option(const Option& option, const std::vector<Expression>& arguments, Span span);
  Node each_legal(const Option& option, std::size_t parameter, const Node& found);
  Node choose_at_random(const Site& site, Node if_none);

  // review.cpp
  void declare_translations();
  void warn(Span span, Text text);
  void warn_of_unused();

  const syntax::Rules& rules_;
  int first_common_file_;
  Program& program_;
  std::vector<Diagnostic>& diagnostics_;

  std::map<std::string, int> words_;  // Places in Program::words,
  std::map<std::string, int> texts_;  // and in Program::texts.
  std::map<std::string, Node> globals_;
  std::set<std::string> broken_globals_;
  std::set<Register> shared_pools_;
  std::map<std::string, Attribute> attributes_;
  std::map<std::string, Attribute> sheet_attributes_;  // Before any changing value took a field's name.
  std::map<std::string, const syntax::Formula*> formulas_;
  std::map<std::string, const syntax::Procedure*> procedures_;
  std::map<std::string, const syntax::Table*> tables_;
  std::vector<const syntax::Move*> moves_;  // By Program::moves.
  std::vector<const syntax::Field*> settings_;
  std::vector<const syntax::Field*> sheet_;
  std::set<Span> used_;  // The declarations that something has named.

  Frame frame_;
  Mode mode_;
  std::set<const void*> being_inlined_;
  int labels_ = 0;
  int depth_ = 0;
  int terms_ = 0;

  core::Label finish_ = 0;
  Node decided_;
  Node last_side_;
  int last_move_column_ = 0;
  int felled_column_ = 0;  // The status that a rule, and not a move, gave the fighter.
  std::set<int> watched_columns_;
  std::set<Register> watched_registers_;
  bool status_depends_on_others_ = false;
  std::vector<Node> unsettled_;
  bool all_unsettled_ = false;
  bool status_may_have_changed_ = false;
};

}  // namespace sekundant
