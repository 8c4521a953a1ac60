// A rule set as one file in the reader's language. First the parts are joined and the sentences translated,
// under the old names and English keywords. That file is then read again, and its names and keywords
// replaced.
#include <algorithm>

#include "base/text/problem.h"
#include "base/text/unicode.h"
#include "engine/language/compile.h"
#include "tools/translation/alignment.h"
#include "tools/translation/example_words.h"
#include "tools/translation/renaming.h"
#include "tools/translation/respelling.h"
#include "tools/translation/translate.h"

namespace sekundant {
namespace {

bool contains(Span outer, Span inner) {
  return outer.file == inner.file && outer.begin <= inner.begin && inner.end <= outer.end;
}

class PartJoiner {
 public:
  PartJoiner(const Program& program, Language language)
      : program_(program), sources_(program.sources), rules_(syntax_of(program)), language_(language) {}

  std::string text_of(int file) {
    joined_.insert(file);
    std::vector<Edit> edits;
    for (const syntax::Use& use : rules_.uses) {
      if (use.line.file != file) continue;
      const auto part =
          static_cast<int>(std::ranges::find(sources_, use.file, &SourceFile::name) - sources_.begin());
      if (is_foreign() || !has_only_words(part))
        edits.push_back({with_line_end(sources_, use.line), joined_.contains(part) ? "" : text_of(part)});
    }
    if (is_foreign()) add_translations(file, edits);
    std::ranges::move(keyword_edits(sources_, rules_, file, english()), std::back_inserter(edits));
    const std::string text = edited(sources_[file].text, whole_of(sources_, file), std::move(edits));
    return trim(text).empty() ? "" : std::string(trim(text)) + "\n";
  }

  bool is_foreign() const { return language_ != program_.written_in; }

 private:
  Dialect english() const { return {Language::en, rules_.own_names}; }

  bool has_only_words(int file) const {
    return std::ranges::all_of(terms_within(rules_.terms, whole_of(sources_, file)), [&](const Term& term) {
      return term.kind == Term::Kind::language_line ||
             std::ranges::any_of(rules_.word_blocks, [&](Span block) { return contains(block, term.span); });
    });
  }

  void add_translations(int file, std::vector<Edit>& edits) const {
    const std::string& source = sources_[file].text;
    const auto translate_at = [&](Span span, const std::string& original) {
      const std::string translated = program_.lexicon.sentence(original).in(language_);
      if (translated != original) edits.push_back({span, replace_all(translated, "\"", "'")});
    };
    for (const Span block : rules_.word_blocks) {
      if (block.file == file) edits.push_back({with_line_end(sources_, block), ""});
    }
    for (const Term& term : terms_within(rules_.terms, whole_of(sources_, file))) {
      if (term.kind == Term::Kind::prose)
        translate_at(term.span, english().respell(source, term.span, rules_.terms));
    }
    for (const std::string_view line : split(source, '\n')) {
      if (!trim(line).starts_with('#')) continue;
      const std::string_view comment = trim(trim(line).substr(1));
      if (!comment.empty())
        translate_at(span_within(whole_of(sources_, file), source, comment), std::string(comment));
    }
  }

  const Program& program_;
  const std::vector<SourceFile>& sources_;
  syntax::Rules rules_;
  Language language_;
  std::set<int> joined_;
};

std::string name_at(const std::vector<SourceFile>& sources, Span span) {
  return replace_all(replace_all(text_at(sources, span), "’", "'"), "ʼ", "'");
}

// In the order in which they first stand, but those that people fill in or choose come first.
std::vector<std::string> names_in(const Program& program, const std::vector<SourceFile>& sources,
                                  const syntax::Rules& rules) {
  std::vector<std::string> names;
  std::set<std::string> seen;
  const auto add = [&](const std::string& name) {
    if (rules.own_names.contains(name) && seen.insert(name).second) names.push_back(name);
  };
  for (const auto* fields : {&program.sheet, &program.settings}) {
    for (const Field& field : *fields) add(field.id);
  }
  for (const Move& move : program.moves) add(move.id);
  for (const Term& term : rules.terms) {
    if (term.kind == Term::Kind::own_name) add(name_at(sources, term.span));
  }
  return names;
}

std::string renamed(const Program& program, const std::vector<SourceFile>& sources, Language language) {
  const syntax::Rules rules = syntax_of(sources);
  const std::vector<std::string> names = names_in(program, sources, rules);
  const auto new_names = new_names_for(names, program.lexicon, language);
  // A name that hid a built-in one hides it in the same places after renaming, so both can have the same
  // word.
  std::set<std::string> hiding;
  for (const auto& [old, fresh] : new_names) {
    const auto builtin = builtin_named(old, role::builtin_name, Language::en);
    const std::string as_read = replace_all(fresh, "’", "'");
    if (!builtin || !spells_in_any_language(as_read, *builtin)) hiding.insert(as_read);
  }
  std::vector<Edit> edits = keyword_edits(sources, rules, 0, Dialect(language, hiding));
  for (const Term& term : rules.terms) {
    const auto fresh =
        term.kind == Term::Kind::own_name ? new_names.find(name_at(sources, term.span)) : new_names.end();
    if (fresh != new_names.end()) edits.push_back({term.span, fresh->second});
  }
  const KeyNames key_names = key_names_of(rules, new_names);
  for (const Span body : rules.example_bodies) {
    const std::string example = with_names_in(text_at(sources, body), language, program.lexicon, new_names);
    edits.push_back({body, with_keys_in(example, language, key_names)});
  }
  std::string text = edited(sources.front().text, whole_of(sources, 0), std::move(edits));
  if (const std::string lines = wordings_of(names, new_names, program.lexicon, language); !lines.empty())
    text += "\n" + spellings_in(Keyword::words, language).front() + ":\n" + lines;
  return with_language_line(text, language);
}

}  // namespace

std::string readers_copy(const Program& program, Language language) try {
  PartJoiner joiner(program, language);
  std::vector<SourceFile> sources = program.sources;
  sources.front().text = joiner.text_of(0);
  sources.front().text =
      joiner.is_foreign() ? renamed(program, sources, language) : translate(sources, language);
  compile_pinned(sources).program_or_throw();
  return with_tables_aligned(sources);
} catch (const Problem&) {
  return program.sources.front().text;
}

}  // namespace sekundant
