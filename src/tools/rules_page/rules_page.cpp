#include "tools/rules_page/rules_page.h"

#include <algorithm>

#include "base/text/message.h"
#include "tools/fight_file/fields.h"
#include "tools/rules_page/descriptions.h"
#include "tools/rules_page/formula_words.h"
#include "tools/rules_page/table_blocks.h"
#include "tools/rules_page/worked_example.h"
#include "tools/translation/translate.h"

namespace sekundant {
namespace {

class RulebookWriter {
 public:
  RulebookWriter(const std::shared_ptr<const Program>& program, Language language)
      : shared_(program),
        program_(*program),
        lexicon_(program->lexicon),
        rules_(syntax_of(*program)),
        descriptions_(*program, rules_),
        language_(language) {}

  Page write(RulebookDepth depth) {
    page_.title = lexicon_.sentence(program_.title);
    if (!rules_.about.empty()) page_.add(page::paragraph(descriptions_.filled(rules_.about.front())));
    for (const std::string& notice : program_.notices)
      page_.add(page::paragraph(page::emphasis(lexicon_.sentence(notice))));
    add_section(message("rulebook.course"), course());
    add_section(message("rulebook.example"), worked_example(shared_, language_));
    add_moves();
    add_section(message("rulebook.procedures"), procedures());
    add_section(message("rulebook.effects"), effects());
    add_section(message("rulebook.tables"), tables());
    add_list(message("rulebook.sheet"), fields(program_.sheet, rules_.sheet));
    const bool rounds = std::ranges::count(program_.code, Op::round, &Instruction::op) > 0;
    add_list(message("rulebook.values"), values(), rounds ? message("rulebook.halves") : Text());
    add_list(message("rulebook.settings"), fields(program_.settings, rules_.settings));
    add_list(message("rulebook.tactics"), tactics(), message("rulebook.about_tactics"));
    add_list(message("rulebook.rulings"), rulings(), message("rulebook.about_rulings"));
    if (depth == RulebookDepth::whole) {
      page_.add(
          page::fold_away(message("rulebook.exact_text"),
                          {page::in_role(page::listing(readers_copy(program_, language_)), "wrapped")}));
    }
    return std::move(page_);
  }

 private:
  using Blocks = std::vector<page::Block>;
  using Lines = std::vector<page::Line>;

  Text formula(const syntax::Expression& written) const { return formula_in_words(program_, written); }
  page::Line name_of(const std::string& id) const { return page::strong(capitalised(lexicon_.label(id))); }
  // Its description with a space before it, or nothing.
  Text spaced_description(const syntax::Name& subject) const {
    const Text told = join(descriptions_.of(subject), " ");
    return told.empty() ? told : " " + told;
  }

  void add_section(const Text& heading, Blocks blocks) {
    if (!blocks.empty()) page_.add(page::heading(heading));
    std::ranges::move(blocks, std::back_inserter(page_.blocks));
  }

  void add_list(const Text& heading, const Lines& items, const Text& about = {}) {
    if (items.empty()) return;
    page_.add(page::heading(heading));
    if (!about.empty()) page_.add(page::paragraph(about));
    page_.add(page::list(items));
  }

  void add_paragraphs(const syntax::Name& subject, Blocks& blocks) const {
    for (const Text& paragraph : descriptions_.of(subject)) blocks.push_back(page::paragraph(paragraph));
  }

  // The author's own account of a fight, if he gives one, replaces the generated one entirely.
  Blocks course() const {
    Blocks blocks;
    for (std::size_t index = 1; index < rules_.about.size(); ++index)
      blocks.push_back(page::paragraph(descriptions_.filled(rules_.about[index])));
    if (!blocks.empty()) return blocks;
    if (!rules_.fight) blocks.push_back(page::paragraph(message("rulebook.plain_turns")));
    for (const auto& [status, key] : {std::pair{Status::out, "rulebook.out_when"},
                                      {Status::dead, "rulebook.dead_when"},
                                      {Status::fled, "rulebook.fled_when"}}) {
      if (const Text condition = descriptions_.condition_of(status); !condition.empty())
        blocks.push_back(page::paragraph(message(key, condition)));
    }
    return blocks;
  }

  Text preset_of(const Field& field, const syntax::Field& written) const {
    if (field.required || field.can_be_auto || field.can_be_none) return {};
    const Text preset = field.defaults_to_actor ? message("campaign.oneself")
                        : written.preset && !field.preset.given
                            ? formula(*written.preset)
                            : value_in_words({program_}, field, field.preset);
    return preset.empty() ? preset : message("rulebook.default", preset);
  }

  page::Line line_of(const Field& field, const syntax::Field& written, const Text& owner = {}) const {
    const Text allowed = field.parts.empty()
                             ? allowed_in_words(program_, field)
                             : message(holds_one_item(field) ? "rulebook.one_item" : "rulebook.list");
    const page::Line name =
        owner.empty() ? name_of(field.id)
                      : page::Line(capitalised(owner) + ", ") + page::strong(lexicon_.label(field.id));
    return name + (" — " + allowed + preset_of(field, written) + "." + spaced_description(written.name));
  }

  Lines fields(const std::vector<Field>& declared, const std::vector<syntax::Field>& written) const {
    Lines lines;
    for (std::size_t index = 0; index < declared.size(); ++index) {
      const Field& field = declared[index];
      lines.push_back(line_of(field, written[index]));
      for (std::size_t part = 0; part < field.parts.size(); ++part)
        lines.push_back(line_of(field.parts[part], written[index].parts[part], lexicon_.label(field.id)));
    }
    return lines;
  }

