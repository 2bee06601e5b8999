#include "job/film_loop.h"

#include <fmt/format.h>

#include <atomic>
#include <numeric>

#include "core/error.h"
#include "core/limits.h"
#include "core/version.h"
#include "film/corrections.h"
#include "film/cut_plan.h"
#include "film/loop_gates.h"
#include "film/plain_cuts.h"
#include "film/read_cells.h"
#include "matte/specks.h"
#include "motion/distance.h"
#include "motion/seam.h"
#include "sprite/overrides.h"

namespace gambol {
namespace {

// Cells a second; a strip under this stutters.
constexpr double kChoppyFps = 8;

template <class Value>
Json OrNull(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

// The settings that chose and shaped the cut, under their flags' names.
Json DescribeSettings(const FilmOptions& options) {
  const CutOptions& cut = options.cut;
  Json regions = Json::array();
  for (const cv::Rect2d& box : cut.anchor_regions) {
    regions.push_back({box.x, box.y, box.br().x, box.br().y});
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
          {"strip_height", options.fit.max_height},
          {"body_height", OrNull(options.fit.body_height)},
          {"n_out", OrNull(options.preview_frames)}};
}

// A cut whose frames are written, and which has passed its gates.
struct PassedCut {
  Cut cut;
  Animation animation;
  Cells cells;
  Footage shown;
};

class FilmRun {
 public:
  FilmRun(const KeyedClip& clip, const FilmOptions& options, const Path& folder,
          Json& report, const Progress& progress)
      : clip_(clip),
        options_(options),
        folder_(folder),
        report_(report),
        progress_(progress),
        footage_(clip.thumbnails(), options.fps.value_or(clip.fps())),
        specks_(clip.frames()) {
    options_.cut.traits = TraitsOf(options.state);
    report_["fps"] = Rounded(footage_.fps, 4);
    report_["frames_total"] = footage_.count();
  }

  WrittenLoop Run() {
    RequireMotion(footage_);
    const std::vector<CutMethod> methods =
        PlanCuts(options_.cycle, footage_, options_.cut);
    std::string refusal;
    for (const CutMethod& method : methods) {
      if (std::optional<PassedCut> passed = Try(method, refusal)) {
        report_["method"] = method.name;
        return Finish(*passed);
      }
      const Json attempt = {{"cycle", method.name}, {"error", refusal}};
      report_["attempts"].push_back(attempt);
      if (method.name == "periodic") report_["periodic_attempt"] = attempt;
    }
    throw Error(refusal);
  }

 private:
  // If none of the method's cuts passes, `refusal` is that of its best.
  std::optional<PassedCut> Try(const CutMethod& method, std::string& refusal) {
    std::vector<Cut> cuts;
    refusal.clear();
    try {
      cuts = WithinLengths(method.find(footage_, options_.cut, report_),
                           options_.cut);
    } catch (const Error& error) {
      refusal = error.what();
    }
    const Json searched = report_;
    Json best = searched;
    for (const Cut& cut : cuts) {
      report_ = searched;
      PassedCut written = Write(cut);
      try {
        if (cut.loops()) {
          RequireSmoothLoop(written.shown, written.cells.scale, options_.cut,
                            report_);
        }
        return written;
      } catch (const Error& error) {
        if (refusal.empty()) {
          std::tie(refusal, best) = std::pair(error.what(), report_);
        }
      }
    }
    report_ = best;
    return std::nullopt;
  }

  Picture KeyedFrame(int index) {
    Picture frame = clip_.At(index);
    if (!options_.drop_specks || options_.additive) return frame;
    Mask figure = Silhouette(frame, 1);
    specks_[index] = DropSpecks(figure, {{0, 0}, frame.size()});
    Picture clean = Picture::zeros(frame.size());
    frame.copyTo(clean, figure);
    return clean;
  }

  void Record(const Cut& cut) {
    for (const char* stale : {"resampled_seam_ratio", "jolt", "wrap_blend"}) {
      report_.erase(stale);
    }
    report_["cycle"] = {{"kind", NameOf(cut.kind, kCycleNames)},
                        {"start", cut.frames.start},
                        {"length", cut.frames.size()}};
    report_["cycle"].update(cut.record);
    report_["warnings"] = cut.warnings;
  }

  PassedCut Write(const Cut& cut) {
    Record(cut);
    const cv::Range frames = cut.frames;
    Animation animation{.state = options_.state,
                        .size = clip_.size(),
                        .frame_count = frames.size(),
                        .frame =
                            [this, frames](int i) {
                              progress_("writing frames",
                                        1.0 * ++made_ / to_make_);
                              return KeyedFrame(frames.start + i);
                            },
                        .fps = footage_.fps,
                        .loop = cut.loops(),
                        .additive = options_.additive,
                        .view = options_.view,
                        .facing = options_.facing};
    HoldInPlace(animation, footage_, cut, options_.cut, report_);
    if (cut.there_and_back) {
      animation.frame_count = 2 * frames.size() - 2;
      animation.frame = [cut, forwards = animation.frame](int i) {
        return forwards(cut.FrameAt(i) - cut.frames.start);
      };
    } else if (MayBlend(options_.cut) && cut.loops() &&
               cut.kind != Cycle::kFixed && frames.end < footage_.count()) {
      BlendWrap(animation, KeyedFrame(frames.end), options_.cut.seam_max,
                report_);
    }
    made_ = 0;
    to_make_ = animation.frame_count;
    Cells cells = WriteCycle(animation, options_.fit, folder_);
    clip_.CheckEdges(frames.start, frames.size());
    Footage shown = AsFootage(cells, animation);
    return {cut, std::move(animation), std::move(cells), std::move(shown)};
  }

  // What the sidecar says of where its cells came from.
  [[nodiscard]] Json Provenance(const PassedCut& passed) const {
    const cv::Range frames = passed.cut.frames;
    const std::vector<double> steps = Steps(footage_.frames);
    const Drawings drawings = CountDrawings(steps);
    std::vector<int> samples = passed.cells.frames;
    for (int& sample : samples) sample = passed.cut.FrameAt(sample);
    const Json& anchor = report_["motion_anchor"];
    Json keys = {
        {"kind", report_["cycle"]["kind"]},
        {"source_cut",
         {{"source",
           Path(report_["source"].get<std::string>()).filename().string()},
          {"start", frames.start},
          {"length", frames.size()},
          {"samples", samples}}},
        {"drawings", {{"count", drawings.count}, {"hold", drawings.hold}}},
        {"cycle_drawings", CountDrawings(std::span(steps).subspan(
                                             frames.start, frames.size() - 1))
                               .count},
        {"foot_anchor", report_["anchor"]},
        {"drift_px", std::abs(anchor["dx"].get<double>())},
        {"wrap_dx_px", anchor["dx"]},
        {"motion_anchor", anchor}};
    if (report_.contains("wrap_blend")) {
      keys["wrap_blend"] = report_["wrap_blend"];
    }
    const Json counted = passed.cut.record.value("steps", Json());
    if (!counted.is_null()) keys["steps"] = counted["count"];
    return keys;
  }

  // Of what the user gets that is not what was asked for.
  void Warn(const PassedCut& passed) {
    const auto& [cut, animation, cells, shown] = passed;
    Json& warnings = report_["warnings"];
    if (shown.fps < std::min(kChoppyFps, animation.fps)) {
      warnings.push_back(fmt::format(
          "the strip holds {} of the {} frames, {:.1f} a second; cycle/ has "
          "them all, and a shorter cut would play more smoothly",
          shown.count(), animation.frame_count, shown.fps));
    }
    const int height = cvRound(cells.source_body_height * cells.scale);
    if (height < options_.fit.body_height.value_or(0)) {
      warnings.push_back(fmt::format(
          "the figure is {} px tall, not {}; raise --strip-height to {}",
          height, *options_.fit.body_height,
          cvCeil(1.0 * cells.source.height * *options_.fit.body_height /
                 cells.source_body_height)));
    }
    if (cut.plays_through() && options_.cut.anchor != Anchor::kNone) {
      warnings.push_back("--anchor was not used: this cut has no wrap to hold");
      report_["anchor"] = NameOf(Anchor::kNone, kAnchorNames);
    }
    if (cut.record.value("whole_clip", false) &&
        cut.record["steps"].is_null()) {
      warnings.push_back(
          "the whole clip is taken for one cycle, though two steps could not "
          "be counted; watch it play");
    }
  }

  WrittenLoop Finish(PassedCut& passed) {
    auto& [cut, animation, cells, shown] = passed;
    Warn(passed);
    Json sidecar = Provenance(passed);
    sidecar.update(
        ReadCells(cells, shown, cut, options_.cut.traits, animation));
    report_["drawings"] = sidecar["drawings"];
    report_["specks_dropped"] = std::reduce(specks_.begin() + cut.frames.start,
                                            specks_.begin() + cut.frames.end);
    Json report = report_;
    report["status"] = "passed";
    if (!options_.moves_folder.empty()) {
      const TouchUps touch_ups =
          ApplyOverrides(animation, options_.moves_folder, options_.overrides);
      touch_ups.AddTo(report);
      if (!touch_ups.record.empty()) {
        cells = WriteCycle(animation, options_.fit, folder_);
      }
    }
    return WriteBesideCycle(animation, cells, folder_,
                            {.report = report,
                             .sidecar = sidecar,
                             .name = options_.name,
                             .fit = options_.fit,
                             .preview_fps = options_.preview_fps,
                             .preview_frames = options_.preview_frames});
  }

  const KeyedClip& clip_;
  FilmOptions options_;
  const Path& folder_;
  Json& report_;
  const Progress& progress_;
  Footage footage_;
  std::vector<int> specks_;  // By frame.
  std::atomic<int> made_ = 0;
  int to_make_ = kMaxClipFrames;
};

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

WrittenLoop WriteFilmLoop(const KeyedClip& clip, const FilmOptions& options,
                          const Path& folder, Json& report,
                          const Progress& progress) {
  return FilmRun(clip, options, folder, report, progress).Run();
}

}  // namespace gambol
