#include "cli/flags/export_flags.h"

#include <fmt/format.h>

#include "cli/flags/flag_lists.h"
#include "core/error.h"

namespace gambol {

std::vector<Flag> ExportFlags::Flags() {
  const std::vector<Flag> flags = {
      {.name = "--to",
       .value = &options.targets,
       .help =
           "An engine or format to export to, or several with commas between",
       .choices = ExportTargets()},
      {"--name", &options.name,
       "What to call the character; its picture's name if left out"},
      {"--demo", &options.demo,
       "Add a small game, for phaser, pixi, godot and godot3"},
      {"--enemy", &options.enemy,
       "Another character's moves, for the demo to fight"}};
  return Grouped("For an export", flags, &given);
}

void ExportFlags::Check() const {
  if (given && options.targets.empty()) {
    throw UsageError("the flags listed under \"For an export\" need --to");
  }
  try {
    CheckExportOptions(options);
  } catch (const Error& error) {
    throw UsageError(error.what());
  }
}

Outcome ExportFlags::Run(const Path& folder, const Path& out_dir,
                         const Progress& progress) const {
  const Json report = Export(folder, out_dir, options, progress);
  std::string summary = fmt::format("Exported {} to {}: {} files in {}",
                                    report["name"].get<std::string>(),
                                    fmt::join(options.targets, ", "),
                                    report["files"].size(), out_dir.string());
  for (const std::string file : report["files"]) {
    const bool page = file.ends_with(".demo.html");
    if (page || file.ends_with(".demo.tscn")) {
      summary +=
          fmt::format("\nTo play, open {} {}.", (out_dir / file).string(),
                      page ? "and do as it says" : "in Godot and press F6");
    }
  }
  return {.report = report, .summary = summary, .warnings = report["warnings"]};
}

void ExportFlags::RunAfterAnimate(const Path& folder, Outcome& outcome,
                                  const Progress& progress) const {
  if (options.targets.empty()) return;
  const Outcome exported = Run(folder, folder / "export", progress);
  outcome.report["export"] = exported.report;
  outcome.summary += "\n" + exported.summary;
  outcome.warnings.insert(outcome.warnings.end(), exported.warnings.begin(),
                          exported.warnings.end());
}

}  // namespace gambol
