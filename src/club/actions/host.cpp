// What a host does: his clubs, their quotas, and copies of them all.
#include "base/text/message.h"
#include "base/text/unicode.h"
#include "club/actions/founding.h"
#include "club/hosting/club_files.h"
#include "club/state/json.h"
#include "club/state/views.h"

namespace sekundant::club {
namespace {

constexpr std::int64_t largest_quota = 1'000'000;

Document tenancy_json(Asked& asked, const Tenancy& one) {
  return listing_json(asked, one)
      .set("listed", one.listing.is_listed)
      .set("bytes", club_bytes(asked.club, one.address))
      .set("mebibytes", one.quotas.mebibytes)
      .set("used", one.used)
      .set("suspension", one.suspension)
      .set("deleted_at", one.listing.deleted_at);
}

page::Block tenancies_table(Club& lobby, const std::vector<Tenancy>& all) {
  std::vector<page::Row> rows;
  rows.reserve(all.size());
  for (const Tenancy& one : all)
    rows.push_back({page::strong(one.address), one.listing.name,
                    size_in_words(club_bytes(lobby, one.address), one.quotas),
                    moment_in_words(one.used, lobby.time_zone()), state_in_words(one)});
  return table_or_none({message("hosting.address"), message("members.club_name"), message("hosting.size"),
                        message("hosting.last_use"), message("club.column.status")},
                       rows);
}

Tenancy named_club(Asked& asked) { return tenancy_at(asked.club, asked.text("name")); }

Answer tenancy_answer(Asked& asked, const Tenancy& one) {
  return {{tenancy_json(asked, one), {{}, {tenancies_table(asked.club, {one})}}}};
}

Answer list_all_clubs(Asked& asked) {
  return asked.answer_list(
      "clubs", search_clubs(asked.club, given_search(asked, false)),
      [&](const Tenancy& one) { return tenancy_json(asked, one); },
      [&](const std::vector<Tenancy>& all) { return tenancies_table(asked.club, all); });
}

Answer suspend_named_club(Asked& asked) {
  suspend_club(asked.club, named_club(asked).address, asked.text("reason"));
  return tenancy_answer(asked, named_club(asked));
}

Answer resume_named_club(Asked& asked) {
  suspend_club(asked.club, named_club(asked).address, std::nullopt);
  return tenancy_answer(asked, named_club(asked));
}

Answer resize_named_club(Asked& asked) {
  change_size_quota(asked.club, named_club(asked).address, asked.whole("mebibytes"));
  return tenancy_answer(asked, named_club(asked));
}

// Both audits tell of it, so that a host cannot become a keeper unseen.
Answer issue_for_club(Asked& asked) {
  const Tenancy tenancy = named_club(asked);
  Club club = open_tenant(asked.club, tenancy);
  IssuedLink issued;
  club.transaction([&] {
    const Change change{.kind = "link", .words = message("hosting.keeper_issued", tenancy.address)};
    note_change(club, change);
    const std::string& name = asked.text("keeper");
    issued = asked.is_set("replace") ? issue_keeper_link(club, name) : add_keeper(club, name);
    asked.club.transaction([&] { note_change(asked.club, change); });
  });
  const Document json = json_of(issued, asked.front_end().address() + tenancy.path());
  return done(json, keeper_link_in_words(club, json["url"].text()));
}

// Only the command line names paths.
std::optional<std::string> given_path(Asked& asked) {
  return asked.has("to") ? std::optional(asked.text("to")) : std::nullopt;
}

Answer remove_named_club(Asked& asked) {
  const std::string address = named_club(asked).address;
  const std::string file = move_out(asked.club, address, given_path(asked));
  return done(Document::table({{"file", file}}), message("hosting.removed", address, file));
}

Answer add_given_club(Asked& asked) {
  const Tenancy added = move_in(
      asked.club, {asked.text("address"), std::nullopt, asked.front_end().address()}, asked.text("file"));
  const Document json = tenancy_json(asked, added);
  return done(json, message("hosting.moved_in", json["url"].text(), asked.text("file")));
}

Answer set_quotas(Asked& asked) {
  Quotas now;
  asked.club.transaction([&] {
    const Quotas before = quotas(asked.club);
    now = {asked.whole("mebibytes").value_or(before.mebibytes),
           asked.whole("calculation_seconds").value_or(before.calculation_seconds),
           asked.whole("requests").value_or(before.requests), asked.whole("clubs").value_or(before.clubs)};
    if (now != before) change_quotas(asked.club, now);
  });
  return {{document_of(now),
           {{},
            {page::table({}, {{message("hosting.quota.mebibytes"), now.mebibytes},
                              {message("hosting.quota.calculation_seconds"), now.calculation_seconds},
                              {message("hosting.quota.requests"), now.requests},
                              {message("hosting.quota.clubs"), now.clubs}})}}}};
}

Answer back_up_everything(Asked& asked) {
  const HostBackup made = back_up_all(asked.club, given_path(asked));
  asked.warn_of_each(made.failures);
  Answer answer = done(Document::table({{"folder", made.folder}, {"clubs", made.clubs}}),
                       message("hosting.backed_up", made.clubs, made.folder));
  if (!made.failures.empty()) answer.failure = message("hosting.backup_lacks", made.failures.size());
  return answer;
}

Parameter quota_parameter(const std::string& name, const Text& about) {
  return Parameter(name, Type::whole, about).between(1, largest_quota).as_flag(replace_all(name, "_", "-"));
}

Action action_on_club(const std::string& verb, const Text& summary, std::vector<Parameter> parameters,
                      Answer (*run)(Asked&), const std::string& returns = "HostedClub") {
  parameters.push_back(Parameter("name", Type::text, "The club's address").required().as_operand("ADDRESS"));
  return {{"POST /host/clubs/{name}/" + verb,
           {{"host " + verb, {Extra::address, Extra::existing_club}}},
           summary,
           Access::keeper,
           Cost::changing,
           std::move(parameters),
           returns},
          run};
}

// A keeper's action on the lobby. It has a command only if one is named.
Action lobby_action(std::string_view route, const std::string& command = {}) {
  Action action = action_at(route);
  action.signature.commands.resize(command.empty() ? 0 : 1);
  for (ops::CommandForm& form : action.signature.commands)
    form = {command, {Extra::address, Extra::existing_club}};
  return action;
}

std::vector<Action> own_actions() {
  const Parameter size = quota_parameter("mebibytes", message("hosting.quota.mebibytes"));
  return {
      {{.route = "GET /host/clubs",
        .commands = {{"host clubs", {Extra::address, Extra::existing_club}}},
        .summary = message("hosting.clubs_summary"),
        .access = Access::keeper,
        .parameters = search_parameters(),
        .returns = "HostedClubList"},
       list_all_clubs},
      action_on_club("suspend", message("hosting.suspend_summary"),
                     {{"reason", Type::text, message("hosting.reason")}}, suspend_named_club),
      action_on_club("resume", message("hosting.resume"), {}, resume_named_club),
      action_on_club("resize", message("hosting.resize_summary"), {size}, resize_named_club),
      action_on_club("keeper", message("hosting.keeper_summary"),
                     {{"keeper", Type::text, message("members.keepers_name")},
                      {"replace", Type::yes_no, message("hosting.replace_keepers")}},
                     issue_for_club, "Link"),
      action_on_club(
          "remove", message("hosting.remove_summary"),
          {Parameter("to", Type::text, message("hosting.flag.to_file")).as_flag("to", "FILE").command_only()},
          remove_named_club, "Removal"),
      {{.commands = {{"host add", {Extra::address}, {}, "host add club.db --address hussars"}},
        .summary = message("hosting.add_summary"),
        .access = Access::file_holder,
        .cost = Cost::changing,
        .parameters = {Parameter("file", Type::text, {}).required().as_operand("FILE"),
                       {"address", Type::text, message("hosting.address_hint")}}},
       add_given_club},
      keeper_link_action("host link", message("hosting.link_summary")),
      {{.route = "POST /host/quotas",
        .commands = {{"host quotas"}},
        .summary = message("hosting.quotas_summary"),
        .access = Access::keeper,
        .cost = Cost::changing,
        .parameters = {size,
                       quota_parameter("calculation_seconds", message("hosting.quota.calculation_seconds")),
                       quota_parameter("requests", message("hosting.quota.requests")),
                       quota_parameter("clubs", message("hosting.quota.clubs")).as_flag("most-clubs")},
        .returns = "Quotas"},
       set_quotas},
      {{.route = "POST /host/backup",
        .commands = {{"host backup", {Extra::existing_club}}},
        .summary = message("hosting.backup_summary"),
        .access = Access::keeper,
        .cost = Cost::changing,
        .parameters = {Parameter("to", Type::text, message("hosting.flag.to_folder"))
                           .as_flag("to", "DIR")
                           .command_only()},
        .returns = "HostBackup"},
       back_up_everything},
  };
}

}  // namespace

const std::vector<Action>& host_actions() {
  static const std::vector<Action> table = [] {
    std::vector<Action> all = founding_actions();
    std::ranges::move(own_actions(), std::back_inserter(all));
    all.insert(all.end(), {lobby_action("POST /invitations", "host invite"),
                           lobby_action("GET /invitations", "host invitations"),
                           lobby_action("POST /invitations/{id}/revoke", "host uninvite"),
                           lobby_action("GET /audit", "host audit"), lobby_action("POST /club"),
                           lobby_action("GET /me"), lobby_action("POST /me/link")});
    return all;
  }();
  return table;
}

}  // namespace sekundant::club
