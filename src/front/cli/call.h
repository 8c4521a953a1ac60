// One run of a command: its parsed arguments, and its ways to answer.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/document/document.h"
#include "base/markup/render.h"
#include "base/typed/place.h"
#include "front/cli/command.h"
#include "front/cli/console.h"

namespace sekundant::cli {

// What follows the dashes, if the word is a flag. A single hyphen makes none, as in `roll -1+d6`. A long dash
// does, since editors and phones turn "--" into one.
std::optional<std::string_view> flag_in(std::string_view word);

// The command's own flags, and those that its kind of output brings.
std::vector<Flag> flags_of(const Command& command);

class Call {
 public:
  // Throws a Problem unless the words are what the command declares.
  Call(const Command& command, const std::vector<std::string>& words, const Console& console);

  const std::vector<std::string>& operands() const { return operands_; }

  // Flags are named without their dashes.
  bool has(std::string_view flag) const { return flags_.contains(flag); }
  std::optional<std::string> value(std::string_view flag) const;
  std::vector<std::string> values(std::string_view flag) const;
  // These throw a Problem that names the flag.
  std::string required(std::string_view flag) const;
  std::optional<std::int64_t> whole(std::string_view flag, std::int64_t least, std::int64_t most) const;
  // Each NAME=VALUE of the flag, as a table of texts.
  Document assignments(std::string_view flag) const;
  void refuse_together(std::string_view flag, std::string_view other) const;
  // For reading a flag's value in other ways: place_of("date").blame([&] { return typed_date(…); }).
  static InputPlace place_of(std::string_view flag);

  const Console& console() const { return console_; }
  Language language() const { return console_.language; }
  Date today() const;
  // The lines that follow a complaint about its arguments.
  Text usage() const;
  bool wants_json() const { return has("json"); }
  bool has_page() const { return command_.output == Command::Output::page; }
  PageFormat format() const { return format_; }
  // For BBCode, unless --forum names another. A page over the limit is printed as several posts.
  void prefer_forum(Forum forum, std::optional<std::int64_t> post_limit);

  // To standard output. A page is in the format that the flags ask for.
  void print(const Page& page) const;
  void print_json(const Document& document) const;
  void print_line(const Text& text) const;
  // To standard error: warnings and progress.
  void tell(const Text& text) const;

 private:
  void parse(const std::vector<std::string>& words);
  Problem misuse(const Text& cause) const;

  const Command& command_;
  const Console& console_;
  std::vector<std::string> operands_;
  std::map<std::string, std::vector<std::string>, std::less<>> flags_;
  PageFormat format_ = PageFormat::text;
  Forum forum_ = Forum::mybb;
  std::optional<std::int64_t> post_limit_;
};

}  // namespace sekundant::cli
