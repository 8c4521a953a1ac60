// A club in a scratch folder, with a clock that the test moves, and some fights to hold in it.
#pragma once

#include <gmock/gmock.h>

#include <string>

#include "club/state/characters.h"
#include "club/state/fights.h"
#include "club/storage/database.h"
#include "support/cli.h"
#include "support/files.h"
#include "support/problems.h"

namespace sekundant::club {

using test::problem_of;
using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

// Fight files.
std::string hussars(const std::string& date, const std::string& first = "A", const std::string& second = "B",
                    const std::string& settings = {}, const std::string& rules = "hussar-blade");
// A always hits B, who falls only after many blows unless his health is given.
std::string clansmen(int health = 100'000);
std::string brawlers();

// A rule file in which both choose in secret.
extern const char* const own_rules;

// A move or other table, as the inside of a TOML inline table.
Document table_of(const std::string& fields);

class ClubTest : public ::testing::Test {
 protected:
  Terms terms_of(const std::string& toml);
  Fight open(const std::string& toml) { return open_fight(club, terms_of(toml)); }
  Fight begin(const std::string& toml) { return begin(terms_of(toml)); }
  Fight begin(const Terms& terms) { return start_fight(club, open_fight(club, terms).id, {"one", "two"}); }
  Fight move(std::int64_t id, const std::string& fields, const Guard& guard = {}) {
    return make_move(club, id, table_of(fields), {}, guard);
  }
  Fight attack(std::int64_t id, const Guard& guard = {}) {
    return move(id, "actor='A', action='attack', target='B'", guard);
  }
  void adopt(const std::string& name, const std::string& text);
  Character named(const std::string& name) { return character_named(club, name); }
  // Fails the test unless the fight's proof holds, once written out and read back.
  void expect_provable(std::int64_t id);
  test::Ran run(std::vector<std::string> arguments, const std::string& input = {});

  test::Scratch scratch;
  std::int64_t now = test::test_time;
  std::string path = scratch.path("club.db");
  Club club{path, [this] { return now; }};
};

}  // namespace sekundant::club
