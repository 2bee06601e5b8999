#include <fmt/format.h>

#include "cli/commands.h"
#include "cli/flags/flag_lists.h"
#include "cli/flags/key_flags.h"
#include "job/clip/source_manifest.h"
#include "job/clip/video_frames.h"

namespace gambol {
namespace {

struct FramesValues {
  VideoFramesOptions options;
  KeyFlags keying;
  Path manifest;
};

Outcome Run(FramesValues values, const Progress& progress) {
  values.options.keying = values.keying.Options();
  if (!values.manifest.empty()) CheckSourceManifest(values.manifest);
  Outcome outcome{.report = VideoFrames(values.options, progress)};
  if (!values.manifest.empty()) {
    WriteSourceManifest(values.options.clip, outcome.report, values.manifest);
  }
  Json& report = outcome.report;
  outcome.warnings = report["warnings"];
  if (report["edge_policy"] == "border" && !report["edge_border"].empty()) {
    outcome.warnings.push_back(fmt::format(
        "the first frame is already cut at the {}, so contact there is "
        "accepted; see edge_border in the report",
        fmt::join(report["edge_border"].get<std::vector<std::string>>(),
                  " and ")));
  }
  report.erase("rows");
  report.erase("edge_contacts");
  return outcome;
}

}  // namespace

Command VideoFramesCommand() {
  const auto values = std::make_shared<FramesValues>();
  VideoFramesOptions& options = values->options;
  const std::vector<Flag> flags = {
      {"--clip", &options.clip,
       "A video, an animated picture or a folder of frames", true},
      {"--out-dir", &options.out_dir, "Where keyed/ and the report go", true},
      {"--report", &options.report,
       "Where the report goes, if not in --out-dir"},
      {"--source-manifest", &values->manifest,
       "Where to list the clip and its keyed frames, with their SHA-256"},
      {"--keep-raw", &options.keep_raw,
       "Also write the frames as decoded, in raw/"},
      {"--prop-plate", &options.prop_plate,
       "A canvas report whose magenta plate is to be erased"}};

  return {.name = "video-frames",
          .purpose = "Lift the figure from every frame of a clip",
          .examples = {"gambol video-frames --clip walk.mp4 --out-dir frames",
                       "gambol video-frames --clip fire.mp4 --out-dir frames "
                       "--alpha-mode brightness"},
          .flags = Joined({flags, values->keying.Flags()}),
          .run = [values](const Progress& progress) {
            return Run(*values, progress);
          }};
}

}  // namespace gambol
