// Players let themselves in: invitations, and the characters that they send in.
#include "base/text/message.h"
#include "base/text/unicode.h"
#include "club/actions/actions.h"
#include "club/actions/given.h"
#include "club/state/applications.h"
#include "club/state/invitations.h"
#include "club/state/json.h"
#include "club/state/views.h"
#include "tools/fight_file/fight.h"

namespace sekundant::club {
namespace {

constexpr std::int64_t most_uses = 10'000;

std::string address_of(Asked& asked, const Invitation& one) {
  return invitation_address(asked.club, asked.front_end().address(), one);
}

Document invitation_json(Asked& asked, const Invitation& one) {
  return Document::table({{"id", one.id},
                          {"url", address_of(asked, one)},
                          {"note", one.note},
                          {"issued", one.issued},
                          {"uses", one.uses}});
}

// A club's invitation is for all its players, and a host's for one keeper.
Answer make_invitation(Asked& asked) {
  const auto uses = asked.has("uses") || !asked.club.is_lobby() ? asked.whole("uses") : 1;
  const Invitation made = invite(asked.club, asked.text("note"), uses, asked.text("request"));
  return done(invitation_json(asked, made), address_of(asked, made));
}

Answer list_invitations(Asked& asked) {
  return asked.answer_list(
      "invitations", invitations(asked.club),
      [&](const Invitation& one) { return invitation_json(asked, one); },
      [&](const std::vector<Invitation>& all) {
        std::vector<page::Row> rows;
        rows.reserve(all.size());
        for (const Invitation& one : all)
          rows.push_back({one.id, address_of(asked, one), one.uses ? Text(*one.uses) : "∞", one.note});
        return table_or_none({message("club.column.number"), message("joining.invitation"),
                              message("joining.uses"), message("joining.note")},
                             rows);
      });
}

Answer take_invitation_back(Asked& asked) {
  const Invitation revoked = revoke_invitation(asked.club, asked.id(), asked.is_set("dismiss"));
  return done(invitation_json(asked, revoked), message("joining.invitation_revoked", revoked.id));
}

Answer join_by_invitation(Asked& asked) {
  return {{json_of(join_club(asked.club, asked.text("invitation"), asked.text("name")),
                   asked.front_end().address())}};
}

bool has_slashed_numbers(std::string_view typed) {
  const std::string text = replace_all(typed, " ", "");
  for (std::size_t at = text.find('/', 1); at != text.npos; at = text.find('/', at + 1)) {
    if (is_digit(text[at - 1]) && is_digit(text[at + 1])) return true;
  }
  return false;
}

std::vector<Sheet> pasted_sheets(Asked& asked, const Program& program) try {
  std::vector<Sheet> sheets = given_roster(asked, program);
  // Of "9/36" a roster takes the last number. A keeper may know that custom, but a player does not.
  if (has_slashed_numbers(asked.text("text"))) asked.warn(message("joining.last_number_counts"));
  return sheets;
} catch (Problem& problem) {
  problem.field = "text";
  throw;
}

Answer submit_application(Asked& asked) {
  asked.refuse_together("text", "fighter");
  const Rules rules = asked.rules(asked.text("rules"));
  const bool is_pasted = !asked.value("text").is_null();
  std::vector<Sheet> sheets = is_pasted ? pasted_sheets(asked, *rules) : given_sheets(asked, *rules);
  if (sheets.size() > 1)
    throw asked.place(is_pasted ? "text" : "fighter")
        .problem(message("joining.one_at_a_time", sheets.size()));
  drop_sides(asked, sheets);
  const Link& link = asked.asker.link.value();
  if (asked.is_set("preview")) {
    const Document table = document_of(for_characters(*rules), sheets.front());
    return {{Application{0, asked.club.now(), link.id, link.name, rules->name, table}.document()}};
  }
  return {{apply(asked.club, link.id, *rules, sheets.front(), asked.text("request"), asked.whole("replaces"))
               .document()}};
}

Answer list_applications(Asked& asked) {
  const auto whose = asked.asker.is_keeper() ? std::nullopt : std::optional(asked.asker.link.value().id);
  return asked.answer_list(
      "applications", applications(asked.club, whose), std::mem_fn(&Application::document),
      [&](const std::vector<Application>& all) { return applications_table(asked.club, all); });
}

Answer withdraw_own_application(Asked& asked) {
  const Application own = application(asked.club, asked.id());
  if (!asked.asker.is_keeper()) expect_sent_by(own, asked.asker.link.value().id);
  withdraw_application(asked.club, own.id);
  return {{own.document()}};
}

Answer approve_application(Asked& asked) {
  const Character one = approve(asked.club, asked.id());
  return asked.answer([&] { return json_of(asked.club, one); },
                      [&] { return Page{{}, {characters_table(asked.club, {one})}}; });
}

Answer return_application(Asked& asked) {
  const Application returned = send_back(asked.club, asked.id(), asked.text("note"));
  return done(returned.document(), message("joining.sent_back", returned.name()));
}

}  // namespace

std::vector<Action> joining_actions() {
  return {
      {{.route = "POST /invitations",
        .commands = {{"invitations issue", {Extra::address, Extra::existing_club}}},
        .summary = message("joining.issue_summary"),
        .access = Access::keeper,
        .cost = Cost::changing,
        .parameters = {{"note", Type::text, message("joining.note")},
                       Parameter("uses", Type::whole, message("joining.flag.uses")).between(1, most_uses),
                       request_parameter()},
        .returns = "Invitation"},
       make_invitation},
      {{.route = "GET /invitations",
        .commands = {{"invitations list", {Extra::address}}},
        .summary = message("joining.list_summary"),
        .access = Access::keeper,
        .returns = "InvitationList"},
       list_invitations},
      {{.route = "POST /invitations/{id}/revoke",
        .commands = {{"invitations revoke", {Extra::address}}},
        .summary = message("joining.revoke_invitation"),
        .access = Access::keeper,
        .cost = Cost::changing,
        .parameters = {id_parameter(), {"dismiss", Type::yes_no, message("joining.dismiss")}},
        .returns = "Invitation"},
       take_invitation_back,
       {},
       Exemption::all},
      {{.route = "POST /join",
        .summary = "Trade an invitation for a link of one's own, with which to send in a character",
        .cost = Cost::changing,
        .parameters = {Parameter("invitation", Type::text, "Its address, or the secret after #").required(),
                       Parameter("name", Type::text, "The player's").required()},
        .returns = "Link"},
       join_by_invitation,
       {},
       Exemption::joining},
      {{.route = "POST /applications",
        .summary = "Send in a character, for the keeper to approve",
        .access = Access::player,
        .cost = Cost::changing,
        .parameters = {Parameter("rules", Type::text, "The rule set's name").required(),
                       {"fighter", Type::fighters, "The one sheet"},
                       {"text", Type::roster, "In its place: the sheet as it stands on the forum"},
                       {"preview", Type::yes_no, "Only tell how it is read. The id is then 0"},
                       {"replaces", Type::whole,
                        "An earlier application of one's own, which this one corrects"},
                       request_parameter()},
        .returns = "Application"},
       submit_application,
       {},
       Exemption::joining},
      {{.route = "GET /applications",
        .commands = {{"applications list"}},
        .summary = message("joining.applications_summary"),
        .access = Access::player,
        .returns = "ApplicationList"},
       list_applications,
       {},
       Exemption::joining},
      {{.route = "POST /applications/{id}/withdraw",
        .summary = "Take back an application of one's own",
        .access = Access::player,
        .cost = Cost::changing,
        .parameters = {id_parameter()},
        .returns = "Application"},
       withdraw_own_application,
       {},
       Exemption::joining},
      {{.route = "POST /applications/{id}/approve",
        .commands = {{"applications approve"}},
        .summary = message("joining.approve_summary"),
        .access = Access::keeper,
        .cost = Cost::changing,
        .parameters = {id_parameter()},
        .returns = "Character"},
       approve_application},
      {{.route = "POST /applications/{id}/return",
        .commands = {{"applications return"}},
        .summary = message("joining.return_summary"),
        .access = Access::keeper,
        .cost = Cost::changing,
        .parameters = {id_parameter(),
                       Parameter("note", Type::text, message("joining.what_to_change")).required()},
        .returns = "Application"},
       return_application},
  };
}

}  // namespace sekundant::club
