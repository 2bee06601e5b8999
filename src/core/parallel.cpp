#include "core/parallel.h"

#include <tbb/global_control.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <utility>

namespace gambol {
namespace {

thread_local bool within_task = false;

}  // namespace

void ParallelFor(int count, const std::function<void(int)>& task) {
  if (count == 1) {
    task(0);
    return;
  }
  std::atomic<int> next = 0;
  std::mutex mutex;
  std::exception_ptr failure;
  int first_failed = count;
  // TBB must see no exception: it would cancel the loops within other tasks,
  // which would then carry on with their work half done.
  const auto take_next = [&](int /*any*/) {
    const int index = next++;
    if (index >= count) return;
    const bool was_within = std::exchange(within_task, true);
    try {
      task(index);
    } catch (...) {
      next = count;
      const std::scoped_lock lock(mutex);
      if (index < first_failed) failure = std::current_exception();
      first_failed = std::min(first_failed, index);
    }
    within_task = was_within;
  };
  const auto run = [&] {
    tbb::parallel_for(0, count, 1, take_next, tbb::simple_partitioner());
  };
  // Isolated, so that a thread waiting here takes up no unrelated task: that
  // would hold two frames' memory at once, or wait on a lock it already has.
  // The outermost loop has no unrelated tasks, and must help with nested ones.
  if (within_task) {
    tbb::this_task_arena::isolate(run);
  } else {
    run();
  }
  if (failure) std::rethrow_exception(failure);
}

int ThreadCount() { return tbb::this_task_arena::max_concurrency(); }

void WithThreads(int threads, const std::function<void()>& job) {
  if (threads == 0) {
    job();
    return;
  }
  const tbb::global_control limit(tbb::global_control::max_allowed_parallelism,
                                  threads);
  tbb::task_arena(threads).execute(job);
}

}  // namespace gambol
