#include "tools/fight_file/examples.h"

#include "base/document/parse.h"
#include "base/embedded/embedded.h"
#include "base/text/message.h"
#include "base/typed/typed.h"
#include "engine/dice/sources.h"
#include "tools/fight_file/fight.h"
#include "tools/fight_file/play.h"

namespace sekundant {

EmbeddedFiles example_files();

std::optional<std::string_view> shipped_example(const std::string& rules) {
  return find_file(example_files(), "examples/" + rules + ".toml");
}

Document play_example(const std::shared_ptr<const Program>& program, std::string_view text, Date today,
                      std::optional<Referee>& referee) {
  Document fight = parse_toml(text, message("input.example").in(program->written_in));
  Document expected = take_at(fight, FightKey::expect);
  const Document given = take_at(fight, FightKey::dice);
  std::vector<std::int64_t> faces;
  for (const Document& face : given.items()) faces.push_back(typed_whole(face.text(), 1, most_sides));
  ScriptedDice dice(faces);
  referee.emplace(program, read_lineup(*program, fight, today));
  play_out(*referee, move_tables(fight), dice);
  dice.expect_all_used();
  return expected;
}

}  // namespace sekundant
