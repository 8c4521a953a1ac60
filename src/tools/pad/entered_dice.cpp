#include "tools/pad/entered_dice.h"

#include <algorithm>
#include <numeric>

#include "base/text/message.h"
#include "base/text/problem.h"
#include "base/text/unicode.h"
#include "base/typed/typed.h"

namespace sekundant {
namespace {

// A Fudge die shows two less than its d3.
constexpr std::int64_t fudge_offset = 2;

std::int64_t shown_face(std::string_view word, const WantedDice& wanted) try {
  if (!wanted.is_fudge) return typed_whole(word, 1, wanted.sides);
  return word == "+" ? 1 : word == "-" ? -1 : typed_whole(word, -1, 1);
} catch (const Problem&) {
  throw Problem(
      message("pad.no_such_face", WantedDice{1, wanted.sides, wanted.is_fudge}.notation(), excerpt(word)));
}

// A forum says who rolled what before it gives the faces: "Anna rolled 2d6: (3+4)=7".
std::string_view without_preamble(std::string_view typed) {
  const std::size_t colon = typed.find(": ");
  return colon == typed.npos ? typed : typed.substr(colon + 1);
}

}  // namespace

std::string WantedDice::notation() const { return notation_of(Handful{count, sides, {.fudge = is_fudge}}); }

Faces typed_faces(std::string_view typed, const WantedDice& wanted) {
  if (trim(typed).empty()) throw Problem(message("pad.no_faces"));
  const std::string plain =
      replace_all(replace_all(with_plain_spaces(without_preamble(typed)), "−", "-"), "–", "-");
  const std::size_t equals = std::min(plain.find('='), plain.size());
  std::string list = plain.substr(0, equals);
  const std::string_view separators = wanted.is_fudge ? "()[],;\n" : "()[],;\n+";
  std::ranges::replace_if(list, [&](char one) { return separators.find(one) != separators.npos; }, ' ');
  std::vector<std::string_view> words = split(list, ' ');
  std::erase(words, "");
  // A word that is no number is named below, which says more than a count would.
  const bool are_numbers = std::ranges::all_of(
      words, [](std::string_view word) { return word.find_first_not_of("+-0123456789") == word.npos; });
  if (are_numbers && std::ssize(words) != wanted.count)
    throw Problem(message("pad.wrong_count", wanted.notation(), wanted.count, words.size()));

  Faces faces;
  faces.reserve(words.size());
  for (const std::string_view word : words) faces.push_back(shown_face(word, wanted));
  if (!are_numbers) throw Problem(message("pad.no_faces"));
  const std::int64_t sum = std::reduce(faces.begin(), faces.end());
  // A forum's total may include a bonus, which the rules would add again.
  if (equals < plain.size() && typed_number(plain.substr(equals + 1)) != Number(sum))
    throw Problem(message("pad.wrong_sum", sum));
  for (std::int64_t& face : faces) face += wanted.is_fudge ? fudge_offset : 0;
  return faces;
}

std::string faces_as_typed(std::span<const std::int64_t> faces, const WantedDice& wanted) {
  std::string typed;
  for (const std::int64_t face : faces)
    typed += (typed.empty() ? "" : " ") + std::to_string(face - (wanted.is_fudge ? fudge_offset : 0));
  return typed;
}

void EnteredDice::announce(const Handful& handful) {
  left_in_handful_ = handful.count;
  is_fudge_ = handful.style.fudge;
}

std::int64_t EnteredDice::roll(std::int64_t sides) {
  const std::int64_t left = left_in_handful_--;
  if (used_ < count_) {
    ++used_;
    return entered_.roll(sides);
  }
  if (!wanted_) wanted_ = {std::max<std::int64_t>(left, 1), sides, is_fudge_, left <= 0};
  if (spare_-- <= 0) throw Missing();
  // The made-up faces vary, so that no reroll or explosion goes on for ever.
  return spare_ % sides + 1;
}

}  // namespace sekundant
