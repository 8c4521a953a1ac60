// The command line as the front end of an operation.
#pragma once

#include "front/cli/call.h"
#include "tools/operations/front_end.h"
#include "tools/operations/signature.h"

namespace sekundant::cli {

class Terminal final : public ops::FrontEnd {
 public:
  Terminal(const Call& call, const ops::CommandForm& form);

  // Links then lead there, unless --url says otherwise.
  void note_served_at(const std::string& address);

  std::string address() const override { return address_; }
  std::string spelling(const ops::Parameter& parameter) const override;
  Text usage() const override { return call_.usage(); }
  std::string fresh_seed() override;
  void calculate(ops::Task task, const std::function<void(const Effort&)>& work) override;
  void warn(const Text& warning) override { call_.tell(warning); }
  // A name with no dot or slash means NAME.rules, if there is one. `use "x"` is x.rules beside the file.
  std::optional<Compilation> rule_file(const std::string& rules, const std::string& beside) override;
  void interview(Referee& referee, DiceSource& dice) override;

 private:
  const Call& call_;
  const ops::CommandForm& form_;
  std::string address_;
};

}  // namespace sekundant::cli
