#include "job/clip/film_loop.h"

#include <fmt/format.h>

#include <atomic>
#include <numeric>

#include "core/error.h"
#include "core/names.h"
#include "film/loop/cut_animation.h"
#include "film/loop/cut_plan.h"
#include "film/loop/loop_gates.h"
#include "film/loop/plain_cuts.h"
#include "film/read_cells.h"
#include "film/turn_verdict.h"
#include "matte/specks.h"
#include "sprite/overrides.h"

namespace gambol {
namespace {

// Cells a second; a strip under this stutters.
constexpr double kChoppyFps = 8;

// A cut whose frames are written, and which has passed its gates.
struct PassedCut {
  Cut cut;
  CutAnimation treated;
  Cells cells;
  Footage shown;
};

// A cut that another may replace.
class GateFailure : public Error {
 public:
  using Error::Error;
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
      return std::nullopt;
    }
    const Json searched = report_;
    Json best = searched;
    const auto attempt = [&](const Cut& cut, const WrapRepair& wrap) {
      report_ = searched;
      std::optional<PassedCut> passed;
      try {
        passed = Write(cut, wrap);
      } catch (const GateFailure& failure) {
        if (refusal.empty()) {
          std::tie(refusal, best) = std::pair(failure.what(), report_);
        }
      }
      return passed;
    };
    for (const Cut& cut : cuts) {
      if (std::optional<PassedCut> passed = attempt(cut, {})) return passed;
    }
    const Json seam = best.value("resampled_seam_ratio", Json());
    for (const WrapRepair& wrap :
         WrapRepairsFor(seam.is_number() ? seam.get<double>() : 0, options_.cut,
                        options_.repairs)) {
      if (std::optional<PassedCut> passed = attempt(cuts.front(), wrap)) {
        return passed;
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
    for (const char* stale :
         {"resampled_seam_ratio", "jolt", "wrap_blend", "fraction_close"}) {
      report_.erase(stale);
    }
    report_["cycle"] = {{"kind", NameOf(cut.kind, kCycleNames)},
                        {"start", cut.frames.start},
                        {"length", cut.frames.size()}};
    report_["cycle"].update(cut.record);
    report_["warnings"] = cut.warnings;
    if (report_.contains("body_turn")) {
      NoteCutInTurns(cut.frames, report_["body_turn"]);
    }
  }

  PassedCut Write(const Cut& cut, const WrapRepair& wrap) {
    Record(cut);
    const cv::Range frames = cut.frames;
    const Animation filmed{
        .state = options_.state,
        .size = clip_.size(),
        .frame_count = frames.size(),
        .frame = [this, frames](int i) { return KeyedFrame(frames.start + i); },
        .fps = footage_.fps,
        .loop = cut.loops(),
        .additive = options_.additive,
        .view = options_.view,
        .facing = options_.facing};
    CutAnimation treated =
        Treat(filmed, footage_, cut,
              {options_.cut, options_.repairs, options_.root, wrap}, report_);
    Animation counted = treated.animation;
    std::atomic<int> made = 0;
    counted.frame = [&](int i) {
      progress_("writing frames", 1.0 * ++made / counted.frame_count);
      return treated.animation.frame(i);
    };
    Cells cells = WriteCycle(counted, options_.fit, folder_);
    clip_.CheckEdges(frames.start, frames.size());
    Footage shown = AsFootage(cells, treated.animation);
    try {
      if (cut.loops()) {
        RequireSmoothLoop(shown, cells.scale, options_.cut, report_);
      }
      RequireRepairedWrap(wrap, shown, options_.cut, report_);
    } catch (const Error& error) {
      throw GateFailure(error.what());
    }
    return {cut, std::move(treated), std::move(cells), std::move(shown)};
  }

  // Of what the user gets that is not what was asked for.
  void Warn(const PassedCut& passed) {
    const auto& [cut, treated, cells, shown] = passed;
    const Animation& animation = treated.animation;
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
    auto& [cut, treated, cells, shown] = passed;
    Animation& animation = treated.animation;
    Warn(passed);
    const bool steps = options_.cut.traits.is_gait() && cut.loops();
    if (steps) {
      report_["clip_feet"] = DescribeClipFeet(footage_, cut.frames.size());
    }
    Json sidecar =
        DescribeProvenance(footage_, cut, cells, treated.origins, report_);
    sidecar.update(
        ReadCells(cells, shown, cut, options_.cut.traits, animation));
    if (!animation.loop && !animation.additive) {
      sidecar["root_motion"] =
          DescribeRootMotion(animation, cells, treated.grounding);
      report_["air"] = SummariseAirs(sidecar["root_motion"]);
    } else if (!options_.root.contacts.empty()) {
      report_["warnings"].push_back(
          "--contact was not used: only a body's single play has root motion");
    }
    report_["drawings"] = sidecar["drawings"];
    report_["specks_dropped"] =
        std::accumulate(specks_.begin() + cut.frames.start,
                        specks_.begin() + cut.frames.end, 0);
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
  std::vector<std::atomic<int>> specks_;  // By frame.
};

}  // namespace

WrittenLoop WriteFilmLoop(const KeyedClip& clip, const FilmOptions& options,
                          const Path& folder, Json& report,
                          const Progress& progress) {
  return FilmRun(clip, options, folder, report, progress).Run();
}

}  // namespace gambol
