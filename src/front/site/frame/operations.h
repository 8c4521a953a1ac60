// The site as the front end of operations, for its pages and its API alike.
#pragma once

#include <string_view>

#include "club/actions/actions.h"
#include "front/site/frame/visit.h"

namespace sekundant::web {

class SiteFrontEnd final : public ops::FrontEnd {
 public:
  explicit SiteFrontEnd(const Visit& visit) : visit_(visit) {}

  ops::Limits limits() const override;
  std::string address() const override { return visit_.root(); }
  std::string fresh_seed() override;
  void calculate(ops::Task task, const std::function<void(const Effort&)>& work) override;
  std::vector<double> remembered(const std::string& key,
                                 const std::function<std::vector<double>()>& work) override;
  std::optional<Compilation> rule_file(const std::string& rules, const std::string& beside) override;
  std::string_view upload() const override { return visit_.upload; }

 private:
  const Visit& visit_;
};

// What of a form or a query is the operation's input: its parameters, and the keys of a fight file.
Document input_for(const ops::Signature& signature, const Document& form);

// These perform an action with the visitor's rights, and add the {id} or {name} of the visit's path to its
// input. Each throws a Problem.
ops::Answer perform(Visit& visit, const club::Action& action, const Document& form, bool wants_json = true);
Document send_form(Visit& visit, const club::Action& action);
// The page begins with the operation's warnings.
Report page_from(Visit& visit, std::string_view route, const Document& form);

// Its JSON, or the one file that an operation gives: the club's own.
http::Response response_with(const Visit& visit, const ops::Answer& answer);

// An operation's request, for a page that calls the operation's steps itself instead of performing it.
struct OwnRequest {
  OwnRequest(Visit& visit, std::string_view route, const Document& form);

  SiteFrontEnd front_end;
  club::Asked asked;
};

}  // namespace sekundant::web
