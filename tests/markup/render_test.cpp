#include "base/markup/render.h"

#include <gmock/gmock.h>

#include "support/files.h"

namespace sekundant {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

// Every kind of block, with the name in every place that takes text.
Page page_about(const std::string& name) {
  Page sample{name};
  sample.add(page::heading(name))
      .add(page::paragraph(page::strong(name) + " and " + page::link(name, "https://example.org/fights/1")))
      .add(page::step(name + " fires.", {name + ": d10 (8) ≤ 10"}))
      .add(page::step("A miss."))
      .add(page::quote(name))
      .add(page::list({name, page::dim("second")}))
      .add(page::fold_away(name, {page::table({"Name", "Health", "Wins"},
                                              {{name, page::bar(7, 10), 12}, {"B", page::bar(-1, 10), 3}})}));
  return sample;
}

TEST(Render, EachFormatOfOnePage) {
  const Page sample = page_about("Ворон");
  std::string all = render_text(sample, Language::en) + render_markdown(sample, Language::en) +
                    render_html_fragment(sample, Language::en);
  for (const Forum forum : {Forum::mybb, Forum::phpbb, Forum::xenforo})
    all += render_bbcode(sample, Language::en, forum);
  test::expect_golden("tests/markup/sample.txt", all);
}

TEST(Render, ANameStaysText) {
  const Page sample = page_about("[/b]<i>@everyone\"\x1B[2J|*");
  EXPECT_THAT(render_text(sample, Language::en), Not(HasSubstr("\x1B")));
  EXPECT_THAT(render_html(sample, Language::en), Not(HasSubstr("<i>")));
  const std::string markdown = render_markdown(sample, Language::en);
  EXPECT_THAT(markdown, HasSubstr("\\[/b\\]\\<i\\>@\u200Beveryone"));
  for (const char* live : {"<i>", "@everyone", "J|", "|*"}) EXPECT_THAT(markdown, Not(HasSubstr(live)));
  for (const Forum forum : {Forum::mybb, Forum::phpbb, Forum::xenforo}) {
    const std::string post = render_bbcode(sample, Language::en, forum);
    for (const char* live : {"[/b]<", "@everyone", "8)"}) EXPECT_THAT(post, Not(HasSubstr(live)));
  }
}

TEST(Render, AnItemOrACellStaysOnItsLine) {
  EXPECT_EQ(render_bbcode(Page().add(page::list({"a\n• b"})), Language::en, Forum::mybb), "• a • b\n");
  EXPECT_EQ(render_text(Page().add(page::table({}, {{"a\tb\nc", "d"}})), Language::en), "a b c  d\n");
}

TEST(Render, NothingBreaksOutOfAListingOrALink) {
  Page sample;
  sample.add(page::listing("[/code]\n```\n</pre>"))
      .add(page::paragraph(page::link("1. x", "javascript:alert(1)")));
  EXPECT_THAT(render_bbcode(sample, Language::en, Forum::mybb), HasSubstr("[code]［/code]"));
  EXPECT_EQ(render_markdown(sample, Language::en), "````\n[/code]\n```\n</pre>\n````\n\n1\\. x\n");
  EXPECT_THAT(render_html_fragment(sample, Language::en), HasSubstr("&lt;/pre&gt;</pre>\n<p>1. x</p>"));
}

}  // namespace
}  // namespace sekundant
