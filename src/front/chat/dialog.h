// The questions of one command.
//
// A command is written as if it could wait for answers. In fact the first question that has no answer throws
// a Question, and whatever the command changed is undone. The answers so far are stored with the buttons, and
// the next answer runs the command again from its start. So a dialog outlives the process, and any earlier
// button of it still works, as a way back.
//
//   const std::string name = dialog.type_in("name", "Who?");       // The first run ends here,
//   const Document side = dialog.choose("side", "Where?", sides);  // the second here, and the third goes on.
#pragma once

#include "front/chat/poster.h"

namespace sekundant::chat {

struct Question {
  Page page;
  std::vector<Option> options;
  std::string typed_key;  // Empty if only a button answers it.
};

struct Offer {
  Document value;
  Text label;
};
using Offers = std::vector<Offer>;

// An answer as a review shows it.
struct Answered {
  std::string key;
  Text label;
  Text value;
};

class Dialog {
 public:
  // Throws a Problem at what it will not take.
  using Check = std::function<void(const std::string&)>;

  const Document& answers() const { return answers_; }
  const Document& operator[](std::string_view key) const { return answers_[key]; }
  std::int64_t whole(std::string_view key) const { return answers_[key].whole(); }
  // As in Option::answers.
  void add(const Document& answers);
  // For what was typed after the command. A blank answers nothing.
  void prefill(const std::string& key, const std::string& typed);
  bool has(std::string_view key) const;
  // Whether it is answered, or a review has asked to change it.
  bool is_wanted(std::string_view key) const { return !answers_[key].is_null(); }

  // Each returns the answer or throws the Question. An answer need not be among the offers, since the
  // operation checks it. choose() asks nothing if there is just one offer.
  Document choose(const std::string& key, const Text& words, const Offers& offers) const;
  Document choose_several(const std::string& key, const Text& words, const Offers& offers) const;
  // The offers are shortcuts. What fails the check is asked again, under the reason.
  std::string type_in(const std::string& key, const Page& page, const Check& check = {},
                      const Offers& offers = {}) const;
  std::string type_in(const std::string& key, const Text& words, const Check& check = {},
                      const Offers& offers = {}) const;
  // For what cannot be taken back. Not pressing is the way out.
  void confirm(const std::string& key, const Text& words) const;
  // Shows the answers, each with a button to change it, until the first button is pressed.
  void review(const std::string& key, Page head, const std::vector<Answered>& answered,
              const Text& go_on) const;

 private:
  Document answers_ = Document::table();
};

// Gives that title to any Question that the asking throws.
Document under_title(const Text& title, const std::function<Document()>& ask);
// The number of a fight or a roll, as people copy it from our messages: "12", "#12", "№ 12".
std::int64_t typed_id(const Document& typed);
// Each in its own language.
Offers language_offers();
Option option_of(const Text& label, const std::string& key, Document value);

}  // namespace sekundant::chat
