#include "core/all_or_none.h"

#include <fmt/format.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>

#include "core/error.h"
#include "core/shared_folder.h"

namespace gambol {
namespace {

void RequireWritable(const Replacement& replacement) {
  std::set<Path> folders;
  for (const Path& file : FilesIn(replacement.staged)) {
    folders.insert((replacement.folder / file).parent_path());
  }
  for (const Path& folder : folders) {
    if (std::filesystem::exists(folder) && access(folder.c_str(), W_OK) != 0) {
      throw Error(fmt::format("{} cannot be written to; check its permissions",
                              folder.string()));
    }
  }
}

[[noreturn]] void ReplaceAndExit(std::span<const Replacement> replacements) {
  sigset_t all;
  sigfillset(&all);
  pthread_sigmask(SIG_BLOCK, &all, nullptr);
  setsid();  // Out of reach of a signal to the whole job.
  try {
    for (const auto& [folder, staged, outdated] : replacements) {
      ReplaceOwnFiles(folder, staged, outdated);
      std::filesystem::remove_all(staged);
    }
  } catch (...) {
    _exit(1);
  }
  _exit(0);
}

}  // namespace

void ReplaceAllOrNone(std::span<const Replacement> replacements) {
  for (const Replacement& replacement : replacements) {
    RequireRoomIn(replacement.folder, replacement.staged);
    RequireWritable(replacement);
  }
  const pid_t mover = fork();
  if (mover == 0) ReplaceAndExit(replacements);
  int status = 1;
  while (mover > 0 && waitpid(mover, &status, 0) < 0 && errno == EINTR) {
    continue;
  }
  if (status != 0) {
    throw Error(
        "the new files could not be moved into place; check the disk, and "
        "run the command again");
  }
}

}  // namespace gambol
