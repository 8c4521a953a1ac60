#include "front/site/frame/operations.h"

#include "base/text/message.h"
#include "engine/language/compile.h"
#include "front/site/frame/responses.h"
#include "tools/fight_file/keys.h"
#include "tools/proof/crypto.h"

namespace sekundant::web {
namespace {

// A member's advice has a larger allowance, so only one such calculation runs at a time.
void calculate_advice(const Visit& visit, const std::function<void(const Effort&)>& work) {
  const Budget& budget = visit.site.options.budget;
  const Effort effort =
      effort_within(visit, visit.is_member() ? budget.advice : budget.usual,
                    [](std::int64_t seconds) { return message("workshop.advice_too_slow", seconds); });
  // A run that was stopped in the queue ends here.
  effort.report({});
  std::unique_lock turn(visit.site.large_advice, std::defer_lock);
  // While it waits, its time runs and it can be stopped.
  while (visit.is_member() && !turn.try_lock_for(std::chrono::milliseconds(100))) effort.report({});
  work(effort);
}

ops::Given given_by(const Visit& visit, const ops::Signature& signature, const Document& form,
                    bool wants_json) {
  ops::Given given{input_for(signature, form), {}, visit.language, visit.club.today(), wants_json};
  if (const ops::Parameter* named = signature.in_path()) given.input.set(named->name, visit.part);
  return given;
}

}  // namespace

ops::Limits SiteFrontEnd::limits() const { return site_limits; }

std::string SiteFrontEnd::fresh_seed() { return proof::random_hex(8); }

void SiteFrontEnd::calculate(ops::Task task, const std::function<void(const Effort&)>& work) {
  task == ops::Task::advice ? calculate_advice(visit_, work) : work(site_effort(visit_));
}

std::vector<double> SiteFrontEnd::remembered(const std::string& key,
                                             const std::function<std::vector<double>()>& work) {
  if (auto kept = visit_.site.chances.find(visit_.cache_prefix() + key)) return std::move(*kept);
  std::vector<double> found = work();
  visit_.site.chances.keep(visit_.cache_prefix() + key, found, found.size() * sizeof(double));
  return found;
}

// A visitor must never make the server read a file.
std::optional<Compilation> SiteFrontEnd::rule_file(const std::string& /*rules*/,
                                                   const std::string& /*beside*/) {
  return std::nullopt;
}

Document input_for(const ops::Signature& signature, const Document& form) {
  const KnownNames fight_keys{FightKey::rules, FightKey::date, FightKey::settings, FightKey::fighter,
                              FightKey::move};
  const ops::Parameter* fight = signature.find("fight");
  const bool takes_fight = fight != nullptr && fight->type == ops::Type::fight;
  Document input = Document::table();
  Document file;
  for (const auto& [key, value] : form.members()) {
    const ops::Parameter* parameter = signature.find(key);
    if (parameter != nullptr && parameter->is_in_api && parameter->type != ops::Type::fight) {
      input.set(key, value);
    } else if (takes_fight && fight_keys.find(key)) {
      file.set(key, value);
    }
  }
  if (takes_fight && (!file.is_null() || fight->is_required))
    input.set("fight", file.is_null() ? Document::table() : file);
  return input;
}

ops::Answer perform(Visit& visit, const club::Action& action, const Document& form, bool wants_json) {
  SiteFrontEnd front_end(visit);
  // Whoever publishes holds the file, and may publish a club that is for members only.
  const club::Asker asker = visit.is_published() ? club::Asker{.holds_file = true} : visit.asker();
  return club::perform(action, visit.club, asker, given_by(visit, action.signature, form, wants_json),
                       front_end);
}

Document send_form(Visit& visit, const club::Action& action) {
  return perform(visit, action, visit.input).report.json;
}

Report page_from(Visit& visit, std::string_view route, const Document& form) {
  Report report = perform(visit, club::action_at(route), form, false).report;
  std::vector<page::Block> warnings;
  for (const Document& warning : report.json["warnings"].items())
    warnings.push_back(page::paragraph(page::strong(warning.text()), "outcome"));
  report.page.blocks.insert(report.page.blocks.begin(), warnings.begin(), warnings.end());
  return report;
}

http::Response response_with(const Visit& visit, const ops::Answer& answer) {
  if (!answer.file) return json_response(answer.report.json);
  std::string bytes;
  answer.file([&](std::string_view piece) { bytes += piece; });
  return download((visit.club.tenancy() == nullptr ? "club" : visit.club.tenancy()->address) + "-" +
                      visit.club.today().iso() + ".db",
                  "application/vnd.sqlite3", std::move(bytes));
}

OwnRequest::OwnRequest(Visit& visit, std::string_view route, const Document& form)
    : front_end(visit),
      asked(club::action_at(route).signature, given_by(visit, club::action_at(route).signature, form, false),
            front_end, visit.club, visit.asker()) {}

}  // namespace sekundant::web
