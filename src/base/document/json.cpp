// Reads JSON through Boost.JSON's event parser, which, unlike its tree, hands over a number's own digits.
#include <algorithm>
#include <boost/json/basic_parser_impl.hpp>
#include <boost/json/src.hpp>
#include <set>
#include <utility>

#include "base/document/encoding.h"
#include "base/document/parse.h"
#include "base/document/repair.h"
#include "base/text/message.h"
#include "base/text/unicode.h"

namespace sekundant {
namespace {

class JsonBuilder {
 public:
  using Error = boost::json::error_code;
  using Piece = boost::json::string_view;
  static constexpr std::size_t max_object_size = -1;
  static constexpr std::size_t max_array_size = -1;
  static constexpr std::size_t max_key_size = -1;
  static constexpr std::size_t max_string_size = -1;

  Document result;
  std::optional<std::string> repeated_key;

  static bool on_document_begin(Error&) { return true; }
  static bool on_document_end(Error&) { return true; }
  static bool on_comment_part(Piece, Error&) { return true; }
  static bool on_comment(Piece, Error&) { return true; }
  bool on_object_begin(Error&) { return open(Document::table()); }
  bool on_array_begin(Error&) { return open(Document::list()); }
  bool on_object_end(std::size_t, Error&) { return close(); }
  bool on_array_end(std::size_t, Error&) { return close(); }
  bool on_key_part(Piece piece, std::size_t, Error&) { return gather(piece); }
  bool on_string_part(Piece piece, std::size_t, Error&) { return gather(piece); }
  bool on_number_part(Piece piece, Error&) { return gather(piece); }
  bool on_string(Piece piece, std::size_t, Error&) { return add(whole(piece)); }
  bool on_int64(std::int64_t, Piece piece, Error&) { return add(Document::literal(whole(piece))); }
  bool on_uint64(std::uint64_t, Piece piece, Error&) { return add(Document::literal(whole(piece))); }
  bool on_double(double, Piece piece, Error&) { return add(Document::literal(whole(piece))); }
  bool on_bool(bool yes, Error&) { return add(yes); }
  bool on_null(Error&) { return add(nullptr); }

  // Readers disagree on which of two equal keys counts, so a proof could say two things at once.
  bool on_key(Piece piece, std::size_t, Error& error) {
    std::string key = whole(piece);
    if (!open_.back().keys.insert(key).second) {
      repeated_key = key;
      error = boost::json::error::syntax;
      return false;
    }
    open_.back().document.members().push_back({std::move(key), {}});
    return true;
  }

 private:
  struct Level {
    Document document;
    std::set<std::string> keys;
  };

  bool gather(Piece piece) {
    pieces_.append(piece.data(), piece.size());
    return true;
  }
  std::string whole(Piece last) {
    gather(last);
    return std::exchange(pieces_, {});
  }
  bool open(Document container) {
    open_.push_back({std::move(container), {}});
    return true;
  }
  bool close() {
    Document done = std::move(open_.back().document);
    open_.pop_back();
    return add(std::move(done));
  }
  bool add(Document value) {
    if (++values_ > most_json_values) throw Problem(message("input.too_many_values", most_json_values));
    if (open_.empty()) {
      result = std::move(value);
    } else if (Document& parent = open_.back().document; parent.is_list()) {
      parent.push(std::move(value));
    } else {
      parent.members().back().value = std::move(value);
    }
    return true;
  }

  std::vector<Level> open_;
  std::string pieces_;
  std::size_t values_ = 0;
};

Document read_json(std::string_view text, std::string_view name, bool forgiving) {
  boost::json::parse_options options;
  options.max_depth = deepest_document;
  options.allow_trailing_commas = forgiving;
  boost::json::basic_parser<JsonBuilder> parser(options);
  boost::json::error_code error;
  std::size_t at = parser.write_some(false, text.data(), text.size(), error);
  if (!error && at == text.size()) return std::move(parser.handler().result);

  at = std::min(at, text.size());
  const std::size_t line = 1 + std::ranges::count(text.substr(0, at), '\n');
  Text cause = message("input.ends_early");
  if (const auto& key = parser.handler().repeated_key) {
    cause = message("input.given_twice", *key);
  } else if (error == boost::json::error::too_deep) {
    cause = message("input.too_deep", deepest_document);
  } else if (error != boost::json::error::incomplete && at < text.size()) {
    cause = message("input.json_character", describe_character(next_character(text, at)));
  }
  throw syntax_problem(text, name, line, cause);
}

}  // namespace

Document parse_json(std::string_view text, std::string_view name) { return read_json(text, name, false); }

Document parse_document(std::string_view bytes, std::string_view name) {
  const std::string text = without_fences(decode_text(bytes, name));
  if (trim(text).empty()) throw Problem(message("input.empty_file", name));
  return trim(text).starts_with('{') ? read_json(repair_json(text, name), name, true) : parse_toml(text, name);
}

}  // namespace sekundant
