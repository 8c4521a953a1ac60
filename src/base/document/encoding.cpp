#include "base/document/encoding.h"

#include <algorithm>
#include <array>

#include "base/text/locale_data.h"
#include "base/text/message.h"
#include "base/text/problem.h"
#include "base/text/unicode.h"

namespace sekundant {
namespace {

// With no mark, UTF-16 shows by the zero halves of its spaces, digits and line ends.
const char* utf16_kind(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE")) return "UTF-16LE";
  if (bytes.starts_with("\xFE\xFF")) return "UTF-16BE";
  std::array<std::size_t, 2> zeros{};
  for (std::size_t at = 0; at < bytes.size(); ++at) zeros[at % 2] += bytes[at] == 0 ? 1 : 0;
  if (bytes.size() % 2 != 0 || std::max(zeros[0], zeros[1]) * 40 <= bytes.size()) return nullptr;
  return zeros[1] > zeros[0] ? "UTF-16LE" : "UTF-16BE";
}

// Cyrillic letters stand beside each other; an accented Latin letter stands among plain ones.
const char* code_page_of(std::string_view bytes) {
  const auto is_high = [](char c) { return static_cast<unsigned char>(c) >= 0xC0; };
  const auto is_latin = [](char c) { return (c | 0x20) >= 'a' && (c | 0x20) <= 'z'; };
  std::ptrdiff_t lead = 0;
  for (std::size_t at = 1; at < bytes.size(); ++at) {
    const char a = bytes[at - 1];
    const char b = bytes[at];
    if (is_high(a) && is_high(b)) ++lead;
    if ((is_high(a) && is_latin(b)) || (is_latin(a) && is_high(b))) --lead;
  }
  return lead >= 0 ? "windows-1251" : "windows-1252";
}

// Text that is mostly UTF-8 is damaged, and reading it by a code page would garble every name.
void refuse_damaged_utf8(std::string_view bytes, std::string_view name) {
  std::size_t sound = 0;
  std::size_t broken = 0;
  std::size_t first_broken = 0;
  for (std::size_t at = 0; at < bytes.size();) {
    const std::size_t start = at;
    const char32_t character = next_character(bytes, at);
    if (character == 0xFFFD && broken++ == 0) first_broken = start;
    if (character != 0xFFFD && character > 0x7F) ++sound;
  }
  if (sound <= broken) return;
  const auto line = 1 + std::ranges::count(bytes.substr(0, first_broken), '\n');
  throw Problem(message("input.at_line", name, line, message("input.mixed_encodings")));
}

bool starts_as(std::string_view text, std::string_view tag) {
  return fold(text.substr(0, tag.size())) == fold(tag);
}

}  // namespace

std::string decode_text(std::string_view bytes, std::string_view name) {
  std::string text;
  if (const char* kind = utf16_kind(bytes)) {
    text = locale_data::to_utf8(bytes, kind);
  } else if (bytes.find('\0') != bytes.npos || is_valid_utf8(bytes)) {
    text = bytes;
  } else {
    refuse_damaged_utf8(bytes, name);
    text = locale_data::to_utf8(bytes, code_page_of(bytes));
  }
  if (text.find('\0') != text.npos) throw Problem(message("input.not_text", name));
  std::size_t marks = 0;
  while (text.compare(marks, 3, "\uFEFF") == 0) marks += 3;
  text.erase(0, marks);
  if (text.ends_with('\x1A')) text.pop_back();
  for (const std::string_view line_end : {"\r\r\n", "\r\n", "\r"}) text = replace_all(text, line_end, "\n");
  return text;
}

std::string without_fences(std::string_view text) {
  std::string_view body = trim(text);
  if (body.starts_with("```") || body.starts_with("~~~")) {
    const std::string_view fence = body.substr(0, body.find_first_not_of(body[0]));
    body.remove_prefix(std::min(body.size(), body.find('\n')));
    if (body.ends_with(fence)) body.remove_suffix(fence.size());
  } else if (body.size() > 12 && starts_as(body, "[code") &&
             starts_as(body.substr(body.size() - 7), "[/code]")) {
    body.remove_suffix(7);
    body.remove_prefix(body.find(']') + 1);
  } else {
    return std::string(text);
  }
  const std::string_view before = text.substr(0, body.data() - text.data());
  return std::string(std::ranges::count(before, '\n'), '\n').append(body);
}

}  // namespace sekundant
