// Rule files in Russian and Ukrainian.
#include <gmock/gmock.h>

#include "engine/language/compile.h"
#include "support/cli.h"
#include "support/fights.h"
#include "support/files.h"

namespace sekundant {
namespace {

using testing::HasSubstr;

const std::string russian_head =
    "язык: русский\nв начале у каждого:\n  здоровье = 10\nвыбывает, если здоровье <= 0\n";

Text mistakes_in(const std::string& rules) {
  return compile_rules({"my.rules", rules}).report(Diagnostic::Level::error);
}

TEST(Dialects, ForgiveWhatAPhoneTypes) {
  const std::string rules =
      "# Драка\nЯзык : Русский\nВ начале у каждого:\n  здоровье = 10\nПогибает если здоровье <= 0\n"
      "Ход удар(цель: враг):\n  Если К6 > 3, то:\n    цель.здоровье -= 2к6лучш\n"
      "  иначе, если цель это не мертв: say «{боец} мимо»\n";
  const Referee referee = test::played(
      rules, "боец = [{ имя = Аня }, { имя = Бо }]\nход = [{ кто = Аня, действие = удар, цель = Бо }]",
      {4, 2, 5});
  EXPECT_EQ(test::pool_of(referee, 1, "здоровье"), 5);
  EXPECT_EQ(referee.program().moves.front().parameters.front().id, "цель");
}

TEST(Dialects, TakeNoWordFromAnEnglishFile) {
  EXPECT_EQ(mistakes_in("fight:\n  если = 1\n  и = 2\n  к6 = 3\n  боец = если + и + к6\n  say \"{боец}\"\n")
                .in(Language::en),
            "");
  const Text told = mistakes_in("на початку в кожного:\n  сила = 1\n");
  EXPECT_THAT(told.in(Language::en), HasSubstr("“мова: українська”"));
  EXPECT_THAT(mistakes_in("анкета:\n  сила: 1..5\n").in(Language::uk), HasSubstr("«мова: українська»"));
}

TEST(Dialects, HideABuiltInNameOnlyWhereTheAuthorsOwnReaches) {
  const std::string rules = russian_head + R"(анкета:
  сумка: список ..2:
    имя: текст
ход удар:
  боец.сумка получает "Чай"
  по очереди боец из группы враги: написать "{ходящий} бьёт {боец.имя}."
  написать "{боец} пьёт {первый(боец.сумка).имя}."
жест сдаться:
  написать "Никогда!"
)";
  const Referee referee = test::played(
      rules,
      test::two_fighters + R"(move = [{ actor = "A", action = "удар" }, { actor = "B", action = "yield" }])");
  EXPECT_THAT(test::protocol_of(referee, Language::ru),
              testing::AllOf(HasSubstr("A бьёт B."), HasSubstr("A пьёт Чай."), HasSubstr("Никогда!")));
  const std::string classes =
      russian_head +
      "таблица классы:\n  класс сила\n  боец 3\nход удар(цель: враг):\n  цель.здоровье -= боец.сила\n";
  EXPECT_THAT(compile_rules({"my.rules", classes}).report(Diagnostic::Level::warning).in(Language::ru),
              HasSubstr("называют «ходящий»"));
}

TEST(Dialects, MessagesQuoteTheFilesOwnWords) {
  for (const auto& [line, advice] : std::vector<std::pair<std::string, std::string>>{
           {"боэц.здоровье -= 1", "«боец»"},
           {"здоровье -= 1", "«боец.здоровье»"},
           {"цель.состояние = мёртв", "«цель теперь вне_боя»"},
           {"если цель мертва: стоп", "«цель это вне_боя»"},
           {"если к6 > 3 то стоп", "«если к6 > 3: …»"},
           {"если к6 от 2 до 3: ничья", "«итог в пределах 7..9»"},
           {"если к6 2..3: ничья", "в пределах"},
           {"если к6 == 2..3: ничья", "в пределах"},
           {"якщо к6 > 3: ничья", "«если»"},
           {"для каждого врага: ничья", "«из группы»"},
           {"х = мминимум(1, 2)", "«мин»"},
           {"сохранить цель.здоровье", "«после боя:»"},
           {"по очереди да из группы враги: ничья", "именем быть не могут"}}) {
    const std::string told =
        mistakes_in((russian_head + "ход удар(цель: враг):\n  ").append(line)).in(Language::ru);
    EXPECT_THAT(told, HasSubstr(advice));
    EXPECT_THAT(told.substr(told.find(' ')), testing::Not(testing::ContainsRegex("[a-z]{2}")));
  }
  EXPECT_THAT(mistakes_in(russian_head + "в начале у каждово:\n  х = 1\n").in(Language::en),
              HasSubstr("“в начале у каждого”"));
  EXPECT_THAT(mistakes_in("язык: польский\n").in(Language::ru), HasSubstr("одном из трёх языков"));
  EXPECT_THAT(mistakes_in("fight: draw\nlanguage: Russian\n").in(Language::en),
              HasSubstr("must be the first"));
}

TEST(Dialects, ExamplesAndFightFilesNeedNoLatinLetter) {
  const test::Scratch scratch;
  const std::string rules = scratch.write("гра.rules", R"(мова: українська
підключити "частини/ефекти"
анкета:
  п’яний: так чи ні = ні
на початку в кожного:
  здоров'я = 5
вибуває, якщо здоровʼя <= 0 або п’яний
ефект сон
хід удар(ціль: ворог):
  ціль.здоров’я -= к6
приклад "Удар":
  боєць = [{ ім’я = Ганна, п'яний = ні }, { ім'я = Лук’ян }]
  хід = [{ хто = Ганна, дія = удар, ціль = Лук’ян }]
  кубики = [6]
  підсумок = { переможець = Ганна, бій = закінчено, Лук’ян = { здоров’я = -1, стан = поза_боєм } }
)");
  const test::Ran checked = test::run_cli({"check", rules});
  EXPECT_EQ(checked.status, 0) << checked.out;
  const std::string fight = test::run_cli({"new", rules, "--lang", "uk"}).out;
  EXPECT_THAT(fight.substr(fight.find("дата =")), testing::Not(testing::ContainsRegex("[a-z]{2}")));
  EXPECT_EQ(test::run_cli({"play", scratch.write("бій.toml", fight), "--json"}).json()["state"], "over");
}

}  // namespace
}  // namespace sekundant
