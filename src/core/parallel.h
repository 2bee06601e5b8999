#pragma once

#include <functional>

namespace gambol {

// Calls task(0) ... task(count - 1) on all threads and waits. They start in
// that order, which suits a decoder. Calls may nest. If a task throws, the rest
// are abandoned and the exception is passed on.
void ParallelFor(int count, const std::function<void(int)>& task);

// How many threads ParallelFor may use.
[[nodiscard]] int ThreadCount();

// Runs `job` with at most that many threads; 0 means one for each core.
void WithThreads(int threads, const std::function<void()>& job);

}  // namespace gambol
