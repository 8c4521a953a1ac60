// How a club stands on a server of many: its address, its quotas, and whether it is open.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace sekundant::club {

struct Quotas {
  std::int64_t mebibytes = 50;             // Of a club's file.
  std::int64_t calculation_seconds = 600;  // In an hour.
  std::int64_t requests = 1'200;           // Changes and calculations in a minute.
  std::int64_t clubs = 20'000;             // On the whole server.

  std::int64_t bytes() const { return mebibytes << 20; }
  // Fights under way may take a club this far, so that a quota decides none of them.
  std::int64_t bytes_with_margin() const { return bytes() + bytes() / 4; }

  friend bool operator==(const Quotas&, const Quotas&) = default;
};

// What the host's lists repeat from a club's own file.
struct ListEntry {
  std::string name;
  std::string about;
  bool is_listed = false;
  std::optional<std::int64_t> deleted_at;  // When the keeper's time to change his mind is up.

  friend bool operator==(const ListEntry&, const ListEntry&) = default;
};

struct Tenancy {
  // The host's own file. It has no address, so Tenancy() stands for it.
  static constexpr std::int64_t lobby_id = 0;
  // A club that is being founded or checked. It is bound like any other, but is not on the host's list yet.
  static constexpr std::int64_t pending_id = -1;

  std::int64_t id = lobby_id;  // Unlike the address, it is never given to another club.
  std::string address;
  std::optional<std::string> suspension;  // The host's reason.
  Quotas quotas;
  ListEntry listing;
  std::int64_t used = 0;  // When a member last did more than read, to within an hour.

  // "/c/ADDRESS"
  std::string path() const { return address.empty() ? "" : "/c/" + address; }
};

}  // namespace sekundant::club
