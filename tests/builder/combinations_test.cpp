// Whatever is answered, the rules pass `check` with no warning, play to an end, and read in their own
// language.
#include <gmock/gmock.h>

#include "base/markup/render.h"
#include "base/text/unicode.h"
#include "engine/dice/sources.h"
#include "tools/builder/builder.h"
#include "tools/builder/questions.h"
#include "tools/fight_file/examples.h"
#include "tools/rule_check/rule_check.h"
#include "tools/rules_page/rules_page.h"

namespace sekundant {
namespace {

// Each game can be won by any sheet, and has none of the contradictions that the builder refuses.
class MadeUpAnswers {
 public:
  MadeUpAnswers(int seed, Language language)
      : dice_(std::to_string(seed)), language_(language), made_(builder::first_answers(language)) {}

  Document make() {
    made_.set("fields",
              Document::list({field("@1", 1, 5), field("@2", 1, 5), field("@3", 0, 3), field("@damage", 1, 4),
                              Document::table({{"name", named("@weapon")}, {"kind", "dice"}})}));
    if (maybe())
      made_.set("tables",
                Document::list({Document::table({{"text", named("@rank, @force\n@low, d4\n@high, 2,5")}})}));
    course();
    blow();
    if (has_pool_ = maybe(); has_pool_) pool();
    for (const char* name : {"@dodge", "@block"}) {
      if (dice_.roll(3) == 1) made_.set("answers", Document(made_["answers"]).push(answer(name)));
    }
    for (const char* name : {"@fire", "@frost", "@prayer"}) {
      if (dice_.roll(3) == 1) made_.set("specials", Document(made_["specials"]).push(special(name)));
    }
    return made_;
  }

 private:
  bool maybe() { return dice_.roll(2) == 1; }
  std::string one_of(const std::vector<std::string>& choices) {
    return named(choices[dice_.roll(std::ssize(choices)) - 1]);
  }
  void pick(Document& into, const char* id, const std::vector<std::string>& choices) {
    into.set(id, one_of(choices));
  }
  void pick(const char* id, const std::vector<std::string>& choices) { pick(made_, id, choices); }
  bool is(const char* id, const char* answer) const { return made_[id].text() == answer; }

  std::string named(std::string text) const {
    static const std::vector<std::array<const char*, 4>> words{
        {"@1", "strength", "сила", "сила"},
        {"@2", "agility", "ловкость", "спритність"},
        {"@3", "armour", "броня", "броня"},
        {"@damage", "damage", "урон", "шкода"},
        {"@weapon", "Main weapon", "Главное оружие", "М’яка зброя"},
        {"@rank", "rank", "ранг", "ранг"},
        {"@force", "force", "мощь", "міць"},
        {"@low", "cub", "щенок", "цуценя"},
        {"@high", "old wolf", "старый волк", "старий вовк"},
        {"@mana", "mana", "мана", "мана"},
        {"@dodge", "dodge", "уклонение", "ухилення"},
        {"@block", "shield", "щит", "щит"},
        {"@fire", "Fire ball", "Огненный шар", "Полум’я"},
        {"@frost", "rest", "отдых", "відпочинок"},
        {"@prayer", "prayer", "молитва", "молитва"},
        {"@margin", "margin", "разница", "різниця"},
        {"@self", "self", "себе", "собі"},
        {"@row", "a row", "строка", "рядок"}};
    for (const auto& word : words) text = replace_all(text, word[0], word[1 + static_cast<int>(language_)]);
    return text;
  }

  Document field(const char* name, int least, int most) const {
    return Document::table({{"name", named(name)}, {"least", least}, {"most", most}});
  }

  void course() {
    pick("size", {"", "duel"});
    pick("ending", {"", "", "", "score", "lead"});
    pick("health", {"12", "8 + 2 × @1", "10 + d6", "9,5"});
    pick("fate", {"", "dead", "fled"});
    pick("falls_at", {"0", "2", "20%"});
    pick("condition", {"", "", "@1 + @2 <= 9"});
    pick("goal", {"1", "3"});
    pick("rounds", {"", "", "1", "4"});
    pick("order", {"", "listed", "initiative", "each_round", "together", "teams", "free"});
    pick("wounds", {"", "true"});
    pick("win_experience", {"", "10"});
    pick("other_experience", {"", "3"});
    pick("master", {"", "true"});
  }

