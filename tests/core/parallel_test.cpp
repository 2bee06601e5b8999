#include "core/parallel.h"

#include <atomic>

#include "support/scratch.h"

namespace gambol {
namespace {

TEST(ParallelFor, CallsEachIndexOnceWhenNested) {
  std::vector<std::atomic<int>> calls(30 * 40);
  WithThreads(5, [&] {
    ParallelFor(30, [&](int row) {
      ParallelFor(40, [&](int column) { ++calls[40 * row + column]; });
    });
  });
  for (const std::atomic<int>& count : calls) ASSERT_EQ(count, 1);
}

TEST(ParallelFor, PassesOnARefusal) {
  const auto refuse_one = [](int index) {
    if (index == 77) throw Error("seventy-seven");
  };
  EXPECT_THAT([&] { ParallelFor(100, refuse_one); }, Refuses("seventy-seven"));
}

}  // namespace
}  // namespace gambol
