// The lines at the left margin of a rule file.
#include "base/text/message.h"
#include "engine/language/keyword_hints.h"
#include "engine/language/parse/parser.h"

namespace sekundant {
namespace {

class DeclarationParser {
 public:
  DeclarationParser(const LineReader& reader, syntax::Rules& rules, Cursor& cursor, const Line& line)
      : reader_(reader), rules_(rules), cursor_(cursor), line_(line), start_(cursor.peek().span) {}

  void parse() {
    if (parse_texts() || parse_data() || parse_state() || parse_code()) return;
    if (cursor_.sees(Keyword::language)) throw CompileError(start_, message("language.language_comes_first"));
    using enum Keyword;
    const std::vector<std::string> known = spellings_of({rules,
                                                         about,
                                                         notice,
                                                         ruling,
                                                         example,
                                                         words,
                                                         use,
                                                         fighters,
                                                         setting,
                                                         sheet,
                                                         table,
                                                         formula,
                                                         fight,
                                                         move,
                                                         answer,
                                                         event,
                                                         check,
                                                         upgrade,
                                                         effect,
                                                         deck,
                                                         tactic,
                                                         club,
                                                         to,
                                                         out_when,
                                                         dead_when,
                                                         fled_when,
                                                         each_fighter_has,
                                                         each_fighter_starts_with,
                                                         each_fighter_remembers,
                                                         the_fight_starts_with,
                                                         the_fight_remembers,
                                                         before_each_turn,
                                                         before_each_move,
                                                         after_each_move,
                                                         after_the_fight});
    const std::string& word = cursor_.peek().text;
    std::string phrase = word;
    for (std::size_t ahead = 1; cursor_.peek(ahead).kind == Token::Kind::name; ++ahead)
      phrase += " " + cursor_.peek(ahead).text;
    const Text hint = phrase == word ? Text() : name_suggestion(phrase, known);
    throw CompileError(start_, message("language.unknown_declaration", word) +
                                   (hint.empty() ? keyword_hint(word, WordPlace::margin, known) : hint));
  }

 private:
  template <typename Read>
  void each_child(Read read) {
    LineReader::expect_children(cursor_, line_);
    reader_.each(line_.children, read);
  }

  syntax::Block body() { return reader_.body(cursor_, line_); }

  void expect_first(Keyword keyword, bool seen) const {
    if (seen) throw CompileError(start_, message("language.declared_twice", phrase_of(keyword)));
  }

  template <typename Read>
  auto bracketed(Read read) {
    std::vector<decltype(read())> items;
    if (!cursor_.take("(")) return items;
    for (bool more = !cursor_.sees(")"); more; more = cursor_.take(",")) items.push_back(read());
    cursor_.expect(")");
    return items;
  }

  std::vector<syntax::Name> parameter_names() {
    return bracketed([&] { return cursor_.name(); });
  }

  syntax::Formula definition(Cursor& cursor, syntax::Formula formula) const {
    cursor.expect("=");
    formula.value = parse_expression(cursor);
    reader_.describe(cursor, formula.name);
    return formula;
  }

  static Language take_language(Cursor& cursor) {
    if (cursor.take(Keyword::english)) return Language::en;
    if (cursor.take(Keyword::russian)) return Language::ru;
    if (cursor.take(Keyword::ukrainian)) return Language::uk;
    const auto language = cursor.sees_name() ? language_from(cursor.peek().text) : std::nullopt;
    if (!language) cursor.fail_expecting_one_of({Keyword::english, Keyword::russian, Keyword::ukrainian});
    cursor.next();
    return *language;
  }

  static syntax::Translation translation(Cursor& cursor) {
    syntax::Translation made{.is_sentence = cursor.peek().kind == Token::Kind::text};
    const Token& key = cursor.peek();
    made.key = made.is_sentence ? syntax::Name{cursor.text().text, key.span} : cursor.name();
    std::array<std::vector<Span>, languages.size()> places;
    do {
      const auto language = static_cast<std::size_t>(take_language(cursor));
      Wording& wording = made.wordings[language];
      do {
        const Token& form = cursor.text();
        wording.forms.push_back(form.text);
        places[language].push_back(form.inside_quotes());
      } while (cursor.take("/"));
      while (cursor.take(Keyword::or_word)) wording.aliases.push_back(cursor.text().text);
    } while (!cursor.at_end());
    made.texts = {key.inside_quotes()};
    for (const std::vector<Span>& forms : places)
      made.texts.insert(made.texts.end(), forms.begin(), forms.end());
    return made;
  }

