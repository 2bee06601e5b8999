#include "core/renames.h"

#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdio>

namespace gambol {
namespace {

// It shares its parent's memory, and so may only make system calls.
[[noreturn]] void RenameAndExit(std::span<const Rename> renames) {
  setsid();  // Out of reach of a signal to the whole job.
  std::size_t done = 0;
  while (done < renames.size() &&
         rename(renames[done].from.c_str(), renames[done].to.c_str()) == 0) {
    ++done;
  }
  if (done == renames.size()) _exit(0);
  const int failure = errno;
  while (done-- > 0) {
    rename(renames[done].to.c_str(), renames[done].from.c_str());
  }
  _exit(failure);
}

}  // namespace

std::error_code RenameAllOrNone(std::span<const Rename> renames) {
  sigset_t all;
  sigset_t before;
  sigfillset(&all);
  pthread_sigmask(SIG_BLOCK, &all, &before);
  // Unlike fork, this costs the same however many frames are in memory.
  const pid_t mover = vfork();  // NOLINT(bugprone-unsafe-functions)
  if (mover == 0) RenameAndExit(renames);
  int status = 0;
  int failure = errno;
  if (mover > 0) {
    waitpid(mover, &status, 0);
    failure = WIFEXITED(status) ? WEXITSTATUS(status) : EINTR;
  }
  pthread_sigmask(SIG_SETMASK, &before, nullptr);
  return {failure, std::generic_category()};
}

}  // namespace gambol
