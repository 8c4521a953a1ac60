// Plain dice: anyone's roll with its chart, and a player's roll on the record.
#include "tools/odds_report/dice.h"

#include "base/text/message.h"
#include "base/typed/typed.h"
#include "club/state/json.h"
#include "club/state/rolls.h"
#include "club/state/views.h"
#include "engine/dice/sources.h"
#include "front/site/frame/budget.h"
#include "front/site/frame/operations.h"
#include "front/site/frame/responses.h"
#include "front/site/screens/all.h"
#include "front/site/screens/choosers.h"
#include "front/site/screens/parts.h"
#include "front/site/screens/sharing.h"
#include "front/site/screens/solo.h"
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

Html warning_notes(const std::vector<Text>& warnings) {
  Html notes;
  for (const Text& warning : warnings) notes.add(el("p outcome", {warning}));
  return notes;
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
    if (asks) result = rolled_dice(visit);
  } catch (const Problem& problem) {
    visit.failure = {"/dice ", Problem(problem.text, problem.kind, "expression")};
  }
  if (!visit.is_published()) {
    Form form(visit, "/dice", Document::table({{"expression", asks ? visit.text("expression") : "2d6"}}));
    view.body.add(form.finish_as_query(
                          {form.text("expression", message("site.expression")), button(message("site.roll"))})
                      .with("class", "inline"));
    const bool has_rolled = !result.empty();
    view.body.add(result).add(notation_guide(asks && !has_rolled));
    if (has_rolled) view.body.add(chart_of_dice(visit.text("expression")));
  }
  if (visit.club.is_lobby()) return view;
  const std::vector<proof::RollRecord> rolls = club::list_rolls(visit.club, visit.window());
  view.body.add(section(message("site.recorded_rolls"),
                        el("", {restore_notices(visit),
                                visit.is_member() ? recorded_roll_form(visit) : Html(), roll_rows(rolls)})));
  if (!rolls.empty()) view.body.add(older_link(visit, "/dice", rolls.size(), rolls.back().opening().number));
  return view;
}

View chart_view(Visit& visit) {
  Report report = page_from(visit, "POST /dist", visit.input);
  const Html table = html_of(take_blocks(report.page, charted_role), visit.language);
  return {report.page.title, el("", {page_heading(report.page.title),
                                     slow_part(el("", {html_of({figure_block(report.figure)}, visit.language),
                                                       html_of(report.page.blocks, visit.language),
                                                       folded(message("site.as_table"), {table})}))})};
}

// A protocol folds its arithmetic away. On the page of one roll, that is what people have come to see.
std::vector<page::Block> with_open_sums(const std::vector<page::Block>& blocks) {
  std::vector<page::Block> open;
  for (const page::Block& block : blocks) {
    if (block.kind != page::Block::Kind::step || block.lines.empty()) {
      open.push_back(block);
      continue;
    }
    if (!block.line.empty()) open.push_back(page::paragraph(block.line, "outcome"));
    open.push_back(page::in_role(page::list(block.lines), "working"));
  }
  return open;
}

View roll_view(Visit& visit) {
  const proof::RollRecord roll = club::load_roll(visit.club, visit.id());
  const std::string address = roll_address(visit.id());
  const std::optional<proof::RollRecord> hidden = club::hidden_roll(visit.club, visit.id());
  const Page page = roll_page(roll, visit.profile.time_zone, hidden.has_value());
  const bool may_reveal = hidden && visit.is_keeper();
  const Page shown = may_reveal ? roll_page(*hidden, visit.profile.time_zone, true) : page;
  const proof::RollOpening& opening = roll.opening();
  Html whose;
  if (const auto id = club::character_of_roll(visit.club, visit.id()))
    whose = link_to(character_address(*id), club::character(visit.club, *id).name);
  return {
      page.title,
      el("", {page_heading(page.title, whose), html_of(with_open_sums(shown.blocks), visit.language),
              may_reveal ? Form(visit, address + "/reveal").finish({button(message("site.reveal"))}) : Html(),
              warning_notes(roll.warnings()),
              post_box(visit, message("site.copy_roll"), page, address, "copy-roll"),
              section(message("verify.heading"), verify_box(address, roll.stored_body()))}),
      opening.who + ": " + (opening.purpose.empty() ? "" : excerpt(opening.purpose) + ". ") +
          what_was_rolled(roll) +
          (roll.state() == "over" ? (roll.solo() ? ". " : " = ") + result_in_words(roll) : Text())};
}

}  // namespace

void add_dice(Routes& routes) {
  routes.menu({message("site.dice"), "/dice"});
  routes.page("/dice", dice_view);
  routes.page("/dice/chart", chart_view, Access::anyone, Lane::odds);
  routes.page("/rolls/{id}", roll_view);
  routes.form(
      "POST /rolls/{id}/reveal",
      [](Visit& visit, const club::Action& action) {
        return Done{roll_address(number_in(send_form(visit, action)["id"]))};
      },
      roll_view);
  routes.add({"GET", {"/rolls/{id}/proof.json"}, Lane::reading, [](Visit& visit) {
                return download("roll-" + visit.part + ".json", "application/json",
                                club::roll_proof(visit.club, visit.id()).indented_json());
              }});
  routes.form(
      "POST /rolls",
      [](Visit& visit, const club::Action& action) {
        return Done{roll_address(number_in(send_form(visit, action)["id"]))};
      },
      dice_view);
}

}  // namespace sekundant::web
