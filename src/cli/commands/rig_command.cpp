#include <fmt/format.h>

#include "cli/commands.h"
#include "job/character/propose_cut.h"

namespace gambol {
namespace {

Outcome Run(const ProposeCutJob& job) {
  const Json report = ProposeCut(job);
  const auto text = [&](const char* key) {
    return report[key].get<std::string>();
  };
  return {.report = report,
          .summary = fmt::format(
              "Wrote {}\nView {}, facing {}, {:.0f}% sure: {}", text("out"),
              text("view"), text("facing"),
              100 * report["confidence"].get<double>(),
              fmt::join(report["parts"].get<std::vector<std::string>>(), ", ")),
          .warnings = report["doubts"].get<std::vector<std::string>>()};
}

}  // namespace

Command RigCommand() {
  const auto job = std::make_shared<ProposeCutJob>();
  return {
      .name = "rig",
      .purpose = "Find the body in a picture and write a cut file to edit",
      .examples = {"gambol rig knight.png",
                   "gambol rig knight.cut.json --out whole.cut.json"},
      .flags = {{"PICTURE", &job->input,
                 "A picture of one character, or a cut file to complete", true},
                {"--out", &job->out,
                 "The cut file to write; NAME.cut.json beside the picture if "
                 "left out"},
                {"--force", &job->force, "Replace the cut file if it exists"}},
      .run = [job](const Progress& /*progress*/) { return Run(*job); }};
}

}  // namespace gambol
