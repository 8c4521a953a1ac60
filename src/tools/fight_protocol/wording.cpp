#include "tools/fight_protocol/wording.h"

#include <algorithm>

#include "base/text/message.h"
#include "tools/fight_file/fields.h"

namespace sekundant {
namespace {

Text name_in(const Referee& referee, const Event& event) {
  return event.fighter < 0 ? message("referee.game_master") : referee.lineup().fighters[event.fighter].name;
}

Text with_owner(const Referee& referee, const Event& event, const Text& text) {
  return event.fighter < 0 ? text : name_in(referee, event) + ": " + text;
}

// "health", or for an item "Ring, luck".
Text subject_of(const Referee& referee, const Event& event) {
  return (event.item.empty() ? Text() : event.item + ", ") + referee.program().lexicon.label(event.name);
}

Text arithmetic_of(const Referee& referee, const Event& event) {
  if (event.name.empty() && event.value.meaning == Meaning::yes_no)
    return with_owner(referee, event, event.text);
  if (event.text.empty()) return brief_change(referee, event);
  if (event.is_pick) return subject_of(referee, event) + ": " + event.text + " → " + event.value.text;
  Text text = event.name.empty() ? Text() : subject_of(referee, event) + " = ";
  text += event.text + " = ";
  if (event.value.text.in(Language::en).starts_with("≈")) text += Text(event.value.number) + " ";
  return with_owner(referee, event, text + event.value.text);
}

Text sheet_in_words(const Program& program, const Sheet& sheet) {
  std::vector<Text> parts;
  for (std::size_t index = 0; index < program.sheet.size(); ++index) {
    const Field& field = program.sheet[index];
    const Value& value = sheet.values[index];
    const bool is_default =
        field.preset.given && field.preset.number == value.number && field.preset.text == value.text;
    const Text words = is_default ? Text() : value_in_words({program}, field, value);
    if (!words.empty()) parts.push_back(program.lexicon.label(field.id) + " — " + words);
  }
  return join(parts, "; ");
}

Text pools_in_words(const Program& program, const std::vector<Pool>& pools,
                    const std::vector<Event::Reading>& values) {
  std::vector<Text> parts;
  parts.reserve(pools.size());
  for (std::size_t index = 0; index < pools.size(); ++index) {
    parts.push_back(program.lexicon.label(pools[index].id) + " " + values[index].text);
  }
  return join(parts);
}

Text arrival_in_words(const Referee& referee, int fighter) {
  const std::vector<Sheet>& fighters = referee.lineup().fighters;
  const Number summoner = referee.machine().at(referee.program().summoner_column, fighter);
  const Sheet& sheet = fighters[fighter];
  if (summoner != none) return message("protocol.summons", fighters[summoner.index()].name, sheet.name);
  return message("protocol.joins",
                 sheet.side == sheet.name ? sheet.name : sheet.name + " (" + sheet.side + ")");
}

Text new_status(const Text& name, Status status) {
  switch (status) {
    case Status::out: return message("protocol.is_out", name);
    case Status::dead: return message("protocol.dies", name);
    case Status::fled: return message("protocol.flees", name);
    case Status::standing: break;
  }
  return message("protocol.returns", name);
}

}  // namespace

Text change_alone(const Referee& referee, const Event& event) {
  return subject_of(referee, event) + " " + event.before.text + " → " + event.value.text;
}

Text brief_change(const Referee& referee, const Event& event) {
  return with_owner(referee, event, change_alone(referee, event));
}

std::vector<std::size_t> reading_order(const Events& events, std::size_t end) {
  std::vector<std::size_t> order;
  for (std::size_t index = 0; index < std::min(end, events.size()); ++index)
    order.insert(order.end() - events[index].lead_in, index);
  return order;
}

Text wording_of(const Referee& referee, const Event& event) {
  const Lexicon& lexicon = referee.program().lexicon;
  switch (event.kind) {
    case Event::Kind::say:
    case Event::Kind::effect:
    case Event::Kind::item: return event.text;
    case Event::Kind::arrival: return arrival_in_words(referee, event.fighter);
    case Event::Kind::sum:
    case Event::Kind::change:
    case Event::Kind::keep: return arithmetic_of(referee, event);
    case Event::Kind::round: return message("protocol.round", event.value.text);
    case Event::Kind::pass: return message("protocol.passes", name_in(referee, event));
    case Event::Kind::status:
      return new_status(name_in(referee, event), static_cast<Status>(event.value.number.index()));
    case Event::Kind::correction:
      return message("protocol.corrects", brief_change(referee, event), event.text);
    case Event::Kind::move: {
      const Text move = name_in(referee, event) + " — " + lexicon.label(event.name);
      return event.text.empty() ? move : move + " (" + event.text + ")";
    }
    case Event::Kind::begin:
    case Event::Kind::finish: break;
  }
  return {};
}

page::Line working_line(const Referee& referee, const Event& event) {
  Text text = wording_of(referee, event);
  page::Line line;
  for (const std::string& roll : event.rolls_with_drops) {
    const auto has_roll = [&](Language language) {
      return text.in(language).find(roll) != std::string::npos;
    };
    if (!std::ranges::all_of(languages, has_roll)) continue;
    Text before;
    for (const Language language : languages) {
      std::string& rest = text.in(language);
      before.in(language) = rest.substr(0, rest.find(roll));
      rest.erase(0, before.in(language).size() + roll.size());
    }
    line += page::Line(before) + page::dice_working(roll);
  }
  return line.runs.empty() ? page::Line(text) : line + text;
}

Text sheet_in_words(const Referee& referee, int fighter) {
  return sheet_in_words(referee.program(), referee.lineup().fighters[fighter]);
}

Text start_in_words(const Referee& referee, int fighter) {
  const Program& program = referee.program();
  if (program.pools.empty() || referee.lineup().is_solo) return {};
  return " " + message("protocol.starts_with",
                       pools_in_words(program, program.pools, referee.starting_pools()[fighter]));
}

}  // namespace sekundant
