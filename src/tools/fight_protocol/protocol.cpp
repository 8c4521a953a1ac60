// The beginning and the end of a protocol: terms and fighters; outcome and everyone's state.
#include "tools/fight_protocol/protocol.h"

#include <algorithm>
#include <span>
#include <utility>

#include "base/text/message.h"
#include "tools/fight_file/fields.h"
#include "tools/fight_protocol/wording.h"

namespace sekundant {
namespace {

std::vector<Text> members_of(std::span<const Sheet> fighters, const std::string& side) {
  std::vector<Text> names;
  for (const Sheet& sheet : fighters) {
    if (sheet.side == side) names.emplace_back(sheet.name);
  }
  return names;
}

bool has_teams(const Referee& referee) {
  return std::ranges::any_of(referee.lineup().fighters,
                             [](const Sheet& sheet) { return sheet.side != sheet.name; });
}

// The settings that were given or rolled. The rest are as the rule set's page has them.
Text terms_of(const Referee& referee) {
  const Program& program = referee.program();
  std::vector<Text> terms;
  for (std::size_t index = 0; index < program.settings.size(); ++index) {
    const Field& field = program.settings[index];
    const Value& given = referee.lineup().settings[index];
    if (!given.given && !field.can_be_auto) continue;
    const Text value =
        given.given ? value_in_words({program}, field, given)
                    : message("protocol.by_lot", referee.scene().read({field.slot, meaning_of(field)}).text);
    terms.push_back(program.lexicon.label(field.id) + " — " + value);
  }
  return join(terms, "; ");
}

// What was worked out, or said, for that fighter before the fight began; for -1, for the fight as a whole.
std::vector<page::Line> preparation_of(const Referee& referee, int fighter, Detail detail) {
  std::vector<page::Line> lines;
  for (const Event& event : referee.events()) {
    if (event.kind == Event::Kind::begin || detail == Detail::brief) break;
    if (event.fighter != fighter) continue;
    Event unowned = event;
    unowned.fighter = -1;
    lines.push_back(working_line(referee, unowned));
  }
  return lines;
}

page::Cell pool_cell(const Pool& pool, const Event::Reading& start, const Event::Reading& now,
                     std::optional<Number> full) {
  if (pool.meaning != Meaning::number || !pool.may_have_bar) return now.text;
  const Number most = full.value_or(start.number);
  // A score that counts up from nothing has no natural bar.
  return most > 0 && (full || now.number <= most) ? page::bar(now.number, most) : page::Cell(now.text);
}

// Each field once, from what it was to what it has come to.
Text kept_in_words(const Referee& referee) {
  std::vector<Event> fields;
  for (const Event& event : referee.events()) {
    if (event.kind != Event::Kind::keep) continue;
    const auto same = std::ranges::find_if(fields, [&](const Event& earlier) {
      return earlier.fighter == event.fighter && earlier.name == event.name;
    });
    (same == fields.end() ? fields.emplace_back(event) : *same).value = event.value;
  }
  std::ranges::stable_sort(fields, {}, &Event::fighter);
  Text changes;
  for (int fighter = -1; const Event& event : fields) {
    const bool is_same = std::exchange(fighter, event.fighter) == event.fighter;
    changes += is_same ? "; " + change_alone(referee, event)
                       : (changes.empty() ? "" : ". ") + brief_change(referee, event);
  }
  return changes.empty() ? changes : message("protocol.kept", changes);
}

// What `after the fight` has said and kept, from the events between those two. Arithmetic stands under the
// sentence that it leads in to, or else under what is kept next, or else under the sentence before it.
std::vector<page::Block> aftermath_blocks(const Referee& referee, Detail detail, std::size_t finish,
                                          std::size_t end) {
  struct Step {
    Text prose;
    std::vector<page::Line> working;
  };
  const Events& events = referee.events();
  std::vector<Step> steps;
  std::vector<page::Line> kept_working;
  std::vector<page::Line> loose;
  const auto put_loose_under = [&](std::vector<page::Line>& working) {
    working.insert(working.end(), loose.begin(), loose.end());
    loose.clear();
  };
  std::size_t sentence = 0;
  for (const std::size_t index : reading_order(events, end)) {
    if (index <= finish) continue;
    const Event& event = events[index];
    const bool keeps = event.kind == Event::Kind::keep;
    if (!keeps && event.kind != Event::Kind::sum && event.kind != Event::Kind::change) {
      if (!steps.empty()) put_loose_under(steps.back().working);
      steps.push_back({wording_of(referee, event)});
      put_loose_under(steps.back().working);
      sentence = index;
      continue;
    }
    if (detail == Detail::full && !event.text.empty()) loose.push_back(working_line(referee, event));
    if (keeps || index < sentence) put_loose_under(keeps ? kept_working : steps.back().working);
  }
  put_loose_under(steps.empty() ? kept_working : steps.back().working);
  if (const Text kept = kept_in_words(referee); !kept.empty() || !kept_working.empty())
    steps.push_back({kept, std::move(kept_working)});

  std::vector<page::Block> blocks;
  blocks.reserve(steps.size());
  for (const Step& step : steps) blocks.push_back(page::step(step.prose, step.working));
  return blocks;
}

// During its last turn an effect has 0 turns left, which would read as if it were over.
Text active_effect_in_words(const Program& program, EffectUse use) {
  const bool is_ending = use.turns.is_zero();
  if (is_ending) use.turns = endless;
  return is_ending ? message("protocol.effect_is_ending", effect_in_words(program, use))
                   : effect_in_words(program, use);
}

Text awaited_in_words(const Referee& referee) {
  std::vector<Text> names;
  for (const int fighter : referee.awaited()) names.emplace_back(referee.lineup().fighters[fighter].name);
  switch (referee.choice()->kind) {
    case Choice::Kind::answer: return message("protocol.awaits_answer", names.front());
    case Choice::Kind::secret: return message("protocol.awaits_secrets", all_of(names));
    case Choice::Kind::team:
      if (names.size() > 1) return message("protocol.awaits_team", all_of(names));
      [[fallthrough]];
    default: return message("protocol.awaits_move", one_of(names));
  }
}

}  // namespace

Text headline_of(const Referee& referee) {
  std::vector<Text> sides;
  const auto first = std::span(referee.lineup().fighters).first(referee.first_fighters());
  for (const std::string& side : sides_of(referee.lineup())) {
    if (const std::vector<Text> members = members_of(first, side); !members.empty())
      sides.push_back(join(members));
  }
  return join(sides, referee.program().has_winner ? " — " : ", ");
}

std::vector<page::Block> opening_blocks(const Referee& referee, Detail detail) {
  const Program& program = referee.program();
  std::vector<page::Block> blocks{
      page::paragraph(page::strong(headline_of(referee)) + (" · " + Text(referee.lineup().date)))};
  for (const std::string& notice : program.notices) {
    blocks.push_back(page::paragraph(page::emphasis(program.lexicon.sentence(notice))));
  }
  const Text terms = terms_of(referee);
  const std::vector<page::Line> lots = preparation_of(referee, -1, detail);
  if (!terms.empty() || !lots.empty()) {
    blocks.push_back(page::step(terms.empty() ? Text() : message("protocol.terms", terms), lots));
  }

  blocks.push_back(page::heading(message("protocol.fighters")));
  for (int fighter = 0; fighter < referee.first_fighters(); ++fighter) {
    const Sheet& sheet = referee.lineup().fighters[fighter];
    page::Line line = page::strong(sheet.name);
    if (sheet.side != sheet.name) line += Text(" (" + sheet.side + ")");
    if (const Text words = sheet_in_words(referee, fighter); detail == Detail::full && !words.empty()) {
      line += ": " + words;
    }
    line += "." + start_in_words(referee, fighter);
    blocks.push_back(page::step(line, preparation_of(referee, fighter, detail)));
  }
  return blocks;
}

Text outcome_of(const Referee& referee) {
  if (referee.reached_limit()) return message("protocol.too_long", longest_fight);
  if (!referee.is_over()) return awaited_in_words(referee);
  if (!referee.program().has_winner || referee.lineup().is_solo) return message("protocol.over");
  if (!referee.winner()) return message("protocol.draw");
  const std::string side = sides_of(referee.lineup())[*referee.winner()];
  std::vector<Text> members;
  for (int fighter = 0; const Sheet& sheet : referee.lineup().fighters) {
    const bool is_summoned = fighter >= referee.first_fighters() &&
                             referee.machine().at(referee.program().summoner_column, fighter) != none;
    if (sheet.side == side && !is_summoned) members.emplace_back(sheet.name);
    ++fighter;
  }
  return members.size() == 1 ? message("protocol.wins", members.front())
                             : message("protocol.side_wins", side, all_of(members));
}

std::vector<FighterState> fighter_states(const Referee& referee) {
  const Machine& machine = referee.machine();
  std::vector<FighterState> states;
  for (int fighter = 0; fighter < machine.fighter_count(); ++fighter) {
    const Sheet& sheet = referee.lineup().fighters[fighter];
    FighterState state{sheet.name, has_teams(referee) ? sheet.side : "",
                       referee.offers_peace(fighter)
                           ? message("protocol.offers_peace")
                           : label_of(referee.program(), machine.status_of(fighter))};
    const std::vector<Event::Reading> now = referee.pools_of(fighter);
    for (std::size_t index = 0; const Pool& pool : referee.program().pools) {
      const auto full = pool.full < 0 ? std::nullopt : std::optional(machine.at(pool.full, fighter));
      state.pools.push_back(pool_cell(pool, referee.starting_pools()[fighter][index], now[index], full));
      ++index;
    }
    if (machine.status_of(fighter) == Status::standing && !referee.is_over()) {
      for (const EffectUse& use : referee.scene().effects_on(fighter))
        state.effects.push_back(active_effect_in_words(referee.program(), use));
    }
    states.push_back(std::move(state));
  }
  return states;
}

std::vector<page::Block> shared_state_blocks(const Referee& referee) {
  const Program& program = referee.program();
  const std::vector<Event::Reading> now = referee.shared_pools();
  std::vector<Text> plain;
  std::vector<page::Row> bars;
  for (std::size_t index = 0; index < now.size(); ++index) {
    const Pool& pool = program.shared_pools[index];
    const Text label = program.lexicon.label(pool.id);
    if (pool.full < 0 || !pool.may_have_bar) {
      plain.push_back(label + " " + now[index].text);
    } else {
      bars.push_back(
          {capitalised(label), pool_cell(pool, now[index], now[index], referee.machine()[pool.full])});
    }
  }
  std::vector<page::Block> blocks;
  if (!bars.empty()) blocks.push_back(page::table({}, std::move(bars)));
  if (!plain.empty()) blocks.push_back(page::paragraph(capitalised(join(plain)) + "."));
  return blocks;
}

std::vector<page::Block> state_blocks(const Referee& referee) {
  const Program& program = referee.program();
  page::Row head{message("protocol.fighter")};
  if (has_teams(referee)) head.emplace_back(message("protocol.side"));
  head.emplace_back(message("protocol.status"));
  for (const Pool& pool : program.pools) head.emplace_back(capitalised(program.lexicon.label(pool.id)));

  std::vector<page::Row> rows;
  for (const FighterState& state : fighter_states(referee)) {
    page::Row& row = rows.emplace_back(page::Row{state.name});
    if (has_teams(referee)) row.emplace_back(state.side);
    row.emplace_back(state.effects.empty() ? state.status : state.status + ": " + join(state.effects));
    row.insert(row.end(), state.pools.begin(), state.pools.end());
  }
  std::vector<page::Block> blocks = shared_state_blocks(referee);
  blocks.insert(blocks.begin(), page::table(head, rows));
  return blocks;
}

page::Block outcome_block(const Referee& referee) {
  return page::paragraph(page::strong(outcome_of(referee)), "outcome");
}

std::vector<page::Block> closing_blocks(const Referee& referee, Detail detail) {
  return closing_blocks(referee, detail, {outcome_block(referee)});
}

std::vector<page::Block> closing_blocks(const Referee& referee, Detail detail,
                                        const std::vector<page::Block>& outcome) {
  std::vector<page::Block> blocks{
      page::heading(message(referee.is_over() ? "protocol.outcome" : "protocol.standing"))};
  blocks.insert(blocks.end(), outcome.begin(), outcome.end());
  std::ranges::move(state_blocks(referee), std::back_inserter(blocks));

  const Events& events = referee.events();
  const auto finish = std::ranges::find(events, Event::Kind::finish, &Event::kind);
  const auto late = std::ranges::find(finish, events.end(), Event::Kind::correction, &Event::kind);
  std::ranges::move(aftermath_blocks(referee, detail, finish - events.begin(), late - events.begin()),
                    std::back_inserter(blocks));
  if (late != events.end())
    blocks.push_back(page::paragraph(page::emphasis(message("protocol.corrected_late"))));
  for (const Event& event : std::ranges::subrange(late, events.end()))
    blocks.push_back(page::step(wording_of(referee, event), {}));
  return blocks;
}

Page protocol_page(const Referee& referee, Detail detail) {
  return protocol_page(referee, detail, {outcome_block(referee)});
}

std::vector<page::Block> solo_blocks(const Referee& referee, Detail detail) {
  std::vector<page::Block> blocks;
  for (const int whose : {-1, 0}) {
    if (const auto lines = preparation_of(referee, whose, detail); !lines.empty())
      blocks.push_back(page::step(Text(), lines));
  }
  std::ranges::move(course_blocks(referee, detail), std::back_inserter(blocks));
  if (const Text kept = kept_in_words(referee); !kept.empty()) blocks.push_back(page::step(kept, {}));
  return blocks;
}

Page protocol_page(const Referee& referee, Detail detail, const std::vector<page::Block>& outcome) {
  if (referee.lineup().is_solo) return {title_of(referee.program()), solo_blocks(referee, detail)};
  Page page{title_of(referee.program()), opening_blocks(referee, detail)};
  std::vector<page::Block> course = course_blocks(referee, detail);
  if (!course.empty()) page.add(page::heading(message("protocol.course")));
  std::ranges::move(course, std::back_inserter(page.blocks));
  std::ranges::move(closing_blocks(referee, detail, outcome), std::back_inserter(page.blocks));
  return page;
}

}  // namespace sekundant
