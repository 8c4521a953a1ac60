// Plain dice: anyone's roll with its chart, and a player's roll on the record.
#include "tools/odds_report/dice.h"

#include "base/text/message.h"
#include "base/typed/typed.h"
#include "club/state/json.h"
#include "club/state/rolls.h"
#include "club/state/views.h"
#include "engine/dice/sources.h"
#include "front/site/frame/budget.h"
#include "front/site/frame/responses.h"
#include "front/site/screens/all.h"
#include "front/site/screens/choosers.h"
#include "front/site/screens/parts.h"
#include "front/site/screens/sharing.h"
#include "tools/proof/crypto.h"

namespace sekundant::web {
namespace {

// Each takes about a kilobyte while the report is made.
constexpr std::size_t most_charted_results = 20'000;

std::string roll_address(std::int64_t id) { return "/rolls/" + std::to_string(id); }

DiceExpression expression_of(const Visit& visit) {
  return input_at("expression").blame([&] { return parse_dice(visit.text("expression")); });
}

Report fresh_roll(const Visit& visit) {
  SeededDice dice(proof::random_hex());
  return report_roll(expression_of(visit), dice);
}

Report distribution_report(const Visit& visit) {
  const DiceExpression expression = expression_of(visit);
  site_effort(visit).report({});
  const Distribution distribution = distribution_of(expression, visit.is_set("fractions"));
  if (distribution.outcomes.size() > most_charted_results)
    throw Denial(422, message("site.too_many_results", most_charted_results));
  return report_distribution(expression, distribution);
}

Html chart_of_dice(const std::string& expression) {
  return section(
      message("site.dice_chart"),
      deferred("/dice/chart?expression=" + http::percent_encoded(expression), message("site.show_chart")));
}

Html roll_rows(const std::vector<proof::RollRecord>& rolls) {
  Html rows;
  for (const proof::RollRecord& roll : rolls) {
    const proof::RollOpening& opening = roll.opening();
    rows.add(list_row(roll_address(opening.number), opening.who + ": " + excerpt(opening.purpose),
                      message("club.roll_title", opening.number) + " · " + excerpt(opening.expression),
                      roll.outcome() ? Text(roll.outcome()->total) : Text("—")));
  }
  return rows;
}

Html recorded_roll_form(Visit& visit) {
  std::vector<club::Character> own = club::characters(visit.club);
  std::erase_if(own, [&](const club::Character& one) { return !visit.may_act_for(one.id); });
  Offers offers = offers_of(own);
  if (visit.is_keeper()) offers.insert(offers.begin(), {"", message("site.keeper")});
  Form form(visit, "/rolls");
  return form.finish({quiet(message("site.recorded_about")), form.request_name(),
                      form.hidden("phrase", "").with("data-fresh", ""),
                      el("div grid", {form.select("character", message("proof.who_rolls"), offers),
                                      form.text("expression", message("site.expression"))}),
                      form.text("purpose", message("proof.what_for")),
                      button(message("site.roll_on_record"))});
}

View dice_view(Visit& visit) {
  View view{message("site.dice"), {}, message("site.dice_hint")};
  view.body.add(page_heading(view.title));
  const bool asks = visit.request.method != "POST" && visit.has("expression");
  Html result;
  try {
    if (asks) {
      SeededDice dice(proof::random_hex());
      const RolledExpression rolled = roll(expression_of(visit), dice);
      result = el("", {el("p total", {Text(rolled.total)}), el("p centred dim", {rolled.working}),
                       chart_of_dice(visit.text("expression"))});
    }
  } catch (const Problem& problem) {
    visit.failure = {"/dice ", Problem(problem.text, problem.kind, "expression")};
  }
  if (!visit.is_published()) {
    Form form(visit, "/dice", Document::table({{"expression", asks ? visit.text("expression") : "2d6"}}));
    view.body.add(form.finish_as_query(
                          {form.text("expression", message("site.expression")), button(message("site.roll"))})
                      .with("class", "inline"));
    Html samples = el("p samples");
    for (const char* sample : {"d20", "3d6+2", "2d20kh1", "4d6dl1", "5d10cs>=8", "d6!"})
      samples.add(
          link_to("/dice?expression=" + http::percent_encoded(sample), sample).with("rel", "nofollow"));
    view.body.add(samples).add(result);
  }
  const std::vector<proof::RollRecord> rolls = club::list_rolls(visit.club, visit.window());
  view.body.add(section(message("site.recorded_rolls"),
                        el("", {visit.link ? recorded_roll_form(visit) : Html(), roll_rows(rolls)})));
  if (!rolls.empty()) view.body.add(older_link(visit, "/dice", rolls.size(), rolls.back().opening().number));
  return view;
}

View chart_view(Visit& visit) {
  const Report report = distribution_report(visit);
  std::vector<page::Block> words;
  std::vector<page::Block> tables;
  for (const page::Block& block : report.page.blocks)
    (block.kind == page::Block::Kind::table ? tables : words).push_back(block);
  words.insert(words.begin(), figure_block(report.figure));
  return {report.page.title,
          el("", {page_heading(report.page.title),
                  slow_part(el("", {html_of(words, visit.language),
                                    folded(message("site.as_table"), {html_of(tables, visit.language)})}))})};
}

View roll_view(Visit& visit) {
  const proof::RollRecord roll = club::load_roll(visit.club, visit.id());
  const std::string address = roll_address(visit.id());
  const Page page = roll_page(roll);
  const proof::RollOpening& opening = roll.opening();
  return {page.title,
          el("", {page_heading(page.title), html_of(page.blocks, visit.language),
                  copy_box(message("site.copy_roll"), bbcode_of(visit, page, address), "copy-roll"),
                  section(message("verify.heading"),
                          verify_box(address, roll.commitment(), roll.body()["result"]))}),
          opening.who + ": " + excerpt(opening.purpose) + ". " + opening.expression +
              (roll.outcome() ? " = " + Text(roll.outcome()->total) : Text())};
}

Done roll_on_record(Visit& visit) {
  std::string who = message("site.keeper").in(visit.profile.language.value_or(visit.language));
  if (!visit.is_keeper() || visit.has("character")) {
    visit.expect_may_act_for(visit.whole("character"));
    who = club::character(visit.club, visit.whole("character")).name;
  }
  const proof::RollRecord roll =
      club::add_roll(visit.club, {who, visit.text("purpose"), visit.text("expression"), visit.text("phrase")},
                     visit.text("request"));
  const std::string address = roll_address(roll.opening().number);
  return {json_of(roll)
              .set("url", visit.origin() + address)
              .set("bbcode", bbcode_of(visit, roll_page(roll), address)),
          address};
}

}  // namespace

void add_dice(Routes& routes) {
  routes.menu({message("site.dice"), "/dice"});
  routes.page("/dice", dice_view);
  routes.page("/dice/chart", chart_view, Access::anyone, Lane::odds);
  routes.page("/rolls/{id}", roll_view);
  routes.add({"GET", {"/rolls/{id}/proof.json"}, Lane::reading, [](Visit& visit) {
                return download("roll-" + visit.part + ".json", "application/json",
                                club::roll_proof(visit.club, visit.id()).indented_json());
              }});

  const Parameter expression{"expression", "string", "Dice, such as \"4d6kh3 + 2\".", true};
  routes.calculation({"/roll",
                      Access::anyone,
                      "One roll that is not on the record, as `roll` gives it.",
                      {expression},
                      "Roll"},
                     Lane::playing, [](Visit& visit) { return fresh_roll(visit).json; });
  routes.calculation({"/dist",
                      Access::anyone,
                      "A roll's exact distribution, as `dist` gives it.",
                      {expression, {"fractions", "boolean", "Each chance as a fraction in lowest terms."}},
                      "Distribution"},
                     Lane::odds, [](Visit& visit) { return distribution_report(visit).json; });
  routes.query({.path = "/rolls",
                .summary = "The rolls on the record, the newest first.",
                .parameters = {before_parameter()},
                .returns = "RollList"},
               [](Visit& visit) {
                 return listed("rolls", club::list_rolls(visit.club, visit.window()),
                               [](const proof::RollRecord& roll) { return json_of(roll); });
               });
  routes.query({.path = "/rolls/{id}", .summary = "One roll on the record.", .returns = "Roll"},
               [](Visit& visit) { return json_of(club::load_roll(visit.club, visit.id())); });
  routes.query({.path = "/rolls/{id}/proof", .summary = "A roll's signed proof.", .returns = "Proof"},
               [](Visit& visit) { return club::roll_proof(visit.club, visit.id()); });
  routes.action({"/rolls",
                 Access::player,
                 "Rolls on the record.",
                 {{"character", "integer", "Your character's id. The keeper may leave it out."},
                  expression,
                  {"purpose", "string", "What the roll is for.", true},
                  {"phrase", "string", "Any text. It goes into the dice."},
                  request_parameter()},
                 "Roll"},
                roll_on_record, dice_view);
}

}  // namespace sekundant::web
