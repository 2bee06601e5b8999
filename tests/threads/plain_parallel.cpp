// Stands in for core/parallel.cpp under the thread sanitizer, which cannot see
// how Debian's oneTBB orders its threads and would call every task a race.

#include <algorithm>
#include <atomic>
#include <future>
#include <opencv2/core/utility.hpp>
#include <vector>

#include "core/parallel.h"

namespace gambol {

// Whatever is asked for, and at every depth, so that tasks always overlap.
constexpr int kPlainThreads = 3;

void ParallelFor(int count, const std::function<void(int)>& task) {
  std::atomic<int> next = 0;
  const auto work = [&] {
    // Relaxed, as any stronger order would hide races between tasks.
    for (int index = 0;
         (index = next.fetch_add(1, std::memory_order_relaxed)) < count;) {
      task(index);
    }
  };
  std::vector<std::future<void>> others;
  for (int i = 1; i < std::min(count, kPlainThreads); ++i) {
    others.push_back(std::async(std::launch::async, work));
  }
  work();
  for (std::future<void>& other : others) other.get();
}

int ThreadCount() { return kPlainThreads; }

void WithThreads(int /*threads*/, const std::function<void()>& job) {
  cv::setNumThreads(0);  // OpenCV uses oneTBB too.
  job();
}

}  // namespace gambol
