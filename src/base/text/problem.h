// The one exception that is meant for a user's eyes.
#pragma once

#include <cstdint>
#include <exception>
#include <string>
#include <utility>

#include "base/text/text.h"

namespace sekundant {

class Problem : public std::exception {
 public:
  enum class Kind : std::uint8_t {
    bad_input,  // Exit status 2.
    refused,    // Exit status 1: a check failed, the club's rules forbid it, or it could not be done.
    not_found,  // Bad input too, which the site tells apart.
    no_link,    // Refused, since whoever asks has no link that works.
    forbidden,  // Refused, since it is not his to do.
    damaged,    // Refused, since a club's file is damaged. Its words are for whoever holds the file.
  };

  explicit Problem(Text why, Kind what = Kind::bad_input, std::string where = {})
      : text(std::move(why)), kind(what), field(std::move(where)) {}
  bool is_about_input() const { return kind == Kind::bad_input || kind == Kind::not_found; }
  const char* what() const noexcept override { return text.in(Language::en).c_str(); }

  Text text;
  Kind kind;
  // The input at fault, as a path such as "fighter.1.rank", so that a form can show the text beside it.
  std::string field;
};

}  // namespace sekundant
