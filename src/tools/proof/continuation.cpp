#include "tools/proof/continuation.h"

#include <algorithm>
#include <array>

#include "base/text/message.h"
#include "tools/proof/opening.h"
#include "tools/proof/scheme.h"

namespace sekundant::proof {
namespace {

using Relation = Continuation::Kind;

std::int64_t number_of(const Document& proof) { return whole_at(proof["opening"], "number", 1, INT64_MAX); }

Continuation of_one_opening(const Document& first, const Document& second) {
  const std::vector<Document>& one = first["entries"].items();
  const std::vector<Document>& other = second["entries"].items();
  // Bencode, since the order of an entry's keys means nothing.
  const auto [at_one, at_other] = std::ranges::mismatch(one, other, {}, bencode, bencode);
  // A roll has these outside its opening.
  if (first["next"] != second["next"] || first["time"] != second["time"])
    return {Relation::forks, message("proof.two_openings", number_of(first))};
  if (at_one == one.end() && at_other == other.end()) return {Relation::same, message("proof.same_record")};
  if (at_one == one.end())
    return {Relation::continues, message("proof.second_continues", other.end() - at_other)};
  if (at_other == other.end())
    return {Relation::continues, message("proof.first_continues", one.end() - at_one)};
  const bool was_restored = (*at_one)["kind"] == "restore" || (*at_other)["kind"] == "restore";
  return {Relation::forks,
          message(was_restored ? "proof.fork_at_restore" : "proof.fork", at_one - one.begin() + 1)};
}

Continuation of_two_numbers(const Document& earlier, const Document& later) {
  const Succession succession = Succession::from(later["opening"]);
  const std::int64_t named = succession.previous ? succession.previous->number : 0;
  const std::int64_t number = number_of(earlier);
  if (succession.scheme == 1 || named > number)
    return {Relation::unrelated, message("proof.not_neighbours", number, number_of(later))};
  if (named == number && earlier["commitment"] == succession.previous->commitment)
    return {Relation::follows, message("proof.follows", number_of(later), number)};
  return {Relation::forks, message("proof.dropped", number_of(later), number)};
}

}  // namespace

std::string_view id_of(Continuation::Kind kind) {
  constexpr std::array<std::string_view, 5> ids{"same", "continues", "follows", "forks", "unrelated"};
  return ids[static_cast<std::size_t>(kind)];
}

Continuation continuation_of(const Document& first, const Document& second) {
  const auto differ_in = [&](std::string_view key) {
    return first["opening"][key] != second["opening"][key];
  };
  if (differ_in("club") || differ_in("kind")) return {Relation::unrelated, message("proof.other_series")};
  if (differ_in("number"))
    return number_of(first) < number_of(second) ? of_two_numbers(first, second)
                                                : of_two_numbers(second, first);
  if (first["commitment"] != second["commitment"])
    return {Relation::forks, message("proof.two_openings", number_of(first))};
  return of_one_opening(first, second);
}

}  // namespace sekundant::proof
