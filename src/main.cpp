#include <malloc.h>
#include <sys/resource.h>

#include <csignal>

#include "cli/command_line.h"

int main(int argc, char** argv) {
  // Left alone, glibc hands each frame's buffers back to the kernel, and
  // faulting them in again takes a third of the time.
  constexpr int kKeptBytes = 32 << 20;
  // NOLINTBEGIN(concurrency-mt-unsafe): there are no other threads yet.
  mallopt(M_MMAP_THRESHOLD, kKeptBytes);
  mallopt(M_TRIM_THRESHOLD, 2 * kKeptBytes);
  // NOLINTEND(concurrency-mt-unsafe)

  // A file-size limit then reads as a full disk does, and is reported.
  std::signal(SIGXFSZ, SIG_IGN);
  // Every folder being made holds a lock, and a large build makes many at once.
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  files.rlim_cur = files.rlim_max;
  setrlimit(RLIMIT_NOFILE, &files);
  return gambol::RunCommandLine(argc, argv);
}
