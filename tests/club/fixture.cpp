#include "club/fixture.h"

#include "base/document/parse.h"
#include "engine/language/compile.h"
#include "tools/fight_file/fight.h"
#include "tools/proof/verify.h"

namespace sekundant::club {

std::string hussars(const std::string& date, const std::string& first, const std::string& second,
                    const std::string& settings, const std::string& rules) {
  const auto officer = [](const std::string& name) {
    return "{name='" + name + "', rank='captain', commissioned='1996-04'}";
  };
  // A first cut between these two is at most 2 points, so nobody dies of it.
  return "rules='" + rules + "'\ndate='" + date + "'\nsettings={kind='first_wound', " + settings +
         "}\nfighter=[" + officer(first) + ", " + officer(second) + "]";
}

std::string clansmen(int health) {
  return "rules='clans'\nfighter=[{name='A', health=100000, strength=100, defence=100, damage=8}, {name='B', "
         "health=" +
         std::to_string(health) + ", strength=1, defence=1, damage=4}]";
}

std::string brawlers() {
  const std::string sheet =
      "strength=5, endurance=50, agility=5, attention=5, health=100, techniques=[{name='cut', "
      "multiplier=0.7, penetration=2}]}";
  return "rules='trg'\nfighter=[{name='A', " + sheet + ", {name='B', " + sheet + "]";
}

const char* const own_rules = R"(rules "Guessing"
fighters: 2

each fighter starts with:
    points = 0

move hide(hand: sinister or dexter):
    say "{actor} has chosen: {hand}."
    actor.points += d6

fight:
    repeat 3 rounds:
        everyone moves in secret
    draw
)";

Document table_of(const std::string& fields) { return parse_toml("t = {" + fields + "}", "test")["t"]; }

Terms ClubTest::terms_of(const std::string& toml) {
  const Document fight = parse_toml(toml, "fight");
  return {find_rules(club, read_rules_name(fight)), fight};
}

void ClubTest::adopt(const std::string& name, const std::string& text) {
  add_rules(club, *compile_rules({"/home/keeper/" + name + ".rules", text}).program_or_throw());
}

void ClubTest::expect_provable(std::int64_t id) {
  const Document proof = parse_json(fight_proof(club, id).indented_json(), "proof");
  EXPECT_EQ(problem_of([&] { proof::verify(proof, {club.public_key()}); }), "(nothing was refused)");
}

test::Ran ClubTest::run(std::vector<std::string> arguments, const std::string& input) {
  arguments.insert(arguments.end(), {"--club", path});
  return test::run_cli(arguments, input, now);
}

}  // namespace sekundant::club
