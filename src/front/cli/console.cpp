#include "front/cli/console.h"

#include <algorithm>
#include <ostream>

#include "base/text/message.h"
#include "base/text/problem.h"
#include "base/text/unicode.h"
#include "base/typed/typed.h"
#include "front/cli/call.h"
#include "front/cli/help.h"

namespace sekundant::cli {
namespace {

// Takes --lang out from wherever it stands, since even the complaints about other arguments need it.
void take_language(std::vector<std::string>& words, Console& console) {
  for (auto word = words.begin(); word != words.end() && *word != "--";) {
    const std::string_view flag = flag_in(*word).value_or("");
    const bool joined = flag.starts_with("lang=");
    if (!joined && flag != "lang") {
      ++word;
      continue;
    }
    if (!joined && word + 1 == words.end()) throw Problem(message("cli.needs_value", "--lang", "en|ru|uk"));
    const std::string code = joined ? word->substr(word->find('=') + 1) : word[1];
    const auto named = language_from(code);
    if (!named) throw Problem(message("cli.unknown_language", excerpt(code)));
    console.language = *named;
    console.is_language_named = true;
    word = words.erase(word, word + (joined ? 1 : 2));
  }
}

bool take_help(std::vector<std::string>& words) {
  const auto end = std::ranges::find(words, "--");
  auto found = std::find_if(words.begin(), end,
                            [](const auto& word) { return flag_in(word) == "help" || word == "-h"; });
  if (found == end && !words.empty() && words[0] == "help") found = words.begin();
  if (found == end) return false;
  words.erase(found);
  return true;
}

// Takes its name off the front of the words.
const Command* take_command(const std::vector<Command>& commands, std::vector<std::string>& words) {
  for (std::size_t length = std::min<std::size_t>(2, words.size()); length > 0; --length) {
    const std::string name = length == 2 ? words[0] + " " + words[1] : words[0];
    const auto found = std::ranges::find(commands, name, &Command::name);
    if (found == commands.end()) continue;
    words.erase(words.begin(), words.begin() + length);
    return &*found;
  }
  return nullptr;
}

void dispatch(const std::vector<Command>& commands, std::vector<std::string> words, Console& console) {
  take_language(words, console);
  const bool wants_help = take_help(words);
  const auto show = [&](const Page& page) {
    console.out << render_text(page, console.language, console.colour);
  };
  if (words.empty()) return show(overview(commands, ""));
  if (flag_in(words[0]) == "version") {
    console.out << "sekundant " SEKUNDANT_VERSION "\n";
    return;
  }
  if (const Command* command = take_command(commands, words)) {
    if (wants_help) return show(help_for(*command));
    Call call(*command, words, console);
    return command->run(call);
  }

  const bool is_group =
      std::ranges::any_of(commands, [&](const Command& c) { return c.name.starts_with(words[0] + " "); });
  if (is_group && words.size() == 1) return show(overview(commands, words[0] + " "));
  const std::string typed = is_group ? words[0] + " " + words[1] : words[0];
  std::vector<std::string> names;
  names.reserve(commands.size());
  for (const Command& command : commands)
    names.push_back(is_group ? command.name : command.name.substr(0, command.name.find(' ')));
  throw Problem(message("cli.unknown_command", excerpt(typed)) + suggestion(typed, names) + " " +
                message("cli.see_help", is_group ? "sekundant " + words[0] : "sekundant"));
}

}  // namespace

int run(const std::vector<Command>& commands, const std::vector<std::string>& arguments,
        const Console& console) {
  Console own = console;
  const auto fail = [&](const Text& text, int status) {
    own.out.flush();
    own.err << printable(text.in(own.language)) << '\n';
    return status;
  };
  try {
    dispatch(commands, arguments, own);
    return own.out.flush() ? 0 : fail(message("cli.cannot_print"), 1);
  } catch (const Problem& problem) {
    return fail(problem.text, problem.is_about_input() ? 2 : 1);
  } catch (const ArithmeticError&) {
    return fail(message("operations.arithmetic"), 2);
  } catch (const std::bad_alloc&) {
    return fail(message("cli.out_of_memory"), 1);
  } catch (const std::exception& error) {
    return fail(message("cli.our_fault", error.what()), 1);
  }
}

Language language_of_environment(const Environment& variable) {
  for (const char* name : {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"}) {
    const char* value = variable(name);
    if (value == nullptr || *value == 0) continue;
    for (const std::string_view code : split(value, ':')) {
      if (const auto language = language_from(code)) return *language;
    }
    if (std::string_view(name) != "LANGUAGE") break;
  }
  return Language::en;
}

}  // namespace sekundant::cli
