// A host's list of his clubs, and what he decides for them.
//
// His folder has a file ADDRESS.db for each club, and one of his own, the lobby. That is a club's file too,
// so his link, his invitations, his audit and his backup are a keeper's. Every `lobby` here is a connection
// to it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "club/state/club.h"

namespace sekundant::club {

// Its name has an underscore, which no club's address has.
std::string lobby_file(const std::string& folder);
std::string club_file(Club& lobby, const std::string& address);
// The size of a club's file, or 0 if it is gone.
std::int64_t club_bytes(Club& lobby, const std::string& address);

std::optional<Tenancy> find_tenancy(Club& lobby, std::string_view address);
std::optional<Tenancy> find_tenancy(Club& lobby, std::int64_t id);
// Throws a Problem if there is none.
Tenancy tenancy_at(Club& lobby, std::string_view address);
// In the order of founding.
std::vector<Tenancy> tenancies_after(Club& lobby, std::int64_t id, std::int64_t most);

struct ClubSearch {
  bool listed_only = true;
  std::string words;  // A part of a name or an address.
  std::int64_t page = 1;
  std::int64_t per_page = 50;
};
// Those that were used last come first.
std::vector<Tenancy> search_clubs(Club& lobby, const ClubSearch& search);
std::int64_t count_clubs(Club& lobby);

// Brings the lobby's copy up to date with the club's own file. It writes only if they differ.
void note_listing(Club& lobby, Club& club, bool was_used);

Quotas quotas(Club& lobby);
Document document_of(const Quotas& quotas);
void change_quotas(Club& lobby, const Quotas& quotas);
// With none, the club has the usual quota again.
void change_size_quota(Club& lobby, const std::string& address, std::optional<std::int64_t> mebibytes);
// With no reason, the club is open again.
void suspend_club(Club& lobby, const std::string& address, const std::optional<std::string>& reason);

// Whether anyone may found a club with no invitation.
bool is_founding_open(Club& lobby);
void open_founding(Club& lobby, bool is_open);

}  // namespace sekundant::club
