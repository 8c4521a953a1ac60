#include "base/memory/ceiling.h"

#include <gtest/gtest.h>

#include <thread>
#include <vector>

namespace sekundant {
namespace {

constexpr std::size_t mebibyte = 1 << 20;

std::vector<char> block_of(std::size_t mebibytes) { return std::vector<char>(mebibytes * mebibyte); }

TEST(MemoryCeiling, CountsWhatIsHeldAndNotWhatWasFreed) {
  const MemoryCeiling ceiling(4 * mebibyte);
  for (int time = 0; time < 10; ++time) EXPECT_NO_THROW(block_of(3));
  const auto held = block_of(2);
  EXPECT_THROW(block_of(3), OverCeiling);
  EXPECT_NO_THROW(expect_memory(mebibyte));
  EXPECT_THROW(expect_memory(3 * mebibyte), OverCeiling);
}

TEST(MemoryCeiling, HoldsOnlyForItsThreadAndItsTime) {
  {
    const MemoryCeiling ceiling(mebibyte);
    std::jthread([] { EXPECT_NO_THROW(block_of(2)); }).join();
    EXPECT_THROW(block_of(2), OverCeiling);
  }
  EXPECT_NO_THROW(block_of(2));
}

TEST(MemoryCeiling, FreeingAnOlderBlockEarnsNoRoom) {
  auto older = block_of(8);
  const MemoryCeiling ceiling(mebibyte);
  older = std::vector<char>();
  EXPECT_THROW(block_of(2), OverCeiling);
}

TEST(MemoryCeiling, WhatIsTakenWhileItIsLiftedStillCounts) {
  const MemoryCeiling ceiling(4 * mebibyte);
  std::vector<char> held;
  {
    const MemoryCeiling inner(MemoryCeiling::lifted);
    EXPECT_NO_THROW(block_of(8));
    held = block_of(3);
  }
  EXPECT_THROW(block_of(2), OverCeiling);
}

TEST(MemoryCeiling, ALibrarysBlocksCountAndDoNotThrow) {
  const MemoryCeiling ceiling(mebibyte);
  void* block = counted_realloc(counted_realloc(nullptr, 1), 2 * mebibyte);
  bool was_refused = false;
  try {
    expect_memory();
  } catch (const OverCeiling&) {
    was_refused = true;
  }
  counted_free(block);
  EXPECT_TRUE(was_refused);
  EXPECT_NO_THROW(expect_memory(mebibyte / 2.0));
}

}  // namespace
}  // namespace sekundant
