#include "tools/operations/request.h"

#include <stdexcept>

#include "base/text/message.h"
#include "base/text/unicode.h"
#include "engine/language/compile.h"
#include "tools/fight_file/keys.h"

namespace sekundant::ops {

Request::Request(const Signature& signature, Given given, FrontEnd& front_end)
    : signature_(signature), given_(std::move(given)), front_end_(front_end) {}

const Parameter& Request::declared(std::string_view name) const {
  if (const Parameter* parameter = signature_.find(name)) return *parameter;
  throw std::logic_error("the operation has no such parameter: " + std::string(name));
}

bool Request::has(std::string_view name) const { return !is_blank(value(name)); }

bool Request::is_set(std::string_view name, bool otherwise) const try {
  return has(name) ? typed_yes_no(text(name)) : otherwise;
} catch (const Problem& problem) {
  throw place(name).problem(problem.text + " " +
                            message("input.allowed", one_of({message("input.yes"), message("input.no")})));
}

std::int64_t Request::whole_in(std::string_view name, const Document& value) const {
  const Parameter& parameter = declared(name);
  // People copy a fight's number with its sign.
  const std::string digits = replace_all(replace_all(value.text(), "#", ""), "№", "");
  return place(name).blame([&] { return typed_whole(digits, parameter.least, parameter.most); });
}

std::optional<std::int64_t> Request::whole(std::string_view name) const {
  if (!has(name) && !declared(name).is_required) return std::nullopt;
  return needs(name).whole_in(name, value(name));
}

std::optional<Number> Request::number(std::string_view name) const {
  if (!has(name) && !declared(name).is_required) return std::nullopt;
  needs(name);
  return place(name).blame([&] { return typed_number(text(name)); });
}

std::int64_t Request::duration(std::string_view name) const {
  return has(name) ? place(name).blame([&] { return typed_duration(text(name)); }) : 0;
}

std::vector<Document> Request::items(std::string_view name) const {
  if (value(name).is_list()) return value(name).items();
  return std::vector<Document>(has(name) ? 1 : 0, value(name));
}

std::vector<std::string> Request::texts(std::string_view name) const {
  std::vector<std::string> all;
  for (const Document& item : items(name)) all.push_back(item.text());
  return all;
}

std::vector<std::int64_t> Request::wholes(std::string_view name) const {
  std::vector<std::int64_t> all;
  for (const Document& item : items(name)) all.push_back(whole_in(name, item));
  return all;
}

const Request& Request::needs(std::string_view name) const {
  if (has(name)) return *this;
  if (value(name).is_null()) throw misuse(message("operations.missing", spelling(name)), name);
  // It was sent blank, so it is a box of a form, and the message will stand beside that box.
  throw place(name).problem(message("input.missing"));
}

void Request::refuse_together(std::string_view name, std::string_view other) const {
  const auto is_given = [&](std::string_view one) {
    return declared(one).type == Type::yes_no ? is_set(one) : has(one);
  };
  if (is_given(name) && is_given(other))
    throw misuse(message("operations.not_together", spelling(name), spelling(other)), name);
}

Problem Request::misuse(const Text& cause, std::string_view name) const {
  return Problem(cause + front_end_.usage(), Problem::Kind::bad_input, std::string(name));
}

InputPlace Request::place(std::string_view name) const {
  const Parameter& parameter = declared(name);
  if (parameter.type == Type::fight) return InputPlace(file(name));
  return InputPlace().within(front_end_.spelling(parameter), name);
}

std::string Request::spelling(std::string_view name) const {
  const std::string own = front_end_.spelling(declared(name));
  return own.empty() ? std::string(name) : own;
}

std::string Request::file(std::string_view name) const {
  const auto found = given_.files.find(std::string(name));
  return found == given_.files.end() ? "" : found->second;
}

Rules Request::named_rules(const std::string& name) { return shipped_rules(name); }

std::vector<Rules> Request::rule_sets() {
  std::vector<Rules> all;
  for (const std::string& name : shipped_rule_names()) all.push_back(shipped_rules(name));
  return all;
}

Rules Request::rules(const std::string& name, const std::string& beside) {
  try {
    return named_rules(name);
  } catch (const Problem& problem) {
    if (problem.kind != Problem::Kind::not_found) throw;
    if (const auto compiled = front_end_.rule_file(name, beside)) return compiled->program_or_throw();
    throw Problem(InputPlace(beside).problem(problem.text).text, problem.kind, "rules");
  }
}

void Request::warn(const Text& warning) {
  warnings_.push_back(warning);
  front_end_.warn(warning);
}

Answer Request::answer(const std::function<Document()>& json, const std::function<Page()>& page) const {
  return wants_json() ? Answer{{.json = json()}} : Answer{{.page = page()}};
}

Answer Request::with_warnings(Answer answer) const {
  if (warnings_.empty()) return answer;
  Document list = Document::list();
  for (const Text& warning : warnings_) list.push(warning.in(language()));
  answer.report.json.set("warnings", std::move(list));
  return answer;
}

Report calculate(Request& request, const std::function<Report(const Effort&)>& work, Task task) {
  Report report;
  request.front_end().calculate(task, [&](const Effort& effort) { report = work(effort); });
  return report;
}

}  // namespace sekundant::ops
