// What an operation takes from the front end that runs it. Operations touch no file, clock or network
// themselves.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/text/text.h"

namespace sekundant {
class DiceSource;
class Referee;
struct Compilation;
struct Effort;
}  // namespace sekundant

namespace sekundant::ops {

struct Parameter;

// What one request may ask of a server. The command line has no limits.
struct Limits {
  std::int64_t dice = INT64_MAX;      // In a fight or a roll that is not on the record.
  std::int64_t outcomes = INT64_MAX;  // Of a distribution.
  std::int64_t fights = INT64_MAX;    // To simulate.
  std::int64_t listed = INT64_MAX;    // Items in one page of a list.
};

enum class Task : std::uint8_t { odds, advice };

class FrontEnd {
 public:
  virtual ~FrontEnd() = default;

  virtual Limits limits() const { return {}; }
  // The site's address, with no slash at its end. Empty if it is not known.
  virtual std::string address() const { return {}; }
  // What its user calls the parameter, such as "--after". Empty if that is its name.
  virtual std::string spelling(const Parameter& /*parameter*/) const { return {}; }
  // What follows a complaint about which parameters were given, such as where to find help.
  virtual Text usage() const { return {}; }
  // For dice that nobody has fixed. It is short, so that the run can be repeated.
  virtual std::string fresh_seed() = 0;
  // Runs the work within this front end's budget, which also shows its progress and can stop it.
  virtual void calculate(Task task, const std::function<void(const Effort&)>& work) = 0;
  // A cache for numbers that are slow to work out. The key names all that they depend on.
  virtual std::vector<double> remembered(const std::string& /*key*/,
                                         const std::function<std::vector<double>()>& work) {
    return work();
  }
  // Called as soon as a warning arises. The answer's JSON has it too.
  virtual void warn(const Text& /*warning*/) {}

  // The rule file that `rules` means, from the folder of the file `beside`. None where there are no files.
  virtual std::optional<Compilation> rule_file(const std::string& rules, const std::string& beside) = 0;
  // The bytes of the file that came with the request. It is too large to be copied about with the input.
  virtual std::string_view upload() const { return {}; }
  // Asks its user for each choice. Only a terminal can.
  virtual void interview(Referee& /*referee*/, DiceSource& /*dice*/) {}
};

}  // namespace sekundant::ops
