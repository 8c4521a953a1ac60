#include "base/document/document.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstdio>

#include "base/text/unicode.h"

namespace sekundant {
namespace {

const Document& null_document() {
  static const Document null;
  return null;
}

// JSON is read in terminals too, so what could drive one or turn a line round is written as an escape.
bool needs_escape(char32_t character) {
  const auto is_within = [&](char32_t first, char32_t last) {
    return character >= first && character <= last;
  };
  return character < 0x20 || is_within(0x7F, 0x9F) || character == 0x61C || is_within(0x200E, 0x200F) ||
         is_within(0x2028, 0x202E) || is_within(0x2066, 0x2069);
}

void write_json_string(std::string& out, std::string_view text) {
  out += '"';
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t start = at;
    const auto byte = static_cast<unsigned char>(text[at]);
    const char32_t character = byte < 0x80 ? (++at, char32_t{byte}) : next_character(text, at);
    if (character == '"' || character == '\\') {
      out.append({'\\', text[start]});
    } else if (character == '\n') {
      out += "\\n";
    } else if (needs_escape(character)) {
      std::array<char, 8> escape{};
      std::snprintf(escape.data(), escape.size(), "\\u%04x", static_cast<unsigned>(character));
      out += escape.data();
    } else {
      out += character == 0xFFFD ? "\uFFFD" : text.substr(start, at - start);
    }
  }
  out += '"';
}

bool holds_only_scalars(const Document& document) {
  const auto is_flat = [](const Document& value) { return value.items().empty() && value.members().empty(); };
  return std::ranges::all_of(document.items(), is_flat) &&
         std::ranges::all_of(document.members(), is_flat, &Document::Member::value);
}

// With no depth there are no spaces at all.
void write_json(std::string& out, const Document& document, std::optional<int> depth) {
  if (document.kind() == Document::Kind::text) return write_json_string(out, document.text());
  if (document.is_null() || document.is_scalar()) {
    out += document.is_null() ? "null" : document.text();
    return;
  }
  const bool breaks = depth && !holds_only_scalars(document);
  const std::optional<int> inner = depth ? std::optional(*depth + 1) : std::nullopt;
  const std::size_t count = document.items().size() + document.members().size();
  out += document.is_list() ? '[' : '{';
  for (std::size_t i = 0; i < count; ++i) {
    if (i > 0) out += depth && !breaks ? ", " : ",";
    if (breaks) out.append("\n").append(2 * *inner, ' ');
    if (document.is_table()) {
      write_json_string(out, document.members()[i].key);
      out += depth ? ": " : ":";
    }
    write_json(out, document.is_list() ? document.items()[i] : document.members()[i].value, inner);
  }
  if (breaks) out.append("\n").append(2 * *depth, ' ');
  out += document.is_list() ? ']' : '}';
}

}  // namespace

Document::Document() = default;
Document::Document(std::nullptr_t) {}
Document::Document(Kind kind, std::string text) : kind_(kind), text_(std::move(text)) {}
Document::Document(std::string text) : Document(Kind::text, std::move(text)) {}
Document::Document(std::string_view text) : Document(std::string(text)) {}
Document::Document(const char* text) : Document(std::string(text)) {}
Document::Document(const Document& other) = default;
Document::Document(Document&& other) noexcept = default;
Document& Document::operator=(const Document& other) = default;
Document& Document::operator=(Document&& other) noexcept = default;
Document::~Document() = default;

Document::Document(double real) {
  if (!std::isfinite(real)) return;
  const bool plain = real == 0 || (std::abs(real) >= 1e-7 && std::abs(real) < 1e21);
  std::array<char, 48> digits{};
  const auto written = std::to_chars(digits.data(), digits.data() + digits.size(), real == 0 ? 0 : real,
                                     plain ? std::chars_format::fixed : std::chars_format::scientific);
  *this = literal({digits.data(), written.ptr});
}

Document::Document(Number number) : Document(Kind::number, number.to_string()) {
  if (text_.find('/') != std::string::npos) *this = Document(number.to_double());
}

Document Document::list() { return {Kind::list, {}}; }
Document Document::table() { return {Kind::table, {}}; }
Document Document::literal(std::string digits) { return {Kind::number, std::move(digits)}; }

Document Document::list(std::vector<Document> items) {
  Document document = list();
  document.items_ = std::move(items);
  return document;
}

Document Document::table(std::vector<Member> members) {
  Document document = table();
  document.members_ = std::move(members);
  return document;
}

std::optional<Number> Document::number() const {
  try {
    return kind_ == Kind::number ? Number::parse(text_) : std::nullopt;
  } catch (const ArithmeticError&) {
    return std::nullopt;
  }
}

const Document* Document::find(std::string_view key) const {
  const auto found = std::ranges::find(members_, key, &Member::key);
  return found == members_.end() ? nullptr : &found->value;
}

Document* Document::find(std::string_view key) {
  const auto found = std::ranges::find(members_, key, &Member::key);
  return found == members_.end() ? nullptr : &found->value;
}

const Document& Document::operator[](std::string_view key) const {
  const Document* found = find(key);
  return found != nullptr ? *found : null_document();
}

const Document& Document::at(std::size_t index) const {
  return index < items_.size() ? items_[index] : null_document();
}

Document& Document::set(std::string_view key, Document value) {
  if (!is_table()) *this = table();
  if (Document* found = find(key)) {
    *found = std::move(value);
  } else {
    members_.push_back({std::string(key), std::move(value)});
  }
  return *this;
}

Document& Document::push(Document item) {
  if (!is_list()) *this = list();
  items_.push_back(std::move(item));
  return *this;
}

Document Document::take(std::string_view key) {
  const auto found = std::ranges::find(members_, key, &Member::key);
  if (found == members_.end()) return {};
  Document value = std::move(found->value);
  members_.erase(found);
  return value;
}

std::string Document::json() const {
  std::string out;
  write_json(out, *this, std::nullopt);
  return out;
}

std::string Document::indented_json() const {
  std::string out;
  write_json(out, *this, 0);
  return out;
}

bool operator==(const Document& a, const Document& b) {
  return a.kind_ == b.kind_ && a.text_ == b.text_ && a.items_ == b.items_ && a.members_ == b.members_;
}

}  // namespace sekundant
