#include "engine/language/keyword_hints.h"

#include <algorithm>
#include <array>
#include <map>

#include "base/text/message.h"
#include "base/text/unicode.h"
#include "engine/language/keywords.h"

namespace sekundant {
namespace {

struct KeywordSynonyms {
  WordPlace place;
  KeywordUsage usage;
  std::string_view others;
};

constexpr auto keyword_synonyms = std::to_array<KeywordSynonyms>({
    {WordPlace::margin, Keyword::rules, "правила"},
    {WordPlace::margin, {"_:", Keyword::sheet}, "анкета лист"},
    {WordPlace::margin, Keyword::setting, "настройка налаштування"},
    {WordPlace::margin, Keyword::table, "таблица таблиця"},
    {WordPlace::margin, Keyword::formula, "формула"},
    {WordPlace::margin, {"_:", Keyword::fight}, "бой бій"},
    {WordPlace::margin, {"_:", Keyword::fighters}, "бойцы бійці"},
    {WordPlace::margin, {"_:", Keyword::each_fighter_starts_with}, "каждый кожен кожний each"},
    {WordPlace::margin, Keyword::out_when, "выбывает вибуває"},
    {WordPlace::margin, Keyword::move, "ход хід действие дія"},
    {WordPlace::margin, Keyword::answer, "ответ відповідь"},
    {WordPlace::margin, Keyword::event, "событие подія"},
    {WordPlace::margin, Keyword::tactic, "тактика"},
    {WordPlace::margin, Keyword::effect, "эффект ефект"},
    {WordPlace::margin, Keyword::deck, "колода"},
    {WordPlace::margin, Keyword::check, "проверка перевірка"},
    {WordPlace::margin, Keyword::upgrade, "улучшение покращення"},
    {WordPlace::margin, Keyword::example, "пример приклад"},
    {WordPlace::step, Keyword::if_word, "если якщо"},
    {WordPlace::step, Keyword::else_word, "иначе інакше"},
    {WordPlace::step, {"_ _", Keyword::else_word, Keyword::if_word}, "elif elseif"},
    {WordPlace::step, Keyword::say, "сказать скажи сказати print"},
    {WordPlace::step, Keyword::needs, "нужно требует потрібно потребує"},
    {WordPlace::step, Keyword::repeat,
     "повторить повторять повтори повторити повторювати пока поки доки while"},
    {WordPlace::step, Keyword::for_each, "для for"},
    {WordPlace::step, Keyword::choose, "выбрать выбери обрати вибрати обери"},
    {WordPlace::step, Keyword::give, "вернуть повернути return"},
    {WordPlace::step, Keyword::stop, "стоп break"},
    {WordPlace::step, Keyword::draw, "ничья нічия"},
    {WordPlace::kind, Keyword::whole, "целое ціле int integer"},
    {WordPlace::kind, Keyword::number, "число"},
    {WordPlace::kind, Keyword::text, "текст строка рядок"},
    {WordPlace::kind, Keyword::date, "дата"},
    {WordPlace::kind, Keyword::dice, "кубик кубики кости"},
    {WordPlace::kind, Keyword::enemy, "враг противник ворог супротивник"},
    {WordPlace::kind, Keyword::ally, "союзник"},
    {WordPlace::kind, Keyword::fighter, "боец боєць"},
    {WordPlace::value, Keyword::yes, "да так истина істина true"},
    {WordPlace::value, Keyword::no, "нет ні ложь хибність false"},
    {WordPlace::value, Keyword::none_word, "никто ничего ніхто нічого"},
    {WordPlace::value, Keyword::actor, "игрок гравець"},
    {WordPlace::value, Keyword::opponent, "противник соперник супротивник суперник"},
    {WordPlace::value, Keyword::enemies, "враги вороги"},
    {WordPlace::value, Keyword::allies, "союзники"},
    {WordPlace::value, Keyword::fighters, "бойцы бійці"},
    {WordPlace::function, Keyword::min, "мин минимум мін мінімум"},
    {WordPlace::function, Keyword::max, "макс максимум"},
    {WordPlace::function, Keyword::round, "округл округлить округлити"},
    {WordPlace::function, Keyword::floor, "округлвниз окрвниз целое ціле rounddown int"},
    {WordPlace::function, Keyword::ceil, "округлвверх окрвверх округлвгору roundup ceiling"},
    {WordPlace::function, Keyword::abs, "модуль"},
    {WordPlace::function, Keyword::remainder, "остат остаток остача mod"},
    {WordPlace::function, {"_(… _ …)", Keyword::sum, Keyword::of}, "сумм сумма сума"},
    {WordPlace::function, Keyword::count_of, "счёт количество кількість"},
    {WordPlace::function,
     {"_ … _ … _ …", Keyword::if_word, Keyword::then, Keyword::else_word},
     "если якщо if"},
    {WordPlace::function, {"… _ …", Keyword::and_word}, "и і and"},
    {WordPlace::function, {"… _ …", Keyword::or_word}, "или або or"},
    {WordPlace::function, Keyword::not_word, "не not"},
    {WordPlace::function, {"d6"}, "случмежду слчис randbetween rand"},
    {WordPlace::before_value, Keyword::not_word, "не not"},
    {WordPlace::before_value,
     {"_ … _ … _ …", Keyword::if_word, Keyword::then, Keyword::else_word},
     "если якщо if"},
    {WordPlace::after_value, Keyword::and_word, "и і й та and"},
    {WordPlace::after_value, Keyword::or_word, "или либо або чи or"},
    {WordPlace::after_value, Keyword::then, "то тогда тоді"},
    {WordPlace::after_value, Keyword::else_word, "иначе інакше"},
    {WordPlace::after_value, Keyword::is, "это равно це є дорівнює has"},
    {WordPlace::after_value, Keyword::in, "в у"},
    {WordPlace::after_value, Keyword::where, "где де"},
    {WordPlace::after_value, Keyword::times, "раз раза рази разів"},
    {WordPlace::after_value, Keyword::wins, "побеждает перемагає"},
    {WordPlace::after_value, Keyword::moves, "ходит ходить"},
    {WordPlace::after_value, Keyword::answers, "отвечает відповідає"},
    {WordPlace::after_value, Keyword::becomes, "становится стає"},
    {WordPlace::after_value, {"_ _", Keyword::becomes, Keyword::out}, "выбывает вибуває"},
    {WordPlace::after_value, {"_ _", Keyword::becomes, Keyword::dead}, "погибает умирает гине помирає"},
    {WordPlace::after_value, {">"}, "больше більше"},
    {WordPlace::after_value, {"<"}, "меньше менше"},
    {WordPlace::after_value, Keyword::gains, "получает отримує дістає gets"},
    {WordPlace::after_value, Keyword::loses, "теряет втрачає"},
    {WordPlace::after_value, Keyword::takes, "берёт забирает бере забирає"},
    {WordPlace::after_value, Keyword::summons, "призывает прикликає"},
});

bool is_non_ascii(std::string_view word) { return count_characters(word) < word.size(); }

}  // namespace

Text keyword_hint(std::string_view typed, WordPlace place, const std::vector<std::string>& known) {
  const std::string key = fold(typed);
  // Folding alone would take the English "to" for the Russian "то".
  const auto is_typed = [&](std::string_view other) {
    return is_non_ascii(other) == is_non_ascii(typed) && fold(other) == key;
  };
  for (const KeywordSynonyms& word : keyword_synonyms) {
    if (word.place != place || std::ranges::none_of(split(word.others, ' '), is_typed)) continue;
    if (word.usage.text() == typed) continue;
    return " " + message("language.written_as", word.usage.text());
  }
  return name_suggestion(typed, known);
}

Text name_suggestion(std::string_view typed, std::vector<std::string> known) {
  std::map<std::string, Keyword> by_spelling;
  for (const Keyword keyword : is_non_ascii(typed) ? all_keywords() : std::vector<Keyword>()) {
    if (std::ranges::count(known, phrase_of(keyword)) == 0) continue;
    for (const Language language : {Language::ru, Language::uk}) {
      for (const std::string& spelling : spellings_in(keyword, language))
        by_spelling.emplace(spelling, keyword);
    }
  }
  for (const std::string& name : known) by_spelling.erase(name);
  for (const auto& entry : by_spelling) known.push_back(entry.first);
  const auto meant = by_spelling.find(nearest(typed, known).value_or(""));
  return meant == by_spelling.end() ? suggestion(typed, known)
                                    : " " + message("text.did_you_mean", phrase_of(meant->second));
}

}  // namespace sekundant
