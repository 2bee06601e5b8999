#include <malloc.h>

#include "cli/command_line.h"

int main(int argc, char** argv) {
  // Left alone, glibc hands each frame's buffers back to the kernel, and
  // faulting them in again takes a third of the time.
  constexpr int kKeptBytes = 32 << 20;
  // NOLINTBEGIN(concurrency-mt-unsafe): there are no other threads yet.
  mallopt(M_MMAP_THRESHOLD, kKeptBytes);
  mallopt(M_TRIM_THRESHOLD, 2 * kKeptBytes);
  // NOLINTEND(concurrency-mt-unsafe)
  return gambol::RunCommandLine(argc, argv);
}
