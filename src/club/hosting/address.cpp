#include "club/hosting/address.h"

#include <algorithm>
#include <cctype>

#include "base/text/locale_data.h"
#include "base/text/message.h"
#include "base/text/problem.h"
#include "base/text/unicode.h"

namespace sekundant::club {
namespace {

bool is_address_letter(char letter) {
  return (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9');
}

}  // namespace

bool is_address(std::string_view text, bool allows_capitals) {
  const auto fits = [&](char letter) {
    return is_address_letter(letter) || letter == '-' || (allows_capitals && letter >= 'A' && letter <= 'Z');
  };
  return !text.empty() && text.size() <= longest_address && text.front() != '-' && text.back() != '-' &&
         std::ranges::all_of(text, fits);
}

std::string typed_address(std::string_view typed) {
  std::string address = replace_all(trim(typed), " ", "-");
  for (char& letter : address) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  if (!is_address(address))
    throw Problem(message("hosting.bad_address", longest_address), Problem::Kind::bad_input, "address");
  return address;
}

std::string address_for(std::string_view name, Language language) {
  constexpr std::size_t longest_stem = longest_address - 10;
  std::string address;
  for (const char letter : locale_data::in_latin(name, language)) {
    if (is_address_letter(letter)) address += letter;
    if ((letter == ' ' || letter == '-') && !address.empty() && address.back() != '-') address += '-';
  }
  address.resize(std::min(address.size(), longest_stem));
  if (address.ends_with('-')) address.pop_back();
  return address.empty() ? "club" : address;
}

}  // namespace sekundant::club
