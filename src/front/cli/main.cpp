// Joins the command line to the real process.
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <ctime>
#include <iostream>

#include "front/cli/commands.h"
#include "front/cli/console.h"

int main(int count, char** arguments) {
  using namespace sekundant::cli;
  // A write past the limit on file size then fails like one to a full disk, and gets its message.
  std::signal(SIGXFSZ, SIG_IGN);
  const char* no_colour = std::getenv("NO_COLOR");
  const Console console{.in = std::cin,
                        .out = std::cout,
                        .err = std::cerr,
                        .language = language_of_environment(std::getenv),
                        .colour = isatty(STDOUT_FILENO) != 0 && (no_colour == nullptr || *no_colour == 0),
                        .clock = [] { return std::time(nullptr); },
                        .variable = std::getenv};
  return run(all_commands(), {arguments + 1, arguments + count}, console);
}