  // What the move always takes from its maker. Only a plain number reads well beside a description.
  Text cost_of(const syntax::Move& move) const {
    std::vector<Text> costs;
    for (const syntax::Statement& line : move.body) {
      if (line.kind != syntax::Statement::Kind::assign || line.op != Operator::minus) continue;
      const syntax::Expression& place = line.parts[0];
      if (place.kind == syntax::Expression::Kind::member && place.parts[0].is(Keyword::actor) &&
          (line.parts[1].kind == syntax::Expression::Kind::number || descriptions_.of(move.name).empty()))
        costs.push_back(lexicon_.label(place.text) + " — " + formula(line.parts[1]));
    }
    return costs.empty() ? Text() : message("rulebook.cost", join(costs, "; "));
  }

  void add_move(const Move& move, const syntax::Move& written, Blocks& blocks) const {
    blocks.push_back(page::heading(capitalised(lexicon_.label(move.id)), 2));
    add_paragraphs(written.name, blocks);
    Lines lines;
    if (const Text cost = cost_of(written); !cost.empty()) lines.emplace_back(cost);
    for (std::size_t index = 0; index < move.parameters.size(); ++index)
      lines.push_back(line_of(move.parameters[index], written.parameters[index]));
    if (!lines.empty()) blocks.push_back(page::list(lines));
  }

  void add_moves() {
    for (const auto& [kind, heading] : {std::pair{Move::Kind::move, message("rulebook.own_moves")},
                                        std::pair{Move::Kind::answer, message("rulebook.own_answers")},
                                        std::pair{Move::Kind::check, message("rulebook.checks")},
                                        std::pair{Move::Kind::upgrade, message("rulebook.upgrades")},
                                        std::pair{Move::Kind::event, message("rulebook.events")}}) {
      Blocks blocks;
      std::vector<Text> courtesies;
      for (const Move& move : program_.moves) {
        const bool is_courtesy = kind == Move::Kind::move && move.kind == Move::Kind::courtesy;
        if (move.kind != kind && !is_courtesy) continue;
        const auto written =
            std::ranges::find(rules_.moves, move.id, [](const syntax::Move& one) { return one.name.text; });
        if (written != rules_.moves.end()) add_move(move, *written, blocks);
        if (is_courtesy) courtesies.push_back(message("language.quoted", lexicon_.label(move.id)));
      }
      if (!courtesies.empty())
        blocks.push_back(page::paragraph(message("rulebook.courtesies", one_of(courtesies))));
      add_section(heading, std::move(blocks));
    }
  }

  Blocks procedures() const {
    Blocks blocks;
    for (const syntax::Procedure& procedure : rules_.procedures) {
      if (descriptions_.of(procedure.name).empty()) continue;
      blocks.push_back(page::heading(capitalised(lexicon_.label(procedure.name.text)), 2));
      add_paragraphs(procedure.name, blocks);
    }
    return blocks;
  }

  Blocks effects() const {
    if (rules_.effects.empty()) return {};
    Lines lines;
    for (const syntax::Effect& effect : rules_.effects) {
      const Text lasts = effect.turns ? message("rulebook.lasts", *effect.turns) : Text();
      lines.push_back(name_of(effect.name.text) + (lasts + "." + spaced_description(effect.name)));
    }
    return {page::paragraph(message("rulebook.about_effects")), page::list(lines)};
  }

  Blocks tables() const {
    Blocks blocks;
    for (const syntax::Table& table : rules_.tables) {
      blocks.push_back(page::heading(capitalised(lexicon_.label(table.name.text)), 2));
      add_paragraphs(table.name, blocks);
      blocks.push_back(table_block(program_, table, language_));
    }
    return blocks;
  }

  // What the protocol reports, and whatever else the author has described. A description replaces the
  // formula, and can show it by a blank.
  Lines values() const {
    Lines lines;
    for (const syntax::Variable& variable : rules_.variables) {
      if (const Text told = spaced_description(variable.name); !told.empty()) {
        lines.push_back(name_of(variable.name.text) + ("." + told));
      } else if (variable.reported) {
        lines.push_back(name_of(variable.name.text) + message("rulebook.starts_as", formula(variable.value)));
      }
    }
    const bool has_prose =
        std::ranges::count(rules_.descriptions, 0, [](const auto& one) { return one.subject.file; }) > 0;
    for (const auto* formulas : {&rules_.traits, &rules_.formulas}) {
      for (const syntax::Formula& one : *formulas) {
        if (const Text told = spaced_description(one.name); !told.empty()) {
          lines.push_back(name_of(one.name.text) + ("." + told));
        } else if (!has_prose) {
          lines.push_back(name_of(one.name.text) + (" = " + formula(one.value)));
        }
      }
    }
    return lines;
  }

  Lines tactics() const {
    Lines lines;
    for (const syntax::Tactic& tactic : rules_.tactics) {
      const Text told = join(descriptions_.of(tactic.name), " ");
      if (!told.empty())
        lines.push_back(tactic.name.is_implied ? told : name_of(tactic.name.text) + (". " + told));
    }
    return lines;
  }

  Lines rulings() const {
    Lines lines;
    for (const syntax::Ruling& ruling : rules_.rulings) {
      const Text question = lexicon_.sentence(ruling.question.text);
      lines.push_back(page::strong(ruling.question.text.ends_with('?') ? question : question + ".") +
                      (" " + lexicon_.sentence(ruling.answer.text)));
    }
    return lines;
  }

  const std::shared_ptr<const Program>& shared_;
  const Program& program_;
  const Lexicon& lexicon_;
  syntax::Rules rules_;
  Descriptions descriptions_;
  Language language_;
  Page page_;
};

}  // namespace

Page rulebook_page(const std::shared_ptr<const Program>& program, Language language, RulebookDepth depth) {
  return RulebookWriter(program, language).write(depth);
}

}  // namespace sekundant
