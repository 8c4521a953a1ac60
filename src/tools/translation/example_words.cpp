#include "tools/translation/example_words.h"

#include <algorithm>
#include <functional>

#include "base/text/unicode.h"
#include "engine/language/dialect.h"
#include "tools/fight_file/keys.h"
#include "tools/fight_file/toml_writer.h"

namespace sekundant {
namespace {

struct ExampleWord {
  std::string text;  // Without its quotes.
  bool is_quoted = false;
  bool is_key = false;
  bool is_outermost = false;  // A key of the fight itself, and of nothing in it.
  std::string key;            // The last one before it.
  std::string outermost_key;  // The last outermost one before it.
  std::string owner;          // The key of the table or list that it stands in.
};

std::size_t end_of_bare_word(std::string_view text, std::size_t at) {
  for (std::size_t next = at; at < text.size(); at = next) {
    const char32_t character = next_character(text, next);
    if (!is_letter(character) && !is_digit(character) && character != '_' && character != U'’' &&
        character != '\'')
      break;
  }
  return at;
}

// Everything between the words is kept, since a TOML reader would lose the layout and the comments.
std::string with_words_replaced(std::string_view text,
                                const std::function<std::string(const ExampleWord&)>& replace) {
  std::string out;
  ExampleWord word;
  std::vector<std::string> owners(1);  // That of the last heading, and then one for each open bracket.
  const auto in_brackets = [&] { return owners.size() > 1; };
  bool in_heading = false;
  bool is_under_heading = false;
  for (std::size_t at = 0; at < text.size();) {
    word.is_quoted = text[at] == '"' && text.find('"', at + 1) < text.find('\n', at);
    const std::size_t end = word.is_quoted ? text.find('"', at + 1) + 1 : end_of_bare_word(text, at);
    if (end == at) {
      const char sign = text[at];
      if (sign == '[' && !in_brackets()) in_heading = !trim(out).ends_with('=');
      const int step = sign == '[' || sign == '{' ? 1 : sign == ']' || sign == '}' ? -1 : 0;
      if (step > 0) owners.push_back(trim(out).ends_with('=') ? word.key : std::string(owners.back()));
      if (step < 0 && in_brackets()) owners.pop_back();
      if (step < 0 && in_heading) owners.front() = word.key;
      is_under_heading = is_under_heading || in_heading;
      in_heading = in_heading && in_brackets();
      const std::size_t start = at;
      next_character(text, at);
      if (sign == '#') at = std::min(text.find('\n', at), text.size());
      out += text.substr(start, at - start);
      continue;
    }
    const std::size_t next = std::min(text.find_first_not_of(' ', end), text.size());
    word.text = word.is_quoted ? text.substr(at + 1, end - at - 2) : text.substr(at, end - at);
    word.is_key = in_heading || text.substr(next).starts_with('=') || text.substr(next).starts_with('.');
    word.is_outermost =
        word.is_key && !out.ends_with('.') && (in_heading || (!in_brackets() && !is_under_heading));
    word.owner = in_heading ? "" : owners.back();
    const std::string fresh = replace(word);
    out += fresh == word.text ? std::string(text.substr(at, end - at))
           : word.is_key      ? toml_key(fresh)
           : word.is_quoted   ? inline_toml(fresh)
                              : fresh;
    if (word.is_key) word.key = word.text;
    if (word.is_outermost) word.outermost_key = word.text;
    at = end;
  }
  return out;
}

// In any of its spellings if it is outermost, and else in its usual one. In Russian and Ukrainian `moved_by`
// is spelled as `actor` may be, so it is left alone.
std::optional<FightKey> key_written_as(const ExampleWord& written) {
  for (int index = 0; index < fight_key_count; ++index) {
    const auto key = static_cast<FightKey>(index);
    const Text word = word_for(key);
    const bool is_usual = std::ranges::any_of(
        languages, [&](Language in) { return word.in(in) == replace_all(written.text, "'", "’"); });
    if (key != FightKey::moved_by && (is_usual || (written.is_outermost && is_key(written.text, key))))
      return key;
  }
  return std::nullopt;
}

}  // namespace

KeyNames key_names_of(const syntax::Rules& rules, const std::map<std::string, std::string>& new_names) {
  KeyNames names;
  const auto add = [&](std::set<std::string>& to, const syntax::Name& name) {
    const auto renamed = new_names.find(name.text);
    to.insert(renamed == new_names.end() || name.text == "name" ? name.text : renamed->second);
  };
  for (const auto* fields : {&rules.sheet, &rules.settings}) {
    for (const syntax::Field& field : *fields) {
      add(names.of_fighters, field.name);
      for (const syntax::Field& part : field.parts) add(names.of_fighters, part.name);
      const auto is_name = [](const syntax::Field& part) { return part.name.text == "name"; };
      if (!field.parts.empty() && std::ranges::none_of(field.parts, is_name))
        add(names.lists_with_no_name, field.name);
    }
  }
  for (const syntax::Variable& variable : rules.variables) add(names.of_fighters, variable.name);
  for (const syntax::Move& move : rules.moves) {
    for (const syntax::Field& parameter : move.parameters) add(names.of_moves, parameter.name);
  }
  for (const std::string& name : rules.own_names) add(names.words, {name});
  return names;
}

std::string yes_or_no(bool yes, Language language) {
  if (language == Language::en) return yes ? "true" : "false";
  return spellings_in(yes ? Keyword::yes : Keyword::no, language).front();
}

std::string with_keys_in(std::string_view example, Language language, const KeyNames& own_names) {
  // An item's `name` is understood in every language.
  const auto is_own = [&](const ExampleWord& place, const std::string& word) {
    const std::set<std::string>& own =
        is_key(place.outermost_key, FightKey::move) ? own_names.of_moves : own_names.of_fighters;
    return word != "name" && std::ranges::count(own, fold(word), fold) > 0;
  };
  const auto value_in = [&](const ExampleWord& word) -> std::string {
    for (const Language written : languages) {
      for (const bool yes : {false, true}) {
        if (!word.is_quoted && word.text == yes_or_no(yes, written)) return yes_or_no(yes, language);
      }
    }
    for (const Keyword status : {Keyword::standing, Keyword::out, Keyword::dead, Keyword::fled}) {
      if (is_key(word.key, FightKey::status) && spells_in_any_language(word.text, status) &&
          !own_names.words.contains(spelling_of(status)))
        return spellings_in(status, language).front();
    }
    const auto outcome = key_written_as(word);
    const bool is_outcome = is_key(word.key, FightKey::winner) || is_key(word.key, FightKey::state);
    return is_outcome && outcome >= FightKey::nobody ? word_for(*outcome).in(language) : word.text;
  };
  return with_words_replaced(example, [&](const ExampleWord& word) {
    if (!word.is_key) return value_in(word);
    const auto key = key_written_as(word);
    if (!key || own_names.lists_with_no_name.contains(word.owner)) return word.text;
    const std::string fresh = word_for(*key).in(language);
    return word.is_outermost || (!is_own(word, word.text) && !is_own(word, fresh)) ? fresh : word.text;
  });
}

std::string with_names_in(std::string_view example, Language language, const Lexicon& lexicon,
                          const std::map<std::string, std::string>& new_names) {
  return with_words_replaced(example, [&](const ExampleWord& word) {
    const auto renamed = new_names.find(word.text);
    // No field and no parameter can have these names, whatever else has.
    const bool is_fixed =
        word.is_key ? word.text == "name" || word.text == "actor" || word.text == "action" : !word.is_quoted;
    if (word.is_outermost || is_fixed) return word.text;
    if (!word.is_key && is_key(word.key, FightKey::status) && renamed != new_names.end()) return word.text;
    return renamed != new_names.end() ? renamed->second : lexicon.sentence(word.text).in(language);
  });
}

}  // namespace sekundant
