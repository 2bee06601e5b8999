#pragma once

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <fstream>
#include <string>

#include "core/files.h"

namespace gambol {

struct Ended {
  int status = 0;  // As a shell gives it: 128 more than a signal's number.
  std::string output;
  long peak_megabytes = 0;
  long bytes_read = 0;
};

// The built program, running in `folder` as a job of its own, with no
// environment but these `variables`, and so no keys. `limits` are the options
// of a shell's ulimit.
class Process {
 public:
  Process(const Path& folder, const std::string& arguments,
          const std::string& limits = "-c 0",
          const std::string& variables = "") {
    const std::string command = fmt::format(
        "cd '{}' && ulimit {} && exec env {} '{}' {}", folder.string(), limits,
        variables, GAMBOL_PROGRAM, arguments);
    std::array<int, 2> ends{};
    pipe2(ends.data(), O_CLOEXEC);
    id_ = fork();
    if (id_ == 0) {
      setpgid(0, 0);
      dup2(ends[1], STDOUT_FILENO);
      dup2(ends[1], STDERR_FILENO);
      const std::array<char*, 1> no_variables{};
      execle("/bin/sh", "sh", "-c", command.c_str(), nullptr,
             no_variables.data());
      _exit(127);
    }
    setpgid(id_, id_);
    close(ends[1]);
    output_ = ends[0];
  }

  // Becomes readable when it prints or ends.
  [[nodiscard]] int output() const { return output_; }

  // The whole job, as a terminal or a build server would.
  void Kill() const { kill(-id_, SIGKILL); }

  // Until it, and any process that it started, has ended.
  Ended Wait() const {
    Ended ended;
    std::array<char, 4096> block;
    for (ssize_t count = 0;
         (count = read(output_, block.data(), block.size())) > 0;) {
      ended.output.append(block.data(), count);
    }
    close(output_);
    siginfo_t unreaped;
    waitid(P_PID, id_, &unreaped, WEXITED | WNOWAIT);
    std::string label;
    std::ifstream(fmt::format("/proc/{}/io", id_)) >> label >> ended.bytes_read;
    int status = 0;
    rusage usage{};
    wait4(id_, &status, 0, &usage);
    ended.status =
        WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    ended.peak_megabytes = usage.ru_maxrss >> 10;
    return ended;
  }

 private:
  pid_t id_;
  int output_;
};

}  // namespace gambol
