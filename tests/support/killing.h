#pragma once

#include <poll.h>
#include <sys/inotify.h>

#include <array>
#include <chrono>
#include <functional>
#include <thread>

#include "core/workroom.h"
#include "support/process.h"
#include "support/program.h"

namespace gambol {

using Seconds = std::chrono::duration<double>;

inline Seconds TimeOf(const std::function<void()>& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::steady_clock::now() - start;
}

// Runs the program in `folder` and kills it. With no delay, that is as soon as
// anything there moves: the worst moment.
inline void RunAndKill(const Path& folder, const std::string& arguments,
                       Seconds delay, const std::string& variables = "") {
  const int watch = inotify_init1(IN_CLOEXEC);
  inotify_add_watch(watch, folder.c_str(), IN_MOVE);
  for (const auto& entry :
       std::filesystem::recursive_directory_iterator(folder)) {
    inotify_add_watch(watch, entry.path().c_str(), IN_MOVE | IN_ONLYDIR);
  }
  const Process process(folder, arguments, "-c 0", variables);
  std::array<pollfd, 2> signs{{{watch, POLLIN}, {process.output(), POLLIN}}};
  if (delay.count() == 0) poll(signs.data(), signs.size(), -1);
  std::this_thread::sleep_for(delay);
  process.Kill();
  process.Wait();
  close(watch);
}

// A Snapshot without the unfinished work that a killed run leaves.
inline std::map<std::string, std::size_t> FinishedFiles(const Path& folder) {
  std::map<std::string, std::size_t> files = Snapshot(folder);
  std::erase_if(files, [](const auto& entry) {
    return std::ranges::any_of(Path(entry.first), IsWorkroom);
  });
  return files;
}

}  // namespace gambol
