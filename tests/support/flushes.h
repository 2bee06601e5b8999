#pragma once

#include <sys/syscall.h>
#include <unistd.h>

#include <cerrno>
#include <functional>
#include <string>

#include "core/files.h"

namespace gambol {

// While it lives, `seen` is told of each file or folder that this program is
// about to flush, and returns 0 or the error with which that is to fail.
class FlushWatch {
 public:
  explicit FlushWatch(std::function<int(const Path&)> watcher) {
    seen = std::move(watcher);
  }
  FlushWatch(const FlushWatch&) = delete;
  FlushWatch& operator=(const FlushWatch&) = delete;
  ~FlushWatch() { seen = nullptr; }

  static inline std::function<int(const Path&)> seen;
};

}  // namespace gambol

// Stands in for the C library's, so only one file of a program may include
// this.
// NOLINTNEXTLINE(misc-definitions-in-headers,readability-inconsistent-declaration-parameter-name)
extern "C" int fsync(int descriptor) {
  if (gambol::FlushWatch::seen) {
    const int failure = gambol::FlushWatch::seen(std::filesystem::read_symlink(
        "/proc/self/fd/" + std::to_string(descriptor)));
    errno = failure;
    if (failure != 0) return -1;
  }
  return static_cast<int>(syscall(SYS_fsync, descriptor));
}