  bool parse_texts() {
    if (cursor_.take(Keyword::rules)) {
      expect_first(Keyword::rules, rules_.title.has_value());
      rules_.title = parse_prose(cursor_);
    } else if (cursor_.take(Keyword::about)) {
      rules_.about.push_back(parse_prose(cursor_));
    } else if (cursor_.take(Keyword::notice)) {
      rules_.notices.push_back(parse_prose(cursor_));
    } else if (cursor_.take(Keyword::ruling)) {
      syntax::Expression question = parse_prose(cursor_);
      cursor_.expect(":");
      rules_.rulings.push_back({std::move(question), parse_prose(cursor_)});
    } else if (cursor_.take(Keyword::example)) {
      const Token& title = cursor_.text();
      reader_.text.note({Term::Kind::prose, title.inside_quotes()});
      const Span colon = cursor_.peek().span;
      LineReader::expect_children(cursor_, line_);
      rules_.examples.push_back({title.text, title.span, line_.verbatim});
      rules_.example_bodies.push_back({colon.file, colon.end, line_.span.end});
    } else if (cursor_.take(Keyword::words)) {
      rules_.word_blocks.push_back(line_.span);
      each_child([&](Cursor& cursor, const Line&) { rules_.translations.push_back(translation(cursor)); });
    } else {
      return false;
    }
    return true;
  }

  bool parse_data() {
    if (cursor_.take(Keyword::fighters)) {
      expect_first(Keyword::fighters, rules_.fighters.has_value());
      cursor_.expect(":");
      rules_.fighters = LineReader::domain(cursor_);
    } else if (cursor_.take(Keyword::no_winner)) {
      rules_.has_winner = false;
    } else if (cursor_.take(Keyword::setting)) {
      rules_.settings.push_back(reader_.field(cursor_, line_));
    } else if (cursor_.sees(Keyword::needs)) {
      rules_.needs.push_back(reader_.statement(cursor_, line_));
    } else if (cursor_.take(Keyword::table)) {
      rules_.tables.push_back(reader_.table(cursor_, line_));
    } else if (cursor_.take(Keyword::deck)) {
      rules_.tables.push_back(reader_.table(cursor_, line_));
      rules_.tables.back().is_deck = true;
    } else if (cursor_.take(Keyword::club)) {
      each_child(
          [&](Cursor& cursor, const Line&) { rules_.club.push_back(definition(cursor, {cursor.name()})); });
    } else if (cursor_.take(Keyword::sheet)) {
      each_child([&](Cursor& cursor, const Line& line) {
        if (cursor.sees(Keyword::needs) && !cursor.sees(":", cursor.length_of(Keyword::needs))) {
          rules_.sheet_needs.push_back(reader_.statement(cursor, line));
        } else {
          rules_.sheet.push_back(reader_.field(cursor, line));
        }
      });
    } else {
      return false;
    }
    return true;
  }

  void parse_variable(Cursor& cursor, const Line& line, bool of_fighter, bool reported) {
    syntax::Variable variable{.name = cursor.name(), .of_fighter = of_fighter, .reported = reported};
    if (cursor.take("[")) {
      variable.index = reader_.field(cursor, line);
      cursor.expect("]");
    }
    if (cursor.take(":")) variable.domain = LineReader::domain(cursor);
    cursor.expect("=");
    variable.value = parse_expression(cursor);
    if (reported && cursor.take(Keyword::out_of)) variable.full = parse_expression(cursor);
    variable.may_have_bar = !(reported && cursor.take(Keyword::without_a_bar));
    reader_.describe(cursor, variable.name);
    rules_.variables.push_back(std::move(variable));
  }

  bool parse_state() {
    for (const auto& [keyword, status] :
         {std::pair{Keyword::out_when, Status::out}, std::pair{Keyword::dead_when, Status::dead},
          std::pair{Keyword::fled_when, Status::fled}}) {
      if (!cursor_.take(keyword)) continue;
      rules_.status_rules.push_back({status, parse_expression(cursor_)});
      return true;
    }
    if (cursor_.take(Keyword::each_fighter_has)) {
      each_child(
          [&](Cursor& cursor, const Line&) { rules_.traits.push_back(definition(cursor, {cursor.name()})); });
      return true;
    }
    if (cursor_.take(Keyword::each_item_of)) {
      const syntax::Name list = cursor_.name();
      cursor_.expect(Keyword::remembers);
      each_child([&](Cursor& cursor, const Line& line) {
        parse_variable(cursor, line, true, false);
        rules_.variables.back().list = list;
      });
      return true;
    }
    const bool is_own_pool = cursor_.take(Keyword::each_fighter_starts_with);
    const bool reported = is_own_pool || cursor_.take(Keyword::the_fight_starts_with);
    const bool of_fighter = reported ? is_own_pool : cursor_.take(Keyword::each_fighter_remembers);
    if (!reported && !of_fighter && !cursor_.take(Keyword::the_fight_remembers)) return false;
    each_child([&](Cursor& cursor, const Line& line) { parse_variable(cursor, line, of_fighter, reported); });
    return true;
  }

