#include "core/parallel.h"

#include <tbb/global_control.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <atomic>

namespace gambol {

void ParallelFor(int count, const std::function<void(int)>& task) {
  // Isolated, so that a thread waiting here takes up no unrelated task: that
  // would hold two frames' memory at once, or wait on a lock it already has.
  std::atomic<int> next = 0;
  tbb::this_task_arena::isolate([&] {
    tbb::parallel_for(
        0, count, 1, [&](int /*any*/) { task(next++); },
        tbb::simple_partitioner());
  });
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
