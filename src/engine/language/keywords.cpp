#include "engine/language/keywords.h"

#include <algorithm>
#include <map>

#include "base/text/unicode.h"
#include "engine/program/enum_table.h"

namespace sekundant {
namespace {

struct KeywordRow {
  Keyword key;
  std::array<std::string_view, languages.size()> spellings;  // Each has its alternatives parted by "|".
  Roles roles = 0;
};

// Never reserve another word: a released rule file may have it as a name.
// No Russian or Ukrainian phrase asks for a case or a gender of the name beside it.
constexpr auto keyword_table = std::to_array<KeywordRow>({
    {Keyword::and_word, {"and", "и", "і|та|й"}, role::reserved},
    {Keyword::else_word, {"else", ", иначе", ", інакше"}, role::reserved},
    {Keyword::if_word, {"if", "если|, если", "якщо|, якщо"}, role::reserved},
    {Keyword::in, {"in", "в пределах", "у межах|в межах"}, role::reserved},
    {Keyword::is, {"is", "это", "це"}, role::reserved},
    {Keyword::no, {"no", "нет", "ні"}, role::reserved},
    {Keyword::none_word, {"none", "никто|ничего", "ніхто|нічого"}, role::reserved},
    {Keyword::not_word, {"not", "не", "не"}, role::reserved},
    {Keyword::of, {"of", "из группы", "із групи|з групи"}, role::reserved},
    {Keyword::or_word, {"or", "или", "або|чи"}, role::reserved},
    {Keyword::then, {"then", ", то", ", то"}, role::reserved},
    {Keyword::where, {"where", ", где", ", де"}, role::reserved},
    {Keyword::with, {"with", ", у кого", ", у кого|, в кого"}, role::reserved},
    {Keyword::yes, {"yes", "да", "так"}, role::reserved},
    {Keyword::is_not, {"is not", "это не", "це не"}},
    {Keyword::least, {"least", "меньше|меньше всего", "менше|найменше"}},
    {Keyword::most, {"most", "больше|больше всего", "більше|найбільше"}},
    {Keyword::then_least, {"then least", ", затем меньше", ", потім менше"}},
    {Keyword::then_most, {"then most", ", затем больше", ", потім більше"}},
    {Keyword::answers, {"answers", "отвечает", "відповідає"}},
    {Keyword::roll, {"roll", "бросок по таблице", "кидок за таблицею"}},
    {Keyword::language, {"language", "язык", "мова"}},
    {Keyword::rules, {"rules", "правила", "правила"}},
    {Keyword::about, {"about", "описание", "опис"}},
    {Keyword::notice, {"notice", "примечание", "примітка"}},
    {Keyword::ruling, {"ruling", "толкование", "тлумачення"}},
    {Keyword::example, {"example", "пример", "приклад"}},
    {Keyword::words, {"words", "слова", "слова"}},
    {Keyword::use, {"use", "подключить", "підключити"}},
    {Keyword::no_winner, {"no winner", "без победителя", "без переможця"}},
    {Keyword::setting, {"setting", "условие|настройка", "умова|налаштування"}},
    {Keyword::sheet, {"sheet", "анкета", "анкета"}},
    {Keyword::table, {"table", "таблица", "таблиця"}},
    {Keyword::deck, {"deck", "колода", "колода"}},
    {Keyword::effect, {"effect", "эффект", "ефект"}, role::kind},
    {Keyword::club, {"club", "клуб", "клуб"}},
    {Keyword::formula, {"formula", "формула", "формула"}},
    {Keyword::to, {"to", "процедура", "процедура"}},
    {Keyword::fight, {"fight", "бой", "бій"}},
    {Keyword::move, {"move", "ход", "хід"}},
    {Keyword::answer, {"answer", "ответ", "відповідь"}},
    {Keyword::courtesy, {"courtesy", "жест", "жест"}},
    {Keyword::event, {"event", "событие", "подія"}},
    {Keyword::check, {"check", "проверка", "перевірка"}},
    {Keyword::upgrade, {"upgrade", "улучшение", "покращення|поліпшення"}},
    {Keyword::tactic, {"tactic", "тактика", "тактика"}},
    {Keyword::to_answer, {"to answer", "для ответа", "для відповіді"}},
    {Keyword::out_when, {"out when", "выбывает, если|выбывает, когда", "вибуває, якщо|вибуває, коли"}},
    {Keyword::dead_when,
     {"dead when", "погибает, если|погибает, когда|умирает, если", "гине, якщо|гине, коли|помирає, якщо"}},
    {Keyword::fled_when, {"fled when", "бежит, если|бежит, когда", "тікає, якщо|тікає, коли"}},
    {Keyword::each_fighter_has, {"each fighter has", "у каждого считается", "у кожного рахується"}},
    {Keyword::each_fighter_starts_with,
     {"each fighter starts with", "в начале у каждого|в начале у каждого бойца",
      "на початку в кожного|на початку в кожного бійця|на початку у кожного"}},
    {Keyword::each_fighter_remembers, {"each fighter remembers", "каждый помнит", "кожен пам’ятає"}},
    {Keyword::the_fight_starts_with, {"the fight starts with", "в начале боя", "на початку бою"}},
    {Keyword::the_fight_remembers, {"the fight remembers", "бой помнит", "бій пам’ятає"}},
    {Keyword::each_item_of, {"each item of", "каждый предмет списка", "кожен предмет списку"}},
    {Keyword::remembers, {"remembers", "помнит", "пам’ятає"}},
    {Keyword::before_each_turn, {"before each turn", "в начале хода", "на початку ходу"}},
    {Keyword::before_each_move, {"before each move", "перед каждым действием", "перед кожною дією"}},
    {Keyword::after_each_move, {"after each move", "после каждого действия", "після кожної дії"}},
    {Keyword::after_each_correction,
     {"after each correction", "после каждой поправки", "після кожної поправки"}},
    {Keyword::after_the_fight, {"after the fight", "после боя", "після бою"}},
    {Keyword::as, {"as", "как", "як"}},
    {Keyword::or_auto, {"or auto", "или по жребию", "або за жеребом"}},
    {Keyword::step, {"step", "с шагом|шаг", "із кроком|з кроком|крок"}},
    {Keyword::out_of, {"out of", "из", "із|з"}},
    {Keyword::without_a_bar, {"without a bar", "без шкалы", "без шкали"}},
    {Keyword::by, {"by", "по броску|по", "за кидком|за"}},
    {Keyword::whole, {"whole", "целое", "ціле"}, role::kind},
    {Keyword::number, {"number", "число", "число"}, role::kind},
    {Keyword::yes_or_no, {"yes or no", "да или нет", "так чи ні|так або ні"}},
    {Keyword::text, {"text", "текст", "текст"}, role::kind},
    {Keyword::date, {"date", "дата", "дата"}, role::kind | role::value},
    {Keyword::dice, {"dice", "кубики", "кубики"}, role::kind},
    {Keyword::fighter, {"fighter", "боец", "боєць"}, role::kind},
    {Keyword::enemy, {"enemy", "враг", "ворог"}, role::kind},
    {Keyword::ally, {"ally", "союзник", "союзник"}, role::kind},
    {Keyword::list, {"list", "список", "список"}, role::kind},
    {Keyword::optional, {"optional", "необязательное", "необов’язкове"}, role::kind},
    {Keyword::effects, {"effects", "эффекты", "ефекти"}, role::kind | role::value},
    {Keyword::english, {"en", "англ", "англ"}},
    {Keyword::russian, {"ru", "рус", "рос"}},
    {Keyword::ukrainian, {"uk", "укр", "укр"}},
    {Keyword::for_each, {"for each", "по очереди|для каждого|для каждой", "по черзі|для кожного|для кожної"}},
    {Keyword::in_group, {"in", "из группы|из", "із групи|з групи|із|з"}},
    {Keyword::in_order, {"by", ", сначала у кого", ", спершу в кого|, спершу у кого"}},
    {Keyword::for_word, {"for", "на", "на"}},
    {Keyword::each_round, {"each round", "каждый раунд", "кожен раунд"}},
    {Keyword::repeat, {"repeat", "повторять|повторить", "повторювати|повторити"}},
    {Keyword::times, {"times", "раз|раза|раз", "раз|рази|разів"}, role::counted},
    {Keyword::rounds, {"rounds", "раунд|раунда|раундов", "раунд|раунди|раундів"}, role::counted},
    {Keyword::turns_long, {"turn|turns", "ход|хода|ходов", "хід|ходи|ходів"}, role::counted},
    {Keyword::until, {"until", "закончить, если", "закінчити, якщо"}},
    {Keyword::quietly, {"quietly", "молча", "мовчки"}},
    {Keyword::stop, {"stop", "стоп", "стоп"}},
    {Keyword::draw, {"draw", "ничья", "нічия"}},
    {Keyword::say, {"say", "написать|сказать|напиши|скажи", "написати|сказати|напиши|скажи"}},
    {Keyword::needs, {"needs", "нужно", "потрібно"}},
    {Keyword::give, {"give", "вернуть", "повернути"}},
    {Keyword::keep, {"keep", "сохранить", "зберегти"}},
    {Keyword::choose, {"choose", "выбрать", "обрати|вибрати"}},
    {Keyword::at_random, {"at random", "наугад", "навмання"}},
    {Keyword::anyone_moves, {"anyone moves", "ходит любой", "ходить охочий|ходить будь_хто"}},
    {Keyword::everyone_moves, {"everyone moves", "все ходят", "усі ходять|всі ходять"}},
    {Keyword::everyone_in, {"everyone in", "каждый из группы", "кожен із групи|кожен з групи"}},
    {Keyword::in_secret, {"in secret", "тайно", "таємно"}},
    {Keyword::wins, {"wins", "побеждает", "перемагає"}},
    {Keyword::passes, {"passes", "пропускает ход|пропускает", "пропускає хід|пропускає"}},
    {Keyword::moves, {"moves", "ходит", "ходить"}},
    {Keyword::becomes, {"becomes", "теперь", "тепер"}},
    {Keyword::gains, {"gains", "получает", "отримує|дістає"}},
    {Keyword::loses, {"loses", "теряет", "втрачає"}},
    {Keyword::takes, {"takes", "забирает", "забирає"}},
    {Keyword::summons, {"summons", "призывает", "прикликає"}},
    {Keyword::it, {"it", "он|она|оно", "він|вона|воно"}, role::value},
    {Keyword::me, {"me", "сам|сама", "сам|сама"}, role::value},
    {Keyword::actor, {"actor", "боец|ходящий", "боєць|виконавець"}, role::value},
    {Keyword::attacker, {"attacker", "атакующий|нападающий", "нападник"}, role::value},
    {Keyword::target, {"target", "цель", "ціль"}, role::value},
    {Keyword::opponent,
     {"opponent", "противник|соперник", "супротивник|суперник"},
     role::value | role::member},
    {Keyword::fighters, {"fighters", "бойцы", "бійці"}, role::kind | role::value},
    {Keyword::enemies, {"enemies", "враги", "вороги"}, role::kind | role::value | role::member},
    {Keyword::allies, {"allies", "союзники", "союзники"}, role::kind | role::value | role::member},
    {Keyword::team, {"team", "команда|свои", "команда|свої"}, role::value | role::member},
    {Keyword::leaders, {"leaders", "лидеры", "лідери"}, role::value},
    {Keyword::next_in_turn, {"next_in_turn", "следующий", "наступний"}, role::value},
    {Keyword::status, {"status", "состояние|статус", "стан|статус"}, role::value | role::member},
    {Keyword::name, {"name", "имя|название", "ім’я|назва"}, role::value | role::member},
    {Keyword::side, {"side", "сторона", "сторона"}, role::value | role::member},
    {Keyword::last_move, {"last_move", "прошлый_ход", "минулий_хід"}, role::value | role::member},
    {Keyword::won, {"won", "победил|победила", "переміг|перемогла"}, role::value | role::member},
    {Keyword::lapsed, {"lapsed", "время_вышло", "час_минув"}, role::value | role::member},
    {Keyword::monster, {"monster", "чудовище", "чудовисько"}, role::value | role::member},
    {Keyword::summoner, {"summoner", "призыватель", "прикликач"}, role::value | role::member},
    {Keyword::offers_peace, {"offers_peace", "предлагает_мир", "пропонує_мир"}, role::value | role::member},
    {Keyword::turns, {"turns", "ходов", "ходів"}, role::member},
    {Keyword::standing, {"standing", "в_строю", "у_строю|в_строю"}, role::value},
    {Keyword::out, {"out", "вне_боя", "поза_боєм"}, role::value},
    {Keyword::dead, {"dead", "мёртв|мертва|убит|убита", "мертвий|мертва|вбитий|вбита"}, role::value},
    {Keyword::fled, {"fled", "сбежал|сбежала", "утік|утекла|втік|втекла"}, role::value},
    {Keyword::yield, {"yield", "сдаться", "здатися"}, role::value | role::courtesy},
    {Keyword::flee, {"flee", "бежать", "тікати"}, role::value | role::courtesy},
    {Keyword::offer_peace,
     {"offer_peace", "предложить_мир", "запропонувати_мир"},
     role::value | role::courtesy},
    {Keyword::characters, {"characters", "персонажи", "персонажі"}, role::club_term},
    {Keyword::rest_days, {"rest_days", "дней_отдыха", "днів_відпочинку"}, role::club_term},
    {Keyword::rest_each, {"rest_each", "отдых_каждому", "відпочинок_кожному"}, role::club_term},
    {Keyword::treats, {"treats", "лечится", "лікується"}, role::club_term},
    {Keyword::this_fight, {"this_fight", "на_один_бой", "на_один_бій"}, role::club_term},
    {Keyword::events, {"events", "события", "події"}, role::club_term},
    {Keyword::value, {"value", "значение", "значення"}},
    {Keyword::copies, {"copies", "копий", "копій"}},
    {Keyword::default_tactic, {"default", "обычная", "звичайна"}},
    {Keyword::correct, {"correct", "поправка", "поправка"}},
    {Keyword::effects_part, {"parts/effects", "части/эффекты", "частини/ефекти"}},
    {Keyword::first, {"first", "первый|первая", "перший|перша"}, role::function},
    {Keyword::last, {"last", "последний|последняя", "останній|остання"}, role::function},
    {Keyword::random,
     {"random", "случайный|случайная|случайное", "випадковий|випадкова|випадкове"},
     role::function},
    {Keyword::faces, {"faces", "грани", "грані"}, role::function},
    {Keyword::draw_card, {"draw", "вытянуть", "витягти"}, role::function},
    {Keyword::shuffle, {"shuffle", "перетасовать", "перетасувати"}, role::function},
    {Keyword::count_of, {"count", "сколько", "скільки"}, role::function},
    {Keyword::any, {"any", "есть", "є"}, role::function},
    {Keyword::sum, {"sum", "сумма", "сума"}, role::function},
    {Keyword::min, {"min", "мин|минимум", "мін|мінімум"}, role::function},
    {Keyword::max, {"max", "макс|максимум", "макс|максимум"}, role::function},
    {Keyword::floor, {"floor", "округлить_вниз", "округлити_вниз"}, role::function},
    {Keyword::ceil, {"ceil", "округлить_вверх", "округлити_вгору"}, role::function},
    {Keyword::round, {"round", "округлить|округл", "округлити|округл"}, role::function},
    {Keyword::abs, {"abs", "модуль", "модуль"}, role::function},
    {Keyword::year, {"year", "год", "рік"}, role::function},
    {Keyword::months, {"months", "месяцы", "місяці"}, role::function},
    {Keyword::remainder, {"remainder", "остаток", "остача"}, role::function},
    {Keyword::largest_set, {"largest_set", "одинаковых", "однакових"}, role::function},
    {Keyword::longest_run, {"longest_run", "подряд", "поспіль"}, role::function},
});
static_assert(has_a_row_for_each_key(keyword_table),
              "keyword_table needs one row for each Keyword, in the order of the enum");

const KeywordRow& row_of(Keyword keyword) { return keyword_table[static_cast<std::size_t>(keyword)]; }

Phrase as_typed(const std::string& spelling, bool may_have_capital) {
  Phrase phrase;
  const std::string spaced = replace_all(replace_all(spelling, ",", " ,"), "’", "'");
  for (const std::string_view word : split(trim(spaced), ' ')) {
    std::vector<std::string>& forms = phrase.emplace_back(1, std::string(word));
    if (word.find("ё") != std::string_view::npos) forms.push_back(replace_all(word, "ё", "е"));
    if (may_have_capital) forms.push_back(with_capital(word));
  }
  return phrase;
}

// The table, as a file in one language sees it.
struct KeywordIndex {
  explicit KeywordIndex(Language language) {
    for (const KeywordRow& row : keyword_table) {
      const auto own = split(row.spellings[static_cast<std::size_t>(language)], '|');
      spellings.emplace_back(own.begin(), own.end());
      std::vector<Phrase>& all = phrases.emplace_back();
      for (const std::string_view english : split(row.spellings.front(), '|'))
        all.push_back(as_typed(std::string(english), false));
      if (language != Language::en) {
        for (const std::string& spelling : spellings.back()) all.push_back(as_typed(spelling, true));
      }
      std::ranges::stable_sort(all, std::greater(), &Phrase::size);
      for (const Phrase& phrase : all) {
        if (phrase.size() > (phrase.front().front() == "," ? 2U : 1U)) continue;
        for (const std::string& word : phrase.back()) by_word.emplace(word, row.key);
      }
    }
  }

