// Characters that players send in, for the keeper to approve or send back. An application never changes: a
// corrected one takes a new number, so the keeper approves just what he saw.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "club/state/characters.h"

namespace sekundant::club {

// From one link at a time.
inline constexpr int most_applications = 5;

struct Application {
  std::int64_t id = 0;
  std::int64_t time = 0;
  std::int64_t link = 0;
  std::string player;
  std::string rules;
  Document sheet;                   // A fighter's table, by ids.
  std::optional<std::string> note;  // The keeper's, once he has sent it back.

  const std::string& name() const { return sheet["name"].text(); }
  Document document() const;
};

// The oldest first. With a link, only its own.
std::vector<Application> applications(Club& club, std::optional<std::int64_t> link = {});
Application application(Club& club, std::int64_t id);
// Under the club's rules as they are now. Throws a Problem if it no longer fits them.
Sheet sheet_of(const Program& program, const Application& application);

// What enrolment would refuse is refused here already. `replaces` is an earlier application from the same
// link, which is withdrawn.
Application apply(Club& club, std::int64_t link, const Program& program, const Sheet& sheet,
                  const std::string& request = {}, std::optional<std::int64_t> replaces = {});
// Throws a Problem unless it came from that link.
void expect_sent_by(const Application& application, std::int64_t link);
void withdraw_application(Club& club, std::int64_t id);
Application send_back(Club& club, std::int64_t id, const std::string& note);
// Enrols the character, and gives him to the player.
Character approve(Club& club, std::int64_t id);

}  // namespace sekundant::club
