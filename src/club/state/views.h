// What the club tells people: the pages, tables and words that its front ends share. json.h is for programs.
#pragma once

#include <vector>

#include "base/markup/page.h"
#include "club/state/applications.h"
#include "club/state/challenges.h"
#include "club/state/characters.h"
#include "club/state/feed.h"
#include "club/state/fights.h"
#include "club/state/links.h"
#include "club/state/profile.h"
#include "tools/record_report/record_report.h"

namespace sekundant::club {

// With no rows, it gives “none yet” in place of the table.
page::Block table_or_none(const std::vector<Text>& head, std::vector<page::Row> rows);

Page character_page(Club& club, const Character& character);
std::vector<page::Block> sheet_blocks(const Program& program, const Character& character);
page::Block characters_table(Club& club, const std::vector<Character>& characters);
// Of those who are in the order of standings(). Equal scores share a place.
std::vector<std::size_t> places_of(const std::vector<Character>& characters);
page::Block standings_table(const std::vector<Character>& characters);
Text outcome_in_words(Club& club, const FightSummary& fight);
page::Block fights_table(Club& club, const std::vector<FightSummary>& fights);
page::Block rolls_table(const std::vector<proof::RollRecord>& rolls, const TimeZone& zone);
page::Block changes_table(const std::vector<Change>& changes, const TimeZone& zone);

page::Block feed_table(Club& club, const std::vector<FeedEvent>& events);
page::Block applications_table(Club& club, const std::vector<Application>& applications);
page::Block links_table(Club& club, const std::vector<Link>& links);
// Nothing if there are none.
std::vector<page::Block> rulings_blocks(const Program& program, const Rulings& rulings);

// "1.3 of 50 MiB"
Text size_in_words(std::int64_t bytes, const Quotas& quotas);
Text quotas_in_words(const Quotas& quotas);
Text state_in_words(const Tenancy& tenancy);

Text state_in_words(const Challenge& challenge);
// All but its parties and its rules.
std::vector<page::Row> terms_rows(const Challenge& challenge, const ChallengeStanding& standing);
Page challenge_page(Club& club, const Challenge& challenge);
page::Block challenges_table(Club& club, const std::vector<Challenge>& challenges);

// The whole club, to be read: characters, standings, every protocol and roll, and the audit.
Page club_page(Club& club);

}  // namespace sekundant::club
