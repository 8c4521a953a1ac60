#include "tools/rules_page/worked_example.h"

#include <algorithm>
#include <span>

#include "base/memory/ceiling.h"
#include "base/text/problem.h"
#include "tools/fight_file/examples.h"
#include "tools/fight_protocol/protocol.h"
#include "tools/translation/example_words.h"

namespace sekundant {
namespace {

constexpr std::size_t most_example_events = 150;
// Each may play a whole fight, and anyone can ask for the page.
constexpr std::size_t most_examples_tried = 3;
// The page must not change from day to day.
constexpr Date example_day{20'000};

std::vector<page::Block> example_blocks(const Referee& referee) {
  // The fighters' starting sums stay folded, so that the blows come soon.
  std::vector<page::Block> blocks = opening_blocks(referee, Detail::full);
  std::erase_if(blocks, [](const page::Block& block) { return block.kind != page::Block::Kind::step; });
  std::vector<page::Block> steps =
      referee.lineup().is_solo ? solo_blocks(referee, Detail::full) : course_blocks(referee, Detail::full);
  if (referee.is_over() && !referee.lineup().is_solo)
    std::ranges::move(closing_blocks(referee, Detail::full, {page::paragraph(outcome_of(referee))}),
                      std::back_inserter(steps));
  for (page::Block& step : steps) {
    if (step.kind == page::Block::Kind::table) continue;
    if (step.kind == page::Block::Kind::heading) step.level = 2;
    std::vector<page::Line> working;
    if (step.kind == page::Block::Kind::step) working.swap(step.lines);
    if (step.kind != page::Block::Kind::step || !step.line.empty()) blocks.push_back(std::move(step));
    if (!working.empty()) blocks.push_back(page::in_role(page::list(std::move(working)), "working"));
  }
  return blocks;
}

}  // namespace

std::vector<page::Block> worked_example(const std::shared_ptr<const Program>& program, Language language) {
  const std::span examples(program->examples);
  for (const Example& example : examples.first(std::min(examples.size(), most_examples_tried))) {
    std::optional<Referee> referee;
    try {
      play_example(program, with_names_in(example.fight, language, program->lexicon), example_day, referee);
    } catch (const Problem&) {
      continue;
    } catch (const OverCeiling&) {
      continue;
    }
    if (referee->events().size() > most_example_events) continue;
    std::vector<page::Block> blocks = example_blocks(*referee);
    blocks.insert(blocks.begin(), page::paragraph(page::emphasis(program->lexicon.sentence(example.title))));
    return blocks;
  }
  return {};
}

}  // namespace sekundant
