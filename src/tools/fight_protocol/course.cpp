// The middle of a protocol: each sentence of the story with the arithmetic that follows it.
#include <algorithm>
#include <utility>

#include "base/text/message.h"
#include "tools/fight_protocol/protocol.h"
#include "tools/fight_protocol/wording.h"

namespace sekundant {
namespace {

class CourseBlockWriter {
 public:
  CourseBlockWriter(const Referee& referee, Detail detail) : referee_(referee), detail_(detail) {
    const auto by_player = [](const Event& event) {
      return event.kind == Event::Kind::move && !event.by_tactic;
    };
    has_player_moves_ = std::ranges::any_of(referee.events(), by_player);
  }

  std::vector<page::Block> write(std::size_t first, std::size_t end) {
    const Events& events = referee_.events();
    bool begun = false;
    for (const std::size_t index : reading_order(events, end)) {
      const Event& event = events[index];
      const bool is_wanted = begun && index >= first;
      if (event.kind == Event::Kind::finish) break;
      if (takes_turn(event)) ++turns_;
      if (event.kind == Event::Kind::round) {
        untitled_round_ = &event;
      } else if (is_wanted) {
        add(event, index + 1 < events.size() && events[index + 1].kind == Event::Kind::say);
      }
      begun = begun || event.kind == Event::Kind::begin;
    }
    end_step();
    return std::move(blocks_);
  }

 private:
  bool takes_turn(const Event& event) const {
    if (event.kind != Event::Kind::move) return event.kind == Event::Kind::pass;
    const Move::Kind kind = referee_.program().moves[event.move].kind;
    return kind == Move::Kind::move || kind == Move::Kind::courtesy;
  }

  void end_step() {
    if (!prose_.empty() || !working_.empty()) blocks_.push_back(page::step(prose_, working_));
    prose_ = {};
    working_.clear();
  }

  // Arithmetic that comes before any sentence goes with the first one.
  void begin_step(page::Line prose) {
    if (!prose_.empty()) end_step();
    prose_ = std::move(prose);
  }

  void add_heading(const Text& text) {
    end_step();
    blocks_.push_back(page::heading(text, 2));
  }

  void add_move(const Event& event, const Text& text, bool has_own_sentence) {
    const Move& move = referee_.program().moves[event.move];
    const bool is_event = move.kind == Move::Kind::event || move.can_be_solo();
    if (is_event) {
      add_heading(text);
    } else if (takes_turn(event) && !referee_.program().counts_rounds) {
      add_heading(message("protocol.move", turns_, text));
    } else if (!has_own_sentence) {
      begin_step(text + ".");
    }
    if (event.lapsed ||
        (event.by_tactic && has_player_moves_ && !referee_.lineup().fighters[event.fighter].is_monster())) {
      const Text name = referee_.lineup().fighters[event.fighter].name;
      begin_step(page::emphasis(event.lapsed ? message("protocol.lapsed", name)
                                             : message("protocol.by_tactic", name)));
    }
    if (event.in_advance)
      begin_step(page::emphasis(message(takes_turn(event) ? "protocol.ordered" : "protocol.in_advance",
                                        referee_.lineup().fighters[event.fighter].name)));
    if (event.description.empty()) return;
    end_step();
    // With no heading or line above it, nothing else says whose words these are.
    const bool is_unsigned =
        has_own_sentence && !is_event && (!takes_turn(event) || referee_.program().counts_rounds);
    const std::string author = is_unsigned ? referee_.lineup().fighters[event.fighter].name + ": " : "";
    blocks_.push_back(page::quote(author + event.description));
  }

  void add_arrival(const Event& event, const Text& text) {
    if (!event.description.empty()) {
      end_step();
      blocks_.push_back(page::quote(event.description));
    }
    const Text sheet = detail_ == Detail::full ? sheet_in_words(referee_, event.fighter) : Text();
    begin_step(page::strong(text) + ((sheet.empty() ? sheet : " " + capitalised(sheet) + ".") +
                                     start_in_words(referee_, event.fighter)));
  }

  void add(const Event& event, bool has_own_sentence) {
    if (detail_ == Detail::brief && event.kind == Event::Kind::sum) return;
    if (untitled_round_ != nullptr)
      add_heading(wording_of(referee_, *std::exchange(untitled_round_, nullptr)));
    const Text text = wording_of(referee_, event);
    switch (event.kind) {
      case Event::Kind::move: add_move(event, text, has_own_sentence); break;
      case Event::Kind::pass:
        referee_.program().counts_rounds ? begin_step(text)
                                         : add_heading(message("protocol.move", turns_, text));
        break;
      case Event::Kind::keep: break;
      case Event::Kind::arrival: add_arrival(event, text); break;
      case Event::Kind::status:
      case Event::Kind::correction: begin_step(page::strong(text)); break;
      case Event::Kind::sum: working_.push_back(working_line(referee_, event)); break;
      case Event::Kind::change:
        if (detail_ == Detail::full) {
          working_.push_back(working_line(referee_, event));
        } else {
          prose_ += page::dim((prose_.empty() ? "(" : " (") + brief_change(referee_, event) + ")");
        }
        break;
      default:
        // A sentence that has its own arithmetic must not also take the lines that are still waiting for one.
        if (event.lead_in > 0) end_step();
        begin_step(text);
        break;
    }
  }

  const Referee& referee_;
  Detail detail_;
  bool has_player_moves_ = false;  // If tactics make every move, it is not said of each.
  int turns_ = 0;
  // A round begins as soon as the one before it ends, so its heading waits for something to stand over. A
  // part of the protocol then opens with its own round, and does not close with the next.
  const Event* untitled_round_ = nullptr;
  page::Line prose_;
  std::vector<page::Line> working_;
  std::vector<page::Block> blocks_;
};

}  // namespace

std::vector<page::Block> course_blocks(const Referee& referee, Detail detail, std::size_t first,
                                       std::size_t end) {
  return CourseBlockWriter(referee, detail).write(first, end);
}

}  // namespace sekundant
