#include "core/parallel.h"

#include <atomic>
#include <chrono>
#include <thread>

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

TEST(ParallelFor, TheCallerHelpsWithALoopWithinAnotherThreadsTask) {
  using std::chrono_literals::operator""ms;
  const std::thread::id caller = std::this_thread::get_id();
  std::atomic<bool> begun = false;
  std::atomic<bool> helped = false;
  const auto task = [&](int /*any*/) {
    if (std::this_thread::get_id() == caller) {
      begun.wait(false);
      return;
    }
    begun = true;
    begun.notify_one();
    ParallelFor(1000, [&](int /*any*/) {
      if (std::this_thread::get_id() == caller) helped = true;
      if (!helped) std::this_thread::sleep_for(2ms);
    });
  };
  WithThreads(2, [&] { ParallelFor(2, task); });
  EXPECT_TRUE(helped);
}

TEST(ParallelFor, PassesOnARefusal) {
  const auto refuse_one = [](int index) {
    if (index == 77) throw Error("seventy-seven");
  };
  EXPECT_THAT([&] { ParallelFor(100, refuse_one); }, Refuses("seventy-seven"));
}

TEST(ParallelFor, ARefusalCutsShortNoLoopWithinAnotherTask) {
  using std::chrono_literals::operator""ms;
  constexpr int kSteps = 100;
  const auto task = [&](int index) {
    if (index == 0) {
      std::this_thread::sleep_for(50ms);
      throw Error("the first");
    }
    std::atomic<int> steps = 0;
    ParallelFor(kSteps, [&](int /*any*/) {
      std::this_thread::sleep_for(2ms);
      ++steps;
    });
    EXPECT_EQ(steps, kSteps);
  };
  EXPECT_THAT([&] { WithThreads(2, [&] { ParallelFor(2, task); }); },
              Refuses("the first"));
}

}  // namespace
}  // namespace gambol
