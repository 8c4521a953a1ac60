#include "club/state/invitations.h"

#include <algorithm>

#include "base/text/message.h"
#include "base/typed/typed.h"
#include "club/storage/database.h"
#include "tools/proof/crypto.h"

namespace sekundant::club {
namespace {

Invitation invitation(Club& club, std::int64_t id) {
  const std::vector<Invitation> all = invitations(club);
  const auto found = std::ranges::find(all, id, &Invitation::id);
  if (found == all.end()) throw Problem(message("joining.unknown_invitation", id), Problem::Kind::not_found);
  return *found;
}

std::vector<Link> newcomers(Club& club) {
  std::vector<Link> links = player_links(club);
  // One who came by a chat used no invitation.
  std::erase_if(links, [&](const Link& link) {
    return link.is_member() || club.database().first("SELECT 1 FROM chat_accounts WHERE link = ?", {link.id});
  });
  return links;
}

}  // namespace

Invitation invite(Club& club, const std::string& note, std::optional<std::int64_t> uses,
                  const std::string& request) {
  const Receipt receipt = once(club, "invitation", request, Document::list({note, uses}), [&] {
    if (std::ssize(invitations(club)) >= most_invitations)
      throw Problem(message("joining.too_many_invitations", most_invitations), Problem::Kind::refused);
    const std::int64_t id =
        club.database().run("INSERT INTO invitations (secret, note, issued, uses) VALUES (?, ?, ?, ?)",
                            {proof::random_hex(16), typed_text(note, "note"), club.now(), uses});
    note_change(club, {.kind = "invitation", .words = message("joining.invited", id)});
    return Receipt{id};
  });
  return invitation(club, receipt.number);
}

std::vector<Invitation> invitations(Club& club) {
  std::vector<Invitation> all;
  for (const SqlRow& row :
       club.database().query("SELECT id, secret, note, issued, uses FROM invitations ORDER BY id DESC"))
    all.push_back({row[0].whole(), row[1].text(), row[2].text(), row[3].whole(), row[4].maybe_whole()});
  return all;
}

Invitation revoke_invitation(Club& club, std::int64_t id, bool dismisses) {
  Invitation revoked;
  club.transaction([&] {
    revoked = invitation(club, id);
    club.database().run("DELETE FROM invitations WHERE id = ?", {id});
    note_change(club, {.kind = "invitation", .words = message("joining.invitation_revoked", id)});
    if (!dismisses) return;
    for (const Link& link : newcomers(club)) revoke_link(club, link.id);
  });
  return revoked;
}

std::string invitation_address(Club& club, const std::string& origin, const Invitation& invitation) {
  return origin + (club.is_lobby() ? "/found#" : "/join#") + invitation.secret;
}

void spend_invitation(Club& club, std::string_view typed) {
  // Hashes are compared, so that the time taken tells nothing of a secret.
  const std::string hash = proof::sha256(secret_in(typed));
  const std::vector<Invitation> all = invitations(club);
  const auto found =
      std::ranges::find(all, hash, [](const Invitation& one) { return proof::sha256(one.secret); });
  if (found == all.end()) {
    throw Problem(message(club.is_lobby() ? "hosting.needs_invitation" : "joining.bad_invitation"),
                  Problem::Kind::forbidden, "invitation");
  }
  club.database().run("UPDATE invitations SET uses = uses - 1 WHERE id = ?", {found->id});
  club.database().run("DELETE FROM invitations WHERE uses <= 0");
}

IssuedLink join_club(Club& club, std::string_view invitation, const std::string& name) {
  IssuedLink issued;
  club.transaction([&] {
    spend_invitation(club, invitation);
    if (std::ssize(newcomers(club)) >= most_newcomers)
      throw Problem(message("joining.too_many_newcomers", most_newcomers), Problem::Kind::refused);
    issued = issue_newcomer_link(club, name);
    note_change(club, {.kind = "link", .words = message("joining.joined", issued.link.name)});
  });
  return issued;
}

}  // namespace sekundant::club
