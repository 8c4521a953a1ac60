#include "front/chat/post.h"

#include <gmock/gmock.h>

#include "base/text/unicode.h"

namespace sekundant::chat {
namespace {

using testing::ElementsAre;

std::vector<std::string> texts_within(std::size_t room, const Page& page) {
  const Measure letters = [](const Span& span) { return count_characters(span.text); };
  std::vector<std::string> texts;
  for (const std::vector<PostLine>& lines : split_lines(lines_of(page, Language::en), room, letters)) {
    std::string& text = texts.emplace_back();
    for (const PostLine& line : lines) {
      if (&line != &lines.front()) text += '\n';
      for (const Span& span : line.spans) text += span.text;
    }
    EXPECT_LE(count_characters(text), room);
  }
  return texts;
}

TEST(ChatPost, IsCutBetweenLinesThenSentencesThenWords) {
  const Page lines{{}, {page::step("One two. Three."), page::step("Four five. Six.")}};
  EXPECT_THAT(texts_within(40, lines), ElementsAre("One two. Three.\nFour five. Six."));
  EXPECT_THAT(texts_within(30, lines), ElementsAre("One two. Three.", "Four five. Six."));
  const Page sentences{
      {}, {page::paragraph("He fires! Then " + page::strong("Raven") + Text(" falls down. It is over."))}};
  EXPECT_THAT(texts_within(30, sentences),
              ElementsAre("He fires! ", "Then Raven falls down. ", "It is over."));
  EXPECT_THAT(texts_within(14, {{}, {page::paragraph("раз два три четыре")}}),
              ElementsAre("раз два ", "три четыре"));
  EXPECT_THAT(texts_within(8, {{}, {page::paragraph("🙂🙂🙂🙂🙂🙂")}}), ElementsAre("🙂🙂🙂🙂", "🙂🙂"));
}

TEST(ChatPost, GivesATablesRowsAsLines) {
  const Page page{"T",
                  {page::table({"Who", "Wins", "Losses"}, {{"Raven", 2, 1}}),
                   page::table({"Who", "Health", "Poise"}, {{"Crow", page::bar(5, 10), page::bar(0, 4)}}),
                   page::table({}, {{"Rank", "captain"}, {"Bag", "—"}})}};
  EXPECT_THAT(texts_within(400, page),
              ElementsAre("T\nRaven — wins: 2; losses: 1\n\nCrow\n█████░░░░░ 5 / 10 health\n"
                          "░░░░░░░░░░ 0 / 4 poise\n\nRank: captain"));
}

TEST(ChatPost, SetsShortButtonsSideBySideAndKeepsToTheRows) {
  const auto widths = [](std::size_t count, const std::string& label, std::size_t most_rows) {
    std::vector<std::size_t> found;
    for (const std::vector<Button>& row : button_rows(std::vector<Button>(count, {label}), most_rows))
      found.push_back(row.size());
    return found;
  };
  EXPECT_THAT(widths(7, "1", 6), ElementsAre(5, 2));
  EXPECT_THAT(widths(3, "Рубящий удар", 6), ElementsAre(2, 1));
  EXPECT_THAT(widths(2, "Гусарская дуэль на клинках", 6), ElementsAre(1, 1));
  EXPECT_THAT(widths(25, "Гусарская дуэль на клинках", 5), ElementsAre(5, 5, 5, 5, 5));
}

TEST(ChatPost, IsShortenedByWholeCharacters) {
  EXPECT_EQ(shortened("а🙂б", 4), "а🙂б");
  EXPECT_EQ(shortened("а🙂бв", 4), "а🙂…");
  EXPECT_EQ(shortened("а🙂б", 3), "а…");
}

}  // namespace
}  // namespace sekundant::chat
