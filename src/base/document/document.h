// A tree of values, as read from TOML or JSON and written as JSON. Keys keep their order, and numbers the
// digits that they were typed with.
//
//   Document::table({{"total", 7}, {"winner", nullptr}, {"dice", Document::list({3, 4})}}).json()
#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/numbers/number.h"

namespace sekundant {

// Reading and writing recurse once for each level. A fight file has five.
inline constexpr int deepest_document = 32;

class Document {
 public:
  enum class Kind : std::uint8_t { null, boolean, number, text, list, table };
  struct Member;

  Document();
  Document(std::nullptr_t);
  template <std::same_as<bool> Bool>
  Document(Bool yes) : Document(Kind::boolean, yes ? "true" : "false") {}
  template <std::integral Whole>
    requires(!std::same_as<Whole, bool>)
  Document(Whole whole) : Document(Kind::number, std::to_string(whole)) {}
  Document(double real);    // The shortest digits that read back the same; null if it is not finite.
  Document(Number number);  // A decimal; the nearest double for such as 1/3.
  Document(std::string text);
  Document(std::string_view text);
  Document(const char* text);
  template <typename Inner>
  Document(const std::optional<Inner>& maybe) : Document(maybe ? Document(*maybe) : Document()) {}

  // Out of line, so that the many places that build documents compile quickly.
  Document(const Document& other);
  Document(Document&& other) noexcept;
  Document& operator=(const Document& other);
  Document& operator=(Document&& other) noexcept;
  ~Document();

  static Document list();
  static Document list(std::vector<Document> items);
  static Document table();
  static Document table(std::vector<Member> members);
  // A number with these very digits, which must be a JSON number.
  static Document literal(std::string digits);

  Kind kind() const { return kind_; }
  bool is_null() const { return kind_ == Kind::null; }
  bool is_list() const { return kind_ == Kind::list; }
  bool is_table() const { return kind_ == Kind::table; }
  bool is_scalar() const { return !is_null() && !is_list() && !is_table(); }

  // A text itself, a number's digits, "true" or "false". Empty for the rest.
  const std::string& text() const { return text_; }
  // Nothing unless it is a number that fits.
  std::optional<Number> number() const;
  // For JSON that a program wrote, and 0 if it is no number. What people type is read by typed_whole().
  std::int64_t whole() const { return number().value_or(0).numerator(); }
  bool is_true() const { return kind_ == Kind::boolean && text_ == "true"; }

  const std::vector<Document>& items() const { return items_; }
  std::vector<Document>& items() { return items_; }
  const std::vector<Member>& members() const { return members_; }
  std::vector<Member>& members() { return members_; }

  const Document* find(std::string_view key) const;
  Document* find(std::string_view key);
  // Null where there is no such key or item.
  const Document& operator[](std::string_view key) const;
  const Document& at(std::size_t index) const;

  // These two make a table or a list of a null, and return the document itself.
  Document& set(std::string_view key, Document value);
  Document& push(Document item);
  // Removes a key and returns its value, or null.
  Document take(std::string_view key);

  // On one line with no spaces. Bytes that are not UTF-8 become U+FFFD.
  std::string json() const;
  std::string indented_json() const;

  friend bool operator==(const Document& a, const Document& b);

 private:
  Document(Kind kind, std::string text);

  Kind kind_ = Kind::null;
  std::string text_;
  std::vector<Document> items_;
  std::vector<Member> members_;
};

struct Document::Member {
  std::string key;
  Document value;
  friend bool operator==(const Member&, const Member&) = default;
};

}  // namespace sekundant
