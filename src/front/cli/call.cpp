#include "front/cli/call.h"

#include <algorithm>
#include <ostream>
#include <utility>

#include "base/text/message.h"
#include "base/text/moment.h"
#include "base/text/unicode.h"
#include "base/typed/typed.h"
#include "front/cli/help.h"

namespace sekundant::cli {
namespace {

std::string dashed(std::string_view flag) { return "--" + std::string(flag); }

std::vector<std::string_view> declared_operands(const Command& command) {
  return command.operands.empty() ? std::vector<std::string_view>() : split(command.operands, ' ');
}

// A command's own --forum goes before that of its page.
bool page_takes_forum(const Command& command) {
  return command.output == Command::Output::page &&
         std::ranges::count(command.flags, "forum", &Flag::name) == 0;
}

std::size_t least_operands(const Command& command) {
  return std::ranges::count_if(declared_operands(command), [](auto name) { return !name.starts_with('['); });
}

}  // namespace

std::optional<std::string_view> flag_in(std::string_view word) {
  for (const std::string_view dashes : {"--", "—", "–"}) {
    if (!word.starts_with(dashes) || word.size() == dashes.size()) continue;
    const std::string_view rest = word.substr(dashes.size());
    if (rest[0] >= 'a' && rest[0] <= 'z') return rest;
  }
  return std::nullopt;
}

std::vector<Flag> flags_of(const Command& command) {
  std::vector<Flag> flags = command.flags;
  if (command.output == Command::Output::page)
    flags.push_back({"format", "FORMAT", message("cli.flag.format")});
  if (page_takes_forum(command)) flags.push_back({"forum", "FORUM", message("cli.flag.forum")});
  if (command.output != Command::Output::own) flags.push_back({"json", "", message("cli.flag.json")});
  flags.push_back({"lang", "en|ru|uk", message("cli.flag.lang")});
  return flags;
}

Call::Call(const Command& command, const std::vector<std::string>& words, const Console& console)
    : command_(command), console_(console) {
  parse(words);
  const std::vector<std::string_view> declared = declared_operands(command);
  if (operands_.size() < least_operands(command))
    throw misuse(message("operations.missing", declared[operands_.size()]));
  if (operands_.size() > declared.size() && command.operands.find("…") == std::string::npos)
    throw misuse(message("cli.extra_operand", excerpt(operands_[declared.size()])));
  if (command.output != Command::Output::page) return;

  refuse_together("json", "format");
  const auto forum = page_takes_forum(command) ? value("forum") : std::nullopt;
  if (forum) {
    refuse_together("json", "forum");
    forum_ = place_of("forum").blame([&] { return forum_named(*forum); });
    format_ = PageFormat::bbcode;
  }
  if (const auto format = value("format")) {
    format_ = place_of("format").blame([&] { return page_format_named(*format); });
    if (forum && format_ != PageFormat::bbcode) refuse_together("format", "forum");
  }
}

void Call::parse(const std::vector<std::string>& words) {
  const std::vector<Flag> known = flags_of(command_);
  for (auto word = words.begin(); word != words.end(); ++word) {
    if (*word == "--") {
      operands_.insert(operands_.end(), word + 1, words.end());
      return;
    }
    const auto typed = flag_in(*word);
    if (!typed) {
      operands_.push_back(*word);
      continue;
    }
    const std::size_t sign = typed->find('=');
    const std::string name(typed->substr(0, sign));
    const auto flag = std::ranges::find(known, name, &Flag::name);
    if (flag == known.end()) {
      std::vector<std::string> names;
      names.reserve(known.size());
      for (const Flag& other : known) names.push_back(dashed(other.name));
      throw misuse(message("cli.unknown_flag", excerpt(dashed(name))) + suggestion(name, names));
    }
    if (has(name) && flag->count == Flag::Count::once) throw misuse(message("cli.flag_twice", dashed(name)));
    std::vector<std::string>& given = flags_[name];
    const auto value_follows = [&] {
      return word + 1 != words.end() && word[1] != "--" && !flag_in(word[1]);
    };
    if (sign != std::string_view::npos) {
      if (flag->value.empty()) throw misuse(message("cli.takes_no_value", dashed(name)));
      given.emplace_back(typed->substr(sign + 1));
    } else if (!flag->value.empty()) {
      if (!value_follows()) throw misuse(message("cli.needs_value", dashed(name), flag->value));
      given.push_back(*++word);
      while (flag->count == Flag::Count::many && operands_.size() >= least_operands(command_) &&
             value_follows())
        given.push_back(*++word);
    }
  }
}

Text Call::usage() const {
  return "\n" + message("cli.usage", usage_of(command_)) + "\n" +
         message("cli.see_help", "sekundant " + command_.name);
}

Problem Call::misuse(const Text& cause) const { return Problem(cause + usage()); }

std::vector<std::string> Call::values(std::string_view flag) const {
  const auto found = flags_.find(flag);
  return found == flags_.end() ? std::vector<std::string>() : found->second;
}

std::optional<std::string> Call::value(std::string_view flag) const {
  const std::vector<std::string> given = values(flag);
  return given.empty() ? std::nullopt : std::optional(given.front());
}

std::string Call::required(std::string_view flag) const {
  if (const auto given = value(flag)) return *given;
  throw misuse(message("operations.missing", dashed(flag)));
}

std::optional<std::int64_t> Call::whole(std::string_view flag, std::int64_t least, std::int64_t most) const {
  if (!has(flag)) return std::nullopt;
  return place_of(flag).blame([&] { return typed_whole(required(flag), least, most); });
}

Document Call::assignments(std::string_view flag) const {
  Document table = Document::table();
  for (const std::string_view assignment : values(flag)) {
    const std::size_t sign = assignment.find('=');
    if (sign == assignment.npos)
      throw place_of(flag).problem(message("cli.not_assignment", excerpt(assignment)));
    const std::string_view name = trim(assignment.substr(0, sign));
    if (table.find(name) != nullptr)
      throw place_of(flag).problem(message("input.given_twice", excerpt(name)));
    table.set(name, assignment.substr(sign + 1));
  }
  return table;
}

void Call::refuse_together(std::string_view flag, std::string_view other) const {
  if (has(flag) && has(other)) throw misuse(message("operations.not_together", dashed(flag), dashed(other)));
}

InputPlace Call::place_of(std::string_view flag) { return InputPlace().within(dashed(flag), flag); }

Date Call::today() const { return local_date(console_.clock()); }

void Call::print(const Page& page) const {
  switch (format_) {
    case PageFormat::text: console_.out << render_text(page, language(), console_.colour); break;
    case PageFormat::markdown: console_.out << render_markdown(page, language()); break;
    case PageFormat::html: console_.out << render_html(page, language()); break;
    case PageFormat::bbcode:
      for (const char* gap = ""; const std::string& post :
                                 bbcode_posts(page, language(), forum_, post_limit_.value_or(INT64_MAX), {}))
        console_.out << std::exchange(gap, "\n\n") << post;
      break;
  }
}

void Call::print_json(const Document& document) const { console_.out << document.indented_json() << '\n'; }
void Call::print_line(const Text& text) const { console_.out << printable(text.in(language())) << '\n'; }
void Call::tell(const Text& text) const { console_.err << printable(text.in(language())) << '\n'; }

void Call::prefer_forum(Forum forum, std::optional<std::int64_t> post_limit) {
  if (page_takes_forum(command_) && has("forum")) return;
  forum_ = forum;
  post_limit_ = post_limit;
}

}  // namespace sekundant::cli
