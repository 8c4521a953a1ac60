#include "club/hosting/registry.h"

#include <filesystem>

#include "base/text/message.h"
#include "base/text/unicode.h"
#include "base/typed/typed.h"
#include "club/state/deletion.h"
#include "club/state/profile.h"
#include "club/storage/database.h"

namespace sekundant::club {
namespace {

std::vector<Tenancy> tenancies_where(Club& lobby, const std::string& condition, const SqlRow& values) {
  const Quotas usual = quotas(lobby);
  std::vector<Tenancy> found;
  for (const SqlRow& row : lobby.database().query("SELECT id, address, suspension, mebibytes, name, about, "
                                                  "is_listed, deleted_at, used FROM hosted_clubs WHERE " +
                                                      condition,
                                                  values)) {
    found.push_back({row[0].whole(),
                     row[1].text(),
                     row[2].maybe_text(),
                     usual,
                     {row[4].text(), row[5].text(), row[6].whole() != 0, row[7].maybe_whole()},
                     row[8].whole()});
    found.back().quotas.mebibytes = row[3].maybe_whole().value_or(usual.mebibytes);
  }
  return found;
}

std::optional<Tenancy> tenancy_where(Club& lobby, const std::string& condition, const SqlValue& value) {
  return first_of(tenancies_where(lobby, condition, {value}));
}

void change_tenancy(Club& lobby, const std::string& address, const std::string& column, const SqlValue& value,
                    const Change& change) {
  lobby.transaction([&] {
    lobby.database().run("UPDATE hosted_clubs SET " + column + " = ? WHERE id = ?",
                         {value, tenancy_at(lobby, address).id});
    note_change(lobby, change);
  });
}

}  // namespace

std::string lobby_file(const std::string& folder) { return std::filesystem::path(folder) / "_host.db"; }

std::string club_file(Club& lobby, const std::string& address) {
  return std::filesystem::path(lobby.path()).replace_filename(address + ".db");
}

std::int64_t club_bytes(Club& lobby, const std::string& address) {
  std::error_code error;
  const std::uintmax_t bytes = std::filesystem::file_size(club_file(lobby, address), error);
  return error ? 0 : static_cast<std::int64_t>(bytes);
}

std::optional<Tenancy> find_tenancy(Club& lobby, std::string_view address) {
  return tenancy_where(lobby, "address = lower(?)", address);
}

std::optional<Tenancy> find_tenancy(Club& lobby, std::int64_t id) {
  return tenancy_where(lobby, "id = ?", id);
}

Tenancy tenancy_at(Club& lobby, std::string_view address) {
  if (std::optional<Tenancy> found = find_tenancy(lobby, address)) return std::move(*found);
  throw Problem(message("hosting.unknown_club", excerpt(address)), Problem::Kind::not_found);
}

std::vector<Tenancy> tenancies_after(Club& lobby, std::int64_t id, std::int64_t most) {
  return tenancies_where(lobby, "id > ? ORDER BY id LIMIT ?", {id, most});
}

std::vector<Tenancy> search_clubs(Club& lobby, const ClubSearch& search) {
  return tenancies_where(
      lobby,
      "(NOT ?1 OR (is_listed AND suspension IS NULL AND deleted_at IS NULL)) AND "
      "(instr(folded_name, ?2) OR instr(address, lower(?3))) ORDER BY used DESC, id DESC LIMIT ?4 OFFSET ?5",
      {search.listed_only, fold(search.words), trim(search.words), search.per_page,
       (search.page - 1) * search.per_page});
}

std::int64_t count_clubs(Club& lobby) {
  return lobby.database().value("SELECT count(*) FROM hosted_clubs").whole();
}

void note_listing(Club& lobby, Club& club, bool was_used) {
  // Every request waits while the lobby is written, so mere use is noted only once an hour.
  constexpr std::int64_t hour = 3'600;
  const Tenancy& known = club.use().tenancy.value();
  const Profile own = profile(club);
  const ListEntry listing{own.name, own.about, own.visibility == Visibility::listed, deletion_time(club)};
  const std::int64_t used = was_used ? club.now() : known.used;
  if (listing == known.listing && used < known.used + hour) return;
  lobby.database().run(
      "UPDATE hosted_clubs SET name = ?, folded_name = ?, about = ?, is_listed = ?, deleted_at = ?, "
      "used = max(used, ?) WHERE id = ?",
      {listing.name, fold(listing.name), listing.about, listing.is_listed, listing.deleted_at, used,
       known.id});
}

Quotas quotas(Club& lobby) {
  const Document stored = setting(lobby, "quotas");
  if (stored.is_null()) return {};
  return {stored["mebibytes"].whole(), stored["calculation_seconds"].whole(), stored["requests"].whole(),
          stored["clubs"].whole()};
}

Document document_of(const Quotas& quotas) {
  return Document::table({{"mebibytes", quotas.mebibytes},
                          {"calculation_seconds", quotas.calculation_seconds},
                          {"requests", quotas.requests},
                          {"clubs", quotas.clubs}});
}

void change_quotas(Club& lobby, const Quotas& quotas) {
  change_setting(lobby, "quotas", document_of(quotas), message("hosting.quotas_changed"));
}

void change_size_quota(Club& lobby, const std::string& address, std::optional<std::int64_t> mebibytes) {
  change_tenancy(
      lobby, address, "mebibytes", mebibytes,
      {.kind = "club",
       .words = message("hosting.size_changed", address, mebibytes.value_or(quotas(lobby).mebibytes))});
}

void suspend_club(Club& lobby, const std::string& address, const std::optional<std::string>& reason) {
  const auto words = reason ? std::optional(typed_text(*reason, "reason")) : std::nullopt;
  change_tenancy(lobby, address, "suspension", words,
                 {.kind = "club",
                  .words = message(reason ? "hosting.suspended" : "hosting.resumed", address),
                  .reason = words.value_or("")});
}

bool is_founding_open(Club& lobby) { return setting(lobby, "founding")["is_open"].is_true(); }

void open_founding(Club& lobby, bool is_open) {
  change_setting(lobby, "founding", is_open ? Document::table({{"is_open", true}}) : Document(),
                 message(is_open ? "hosting.founding_is_open" : "hosting.founding_by_invitation"));
}

}  // namespace sekundant::club
