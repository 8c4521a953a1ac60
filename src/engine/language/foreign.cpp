#include "engine/language/foreign.h"

#include <algorithm>
#include <array>

#include "base/text/message.h"
#include "base/text/unicode.h"

namespace sekundant {
namespace {

struct OwnWord {
  WordPlace place;
  std::string_view own;
  std::string_view others;
};

constexpr auto own_words = std::to_array<OwnWord>({
    {WordPlace::margin, "rules", "правила"},
    {WordPlace::margin, "sheet:", "анкета лист"},
    {WordPlace::margin, "setting", "настройка налаштування"},
    {WordPlace::margin, "table", "таблица таблиця"},
    {WordPlace::margin, "formula", "формула"},
    {WordPlace::margin, "fight:", "бой бій"},
    {WordPlace::margin, "fighters:", "бойцы бійці"},
    {WordPlace::margin, "each fighter starts with:", "каждый кожен кожний"},
    {WordPlace::margin, "out when", "выбывает вибуває"},
    {WordPlace::margin, "move", "ход хід действие дія"},
    {WordPlace::margin, "answer", "ответ відповідь"},
    {WordPlace::margin, "event", "событие подія"},
    {WordPlace::margin, "tactic", "тактика"},
    {WordPlace::margin, "example", "пример приклад"},
    {WordPlace::step, "if", "если якщо"},
    {WordPlace::step, "else", "иначе інакше"},
    {WordPlace::step, "else if", "elif elseif"},
    {WordPlace::step, "say", "сказать скажи сказати print"},
    {WordPlace::step, "needs", "нужно требует потрібно потребує"},
    {WordPlace::step, "repeat", "повторить повторять повтори повторити повторювати"},
    {WordPlace::step, "for each", "для"},
    {WordPlace::step, "choose", "выбрать выбери обрати вибрати обери"},
    {WordPlace::step, "give", "вернуть повернути return"},
    {WordPlace::step, "stop", "стоп break"},
    {WordPlace::step, "draw", "ничья нічия"},
    {WordPlace::kind, "whole", "целое ціле int integer"},
    {WordPlace::kind, "number", "число"},
    {WordPlace::kind, "text", "текст строка рядок"},
    {WordPlace::kind, "date", "дата"},
    {WordPlace::kind, "dice", "кубик кубики кости"},
    {WordPlace::kind, "enemy", "враг противник ворог супротивник"},
    {WordPlace::kind, "ally", "союзник"},
    {WordPlace::kind, "fighter", "боец боєць"},
    {WordPlace::value, "yes", "да так истина істина true"},
    {WordPlace::value, "no", "нет ні ложь хибність false"},
    {WordPlace::value, "none", "никто ничего ніхто нічого"},
    {WordPlace::value, "actor", "игрок гравець"},
    {WordPlace::value, "opponent", "противник соперник супротивник суперник"},
    {WordPlace::value, "enemies", "враги вороги"},
    {WordPlace::value, "allies", "союзники"},
    {WordPlace::value, "fighters", "бойцы бійці"},
    {WordPlace::function, "min", "мин минимум мін мінімум"},
    {WordPlace::function, "max", "макс максимум"},
    {WordPlace::function, "round", "округл округлить округлити"},
    {WordPlace::function, "floor", "округлвниз окрвниз целое ціле rounddown int"},
    {WordPlace::function, "ceil", "округлвверх окрвверх округлвгору roundup ceiling"},
    {WordPlace::function, "abs", "модуль"},
    {WordPlace::function, "remainder", "остат остаток остача mod"},
    {WordPlace::function, "sum(… of …)", "сумм сумма сума"},
    {WordPlace::function, "count", "счёт количество кількість"},
    {WordPlace::function, "if … then … else …", "если якщо if"},
    {WordPlace::function, "… and …", "и і and"},
    {WordPlace::function, "… or …", "или або or"},
    {WordPlace::function, "not", "не not"},
    {WordPlace::function, "d6", "случмежду слчис randbetween rand"},
    {WordPlace::before_value, "not", "не not"},
    {WordPlace::before_value, "if … then … else …", "если якщо if"},
    {WordPlace::after_value, "and", "и і й та and"},
    {WordPlace::after_value, "or", "или либо або чи or"},
    {WordPlace::after_value, "then", "то тогда тоді"},
    {WordPlace::after_value, "else", "иначе інакше"},
    {WordPlace::after_value, "is", "это равно це дорівнює"},
    {WordPlace::after_value, "in", "в у"},
    {WordPlace::after_value, "where", "где де"},
    {WordPlace::after_value, "times", "раз раза рази разів"},
    {WordPlace::after_value, "wins", "побеждает перемагає"},
    {WordPlace::after_value, "moves", "ходит ходить"},
    {WordPlace::after_value, "answers", "отвечает відповідає"},
    {WordPlace::after_value, "becomes", "становится стає"},
});

bool is_foreign(std::string_view word) { return count_characters(word) < word.size(); }

}  // namespace

Text word_hint(std::string_view typed, WordPlace place, const std::vector<std::string>& known) {
  const std::string key = fold(typed);
  // Folding alone would take the English "to" for the Russian "то".
  const auto is_typed = [&](std::string_view other) {
    return is_foreign(other) == is_foreign(typed) && fold(other) == key;
  };
  for (const OwnWord& word : own_words) {
    if (word.place != place || word.own == typed || std::ranges::none_of(split(word.others, ' '), is_typed))
      continue;
    return " " + message(is_foreign(typed) ? "language.in_english" : "language.written_as", word.own);
  }
  return suggestion(typed, known);
}

}  // namespace sekundant
