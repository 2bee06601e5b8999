#include "cli/serve_page.h"

#include <fmt/format.h>
#include <spawn.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <string>
#include <tuple>

#include "core/error.h"
#include "serve/loopback_server.h"

namespace gambol {
namespace {

constexpr int kMaxPort = 65'535;

void OpenInBrowser(std::string address) {
  std::string opener = "xdg-open";
  char* const arguments[] = {opener.data(), address.data(), nullptr};
  if (posix_spawnp(nullptr, arguments[0], nullptr, nullptr, arguments,
                   environ) != 0) {
    fmt::print(stderr, "No browser could be started; open that address.\n");
  }
}

}  // namespace

std::vector<Flag> ServeFlags::Flags() {
  return {
      {.name = "--port",
       .value = &port,
       .help = "The port on 127.0.0.1; 0 is any free one",
       .range = {{0, kMaxPort}}},
      {"--no-open", &no_open, "Print the address without opening a browser"}};
}

void RequirePage(const EmbeddedFiles& page, std::string_view command) {
  if (!page.empty()) return;
  throw Error(fmt::format(
      "this gambol was built without its browser pages; in its source folder "
      "run `scripts/run {}`, or install npm and build with -DGAMBOL_PAGES=ON",
      command));
}

Outcome ServeUntilInterrupted(Site site, const ServeFlags& flags) {
  // Threads that are already running would take a signal too, so it is passed
  // through a pipe. Requests under way then finish, and leave no partial file.
  static int wake[2];
  if (pipe(wake) != 0) throw Error("too many files are open; close some");
  for (const int signal : {SIGINT, SIGTERM}) {
    std::signal(signal, [](int taken) {
      std::signal(taken, SIG_DFL);
      std::ignore = write(wake[1], "", 1);
    });
  }

  const LoopbackServer server(std::move(site), flags.port);
  fmt::print("{}\n", server.address());
  std::fflush(stdout);
  fmt::print(stderr, "Press Ctrl+C to stop.\n");
  if (!flags.no_open) OpenInBrowser(server.ticket());
  char byte = 0;
  std::ignore = read(wake[0], &byte, 1);
  return {.report = {{"address", server.address()}}, .summary = "Stopped."};
}

}  // namespace gambol