  bool parse_move() {
    for (const auto& [keyword, kind] :
         {std::pair{Keyword::move, Move::Kind::move}, std::pair{Keyword::answer, Move::Kind::answer},
          std::pair{Keyword::courtesy, Move::Kind::courtesy}, std::pair{Keyword::event, Move::Kind::event},
          std::pair{Keyword::check, Move::Kind::check}, std::pair{Keyword::upgrade, Move::Kind::upgrade}}) {
      if (!cursor_.take(keyword)) continue;
      syntax::Move move{.name = cursor_.name(), .kind = kind};
      move.parameters = bracketed([&] { return reader_.field(cursor_, line_); });
      reader_.describe(cursor_, move.name);
      if (!cursor_.at_end()) move.body = body();
      rules_.moves.push_back(std::move(move));
      return true;
    }
    return false;
  }

  void parse_effect() {
    syntax::Effect effect{.name = cursor_.name()};
    if (cursor_.take(Keyword::for_word)) {
      const Token& count = cursor_.next();
      if (count.kind != Token::Kind::number || !count.number.is_whole() || count.number < 1)
        throw CompileError(count.span, message("language.effect_turns"));
      effect.turns = count.number;
      cursor_.expect(Keyword::turns_long);
    }
    reader_.describe(cursor_, effect.name);
    if (!cursor_.at_end()) effect.body = body();
    rules_.effects.push_back(std::move(effect));
  }

  bool parse_code() {
    if (cursor_.take(Keyword::formula)) {
      rules_.formulas.push_back(definition(cursor_, {cursor_.name(), parameter_names()}));
    } else if (cursor_.take(Keyword::to)) {
      syntax::Procedure procedure{.name = cursor_.name(), .parameters = parameter_names()};
      reader_.describe(cursor_, procedure.name);
      procedure.body = body();
      rules_.procedures.push_back(std::move(procedure));
    } else if (cursor_.take(Keyword::tactic)) {
      syntax::Tactic tactic{.name = {spelling_of(Keyword::default_tactic), start_, true}};
      if (cursor_.sees_name() && !cursor_.sees(Keyword::to_answer)) tactic.name = cursor_.name();
      tactic.answers = cursor_.take(Keyword::to_answer);
      reader_.describe(cursor_, tactic.name);
      tactic.body = body();
      rules_.tactics.push_back(std::move(tactic));
    } else if (cursor_.take(Keyword::effect)) {
      parse_effect();
    } else if (cursor_.take(Keyword::fight)) {
      expect_first(Keyword::fight, rules_.fight.has_value());
      rules_.fight = body();
    } else if (cursor_.take(Keyword::before_each_turn)) {
      rules_.before_turn.push_back(body());
    } else if (cursor_.take(Keyword::after_each_correction)) {
      rules_.after_correction.push_back(body());
    } else if (cursor_.take(Keyword::before_each_move)) {
      rules_.before_move.push_back(body());
    } else if (cursor_.take(Keyword::after_each_move)) {
      rules_.after_move.push_back(body());
    } else if (cursor_.take(Keyword::after_the_fight)) {
      rules_.afterwards.push_back(body());
    } else {
      return parse_move();
    }
    return true;
  }

  const LineReader& reader_;
  syntax::Rules& rules_;
  Cursor& cursor_;
  const Line& line_;
  Span start_;
};

}  // namespace

void parse_rules(RuleText text, syntax::Rules& rules, std::vector<Diagnostic>& diagnostics,
                 const std::function<std::string(const syntax::Name&)>& use) {
  text.terms = &rules.terms;
  read_language_line(text, diagnostics);
  rules.languages.resize(text.file + 1);
  rules.languages.back() = text.language;
  const LineReader reader{text, diagnostics, rules.descriptions};
  reader.each(outline(text, diagnostics), [&](Cursor& cursor, const Line& line) {
    if (cursor.take(Keyword::use)) {
      const Token& part = cursor.text();
      const bool is_effects = part.text == phrase_of(Keyword::effects_part) ||
                              part.text == spellings_in(Keyword::effects_part, text.language).front();
      if (is_effects) text.note({Term::Kind::keyword, part.inside_quotes(), Keyword::effects_part});
      std::string file = use({is_effects ? spelling_of(Keyword::effects_part) : part.text, part.span});
      rules.uses.push_back({std::move(file), line.span});
    } else {
      DeclarationParser(reader, rules, cursor, line).parse();
    }
  });
}

}  // namespace sekundant
