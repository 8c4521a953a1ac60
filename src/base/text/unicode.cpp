#include "base/text/unicode.h"

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/uscript.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <span>

namespace sekundant {
namespace {

constexpr char32_t replacement_character = 0xFFFD;

// Negative for a broken sequence.
UChar32 decode(std::string_view text, std::size_t& at) {
  UChar32 character = 0;
  // NOLINTNEXTLINE(bugprone-inc-dec-in-conditions): it is inside ICU's macro.
  U8_NEXT(reinterpret_cast<const std::uint8_t*>(text.data()), at, text.size(), character);
  return character;
}

std::u32string characters_of(std::string_view text) {
  std::u32string characters;
  for (std::size_t at = 0; at < text.size();) characters += next_character(text, at);
  return characters;
}

std::string case_folded(std::string_view text) {
  std::string folded;
  if (std::ranges::all_of(text, [](unsigned char c) { return c < 0x80; })) {
    for (const char c : text) folded += c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    return folded;
  }
  UErrorCode status = U_ZERO_ERROR;
  const auto wide = icu::UnicodeString::fromUTF8({text.data(), static_cast<std::int32_t>(text.size())});
  return icu::Normalizer2::getNFKCCasefoldInstance(status)->normalize(wide, status).toUTF8String(folded);
}

// Swapping two neighbours counts as one edit.
std::size_t edit_distance(const std::u32string& a, const std::u32string& b) {
  std::vector<std::vector<std::size_t>> cost(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
  for (std::size_t i = 0; i <= a.size(); ++i) {
    for (std::size_t j = 0; j <= b.size(); ++j) {
      if (i == 0 || j == 0) {
        cost[i][j] = i + j;
        continue;
      }
      cost[i][j] = std::min(
          {cost[i - 1][j] + 1, cost[i][j - 1] + 1, cost[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
      }
    }
  }
  return cost.back().back();
}

}  // namespace

char32_t next_character(std::string_view text, std::size_t& at) {
  const UChar32 character = decode(text, at);
  return character < 0 ? replacement_character : static_cast<char32_t>(character);
}

std::string to_utf8(char32_t character) {
  std::string text;
  return icu::UnicodeString(static_cast<UChar32>(character)).toUTF8String(text);
}

bool is_valid_utf8(std::string_view text) {
  for (std::size_t at = 0; at < text.size();) {
    if (decode(text, at) < 0) return false;
  }
  return true;
}

std::size_t count_characters(std::string_view text) { return characters_of(text).size(); }

std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  for (const char32_t character : characters_of(text)) {
    const auto c = static_cast<UChar32>(character);
    if (u_charType(c) == U_NON_SPACING_MARK || u_charType(c) == U_FORMAT_CHAR) continue;
    const int kind = u_getIntPropertyValue(c, UCHAR_EAST_ASIAN_WIDTH);
    width += kind == U_EA_WIDE || kind == U_EA_FULLWIDTH ? 2 : 1;
  }
  return width;
}

bool is_letter(char32_t character) {
  return (U_GET_GC_MASK(static_cast<UChar32>(character)) & (U_GC_L_MASK | U_GC_M_MASK)) != 0;
}

bool is_space(char32_t character) { return u_isUWhiteSpace(static_cast<UChar32>(character)) != 0; }

bool is_visible(char32_t character) {
  const auto c = static_cast<UChar32>(character);
  return u_isgraph(c) != 0 && u_hasBinaryProperty(c, UCHAR_DEFAULT_IGNORABLE_CODE_POINT) == 0;
}

bool is_cyrillic(char32_t character) {
  return u_getIntPropertyValue(static_cast<UChar32>(character), UCHAR_SCRIPT) == USCRIPT_CYRILLIC;
}

std::string_view trim(std::string_view text) {
  for (std::size_t next = 0; !text.empty() && is_space(next_character(text, next)); next = 0)
    text.remove_prefix(next);
  while (!text.empty()) {
    std::size_t last = text.size() - 1;
    while (last > 0 && U8_IS_TRAIL(text[last])) --last;
    std::size_t end = last;
    if (!is_space(next_character(text, end)) || end != text.size()) break;
    text.remove_suffix(end - last);
  }
  return text;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (std::size_t end = 0; (end = text.find(separator)) != std::string_view::npos;
       text.remove_prefix(end + 1)) {
    parts.push_back(text.substr(0, end));
  }
  parts.push_back(text);
  return parts;
}

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  for (std::size_t at = 0; (at = text.find(from)) != std::string_view::npos;
       text.remove_prefix(at + from.size())) {
    result.append(text.substr(0, at)).append(to);
  }
  return result.append(text);
}

std::string with_capital(std::string_view text) {
  if (text.empty()) return {};
  std::size_t at = 0;
  const auto first = static_cast<UChar32>(next_character(text, at));
  return to_utf8(static_cast<char32_t>(u_totitle(first))).append(text.substr(at));
}

std::string without_capital(std::string_view text) {
  if (text.empty()) return {};
  std::size_t at = 0;
  const auto first = static_cast<UChar32>(next_character(text, at));
  const std::string_view rest = text.substr(at);
  if (rest.empty() || u_isupper(static_cast<UChar32>(next_character(text, at))) != 0)
    return std::string(text);
  return to_utf8(static_cast<char32_t>(u_tolower(first))).append(rest);
}

std::string printable(std::string_view text) {
  std::string safe;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t start = at;
    const UChar32 c = decode(text, at);
    const bool harmless = c >= 0 && (c == '\n' || c == '\t' || u_charType(c) != U_CONTROL_CHAR) &&
                          u_hasBinaryProperty(c, UCHAR_BIDI_CONTROL) == 0 && c != 0xFFFE && c != 0xFFFF;
    safe += harmless ? text.substr(start, at - start) : "\uFFFD";
  }
  return safe;
}

std::string fold(std::string_view name) {
  constexpr std::u32string_view ignored = U"-_‐‑–—−'’‘ʼ`";
  constexpr std::u32string_view cyrillic = U"авеёкмнорстухі";
  constexpr std::string_view latin = "abeekmhopctyxi";
  const std::string lower = case_folded(name);
  std::string key;
  for (std::size_t at = 0; at < lower.size();) {
    // Most of any name needs none of the searches below.
    if ((lower[at] >= 'a' && lower[at] <= 'z') || is_digit(lower[at])) {
      key += lower[at++];
      continue;
    }
    const std::size_t start = at;
    const char32_t character = next_character(lower, at);
    if (is_space(character) || ignored.find(character) != std::u32string_view::npos) continue;
    if (const std::size_t twin = cyrillic.find(character); twin != std::u32string_view::npos) {
      key += latin[twin];
    } else {
      key.append(lower, start, at - start);
    }
  }
  return key;
}

std::optional<std::string> nearest(std::string_view typed, const std::vector<std::string>& known) {
  // Comparing costs the square of the length, and nobody misspells a name this long.
  constexpr std::size_t longest_compared = 80;
  // The search for a suggestion must not make a refusal slow.
  constexpr std::size_t most_compared = 10'000;
  const std::u32string wanted = characters_of(fold(typed));
  if (wanted.size() > longest_compared) return std::nullopt;
  std::optional<std::string> best;
  std::size_t least = std::max<std::size_t>(1, (wanted.size() + 1) / 3) + 1;
  for (const std::string& name : std::span(known).first(std::min(known.size(), most_compared))) {
    const std::u32string candidate = characters_of(fold(name));
    if (std::max(candidate.size(), wanted.size()) - std::min(candidate.size(), wanted.size()) >= least)
      continue;
    const std::size_t distance = edit_distance(wanted, candidate);
    if (distance < least && distance < std::max(wanted.size(), candidate.size())) {
      least = distance;
      best = name;
    }
  }
  return best;
}

std::string with_plain_spaces(std::string_view text) {
  std::string plain;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t start = at;
    const char32_t character = next_character(text, at);
    plain += character != '\n' && is_space(character) ? " " : text.substr(start, at - start);
  }
  return plain;
}

}  // namespace sekundant
