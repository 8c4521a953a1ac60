// Reads TOML through toml++, compiled here with the options that we need.

// Its assertions abort on some malformed input, such as `a=[}`, that it otherwise reports.
#ifndef NDEBUG
#define NDEBUG
#endif
// Bare keys in any script, and inline tables over several lines.
#define TOML_ENABLE_UNRELEASED_FEATURES 1
#define TOML_ENABLE_FORMATTERS 0
#include <toml++/toml.h>

#include <algorithm>

#include "input/parse.h"
#include "input/syntax.h"
#include "text/message.h"
#include "text/unicode.h"

namespace sekundant {
namespace {

// The text by lines and characters, as toml++ counts them, to recover what it does not keep.
class TomlSource {
 public:
  explicit TomlSource(std::string_view text) : lines_(1) {
    for (std::size_t at = 0; at < text.size();) {
      const char32_t character = next_character(text, at);
      lines_.back() += character;
      if (character == '\n') lines_.emplace_back();
    }
  }

  std::u32string_view from(toml::source_position position) const {
    if (position.line < 1 || position.line > lines_.size()) return {};
    const std::u32string_view line = lines_[position.line - 1];
    return line.substr(std::min<std::size_t>(position.column - 1, line.size()));
  }

  Document convert(const toml::node& node) const {
    if (const toml::table* table = node.as_table()) return convert_table(*table);
    if (const toml::array* array = node.as_array()) {
      Document list = Document::list();
      for (const toml::node& item : *array) list.push(convert(item));
      return list;
    }
    if (const auto* text = node.as_string()) return text->get();
    if (const auto* yes = node.as_boolean()) return yes->get();
    if (const auto* whole = node.as_integer()) return whole->get();

    // A decimal or a date, just as it was typed.
    const std::u32string_view rest = from(node.source().begin);
    std::string typed;
    for (const char32_t character : rest.substr(0, rest.find_first_of(U" \t\n,]}#"))) {
      if (character != '_' && character != '+') typed += to_utf8(character);
    }
    const bool is_decimal = node.is_floating_point() && typed.find_first_of("nx") == std::string::npos;
    return is_decimal ? Document::literal(typed) : Document(typed);
  }

 private:
  Document convert_table(const toml::table& table) const {
    std::vector<std::pair<const toml::key*, const toml::node*>> entries;
    for (const auto& [key, value] : table) entries.emplace_back(&key, &value);
    std::ranges::sort(entries, [](const auto& a, const auto& b) {
      return a.first->source().begin < b.first->source().begin;
    });
    Document document = Document::table();
    for (const auto& [key, value] : entries)
      document.members().push_back({std::string(key->str()), convert(*value)});
    return document;
  }

  std::vector<std::u32string> lines_;
};

// The library explains itself in English only, so its errors are sorted into the kinds that people make.
Text toml_cause(const toml::parse_error& error, const TomlSource& source) {
  const auto mentions = [&](std::string_view words) { return error.description().find(words) != words.npos; };
  if (mentions("cannot redefine") || mentions("cannot insert")) return message("input.toml_twice");
  if (mentions("escape sequence") || mentions("unicode scalar")) return message("input.toml_backslash");
  if (mentions("end-of-file") && !mentions("key") && !mentions("header")) return message("input.ends_early");

  const std::u32string_view rest = source.from(error.source().begin);
  const Text culprit = rest.empty() || rest[0] == '\n'
                           ? Text()
                           : message("input.toml_character", describe_character(rest[0])) + " ";
  if (mentions("table header")) return culprit + message("input.toml_header");
  if (mentions("parsing key") || mentions("root table")) return culprit + message("input.toml_line");
  return culprit + message("input.toml_value");
}

}  // namespace

Document parse_toml(std::string_view text, std::string_view name) {
  const std::string tidy = tidy_toml(text, name);
  const TomlSource source(tidy);
  try {
    return source.convert(toml::parse(tidy));
  } catch (const toml::parse_error& error) {
    throw syntax_problem(text, name, error.source().begin.line, toml_cause(error, source));
  }
}

}  // namespace sekundant
