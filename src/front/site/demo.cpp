#include "front/site/demo.h"

#include <algorithm>

#include "base/document/parse.h"
#include "base/text/message.h"
#include "club/state/bestiary.h"
#include "club/state/challenges.h"
#include "club/state/characters.h"
#include "club/state/rolls.h"
#include "front/site/frame/assets.h"
#include "front/site/frame/operations.h"
#include "tools/fight_file/fight.h"
#include "tools/proof/crypto.h"

namespace sekundant::web {
namespace {

// The script gives a text as a table of its languages.
Document translated(Document value, Language language) {
  if (const Document* own = value.find(code_of(language))) return *own;
  for (Document::Member& member : value.members())
    member.value = translated(std::move(member.value), language);
  for (Document& item : value.items()) item = translated(std::move(item), language);
  return value;
}

class DemoBuilder {
 public:
  DemoBuilder(const std::string& path, std::int64_t now, Language language)
      : today_(now),
        club_(path, [this] { return today_ - days_ago_ * 86'400; }),
        script_(translated(parse_toml(asset_content("demo.toml").value(), "demo"), language)) {}

  std::vector<DemoLink> build() {
    std::vector<DemoLink> links;
    club_.transaction([&] {
      days_ago_ = script_["days_ago"].whole();
      club::change_profile(club_, script_["club"]);
      for (const Document& roster : script_["roster"].items()) enrol(roster);
      for (const Document& bout : script_["bout"].items()) play_duel(bout);
      for (const Document& encounter : script_["encounter"].items()) begin_encounter(encounter);
      for (const Document& roll : script_["roll"].items())
        club::add_roll(club_, {characters_[roll["who"].text()].name, roll["purpose"].text(),
                               roll["expression"].text(), proof::random_hex(4)});
      for (const Document& player : script_["player"].items()) {
        std::vector<std::int64_t> characters;
        for (const Document& part : player["plays"].items())
          characters.push_back(characters_[part.text()].id);
        const std::string& name = player["name"].text();
        links.push_back(
            {message("site.demo_player", name), club::issue_link(club_, name, characters).secret});
      }
      links.push_back({message("members.keeper"), club::issue_keeper_link(club_).secret});
    });
    return links;
  }

 private:
  void enrol(const Document& roster) {
    const club::Rules rules = club::find_rules(club_, roster["rules"].text());
    if (!roster["rulings"].is_null()) club::change_rulings(club_, *rules, roster["rulings"]);
    for (const auto& [part, sheet] : roster["cast"].members())
      characters_[part] = club::enrol(club_, *rules, {read_sheet(*rules, sheet)}).front();
    for (const Document& monster : roster["bestiary"].items())
      club::save_monsters(club_, rules, {read_sheet(*rules, monster)});
  }

  void play_duel(const Document& bout) {
    days_ago_ = bout["days_ago"].whole();
    const auto party = [&](std::size_t index) {
      const club::Character& one = characters_[bout["between"].at(index).text()];
      // The dice may have killed a character whom a later fight needs.
      if (club::character(club_, one.id).status == club::Life::dead)
        club::change_life(club_, one.id, club::Life::standing, script_["recovery"].text());
      return club::Challenge::Party{one.id, one.name, bout["seconds"].at(index).text(),
                                    bout["words"].at(index).text()};
    };
    const club::Challenge draft{.challenger = party(0),
                                .opponent = party(1),
                                .rules = bout["rules"].text(),
                                .settings = bout["settings"]};
    const std::int64_t challenge = club::make_challenge(club_, draft).id;
    if (bout["unanswered"].is_true()) return;
    const std::int64_t id =
        *club::accept_challenge(club_, challenge, draft.opponent.second, draft.opponent.words).fight;
    club::give_phrase_and_start(club_, id, draft.challenger.name, proof::random_hex(4));
    const club::Fight fight = make_moves(
        club::give_phrase_and_start(club_, id, draft.opponent.name, proof::random_hex(4)), bout["moves"]);
    if (!bout["unfinished"].is_true() && fight.record.stage() == proof::Stage::waiting)
      club::leave_to_tactics(club_, id);
  }

  void begin_encounter(const Document& encounter) {
    days_ago_ = 0;
    Document fighters = Document::list();
    for (const Document& hero : encounter["heroes"].items())
      fighters.push(Document::table({{"name", characters_[hero.text()].name}, {"side", encounter["side"]}}));
    for (const Document& monster : encounter["monsters"].items()) fighters.push(monster);
    club::Fight fight = club::open_fight(club_, {club::find_rules(club_, encounter["rules"].text()),
                                                 Document::table({{"fighter", fighters}})});
    for (const Document& hero : encounter["heroes"].items())
      fight =
          club::give_phrase_and_start(club_, fight.id, characters_[hero.text()].name, proof::random_hex(4));
    make_moves(std::move(fight), encounter["moves"]);
  }

  // Each line is a move of whoever is awaited. It stops early if the dice have made the next one illegal.
  club::Fight make_moves(club::Fight fight, const Document& lines) {
    for (const Document& line : lines.items()) {
      const Referee& referee = fight.record.referee();
      if (referee.is_over()) break;
      const std::vector<LegalMove> moves = referee.legal_moves_of(fight.record.awaited().front());
      const auto wanted = std::ranges::find(moves, line["action"].text(), [&](const LegalMove& legal) {
        return referee.program().moves[legal.move].id;
      });
      if (wanted == moves.end()) break;
      const Declaration move{.actor = wanted->actor,
                             .move = wanted->move,
                             .arguments = wanted->arguments.front(),
                             .description = line["says"].text()};
      fight = club::make_move(club_, fight.id, document_of(scope_of(referee), move));
    }
    return fight;
  }

  std::int64_t today_;
  std::int64_t days_ago_ = 0;
  club::Club club_;
  Document script_;
  std::map<std::string, club::Character> characters_;
};

}  // namespace

std::vector<DemoLink> make_demo(const std::string& path, std::int64_t now, Language language) {
  return DemoBuilder(path, now, language).build();
}

}  // namespace sekundant::web
