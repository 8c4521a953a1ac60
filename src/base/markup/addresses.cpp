#include "base/markup/addresses.h"

#include <algorithm>
#include <array>

#include "base/text/unicode.h"

namespace sekundant::page {
namespace {

bool is_latin_or_digit(char c) { return is_digit(c) || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }

bool is_in_mailbox(char c) { return is_latin_or_digit(c) || c == '.' || c == '-' || c == '_' || c == '+'; }

// Each of these gives the length of the address that begins the text, or 0.
std::size_t web_address_length(std::string_view text) {
  constexpr std::array<std::string_view, 3> starts{"https://", "http://", "www."};
  const auto start = std::ranges::find_if(starts, [&](std::string_view one) {
    // A phone begins a sentence with a capital.
    return (text[0] | ' ') == one[0] && text.substr(1).starts_with(one.substr(1)) && text.size() > one.size();
  });
  if (start == starts.end()) return 0;
  std::size_t end = start->size();
  if (const char32_t first = next_character(text, end); !is_letter(first) && !is_digit(first)) return 0;
  bool in_query = false;
  for (std::size_t next = end; end < text.size(); end = next) {
    const char32_t c = next_character(text, next);
    in_query |= c == '?';
    if (!is_visible(c) || c == '<' || c == '>' || c == '"' || ((c == '[' || c == ']') && !in_query)) break;
  }
  return end;
}

std::size_t mail_address_length(std::string_view text) {
  const auto length_of = [](std::string_view part) {
    return static_cast<std::size_t>(std::ranges::find_if_not(part, is_in_mailbox) - part.begin());
  };
  const std::size_t sign = length_of(text);
  if (sign == 0 || !text.substr(sign).starts_with('@')) return 0;
  std::string_view host = text.substr(sign + 1, length_of(text.substr(sign + 1)));
  while (!host.empty() && !is_latin_or_digit(host.back())) host.remove_suffix(1);
  const bool is_host = host.find('.') != host.npos && is_latin_or_digit(host[0]) &&
                       host.find_first_of("_+") == host.npos && host.find("..") == host.npos;
  return is_host ? sign + 1 + host.size() : 0;
}

// A closing bracket is the address's own if it has an opening one, as in Wikipedia's.
std::string_view without_punctuation(std::string_view address) {
  constexpr std::array<std::string_view, 12> marks{".", ",", ":", ";", "!", "?",
                                                   "'", "*", "»", "”", "…", ")"};
  auto unopened = std::ranges::count(address, ')') - std::ranges::count(address, '(');
  while (true) {
    const auto mark = std::ranges::find_if(marks, [&](auto one) { return address.ends_with(one); });
    if (mark == marks.end() || (*mark == ")" && unopened-- <= 0)) return address;
    address.remove_suffix(mark->size());
  }
}

std::string with_markup_encoded(std::string_view address) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 7> codes{{{"[", "%5B"},
                                                                                {"]", "%5D"},
                                                                                {"\\", "%5C"},
                                                                                {"`", "%60"},
                                                                                {"|", "%7C"},
                                                                                {"@everyone", "%40everyone"},
                                                                                {"@here", "%40here"}}};
  std::string encoded(address);
  for (const auto& [plain, code] : codes) encoded = replace_all(encoded, plain, code);
  return encoded;
}

}  // namespace

std::vector<Stretch> cut_at_addresses(std::string_view text) {
  std::vector<Stretch> stretches;
  std::size_t start = 0;
  for (std::size_t at = 0; at < text.size();) {
    const std::string_view rest = text.substr(at);
    const char before = at > start ? text[at - 1] : ' ';
    std::size_t length = is_latin_or_digit(before) ? 0 : web_address_length(rest);
    if (length == 0 && !is_in_mailbox(before)) {
      length = mail_address_length(rest);
      // In a chat, "a@everyone.org" would call everyone.
      if (with_markup_encoded(rest.substr(0, length)).size() != length) length = 0;
    }
    if (length == 0) {
      ++at;
      continue;
    }
    const std::string_view address = without_punctuation(rest.substr(0, length));
    stretches.push_back({text.substr(start, at - start), with_markup_encoded(address),
                         rest.substr(address.size(), length - address.size())});
    start = at += length;
  }
  stretches.push_back({text.substr(start)});
  return stretches;
}

}  // namespace sekundant::page
