// Personal links: who may act in the club, and for whom. Only the hash of a secret is ever stored.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "club/state/club.h"

namespace sekundant::club {

// The browsers signed in through one link. The oldest makes way, so that the table cannot grow for ever.
inline constexpr int most_sessions = 20;
// The further addresses of one link. None makes way, since the oldest may be the one that was saved.
inline constexpr int most_spare_links = 50;
inline constexpr int most_keepers = 20;

struct Link {
  std::int64_t id = 0;
  bool is_keeper = false;
  std::string name;  // As the club knows its holder. The first keeper may have none.
  std::int64_t issued = 0;
  std::vector<std::int64_t> characters;
  bool is_saved = true;  // False until one who made it himself has shown that he has a copy.

  // One who came by an invitation is not, until a character of his is approved.
  bool is_member() const { return is_keeper || !characters.empty(); }
  bool owns(std::optional<std::int64_t> character) const;
  Document document() const;
};

// His name, and a keeper's title. The link may have been revoked.
Text holder_of(Club& club, std::int64_t link);

// A sentence that hands a keeper, or a host, the address of his new link.
Text keeper_link_in_words(Club& club, const std::string& address);

struct IssuedLink {
  Link link;
  std::string secret;  // It cannot be had again.
};

// Only the secret's hash is kept, so a request that is sent again gets the same link with no secret.
IssuedLink issue_link(Club& club, const std::string& name, const std::vector<std::int64_t>& characters,
                      const std::string& request = {});
// The links of all other keepers stop working.
IssuedLink issue_keeper_link(Club& club, const std::string& name = {});
// One more keeper, with all the rights of the others.
IssuedLink add_keeper(Club& club, const std::string& name, const std::string& request = {});
// Refuses to remove the last one.
Link remove_keeper(Club& club, std::int64_t link);
// For one who has no character yet.
IssuedLink issue_newcomer_link(Club& club, const std::string& name);
// Another secret of the same link. If it `replaces`, the earlier ones stop working, and all its browsers and
// chat accounts are signed out.
std::string issue_spare_link(Club& club, std::int64_t link, bool replaces);
// That one address stops working. The link's other addresses, its browsers and its chat accounts stay.
void void_secret(Club& club, std::string_view secret);
void note_saved(Club& club, std::int64_t link, bool is_saved);
std::vector<Link> keeper_links(Club& club);
bool has_keeper_link(Club& club);
Link assign_characters(Club& club, std::int64_t link, const std::vector<std::int64_t>& characters);
// It signs out every browser that came in through it.
void revoke_link(Club& club, std::int64_t link);

// The players' links that work.
std::vector<Link> player_links(Club& club);
Link player_link(Club& club, std::int64_t id);
// Anyone's, unless it was revoked.
std::optional<Link> working_link(Club& club, std::int64_t id);
// Where the club was last served, for links that are issued at the command line. Empty if it never was.
std::string served_address(Club& club);
void note_served_address(Club& club, const std::string& origin);
// Its secret follows "#", which a browser sends to no server.
std::string link_address(const std::string& origin, const std::string& secret);
// Of such an address, as it may be pasted, or of the secret alone.
std::string_view secret_in(std::string_view typed);
std::optional<Link> link_by_secret(Club& club, std::string_view secret);

// Trades a link for a secret of one browser's own.
std::string open_session(Club& club, const Link& link);
std::optional<Link> link_by_session(Club& club, std::string_view session);
void close_session(Club& club, std::string_view session);

}  // namespace sekundant::club
