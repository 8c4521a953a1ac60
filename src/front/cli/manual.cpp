// `manual` and `completion`: the man page and bash's completion, made from the table of commands.
#include <map>
#include <ostream>
#include <ranges>
#include <set>

#include "base/text/message.h"
#include "base/text/unicode.h"
#include "front/cli/call.h"
#include "front/cli/commands.h"
#include "front/cli/help.h"

namespace sekundant::cli {
namespace {

// The empty escape at the start keeps a leading dot from being read as a request.
std::string roff_line(std::string_view text) {
  return "\\&" + replace_all(replace_all(replace_all(text, "\\", "\\e"), "-", "\\-"), "\n", "\n.br\n\\&") +
         "\n";
}

void print_manual(Call& call) {
  std::ostream& out = call.console().out;
  const auto line = [&](const Text& text) { return roff_line(text.in(call.language())); };
  out << ".TH SEKUNDANT 1 \"\" \"Sekundant " SEKUNDANT_VERSION "\"\n.SH NAME\nsekundant \\- "
      << line(message("manual.name")) << ".SH DESCRIPTION\n"
      << line(message("cli.about")) << ".SH COMMANDS\n";
  for (const Command& command : all_commands()) {
    out << ".SS\n" << roff_line(usage_of(command)) << line(command.summary + ".");
    if (!command.details.empty()) out << ".PP\n" << line(command.details);
    for (const Flag& flag : flags_of(command)) {
      out << ".TP\n"
          << roff_line("--" + flag.name + (flag.value.empty() ? "" : " " + flag.value)) << line(flag.help);
    }
  }
  out << ".SH EXIT STATUS\n" << line(message("manual.exit_status"));
}

void print_completion(Call& call) {
  // What may follow each run of words: further words of a command's name, or its flags.
  std::map<std::string, std::set<std::string>> following;
  for (const Command& command : all_commands()) {
    std::string typed;
    for (const std::string_view word : split(command.name, ' ')) {
      following[typed].emplace(word);
      typed.append(word).append(" ");
    }
    for (const Flag& flag : flags_of(command)) following[typed].insert("--" + flag.name);
  }
  std::ostream& out = call.console().out;
  out << "_sekundant() {\n  local words=\n  case \"${COMP_WORDS[*]:1:COMP_CWORD-1} \" in\n";
  // Longer names first, since a case takes the first pattern that fits.
  for (const auto& [typed, words] : following | std::views::reverse) {
    out << "    " << (typed.empty() ? "' '" : "'" + typed + "'*") << ") words='";
    for (const std::string& word : words) out << word << ' ';
    out << "' ;;\n";
  }
  out << "  esac\n"
         "  [[ $2 != -* && $words == --* ]] || mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$2\")\n"
         "}\ncomplete -o default -F _sekundant sekundant\n";
}

}  // namespace

Command manual_command() {
  return {.name = "manual",
          .summary = message("manual.summary"),
          .output = Command::Output::own,
          .run = print_manual,
          .example = "manual | man -l -"};
}

Command completion_command() {
  return {.name = "completion",
          .summary = message("manual.completion"),
          .output = Command::Output::own,
          .run = print_completion};
}

}  // namespace sekundant::cli
