// A club in one SQLite file. The operations on it are in the other headers of this folder.
//
// A Club is one connection, for one thread at a time; any number of threads and processes may each have their
// own. Every operation is a transaction, and several become one inside transaction(). They throw Problems,
// and check nobody's right to call them: that is for club/actions.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/document/document.h"
#include "base/text/moment.h"
#include "base/text/problem.h"
#include "club/state/tenancy.h"

namespace sekundant::club {

class Database;

// Seconds since 1970.
using Clock = std::function<std::int64_t()>;

// Whether an empty or missing file becomes a new club.
enum class IfEmpty : std::uint8_t { begin, refuse };

// Who has the connection now, and on what terms.
struct Use {
  std::optional<Tenancy> tenancy;    // None unless the server has many clubs.
  std::optional<std::int64_t> link;  // Whom the audit names. See ActingAs.
  // A server of many clubs cannot let one club's rules keep a thread for as long as they like.
  std::chrono::steady_clock::time_point give_up_at = std::chrono::steady_clock::time_point::max();
};

class Club {
 public:
  // Makes the file on first use, readable by its owner alone. An older file is copied and then migrated.
  Club(const std::string& path, Clock clock, IfEmpty if_empty = IfEmpty::begin, Use use = {});
  ~Club();

  // For this layer only.
  Database& database() { return *database_; }
  // All or nothing.
  void transaction(const std::function<void()>& work);
  // Whether this connection began the club.
  bool is_new() const { return is_new_; }
  // Where the file was copied to before this connection migrated it.
  const std::optional<std::string>& safety_copy() const { return safety_copy_; }

  std::int64_t now() const { return clock_(); }
  Date today();
  // As the club's profile has it.
  TimeZone time_zone();

  std::string public_key();
  // Makes a proof of a record's body.
  Document sign(Document body);

  const std::string& path() const;
  std::int64_t bytes() const;

  Use& use() { return use_; }
  // Whether this is a host's own file. It has no characters, and its keeper is the host.
  bool is_lobby() const { return use_.tenancy && use_.tenancy->id == Tenancy::lobby_id; }
  // Null for a lobby, and for a club that has a server to itself.
  const Tenancy* tenancy() const { return use_.tenancy && !is_lobby() ? &*use_.tenancy : nullptr; }
  // Throws OutOfTime once Use::give_up_at has passed. Long work calls it between its steps.
  void expect_time_left() const;

 private:
  std::string signing_key();

  std::unique_ptr<Database> database_;
  Clock clock_;
  bool is_new_ = false;
  std::optional<std::string> safety_copy_;
  Use use_;
};

class OutOfTime : public Problem {
 public:
  OutOfTime();
};

// While it lasts, the audit names this link, or nobody.
class ActingAs {
 public:
  ActingAs(Club& club, std::optional<std::int64_t> link)
      : club_(club), outer_(std::exchange(club.use().link, link)) {}
  ~ActingAs() { club_.use().link = outer_; }
  ActingAs(const ActingAs&) = delete;
  ActingAs& operator=(const ActingAs&) = delete;

 private:
  Club& club_;
  std::optional<std::int64_t> outer_;
};

// One line of the audit. Those with a character are also his history.
struct Change {
  std::string kind;  // For programs: "enrol", "edit", "treat", "fight", …
  Text words;
  std::optional<std::int64_t> character;
  std::optional<std::int64_t> fight;
  std::string reason;
  Document details;
  std::int64_t id = 0;
  std::int64_t time = 0;
  Text author;  // Only the audit has it, since a history is public.
};

// Lists run from the newest back. `before` is the id of the last one seen.
struct Window {
  std::int64_t most = 50;
  std::int64_t before = INT64_MAX;
};

// Words are stored in every language.
Document words_to_store(const Text& words);
Text stored_words(const Document& stored);

// The details of a change to one value or sheet.
Document before_and_after(const Document& before, const Document& after);

void note_change(Club& club, const Change& change);
std::vector<Change> audit(Club& club, const Window& window = {});
std::vector<Change> history(Club& club, std::int64_t character, const Window& window = {});

// The club's own choices, such as its name. They are public: keep no secret here. Null if it is not set.
Document setting(Club& club, std::string_view name);
// The words are the audit's line, and null removes the setting.
void change_setting(Club& club, std::string_view name, const Document& value, const Text& words);

// What is remembered of a request that was carried out.
struct Receipt {
  std::int64_t number = 0;              // Such as the id of what it made.
  std::optional<std::int64_t> entries;  // How many its fight then had.
  bool is_repeat = false;
};

// Does the work unless a request of that name was carried out in that scope before, and returns what the work
// returned then. The same name with something else asked is a Problem. An empty name is never a repeat.
Receipt once(Club& club, const std::string& scope, const std::string& request, const Document& asked,
             const std::function<Receipt()>& work);

}  // namespace sekundant::club
