#include "club/state/carry_over.h"

#include <algorithm>

#include "base/text/message.h"
#include "club/state/availability.h"
#include "club/state/characters.h"
#include "club/storage/database.h"

namespace sekundant::club {
namespace {

struct Rest {
  std::int64_t days = 0;
  bool binds_each = false;
};

// The fight up to its first roll or choice. By then the rules have worked out the rest and the starting
// values.
Referee before_any_dice(const Rules& rules, const Lineup& lineup) {
  struct NoDice final : DiceSource {
    struct DieWanted : std::exception {};
    std::int64_t roll(std::int64_t /*sides*/) override { throw DieWanted(); }
  } dice;
  Referee referee(rules, lineup);
  try {
    referee.start(dice);
  } catch (const NoDice::DieWanted&) {
    return referee;
  }
  return referee;
}

// One whose wounds put him out at the start would lose without a blow, as often as anyone cared to challenge
// him.
void expect_on_their_feet(const Referee& referee, int first) {
  for (int fighter = first; const Sheet& sheet : std::span(referee.lineup().fighters).subspan(first)) {
    if (is_hurt(referee.program(), sheet) && referee.machine().status_of(fighter) != Status::standing)
      throw proof::refusal(message("club.needs_treatment", sheet.name),
                           "fighter." + std::to_string(fighter) + ".name");
    ++fighter;
  }
}

Rest rest_under(const Referee& referee) {
  const ClubTerms& terms = referee.program().club;
  if (terms.rest_days == no_register) return {};
  constexpr std::int64_t century = 36'525;
  return {std::min(referee.machine()[terms.rest_days].ceil().numerator(), century),
          terms.rest_each != no_register && !referee.machine()[terms.rest_each].is_zero()};
}

struct Meeting {
  Date date;
  std::int64_t fight = 0;
  int fighter = 0;
  int opponent = -1;
};

// The latest fight within the term, before or after the date, so that backdating does not slip past it.
std::optional<Meeting> meeting_near(Club& club, Date date, Rest rest, const Lineup& lineup,
                                    const Cast& characters, int first) {
  std::optional<Meeting> latest;
  for (int fighter = first; fighter < std::ssize(characters); ++fighter) {
    for (const SqlRow& row : club.database().query(
             "SELECT own.date, own.fight, other.character "
             "FROM participants own INDEXED BY participants_by_date "
             "JOIN fights ON fights.id = own.fight AND started "
             "LEFT JOIN participants other ON other.fight = own.fight AND other.side != own.side "
             "WHERE own.character = ? AND own.date BETWEEN ? AND ?",
             {characters[fighter], date.days - rest.days, date.days + rest.days})) {
      const int other =
          static_cast<int>(std::ranges::find(characters, std::optional(row[2].whole())) - characters.begin());
      const bool meet_again =
          other < std::ssize(characters) && lineup.fighters[other].side != lineup.fighters[fighter].side;
      if ((meet_again || rest.binds_each) && (!latest || latest->date.days < row[0].whole()))
        latest = Meeting{Date{row[0].whole()}, row[1].whole(), fighter, meet_again ? other : -1};
    }
  }
  return latest;
}

}  // namespace

void expect_fit(Club& club, const Rules& rules, const Lineup& lineup, const Cast& characters, int first) {
  const Referee referee = before_any_dice(rules, lineup);
  expect_on_their_feet(referee, first);
  const Rest rest = rest_under(referee);
  const auto meeting =
      rest.days > 0 ? meeting_near(club, lineup.date, rest, lineup, characters, first) : std::nullopt;
  if (!meeting) return;
  Date allowed;
  for (auto next = meeting; next; next = meeting_near(club, allowed, rest, lineup, characters, first))
    allowed = {next->date.days + rest.days + 1};
  const std::string& name = lineup.fighters[meeting->fighter].name;
  const Text cause = meeting->opponent < 0
                         ? message("club.fought_lately", name, meeting->date, meeting->fight)
                         : message("club.met_lately", name, lineup.fighters[meeting->opponent].name,
                                   meeting->date, meeting->fight);
  throw proof::refusal(cause + " " + message("club.first_allowed", rest.days, allowed, allowed.iso()),
                       "date");
}

void carry_over(Club& club, const Fight& fight) {
  const proof::FightRecord& record = fight.record;
  const Referee& referee = record.referee();
  const bool finished = record.stage() == proof::Stage::over;
  const std::vector<std::string> sides = sides_of(record.lineup());
  // A blast, or a spell tried alone, is no win, draw or loss.
  const bool counts = finished && record.program().has_winner && sides.size() > 1;
  for (int place = 0; place < std::ssize(fight.characters); ++place) {
    const auto id = fight.characters[place];
    if (!id) continue;
    Character fighter = character(club, *id);
    const Document before = fighter.sheet;
    const bool decided = counts && referee.winner();
    const bool won = decided && sides[*referee.winner()] == record.lineup().fighters[place].side;
    const bool died = record.has_started() && referee.machine().status_of(place) == Status::dead;

    std::vector<Text> words{!finished ? message("club.outcome.abandoned")
                            : !counts ? message("club.stage.over")
                            : won     ? message("club.outcome.won")
                            : decided ? message("club.outcome.lost")
                                      : message("club.outcome.drawn")};
    if (died) words.push_back(message("club.outcome.died"));
    for (const Kept& kept : referee.kept()) {
      if (kept.fighter != place) continue;
      if (const auto change = store_value(club, record.program(), fighter, kept.field, kept.value))
        words.push_back(*change);
    }
    const std::vector<std::int64_t> others = unfinished_fights(club, fighter);
    club.database().run(
        "UPDATE characters SET fight = ?, status = ?, fights = fights + ?, wins = wins + ?, "
        "losses = losses + ? WHERE id = ?",
        {others.empty() ? SqlValue() : SqlValue(others.front()), id_of(died ? Life::dead : fighter.status),
         counts, won, decided && !won, fighter.id});
    note_change(club, {.kind = "fight",
                       .words = message("club.fought", fighter.name, fight.id, join(words, "; ")),
                       .character = fighter.id,
                       .fight = fight.id,
                       .details = before_and_after(before, fighter.sheet)});
  }
}

void carry_over_correction(Club& club, const Fight& fight, const Correction& correction) {
  const Referee& referee = fight.record.referee();
  const auto id = fight.characters[correction.target];
  if (!id || !referee.is_over() || referee.program().correctable[correction.field].slot != status_column)
    return;
  const bool was_dead = referee.machine().status_of(correction.target) == Status::dead;
  const bool dies = static_cast<Status>(correction.value.number.index()) == Status::dead;
  const Character fighter = character(club, *id);
  if (dies != was_dead && dies != (fighter.status == Life::dead))
    change_life(club, fighter.id, dies ? Life::dead : Life::standing, correction.reason);
}

}  // namespace sekundant::club
