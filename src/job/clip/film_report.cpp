#include "job/clip/film_report.h"

#include "core/names.h"
#include "core/version.h"
#include "image/box.h"

namespace gambol {
namespace {

// The settings that chose and shaped the cut, under their flags' names.
Json DescribeSettings(const FilmOptions& options) {
  const CutOptions& cut = options.cut;
  Json regions = Json::array();
  for (const cv::Rect2d& box : cut.anchor_regions) {
    regions.push_back(SidesOf(box));
  }
  return {{"start", OrNull(cut.start)},
          {"length", OrNull(cut.length)},
          {"min_len", OrNull(cut.min_length)},
          {"max_len", OrNull(cut.max_length)},
          {"steps", OrNull(cut.steps)},
          {"anchor_region", regions},
          {"size_hold", cut.hold_size ? "auto" : "off"},
          {"wrap_blend", cut.wrap_blend ? "auto" : "off"},
          {"body_turn", cut.refuse_turn ? "refuse" : "warn"},
          {"seam_pop_max", cut.seam_pop_max ? Json(*cut.seam_pop_max) : "off"},
          {"jolt_max", OrNull(cut.jolt_max)},
          {"head_step_max", OrNull(cut.head_step_max)},
          {"fill_held", options.repairs.fill_held ? "auto" : "off"},
          {"repair", NameOf(options.repairs.jumps, kJumpRepairNames)},
          {"overlap_wrap", options.repairs.overlap_wrap ? "on" : "off"},
          {"out_fps", OrNull(options.repairs.out_fps)},
          {"strip_height", options.fit.max_height},
          {"body_height", OrNull(options.fit.body_height)},
          {"n_out", OrNull(options.preview_frames)}};
}

}  // namespace

Json StartFilmReport(const Path& source, const Path& out_dir,
                     const FilmOptions& options) {
  return {{"kind", kFilmReportKind},
          {"status", "failed"},
          {"error", nullptr},
          {"producer", NameAndVersion()},
          {"source", source.string()},
          {"out_dir", out_dir.string()},
          {"state", options.state},
          {"cycle_mode",
           options.cycle ? Json(NameOf(*options.cycle, kCycleNames)) : Json()},
          {"anchor", NameOf(options.cut.anchor, kAnchorNames)},
          {"seam_max", options.cut.seam_max},
          {"gif_fps", options.preview_fps},
          {"cut_args", DescribeSettings(options)},
          {"warnings", Json::array()}};
}

}  // namespace gambol