  void blow() {
    pick("tie_again", {"", "true"});
    pick("hit", {"", "contest", "number", "under", "table", "pool", "always"});
    // Even fighters may keep a lead level for ever, and `check` rightly warns of that.
    if (is("ending", "lead") || (is("hit", "always") && is("ending", "score"))) made_.set("rounds", 20);
    pick("ties", {"", "hit"});
    pick("bonus", {"", "@1", "@1 / 2", "-1 + @2"});
    pick("pool", {"@1 + 1", "3"});
    pick("defence_pool", {"", "@2 / 2"});
    pick("outcomes", {"9- @row 0, @self 1\n10-20 @row", "1-5 @row 1\n6-15 @row d4\n16+ @row 6",
                      "1-9 @row -1\n10 @row ×1,5\n11-20 @row +d4"});
    const bool has_margin = !is("hit", "table") && !is("hit", "always");
    pick("damage", {"d6 + @1", "@weapon + @damage", made_["tables"].is_null() ? "3" : "@force",
                    has_margin ? "1 + @margin / 3" : "2d4"});
    pick("points", {"1", "d2"});
    pick("armour", {"", "@3", "10 × @3"});
    made_.set("armour_way", made_["armour"].text().starts_with("10") ? "percent" : "");
    pick("rounding", {"", "floor", "ceil", "never"});
    pick("place_die", {"", "", "d6"});
    made_.set("places", named("1-2 @row +1\n3-5 @row ×1\n6 @row ×2"));
    pick("crit", {"", "20", "18-20"});
    pick("crit_damage", {"", "×2", "+d6", "10", "+50%"});
    pick("fumble", {"", "1", "1-2"});
    pick("fumble_damage", {"", "d4"});
    if (!is("hit", "pool") || !is("defence_pool", "")) pick("counter", {"", "", "1", "5"});
    pick("counter_damage", {"", "@1"});
  }

  void pool() {
    made_.set("energy_name", named("@mana"));
    pick("energy", {"6", "4 + @2"});
    pick("attack_cost", {"", "1"});
    pick("regain", {"", "1"});
    pick("rest", {"", "d4"});
    pick("collapse", {"", "true"});
  }

  Document answer(const char* name) {
    Document made = Document::table({{"name", named(name)}});
    if (has_pool_) pick(made, "cost", {"", "1"});
    if (is("hit", "") || is("hit", "number") || is("hit", "pool"))
      pick(made, "defence", {"", is("hit", "pool") ? "1" : "d20 + @3"});
    pick(made, "escape", {"", "d6 + @2 > 8"});
    if (is("ending", "")) pick(made, "damage", {"", "1/2", "-2"});
    return made;
  }

  Document special(const char* name) {
    Document made = Document::table({{"name", named(name)}});
    pick(made, "aim", {"", "all", "self", "ally"});
    const bool helps = made["aim"].text() == "self" || made["aim"].text() == "ally";
    pick(made, "damage", {"", "×2", "+@2", "2d6"});
    if (!is("hit", "always")) pick(made, "bonus", {"", "-1", "@1"});
    if (is("ending", "")) pick(made, "healing", {"", "d4 + @1"});
    if (has_pool_) pick(made, "cost", {"", "2"});
    pick(made, "effect",
         is("ending", "") ? std::vector<std::string>{"", "stun", "harm", "heal", "weak", "fury", "shield"}
                          : std::vector<std::string>{"", "fury", "shield"});
    if (helps && made["healing"].text().empty() && made["effect"].text().empty()) made.set("effect", "fury");
    const bool may_stall = helps || !made["effect"].text().empty();
    pick(made, "uses", {may_stall ? "1" : "", "2"});
    pick(made, "pause", {"", "2"});
    pick(made, "strength", {"1", "@1"});
    pick(made, "turns", {"1", "d3"});
    return made;
  }

  SeededDice dice_;
  Language language_;
  Document made_;
  bool has_pool_ = false;
};

class BuilderCombinations : public testing::TestWithParam<Language> {};

TEST_P(BuilderCombinations, PassCheckWithNoWarningAndPlay) {
  constexpr int games = 50;
  const Language language = GetParam();
  for (int game = 0; game < games && !HasFailure(); ++game) {
    const Document answers = MadeUpAnswers(game + games * static_cast<int>(language), language).make();
    SCOPED_TRACE(answers.json());
    const std::string source = builder::build_rules(answers, language).source;
    SCOPED_TRACE(source);
    const Review review = review_rules(compile_rules({"built.rules", source}), {});
    ASSERT_TRUE(review.passed());
    EXPECT_EQ(review.compilation.report(Diagnostic::Level::warning).in(Language::en), "");
    EXPECT_EQ(join(review.trials.warnings).in(Language::en), "");

    const auto& program = review.compilation.program;
    ASSERT_EQ(program->examples.size(), 1);
    std::optional<Referee> referee;
    play_example(program, program->examples.front().fight, {}, referee);
    SeededDice dice("on");
    referee->follow_tactics(dice);
    EXPECT_TRUE(referee->is_over() && !referee->reached_limit());
    const std::string page = render_text(rulebook_page(program, language, RulebookDepth::summary), language);
    EXPECT_EQ(page.find_first_of("{}_"), std::string::npos) << page;
    if (language != Language::en) {
      EXPECT_THAT(source, testing::Not(testing::ContainsRegex("[A-Za-z]{2}|ходящий|виконавець")));
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Languages, BuilderCombinations, testing::ValuesIn(languages));

}  // namespace
}  // namespace sekundant
