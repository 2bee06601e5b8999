#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <csignal>
#include <sstream>
#include <thread>

#include "cli/commands.h"
#include "core/ending.h"
#include "job/project/build_project.h"
#include "job/project/build_sources.h"
#include "media/endings.h"

namespace gambol {
namespace {

// Polling also sees network drives and containers' mounts, as events do not.
constexpr std::chrono::milliseconds kPollInterval{200};

struct BuildValues {
  Path project{kProjectName};
  BuildOptions options;
  std::string shard;
  bool watch = false;
};

void ReadShard(const std::string& text, BuildOptions& options) {
  std::istringstream words(text);
  char slash = 0;
  words >> options.shard >> slash >> options.shards;
  if (words.fail() || !words.eof() || slash != '/' || options.shard < 1 ||
      options.shard > options.shards) {
    throw UsageError("--shard takes I/N, with I from 1 to N, such as 2/4");
  }
}

std::string SummarisePlan(const Json& report) {
  std::string text;
  int due = 0;
  for (const Json& item : report["characters"]) {
    if (item["status"] != "due") continue;
    ++due;
    const std::string name = item["name"];
    text += item["why"].is_null()
                ? fmt::format(
                      "Would export {} to {}\n", name,
                      fmt::join(item["exports"].get<std::vector<std::string>>(),
                                ", "))
                : fmt::format("Would make {}: {}\n", name,
                              item["why"].get<std::string>());
    for (const Json& request : item["requests"]) {
      const Json& order = request["order"];
      if (request["action"] != "send" || !order["paid"]) continue;
      text += fmt::format(
          "  and pay {} for {} s: {}\n", order["provider"].get<std::string>(),
          order["seconds"].get<int>(), request["out"].get<std::string>());
    }
  }
  return text +
         fmt::format("{} of {} due. Paid requests: {}, for {} s of video.", due,
                     report["characters"].size(),
                     report["paid_requests"].get<int>(),
                     report["video_seconds"].get<int>());
}

std::string SummariseBuild(const Json& report) {
  std::string text = fmt::format(
      "{} made, {} unchanged, {} failed. Open {} to see the line-up.",
      report["made"].get<int>(), report["unchanged"].get<int>(),
      report["failed"].get<int>(), report["page"].get<std::string>());
  for (const std::string folder : report["exports"]) {
    text += fmt::format("\nThe engine's files are in {}", folder);
  }
  return text;
}

Outcome Build(const Path& project, const BuildOptions& options,
              const Progress& progress) {
  Outcome outcome{.report = BuildProject(project, options, progress)};
  const Json& report = outcome.report;
  outcome.warnings = report.value("warnings", outcome.warnings);
  for (const Json& item : report["characters"]) {
    const std::string name = item["name"];
    if (item["status"] == "failed") {
      outcome.failures.push_back(
          fmt::format("{}: {}", name, item["error"].get<std::string>()));
    } else if (item["status"] == "made") {
      for (const std::string warning : item["warnings"]) {
        outcome.warnings.push_back(fmt::format("{}: {}", name, warning));
      }
    }
  }
  outcome.summary =
      options.dry_run ? SummarisePlan(report) : SummariseBuild(report);
  return outcome;
}

// Waits until something differs from `stamp` and has stopped changing, as a
// file does while it is being saved. False if interrupted first.
bool AwaitChange(const Path& project, const std::string& stamp) {
  static std::atomic<bool> interrupted;
  for (const int signal : {SIGINT, SIGTERM}) {
    std::signal(signal, [](int /*signal*/) { interrupted = true; });
  }
  for (std::string last = stamp; !interrupted;) {
    std::this_thread::sleep_for(kPollInterval);
    const std::string now = ChangeStampOf(project);
    if (now != stamp && now == last) break;
    last = now;
  }
  // A build is simply killed, as the next one resumes it.
  for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, SIG_DFL);
  return !interrupted;
}

Outcome Watch(const Path& project, BuildOptions options) {
  RequireFile(ProjectFileAt(project));
  Outcome last;
  std::string stamp;
  do {
    stamp = ChangeStampOf(project);
    try {
      last = Build(project, options, IgnoreProgress);
      options.force = false;
    } catch (const std::runtime_error& error) {
      last = {.summary = "Nothing was built.", .failures = {error.what()}};
    }
    PrintRemarks(last);
    fmt::print(stderr, "{}\nWatching for changes; press Ctrl+C to stop.\n",
               last.summary);
  } while (AwaitChange(project, stamp));
  return {.report = last.report, .summary = "Stopped."};
}

Outcome Run(BuildValues values, const Progress& progress) {
  if (values.watch && values.options.dry_run) {
    throw UsageError("--dry-run builds nothing to watch; drop one of the two");
  }
  if (std::ranges::count(kFlatEndings, EndingOf(values.project)) > 0) {
    throw UsageError(
        "build takes a project, not a picture; name its folder, with --only "
        "NAME for one character, or use gambol animate");
  }
  if (!values.shard.empty()) ReadShard(values.shard, values.options);
  return values.watch ? Watch(values.project, values.options)
                      : Build(values.project, values.options, progress);
}

}  // namespace

Command BuildCommand() {
  const auto values = std::make_shared<BuildValues>();
  return {.name = "build",
          .purpose = "Make a project's whole cast, or what has changed of it",
          .examples = {"gambol build", "gambol build --dry-run",
                       "gambol build --watch",
                       "gambol build art/gambol.toml --shard 2/4"},
          .flags = {{"PROJECT", &values->project,
                     "The project file, or its folder"},
                    {"--only", &values->options.only,
                     "A character to make; repeat it for more"},
                    {"--shard", &values->shard,
                     "I/N: make only the Ith of N equal shares of the cast"},
                    {"--watch", &values->watch,
                     "Build again whenever a file is saved"},
                    {"--force", &values->options.force,
                     "Make even what has not changed"},
                    {"--dry-run", &values->options.dry_run,
                     "Only say what would be made, and what paid for"}},
          .run = [values](const Progress& progress) {
            return Run(*values, progress);
          }};
}

}  // namespace gambol
