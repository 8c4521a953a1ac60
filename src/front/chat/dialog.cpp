#include "front/chat/dialog.h"

#include <algorithm>

#include "base/text/message.h"
#include "base/text/problem.h"
#include "base/text/unicode.h"
#include "base/typed/typed.h"

namespace sekundant::chat {
namespace {

std::vector<Option> options_for(const std::string& key, const Offers& offers) {
  std::vector<Option> options;
  options.reserve(offers.size());
  for (const Offer& offer : offers) options.push_back(option_of(capitalised(offer.label), key, offer.value));
  return options;
}

}  // namespace

Document under_title(const Text& title, const std::function<Document()>& ask) try {
  return ask();
} catch (Question& question) {
  question.page.title = title;
  throw;
}

std::int64_t typed_id(const Document& typed) {
  return typed_whole(replace_all(replace_all(typed.text(), "#", ""), "№", ""), 1, largest_typed_number);
}

Offers language_offers() {
  Offers offers;
  for (const Language language : {Language::ru, Language::uk, Language::en})
    offers.push_back({code_of(language), message("chat.own_language").in(language)});
  return offers;
}

Option option_of(const Text& label, const std::string& key, Document value) {
  return {label, Document::table({{key, std::move(value)}})};
}

void Dialog::add(const Document& answers) {
  for (const Document::Member& added : answers.members()) {
    if (!added.value.is_null()) {
      answers_.set(added.key, added.value);
      continue;
    }
    std::erase_if(answers_.members(), [&](const Document::Member& one) {
      return one.key == added.key || one.key.starts_with(added.key + ".");
    });
  }
}

void Dialog::prefill(const std::string& key, const std::string& typed) {
  if (!trim(typed).empty()) answers_.set(key, trim(typed));
}

// An empty table is the mark of an answer that is to be changed.
bool Dialog::has(std::string_view key) const { return is_wanted(key) && !answers_[key].is_table(); }

Document Dialog::choose(const std::string& key, const Text& words, const Offers& offers) const {
  if (has(key)) return answers_[key];
  if (offers.size() == 1) return offers.front().value;
  throw Question{page_of(words), options_for(key, offers)};
}

Document Dialog::choose_several(const std::string& key, const Text& words, const Offers& offers) const {
  const std::vector<Document>& chosen = answers_[key].items();
  if (has(key + ".done")) return Document::list(chosen);
  Question question{page_of(words), {option_of(message("chat.next"), key + ".done", true)}};
  for (const Offer& offer : offers) {
    std::vector<Document> toggled = chosen;
    const bool is_chosen = std::erase(toggled, offer.value) > 0;
    if (!is_chosen) toggled.push_back(offer.value);
    question.options.push_back(
        option_of((is_chosen ? "✓ " : "") + offer.label, key, Document::list(toggled)));
  }
  throw Question(std::move(question));
}

std::string Dialog::type_in(const std::string& key, const Page& page, const Check& check,
                            const Offers& offers) const {
  Question question{page, options_for(key, offers), key};
  if (!has(key)) throw Question(std::move(question));
  std::string typed = answers_[key].text();
  try {
    if (check) check(typed);
  } catch (const Problem& problem) {
    question.page.blocks.insert(question.page.blocks.begin(),
                                page::paragraph("⚠️ " + capitalised(problem.text)));
    throw Question(std::move(question));
  }
  return typed;
}

std::string Dialog::type_in(const std::string& key, const Text& words, const Check& check,
                            const Offers& offers) const {
  return type_in(key, page_of(words), check, offers);
}

void Dialog::confirm(const std::string& key, const Text& words) const {
  if (!has(key)) throw Question{page_of(words), {option_of(message("site.confirm_correction"), key, true)}};
}

void Dialog::review(const std::string& key, Page head, const std::vector<Answered>& answered,
                    const Text& go_on) const {
  if (has(key)) return;
  Question question{std::move(head), {option_of("✓ " + go_on, key, true)}};
  std::vector<page::Row> rows;
  for (const Answered& one : answered) {
    rows.push_back({capitalised(one.label), one.value.empty() ? Text("—") : one.value});
    question.options.push_back(
        {"✎ " + capitalised(one.label),
         Document::table({{one.key, Document::table()}, {one.key + ".done", nullptr}})});
  }
  question.page.add(page::table({}, std::move(rows)));
  throw Question(std::move(question));
}

}  // namespace sekundant::chat
