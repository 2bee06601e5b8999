#include <fmt/format.h>

#include <memory>

#include "cli/commands.h"
#include "job/character/measure_materials.h"
#include "job/character/trace_parts.h"

namespace gambol {
namespace {

Outcome RunTrace(const TraceJob& job) {
  const Json report = TraceParts(job);
  return {.report = report,
          .summary = fmt::format(
              "Wrote {}: {} parts in {} materials, {} points, {:.1f} kB",
              report["out"].get<std::string>(), report["parts"].get<int>(),
              report["materials"].get<int>(), report["points"].get<int>(),
              report["bytes"].get<double>() / 1000),
          .warnings = report["warnings"]};
}

Outcome RunPalette(const PaletteJob& job) {
  const Json report = MeasureMaterials(job);
  std::vector<std::string> lines;
  for (const Json& material : report["materials"]) {
    lines.push_back(fmt::format("{} {:5.1f} %  {}",
                                material["colour"].get<std::string>(),
                                100 * material["share"].get<double>(),
                                material["name"].get<std::string>()));
  }
  if (report.contains("out")) {
    lines.push_back("Wrote " + report["out"].get<std::string>());
  }
  return {.report = report,
          .summary = fmt::format("{}", fmt::join(lines, "\n"))};
}

}  // namespace

Command TraceCommand() {
  const auto job = std::make_shared<TraceJob>();
  return {
      .name = "trace",
      .purpose = "Write a figure's parts as vector outlines",
      .examples = {"gambol trace hero.cut.json --out hero.parts.json",
                   "gambol trace hero.png --out hero.svg --tolerance 0.2"},
      .flags = {{"INPUT", &job->input, "A picture or a cut file", true},
                {"--out", &job->out,
                 "A .json or .svg to write; NAME.parts.json if left out"},
                {.name = "--tolerance",
                 .value = &job->tolerance,
                 .help = "Pixels by which an outline may stray (about 1 on a "
                         "figure of 550)",
                 .range = {{0.05, 20}}}},
      .run = [job](const Progress& /*progress*/) { return RunTrace(*job); }};
}

Command PaletteCommand() {
  const auto job = std::make_shared<PaletteJob>();
  return {
      .name = "palette",
      .purpose = "Measure the flat colours that figures are painted in",
      .examples = {"gambol palette hero.png",
                   "gambol palette elves/*.png --out elves.palette.json"},
      .flags = {{"PICTURES", &job->pictures,
                 "One picture, or several that share their paints", true},
                {"--out", &job->out,
                 "A palette file to write, for cut files to name"},
                {"--force", &job->force, "Replace that file"}},
      .run = [job](const Progress& /*progress*/) { return RunPalette(*job); }};
}

}  // namespace gambol
