#include "tools/operations/drafts.h"

#include "base/text/message.h"
#include "engine/odds/effort.h"

namespace sekundant::ops {

bool is_rule_path(std::string_view rules) { return rules.find_first_of("./") != std::string_view::npos; }

std::vector<Parameter> draft_parameters(bool is_required) {
  const auto text = [](const std::string& name, const Text& about, bool is_needed) {
    const Parameter made = Parameter(name, Type::text, about).api_only();
    return is_needed ? made.required() : made;
  };
  return {text("name", "What the rule set is to be called", is_required),
          text("source", "The text of the rule file", is_required),
          text("rules", "The rule set whose parts it may use", false),
          text("fight", "The editor's sample fight, which is not kept", false)};
}

// Its parts can only be those of the rule set that it was copied from, or shipped ones: never a file.
Compilation compile_draft(Request& request) {
  const std::string name = request.place("name").blame([&] {
    std::string typed = typed_name(request.text("name"));
    // Elsewhere these would make the name a file's path.
    if (typed.find_first_of("/\\.") != std::string::npos) throw Problem(message("operations.bad_name"));
    return typed;
  });
  std::vector<SourceFile> parts;
  if (request.has("rules")) parts = request.rules(request.text("rules"))->sources;
  return compile_rules({name + ".rules", request.text("source")}, finder_among(parts));
}

Compilation compile_rule_file(Request& request, const std::string& path) {
  if (auto compiled = request.front_end().rule_file(is_rule_path(path) ? path : "./" + path, {}))
    return std::move(*compiled);
  throw Problem(message("operations.no_files", excerpt(path)));
}

Review review(Request& request, Compilation compilation) {
  Review found;
  request.front_end().calculate(Task::odds, [&](const Effort& effort) {
    found = review_rules(std::move(compilation), request.today(), [&] { effort.report({}); });
  });
  return found;
}

}  // namespace sekundant::ops
