#include "support/cli.h"

#include <gtest/gtest.h>

#include <sstream>

#include "base/document/parse.h"
#include "front/cli/commands.h"
#include "front/cli/console.h"

namespace sekundant::test {

Document Ran::json() const {
  EXPECT_EQ(status, 0) << err;
  return status == 0 ? parse_json(out, "the output") : Document();
}

Ran run_cli(const std::vector<std::string>& arguments, const std::string& input, std::int64_t now) {
  std::istringstream in(input);
  std::ostringstream out;
  std::ostringstream err;
  const int status = cli::run(cli::all_commands(), arguments,
                              {.in = in, .out = out, .err = err, .clock = [=] { return now; }});
  return {status, out.str(), err.str()};
}

}  // namespace sekundant::test
