// Stands in for core/parallel.cpp under the thread sanitizer, which cannot see
// how Debian's oneTBB orders its threads and would call every task a race.

#include <algorithm>
#include <future>
#include <opencv2/core/utility.hpp>
#include <vector>

#include "core/parallel.h"

namespace gambol {

// Whatever is asked for, and at every depth, so that tasks always overlap.
constexpr int kPlainThreads = 3;

void ParallelFor(int count, const std::function<void(int)>& task) {
  // Dealt out, so that neighbours are on different threads however busy the
  // machine is.
  const auto work = [&](int first) {
    for (int index = first; index < count; index += kPlainThreads) task(index);
  };
  std::vector<std::future<void>> others;
  for (int i = 1; i < std::min(count, kPlainThreads); ++i) {
    others.push_back(std::async(std::launch::async, work, i));
  }
  work(0);
  for (std::future<void>& other : others) other.get();
}

int ThreadCount() { return kPlainThreads; }

void WithThreads(int /*threads*/, const std::function<void()>& job) {
  cv::setNumThreads(0);  // OpenCV uses oneTBB too.
  // It makes a singleton on first use, behind a guard that is not instrumented.
  const cv::Mat first = cv::Mat::zeros(1, 1, CV_8U);
  job();
}

}  // namespace gambol