  std::vector<std::vector<std::string>> spellings;
  std::vector<std::vector<Phrase>> phrases;
  std::multimap<std::string, Keyword, std::less<>> by_word;  // The keywords of one word.
};

template <Language Which>
const KeywordIndex& lazy_index() {
  static const KeywordIndex index(Which);
  return index;
}

const KeywordIndex& index_of(Language language) {
  if (language == Language::en) return lazy_index<Language::en>();
  return language == Language::ru ? lazy_index<Language::ru>() : lazy_index<Language::uk>();
}

std::optional<Keyword> find_word(std::string_view word, Language language, auto is_wanted) {
  for (auto [found, end] = index_of(language).by_word.equal_range(word); found != end; ++found) {
    if (is_wanted(found->second)) return found->second;
  }
  return std::nullopt;
}

}  // namespace

const std::vector<Keyword>& all_keywords() {
  static const std::vector<Keyword> all = [] {
    std::vector<Keyword> keys(keyword_table.size());
    std::ranges::transform(keyword_table, keys.begin(), &KeywordRow::key);
    return keys;
  }();
  return all;
}

bool has_role(Keyword keyword, Roles any_of) { return (row_of(keyword).roles & any_of) != 0; }

const std::vector<std::string>& spellings_in(Keyword keyword, Language language) {
  return index_of(language).spellings[static_cast<std::size_t>(keyword)];
}

std::string_view phrase_of(Keyword keyword) { return spellings_in(keyword, Language::en).back(); }

const std::vector<Phrase>& phrases_in(Keyword keyword, Language language) {
  return index_of(language).phrases[static_cast<std::size_t>(keyword)];
}

std::optional<Keyword> builtin_named(std::string_view name, Roles place, Language language) {
  return find_word(name, language, [&](Keyword keyword) { return has_role(keyword, place); });
}

bool spells_in_any_language(std::string_view name, Keyword keyword) {
  return std::ranges::any_of(languages, [&](Language language) {
    return find_word(name, language, [&](Keyword found) { return found == keyword; }).has_value();
  });
}

bool is_word_of(Language language, std::string_view word) {
  const auto has_it = [&](const std::vector<std::string>& forms) {
    return std::ranges::count(forms, word) > 0;
  };
  return std::ranges::any_of(index_of(language).phrases, [&](const std::vector<Phrase>& phrases) {
    return std::ranges::any_of(phrases,
                               [&](const Phrase& phrase) { return std::ranges::any_of(phrase, has_it); });
  });
}

bool is_reserved_word(std::string_view word, Language language) {
  return builtin_named(word, role::reserved, language).has_value();
}

std::string KeywordUsage::text() const {
  std::string text;
  for (std::size_t next = 0; const char& character : pattern_)
    text += character == '_' ? phrase_of(keywords_.at(next++)) : std::string_view(&character, 1);
  return text;
}

std::vector<std::string> spellings_of(std::initializer_list<KeywordUsage> usages) {
  std::vector<std::string> spellings;
  for (const KeywordUsage& usage : usages) spellings.push_back(usage.text());
  return spellings;
}

}  // namespace sekundant
