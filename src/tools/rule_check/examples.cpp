// Plays a rule file's own examples, and compares the results with what they expect.
#include <algorithm>

#include "base/memory/ceiling.h"
#include "base/text/message.h"
#include "base/typed/typed.h"
#include "tools/fight_file/examples.h"
#include "tools/fight_file/fields.h"
#include "tools/fight_protocol/report.h"
#include "tools/fight_protocol/wording.h"
#include "tools/rule_check/budget.h"
#include "tools/rule_check/rule_check.h"
#include "tools/translation/example_words.h"

namespace sekundant {
namespace {

using Comparison = ExampleResult::Comparison;

std::optional<FightKey> key_with_id(std::string_view id) {
  using enum FightKey;
  for (const FightKey key : {says, winner, state, status, kept, nobody, waiting, over}) {
    if (id_of(key) == id) return key;
  }
  return std::nullopt;
}

// A name with dots, such as `health.head`, is matched part by part.
bool means(const Program& program, std::string_view typed, std::string_view id) {
  if (program.lexicon.means(typed, id)) return true;
  if (const auto dot = typed.find('.'), own = id.find('.'); dot != typed.npos && own != id.npos) {
    return means(program, typed.substr(0, dot), id.substr(0, own)) &&
           means(program, typed.substr(dot + 1), id.substr(own + 1));
  }
  const std::optional<FightKey> key = key_with_id(id);
  return key && is_key(typed, *key);
}

// A key or a value of `expect`, as the rule file's language has it.
std::string as_written(const Program& program, const std::string& id) {
  if (const auto key = key_with_id(id)) return word_for(*key).in(program.written_in);
  if (id == "true" || id == "false") return yes_or_no(id == "true", program.written_in);
  return program.written_in == Language::en || std::ranges::count(program.words, id) == 0
             ? id
             : program.lexicon.label(id).in(program.written_in);
}

bool means_yes_or_no(const Document& typed, const Document& actual) try {
  return actual.kind() == Document::Kind::boolean && typed_yes_no(typed.text()) == actual.is_true();
} catch (const Problem&) {
  return false;
}

// Here and below, an `expected` value that is wrong is replaced by the actual one.
Comparison compare(const Program& program, const Text& what, Document& expected, const Document& actual) {
  const auto words = [](const Document& value) {
    return value.is_null() ? std::string("none") : value.text();
  };
  const bool agrees = expected.number() && actual.number()
                          ? expected.number() == actual.number()
                          : expected == actual || means_yes_or_no(expected, actual) ||
                                (!actual.number() && means(program, words(expected), words(actual)));
  Comparison comparison{what, words(expected), as_written(program, words(actual)), agrees};
  if (!agrees)
    expected = actual.number() || actual.kind() == Document::Kind::boolean
                   ? actual
                   : Document(as_written(program, words(actual)));
  return comparison;
}

Comparison compare_prose(const Referee& referee, const std::string& expected) {
  const bool found = std::ranges::any_of(referee.events(), [&](const Event& event) {
    const Text text = wording_of(referee, event);
    return std::ranges::any_of(
        languages, [&](Language language) { return text.in(language).find(expected) != std::string::npos; });
  });
  return {label_of(FightKey::says), expected, found ? Text(expected) : message("review.not_said"), found};
}

const Document& value_named(const Program& program, const Document& values, const std::string& typed,
                            std::vector<std::string> known) {
  for (const Document::Member& member : values.members()) {
    if (means(program, typed, member.key)) return member.value;
    known.push_back(as_written(program, member.key));
  }
  throw Problem(message("review.cannot_expect", typed, one_of({known.begin(), known.end()})) +
                suggestion(typed, known));
}

// TOML reads `health.head = 5` as a table `health` with a key `head`.
void compare_named(const Program& program, const Document& values, const Text& owner, const std::string& name,
                   Document& expected, const std::vector<std::string>& others,
                   std::vector<Comparison>& comparisons) {
  if (!expected.is_table()) {
    comparisons.push_back(
        compare(program, owner + name, expected, value_named(program, values, name, others)));
    return;
  }
  for (auto& [key, value] : expected.members())
    compare_named(program, values, owner, (name + ".").append(key), value, others, comparisons);
}

std::vector<Comparison> compare_all(const Referee& referee, Document& expected) {
  const Program& program = referee.program();
  const Document report = fight_report(referee, Language::en);
  Document whole = report["shared"]["end"];
  whole.set("state", report["state"]).set("winner", report["winner"]);
  std::vector<std::string> others{as_written(program, "says")};
  for (const Sheet& sheet : referee.lineup().fighters) others.push_back(sheet.name);

  std::vector<Comparison> comparisons;
  bool is_said = true;
  for (auto& [key, value] : expected.members()) {
    const auto fighter = value.is_table() ? names_of(referee.lineup().fighters).find(key) : std::nullopt;
    if (is_key(key, FightKey::says) && !fighter) {
      comparisons.push_back(compare_prose(referee, value.text()));
      is_said = comparisons.back().agrees;
    } else if (!fighter) {
      compare_named(program, whole, {}, key, value, others, comparisons);
    } else {
      Document own = report["fighters"].at(*fighter)["end"];
      own.set("status", report["fighters"].at(*fighter)["status"]);
      for (const auto& [field, kept] : report["fighters"].at(*fighter)["kept"].members())
        own.set("kept." + field,
                kept.is_scalar() ? kept : Document(kept.is_table() ? 1 : std::ssize(kept.items())));
      for (auto& [name, wanted] : value.members())
        compare_named(program, own, Text(key) + ": ", name, wanted, {}, comparisons);
    }
  }
  if (!is_said) take_at(expected, FightKey::says);
  if (comparisons.empty())
    throw Problem(message("review.expects_nothing", word_for(FightKey::expect).in(program.written_in)));
  return comparisons;
}

ExampleResult run_example(const std::shared_ptr<const Program>& program, const Example& example, Date today,
                          std::int64_t& work) {
  ExampleResult result{example.title, example.span};
  std::optional<Referee> referee;
  try {
    if (work > most_review_steps) throw Problem(message("review.too_much_work", most_review_steps));
    Document expected = play_example(program, example.fight, today, referee);
    result.comparisons = compare_all(*referee, expected);
    result.outcome = std::move(expected);
  } catch (const Problem& problem) {
    result.problem = point_at(program->sources, example.span, problem.text);
  } catch (const OverCeiling& over) {
    // The review goes on: trial fights record no story, so they may still find the line of an endless loop.
    referee.reset();
    work += most_steps;
    result.problem = point_at(program->sources, example.span, over.text());
  }
  if (referee) work += work_done_by(*referee);
  return result;
}

}  // namespace

bool ExampleResult::passed() const {
  return problem.empty() && std::ranges::all_of(comparisons, &Comparison::agrees);
}

std::vector<ExampleResult> run_examples(const std::shared_ptr<const Program>& program, Date today,
                                        const std::function<void()>& check_in) {
  std::vector<ExampleResult> results;
  for (std::int64_t work = 0; const Example& example : program->examples) {
    results.push_back(run_example(program, example, today, work));
    check_in();
  }
  return results;
}

}  // namespace sekundant
