#include "front/site/screens/trial.h"

#include <algorithm>
#include <span>

#include "base/document/parse.h"
#include "base/memory/ceiling.h"
#include "base/text/message.h"
#include "front/site/frame/assets.h"
#include "front/site/screens/fight_form.h"
#include "front/site/screens/parts.h"
#include "front/site/screens/workshop.h"
#include "tools/fight_file/fight.h"
#include "tools/fight_file/play.h"
#include "tools/fight_protocol/protocol.h"
#include "tools/odds_report/odds.h"
#include "tools/operations/given_dice.h"
#include "tools/proof/crypto.h"
#include "tools/roster/roster.h"
#include "tools/rule_check/random_play.h"
#include "tools/rules_page/rules_page.h"

namespace sekundant::web {
namespace {

// A longer sample fight is shown by its outcome alone.
constexpr std::size_t most_sample_events = 3'000;
constexpr int most_sample_fighters = 20;

// A hash that changes whenever the fighters' form would.
std::string shape_of(const Program& program) {
  const Document report = rulebook_report(program, Language::en);
  return proof::sha256(Document::list({report["sheet"], report["settings"], report["tactics"],
                                       program.least_fighters, program.most_fighters, program.has_choices()})
                           .json())
      .substr(0, 16);
}

Document typed_fight(const Document& input) {
  return Document::table(
      {{"fighter", input["fighter"]}, {"settings", input["settings"]}, {"date", input["date"]}});
}

Document first_sample(const Visit& visit, const Program& program) try {
  const Date today = visit.club.today();
  if (Document example = example_fight(program, today);
      std::ssize(example["fighter"].items()) >= program.least_fighters)
    return example;
  const Document file =
      parse_toml(fight_template(program, program.name, visit.language, today), program.name);
  return document_of(program, read_lineup(program, file, today));
} catch (const Problem&) {
  return {};
}

// A field that the rules no longer have is left behind, and a new one has the sample's value.
Document with_typed_values(const Program& program, Document sample, const Document& typed) {
  const KnownNames keys = sheet_keys(program);
  Document fighters = Document::list();
  for (const Document& own : typed["fighter"].items()) {
    Document sheet =
        sample["fighter"].at(std::min(fighters.items().size(), sample["fighter"].items().size() - 1));
    for (const auto& [key, value] : own.members()) {
      if (keys.find(key) && !is_blank(value)) sheet.set(key, value);
    }
    fighters.push(sheet.set("side", own["side"]));
  }
  for (const Field& setting : program.settings) {
    const Document& value = typed["settings"][setting.id];
    if (!is_blank(value)) sample.set("settings", Document(sample["settings"]).set(setting.id, value));
  }
  return sample.set("fighter", fighters);
}

// A roster may be longer than a fight, and its first fighters then take part.
Document pasted_fight(const Visit& visit, const Program& program, std::vector<Text>& notes) {
  Roster roster = read_roster(program, visit.text("fight"), "");
  notes = std::move(roster.warnings);
  if (!roster.fight.is_null()) return std::move(roster.fight);
  const std::size_t most = program.most_fighters.value_or(most_sample_fighters);
  if (roster.sheets.size() > most) notes.push_back(message("workshop.first_of_roster", most));
  Document fighters = Document::list();
  for (const Sheet& sheet : std::span(roster.sheets).first(std::min(most, roster.sheets.size())))
    fighters.push(document_of(program, sheet));
  return typed_fight(visit.input).set("fighter", fighters);
}

Trial play_sample(Visit& visit, const club::Rules& rules, const Effort& effort) {
  const std::string name = message("workshop.sample").in(visit.language);
  std::vector<Text> notes;
  const Document file = visit.has("fight") ? pasted_fight(visit, *rules, notes) : typed_fight(visit.input);
  const Referee before(rules, read_lineup(*rules, file, visit.club.today()));
  Referee referee = before;
  ops::GivenDice dice(name, site_limits.dice);
  play_out(referee, move_tables(file, InputPlace(name)), dice, false, InputPlace(name));
  const bool is_long = referee.events().size() > most_sample_events;
  const Html protocol = html_of(
      is_long ? closing_blocks(referee, Detail::brief) : protocol_page(referee).blocks, visit.language);

  if (Text random = random_play_in_words(*rules, before.lineup()); !random.empty())
    notes.push_back(std::move(random));
  Trial trial;
  Html odds_part;
  for (const Text& note : notes) odds_part.add(el("p panel", {note}));
  try {
    const Odds odds = visit.is_set("quick") ? estimate(before.machine(), name, effort)
                                            : solve_or_simulate(before.machine(), name, effort);
    if (odds.is_provisional) odds_part.add(el("p dim provisional", {message("site.refining")}));
    Page page = report_odds(*rules, before.lineup(), odds, name).page;
    take_blocks(page, detail_role);
    odds_part.add(html_of(page.blocks, visit.language));
    trial.glance = message("workshop.glance", wins_in_a_line(before.lineup(), odds));
  } catch (const Problem& problem) {
    odds_part.add(html_of({page::listing(trial.glance = problem.text)}, visit.language));
  }
  trial.sections =
      el("", {section(message("workshop.odds"), odds_part), section(message("site.protocol"), protocol)});
  return trial;
}

}  // namespace

void fit_sample(Visit& visit, const Program& program) {
  const std::string shape = shape_of(program);
  if (visit.text("shape") == shape) return;
  Document sample = first_sample(visit, program);
  try {
    Document kept = with_typed_values(program, sample, visit.input);
    read_lineup(program, kept, visit.club.today());
    sample = std::move(kept);
  } catch (const Problem&) {
    // The values were typed for other rules.
    visit.input.take("fighter");
  }
  visit.input.set("shape", shape)
      .set("fighter", sample["fighter"])
      .set("settings", sample["settings"])
      .set("date", sample["date"]);
}

Html sample_fields(Form& form, const Program* program) {
  Html fighters = el("", {form.carried("fighter"), form.carried("settings"), form.carried("date")});
  if (program != nullptr) {
    fighters = el("", {fighter_forms(form, *program, program->most_fighters.value_or(most_sample_fighters)),
                       program->settings.empty() ? form.carried("date")
                                                 : terms_fields(form, *program, program->settings)});
  }
  const std::string& shape = form.value("shape").text();
  return folded(message("workshop.sample_fighters"),
                {el("div", {form.hidden("shape", shape), fighters})
                     .with("id", "fighters")
                     .with("data-shape", program == nullptr ? "" : shape),
                 el("div source",
                    {form.area("fight", message("workshop.from_text"), message("workshop.fight_hint"), 5)})});
}

Trial try_sample(Visit& visit, const club::Rules& rules, const Effort& effort) {
  Text why_not;
  try {
    return play_sample(visit, rules, effort);
  } catch (const Problem& problem) {
    why_not = problem.text;
  } catch (const OverCeiling& over) {
    why_not = over.text();
  }
  return {section(message("workshop.sample"), html_of({page::listing(why_not)}, visit.language)), why_not};
}

Html trial_assets() { return el("", {workshop_style(), script_tag("trial.js")}); }

}  // namespace sekundant::web
