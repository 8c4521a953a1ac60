// Files written by each version of the formats, which every later version must open and verify. Never write
// one of them again: when a format changes, raise its version and add a folder.
#include "base/document/parse.h"
#include "club/fixture.h"
#include "club/state/backup.h"
#include "club/state/rolls.h"
#include "club/storage/schema.h"
#include "tools/proof/verify.h"

namespace sekundant::club {
namespace {

class Formats : public ClubTest {
 protected:
  static std::string kept(int version, const std::string& name) {
    return test::content_of(test::project_path("tests/club/formats/" + std::to_string(version) + "/" + name));
  }
  static Document kept_proof(int version, const std::string& name) {
    return parse_json(kept(version, name), name);
  }

  Club kept_club(int version) {
    return {scratch.write("kept" + std::to_string(version) + ".db", kept(version, "club.db")),
            [this] { return now; }};
  }
};

TEST_F(Formats, ProofsOfEveryVersionVerify) {
  for (int version = 1; version <= proof::format_version; ++version) {
    for (const char* name : {"duel.json", "melee.json", "secret.json", "roll.json"})
      EXPECT_EQ(problem_of([&] { proof::verify(kept_proof(version, name)); }), "(nothing was refused)")
          << name;
  }
}

TEST_F(Formats, TheFirstClubOpensAndItsFightsGoOn) {
  Club old = kept_club(1);
  check_club(old);
  EXPECT_EQ(fight_proof(old, 1), kept_proof(1, "duel.json"));
  EXPECT_EQ(roll_proof(old, 1), kept_proof(1, "roll.json"));
  EXPECT_EQ(character_named(old, "Арсеньев").fights, 1);

  // One secret move was in when the file was kept.
  const Fight fight = make_move(old, 3, table_of("actor='Гасконец', action='fence', technique='lunge'"));
  EXPECT_EQ(fight.record.entries().back()["secrets"].at(0)["move"]["technique"], "parry");
  EXPECT_TRUE(proof::verify(fight_proof(old, 3)).fight);
}

TEST_F(Formats, TheTablesChangeOnlyWithTheVersion) {
  const auto columns_in = [](Club& one) {
    return one.database()
        .value(
            "SELECT group_concat(name, ' ') FROM (SELECT t.name || '.' || c.name AS name FROM sqlite_schema "
            "t, "
            "pragma_table_info(t.name) c ORDER BY t.name, c.cid)")
        .text();
  };
  Club old = kept_club(schema_version);
  EXPECT_THAT(columns_in(club), HasSubstr("fights.opening"));
  EXPECT_EQ(columns_in(club), columns_in(old));
}

}  // namespace
}  // namespace sekundant::club
