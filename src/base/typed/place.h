// Where in the input something stands, for the message and for the form that shows it.
#pragma once

#include <string>
#include <string_view>

#include "base/text/problem.h"

namespace sekundant {

class InputPlace {
 public:
  // A form or a flag.
  InputPlace() = default;
  explicit InputPlace(std::string file) : file_(std::move(file)) {}

  // `words` are for people and may be empty; `key` continues the path, as in "fighter.0.rank".
  InputPlace within(const Text& words, std::string_view key) const;
  bool is_in_file() const { return !file_.empty(); }

  // "duel.toml: fighter “Ржевский”, rank: cause"
  Problem problem(const Text& cause) const;

  // Gives this place to any Problem that the work throws.
  template <typename Work>
  auto blame(Work work) const {
    try {
      return work();
    } catch (const Problem& inner) {
      throw problem(inner.text);
    }
  }

 private:
  std::string file_;
  Text words_;
  std::string path_;
};

}  // namespace sekundant
