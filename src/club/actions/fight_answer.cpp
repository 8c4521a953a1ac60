#include "club/actions/fight_answer.h"

#include <algorithm>
#include <array>

#include "base/text/message.h"
#include "club/actions/posts.h"
#include "club/state/json.h"
#include "club/state/surroundings.h"
#include "tools/fight_file/fields.h"
#include "tools/proof/entry.h"
#include "tools/record_report/record_report.h"

namespace sekundant::club {
namespace {

enum class Reply : std::uint8_t {
  whole,
  news,  // Only the new events.
  lean,  // Only the new dice too, so its size does not grow with the fight.
};

constexpr std::array<const char*, 3> reply_names{"whole", "news", "lean"};

Reply reply_in(const Asked& asked) {
  if (!asked.has("reply")) return Reply::whole;
  KnownNames names;
  for (const char* name : reply_names) names.add(name, name, {});
  return static_cast<Reply>(names.choose(asked.value("reply"), asked.place("reply")));
}

Document legal_moves_json(const proof::FightRecord& record, Language language) {
  const Referee& referee = record.referee();
  const std::vector<int> awaited = record.awaited();
  Document moves = Document::list();
  if (record.stage() != proof::Stage::waiting) return moves;
  for (const LegalMove& legal : referee.legal_moves()) {
    if (legal.actor && std::ranges::count(awaited, *legal.actor) == 0) continue;
    moves.push(json_of(referee, legal, language));
  }
  return moves;
}

Document dice_since(const proof::FightRecord& record, std::size_t since) {
  Document dice = Document::list();
  for (std::size_t index = since; index < record.entries().size(); ++index) {
    for (const Document& die : proof::Entry(record.entries()[index]).dice()) dice.push(die);
  }
  return dice;
}

// The answer to a repeated request shows the fight as the first answer did, with the deadline of that time.
Page page_of(Asked& asked, const Fight& fight, bool only_news) {
  Surroundings around = surroundings_of(asked.club, fight);
  if (fight.earlier && fight.earlier->entries().size() < fight.record.entries().size())
    around.deadline = fight.earlier->deadline();
  if (only_news) return fight_news(fight.after_operation(), around, fight.entries_before);
  return fight_page(fight_parts(fight.after_operation(), around, asked.is_set("brief")));
}

Document fight_json(Asked& asked, const Fight& fight, Reply reply) {
  const Language language = asked.language();
  const proof::FightRecord& changed = fight.after_operation();
  const std::size_t since = fight.entries_before;
  Document json = json_of(fight.record, language, reply == Reply::whole ? 0 : since);
  if (reply != Reply::whole && fight.earlier)
    json.set("events", json_of(changed, language, since).take("events"));
  if (reply == Reply::lean) json.set("dice", dice_since(changed, since));

  const bool is_news = since > 0 && (since < changed.entries().size() || reply != Reply::whole);
  json.set("characters", Document::list({fight.characters.begin(), fight.characters.end()}))
      .set("legal_moves", legal_moves_json(fight.record, language))
      .set("since", since)
      .set("ready_by", fight.record.stage() == proof::Stage::open ? fight.deadline : std::nullopt)
      .set("repeated", fight.earlier.has_value());
  add_post(json, profile(asked.club), page_of(asked, fight, is_news), language, asked.front_end().address(),
           fight_address(fight.id));
  return json;
}

}  // namespace

ops::Parameter reply_parameter() {
  return ops::Parameter("reply", ops::Type::text, message("keeper.flag.reply"))
      .one_of({reply_names.begin(), reply_names.end()});
}

bool wants_whole_fight(const Asked& asked) { return reply_in(asked) == Reply::whole; }

ops::Answer fight_answer(Asked& asked, const Fight& fight) {
  const Reply reply = reply_in(asked);
  return asked.answer([&] { return fight_json(asked, fight, reply); },
                      [&] { return page_of(asked, fight, reply != Reply::whole); });
}

}  // namespace sekundant::club
