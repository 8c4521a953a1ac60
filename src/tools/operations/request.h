// One call of an operation: its input by the parameters' types, and its answer.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/report/report.h"
#include "base/typed/place.h"
#include "engine/program/program.h"
#include "tools/operations/front_end.h"
#include "tools/operations/signature.h"

namespace sekundant::ops {

using Rules = std::shared_ptr<const Program>;

struct Answer {
  Report report;
  // A file that is the answer in place of the page. It is given piece by piece.
  std::function<void(const std::function<void(std::string_view)>&)> file;
  Text next_step;  // A hint that only the command line shows.
  Text failure;    // Set if the answer reports a failure, as a failed check does.
};

// What a front end has read from its user.
struct Given {
  Document input = Document::table();
  std::map<std::string, std::string> files;  // By parameter: the file that its value came from.
  Language language = Language::en;
  Date today;
  bool wants_json = true;  // Or else the page.
};

class Request {
 public:
  Request(const Signature& signature, Given given, FrontEnd& front_end);
  virtual ~Request() = default;

  FrontEnd& front_end() const { return front_end_; }
  Language language() const { return given_.language; }
  Date today() const { return given_.today; }
  bool wants_json() const { return given_.wants_json; }
  const Document& input() const { return given_.input; }
  void set(std::string_view name, Document value) { given_.input.set(name, std::move(value)); }

  // A blank counts as not given. Each of these throws a Problem that names the parameter.
  const Document& value(std::string_view name) const { return given_.input[name]; }
  const std::string& text(std::string_view name) const { return value(name).text(); }
  bool has(std::string_view name) const;
  bool is_set(std::string_view name, bool otherwise = false) const;
  std::optional<std::int64_t> whole(std::string_view name) const;
  std::optional<Number> number(std::string_view name) const;
  std::int64_t duration(std::string_view name) const;  // In seconds, or 0.
  std::vector<Document> items(std::string_view name) const;
  std::vector<std::string> texts(std::string_view name) const;
  std::vector<std::int64_t> wholes(std::string_view name) const;
  // For one that only some questions need: request.needs("count").whole("count").
  const Request& needs(std::string_view name) const;
  void refuse_together(std::string_view name, std::string_view other) const;
  // For parameters that are missing or do not go together.
  Problem misuse(const Text& cause, std::string_view name = {}) const;

  InputPlace place(std::string_view name) const;
  std::string spelling(std::string_view name) const;
  std::string file(std::string_view name) const;  // Empty if it came from none.

  // By name, or as a rule file from the folder of `beside`.
  Rules rules(const std::string& name, const std::string& beside = {});
  // Those that can be named. With no club they are the shipped ones.
  virtual std::vector<Rules> rule_sets();

  void warn(const Text& warning);
  // Makes only the one that is wanted, since either may be long.
  Answer answer(const std::function<Document()>& json, const std::function<Page()>& page) const;
  // Adds the warnings to its JSON.
  Answer with_warnings(Answer answer) const;

 private:
  virtual Rules named_rules(const std::string& name);
  const Parameter& declared(std::string_view name) const;
  std::int64_t whole_in(std::string_view name, const Document& value) const;

  const Signature& signature_;
  Given given_;
  FrontEnd& front_end_;
  std::vector<Text> warnings_;
};

// Runs a calculation within the front end's budget.
Report calculate(Request& request, const std::function<Report(const Effort&)>& work, Task task = Task::odds);

// {key: […]}
template <typename Item, typename ToJson>
Document listed(std::string_view key, const std::vector<Item>& items, ToJson json_of) {
  Document list = Document::list();
  for (const Item& item : items) list.push(json_of(item));
  return std::move(Document::table().set(key, std::move(list)));
}

}  // namespace sekundant::ops
