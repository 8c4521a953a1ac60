#include "front/site/screens/dice.h"

#include "tools/odds_report/dice.h"

#include "base/text/message.h"
#include "club/state/rolls.h"
#include "engine/dice/sources.h"
#include "front/site/frame/operations.h"
#include "front/site/screens/all.h"
#include "front/site/screens/choosers.h"
#include "front/site/screens/listings.h"
#include "front/site/screens/parts.h"
#include "front/site/screens/sharing.h"
#include "tools/proof/crypto.h"

namespace sekundant::web {
namespace {

DiceExpression expression_of(const Visit& visit) {
  return input_at("expression").blame([&] { return parse_dice(visit.text("expression")); });
}

std::string dice_address(const std::string& expression) {
  return "/dice?expression=" + http::percent_encoded(expression);
}

Html chart_of_dice(const std::string& expression) {
  return section(
      message("site.dice_chart"),
      deferred("/dice/chart?expression=" + http::percent_encoded(expression), message("site.show_chart")));
}

// Each example is a link that rolls it.
Html notation_guide(bool is_open) {
  const std::vector<std::pair<std::string, Text>> examples{
      {"d20", message("site.notation_die")},           {"3d6+2", message("site.notation_sum")},
      {"3#d20+5", message("site.notation_repeat")},    {"2d20kh1", message("site.notation_keep")},
      {"4d6dl1", message("site.notation_drop")},       {"{d8,d6}kh1", message("site.notation_group")},
      {"d6!", message("site.notation_explode")},       {"5d10!!kh3", message("site.notation_compound")},
      {"2d6r1", message("site.notation_reroll")},      {"2d6min3", message("site.notation_clamp")},
      {"5d10cs>=8", message("site.notation_count")},   {"5d10cs>=8f1", message("site.notation_failure")},
      {"d%", message("site.notation_percent")},        {"4dF", message("site.notation_fudge")},
      {"floor(d20/2)", message("site.notation_round")}};
  Html list = el("dl notation");
  for (const auto& [example, meaning] : examples) {
    list.add(el("dt", {link_to(dice_address(example), example).with("rel", "nofollow")}));
    list.add(el("dd", {meaning}));
  }
  return folded(message("site.notation"), {list}, is_open);
}

Html rolled_dice(const Visit& visit) {
  SeededDice dice(proof::random_hex());
  const DiceExpression expression = expression_of(visit);
  const RolledExpression rolled = roll(expression, dice);
  std::vector<page::Block> working;
  for (const RolledExpression& one : rolled.each())
    working.push_back(page::paragraph(page::dice_working(one.working), "centred dim"));
  const std::string& typed = visit.text("expression");
  return el("", {el("p total", {totals_of(rolled)}), html_of(working, visit.language),
                 warning_notes(expression.warnings),
                 copy_box(message("site.copy_link"), visit.root() + dice_address(typed), "copy-link"),
                 quiet(message("site.dice_link_about"))});
}

Html recorded_roll_form(Visit& visit) {
  std::vector<club::Character> own = club::characters(visit.club);
  std::erase_if(own, [&](const club::Character& one) { return !visit.may_act_for(one.id); });
  Offers offers = offers_of(own);
  if (visit.is_keeper()) offers.insert(offers.begin(), {"", message("members.keeper")});
  Form form(visit, "/rolls");
  return form.finish({quiet(message("site.recorded_about")), form.request_name(), fresh_phrase_field(form),
                      el("div grid", {form.select("character", message("proof.who_rolls"), offers),
                                      form.text("expression", message("site.expression"))}),
                      form.text("purpose", message("proof.what_for")),
                      button(message("site.roll_on_record"))});
}

View chart_view(Visit& visit) {
  Report report = page_from(visit, "POST /dist", visit.input);
  const Html table = html_of(take_blocks(report.page, charted_role), visit.language);
  return {report.page.title, el("", {page_heading(report.page.title),
                                     slow_part(el("", {html_of({figure_block(report.figure)}, visit.language),
                                                       html_of(report.page.blocks, visit.language),
                                                       folded(message("site.as_table"), {table})}))})};
}

}  // namespace

View dice_view(Visit& visit) {
  View view{message("site.dice"), {}, message("site.dice_hint")};
  view.body.add(page_heading(view.title));
  const bool asks = visit.request.method != "POST" && visit.has("expression");
  Html result;
  try {
    if (asks) result = rolled_dice(visit);
  } catch (const Problem& problem) {
    visit.failure = {{}, Problem(problem.text, problem.kind, "expression")};
  }
  if (!visit.is_published()) {
    Form form(visit, "/dice", Document::table({{"expression", asks ? visit.text("expression") : "2d6"}}));
    if (asks) form.take_failure();
    view.body.add(form.finish_as_query(
                          {form.text("expression", message("site.expression")), button(message("site.roll"))})
                      .with("class", "inline"));
    const bool has_rolled = !result.empty();
    view.body.add(result).add(notation_guide(asks && !has_rolled));
    if (has_rolled) view.body.add(chart_of_dice(visit.text("expression")));
  }
  if (visit.club.is_lobby() || visit.is_studio()) return view;
  const std::vector<proof::RollRecord> rolls = club::list_rolls(visit.club, visit.window());
  view.body.add(section(message("site.recorded_rolls"),
                        el("", {restore_notices(visit),
                                visit.is_member() ? recorded_roll_form(visit) : Html(), roll_rows(rolls)})));
  if (!rolls.empty()) view.body.add(older_link(visit, "/dice", rolls.size(), rolls.back().opening().number));
  return view;
}

void add_dice(Routes& routes) {
  routes.menu({message("site.dice"), "/dice"});
  routes.page("/dice", dice_view);
  routes.page("/dice/chart", chart_view, Access::anyone, Lane::odds);
}

}  // namespace sekundant::web
