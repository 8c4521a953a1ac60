#include "base/typed/place.h"

namespace sekundant {

InputPlace InputPlace::within(const Text& words, std::string_view key) const {
  InputPlace inner = *this;
  if (!words.empty()) inner.words_ += words_.empty() ? words : ", " + words;
  if (!key.empty()) inner.path_.append(path_.empty() ? "" : ".").append(key);
  return inner;
}

Problem InputPlace::problem(const Text& cause) const {
  const Text where = is_in_file() ? file_ + (words_.empty() ? Text() : ": " + words_) : capitalised(words_);
  return Problem(where.empty() ? cause : where + ": " + cause, Problem::Kind::bad_input, path_);
}

}  // namespace sekundant
