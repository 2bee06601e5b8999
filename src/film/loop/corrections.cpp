#include "film/loop/corrections.h"

#include <fmt/format.h>

#include <memory>

#include "core/error.h"
#include "image/box.h"
#include "image/premultiply.h"
#include "motion/distance.h"
#include "motion/statistics.h"
#include "motion/wrap_blend.h"

namespace gambol {
namespace {

constexpr double kBlendSeconds = 0.5;
constexpr int kStepsSampled = 5;
constexpr double kUsefulBlend =
    0.9;  // Of the wrap before; at most this is left.

DriftOptions DriftOptionsFor(const Footage& footage, const Cut& cut,
                             const CutOptions& options, double zoom) {
  const bool holds_size =
      cut.kind == Cycle::kFixed ||
      (cut.kind == Cycle::kPeriodic && options.anchor == Anchor::kMotionAuto);
  DriftOptions drift{
      .anchor = cut.plays_through() ? Anchor::kNone : options.anchor,
      .hold_size = options.hold_size && options.traits.is_gait() && holds_size,
      .repeats = cut.loops() && (cut.kind != Cycle::kFixed ||
                                 cut.frames.size() < footage.count())};
  for (const cv::Rect2d& region : options.anchor_regions) {
    const cv::Rect2d box(region.tl() / zoom, region.size() / zoom);
    const Picture inside = Crop(footage.frames[cut.frames.start].pixels,
                                cv::Rect(box) + cv::Size(1, 1));
    if (PaintedBounds(inside).empty()) {
      throw Error(fmt::format(
          "--anchor-region {},{},{},{} holds none of the figure in frame {}; "
          "give the box in the clip's pixels",
          region.x, region.y, region.br().x, region.br().y, cut.frames.start));
    }
    drift.regions.push_back(box);
  }
  return drift;
}

cv::Rect Placed(cv::Rect2d box, const Reframing& reframing) {
  const cv::Point2d first = reframing(box.tl());
  const cv::Point2d last = reframing(box.br());
  return {cv::Point(cvFloor(first.x), cvFloor(first.y)),
          cv::Point(cvCeil(last.x), cvCeil(last.y))};
}

// The part of the placed frame that lies in `canvas`. Only a change of size
// resamples; a move is by whole pixels.
Picture PlaceOn(const Picture& frame, const Reframing& reframing,
                cv::Rect canvas) {
  const cv::Rect paint = PaintedBounds(frame, 1);
  if (reframing.scale == 1 || paint.empty()) {
    return Crop(frame, canvas - cv::Point(reframing.shift));
  }
  const cv::Rect box = Placed(paint, reframing);
  const Reframing within{reframing.scale,
                         reframing(paint.tl()) - cv::Point2d(box.tl())};
  return Crop(
      Unpremultiply(Place(Premultiply(frame(paint)), within, box.size())),
      canvas - box.tl());
}

// A frame's paint, generously, from its thumbnail.
cv::Rect2d Reach(const Premultiplied& thumbnail, double zoom, cv::Size frame) {
  const cv::Rect2d box = PaintedBounds(thumbnail.pixels, 1);
  return cv::Rect2d((box.tl() - cv::Point2d(1, 1)) * zoom,
                    (box.br() + cv::Point2d(1, 1)) * zoom) &
         cv::Rect2d({0, 0}, cv::Size2d(frame));
}

const char* WhySizeIsFree(const CutOptions& options,
                          const DriftOptions& holding) {
  if (!options.hold_size) return "--size-hold off";
  return holding.hold_size
             ? "the figure keeps its size over the cut"
             : "only a walk or run is held, under --anchor motion-auto or "
               "--cycle fixed";
}

// `canvas` is the held frames' box in the clip's.
Json DescribeSizeHold(const Drift& drift, const Cut& cut,
                      const CutOptions& options, double zoom, cv::Rect canvas,
                      const Json& padding) {
  Json record = {
      {"applied", true},
      {"growth", Rounded(drift.growth, 4)},
      {"padding_ltrb", padding},
      {"cut_frames", {cut.frames.start, cut.frames.end - 1}},
      {"feet",
       {{"at",
         {Rounded(drift.pivot.x * zoom, 1), Rounded(drift.pivot.y * zoom, 1)}},
        {"climb_px", Rounded(-drift.shift.y * zoom, 1)}}}};
  for (const cv::Rect2d& region : options.anchor_regions) {
    record["anchor_regions"].push_back(
        SidesOf(region - cv::Point2d(canvas.tl())));
  }
  return record;
}

double UsualStep(const Animation& animation) {
  std::vector<double> steps;
  for (int i = 0; i < kStepsSampled; ++i) {
    const int frame = i * (animation.frame_count - 1) / kStepsSampled;
    steps.push_back(Distance(Premultiply(animation.frame(frame)),
                             Premultiply(animation.frame(frame + 1))));
  }
  return Median(steps);
}

}  // namespace

std::function<Reframing(int)> HoldInPlace(Animation& animation,
                                          const Footage& footage,
                                          const Cut& cut,
                                          const CutOptions& options,
                                          Json& report) {
  const double zoom =
      1.0 * animation.size.width / footage.frames[0].pixels.cols;
  const DriftOptions holding = DriftOptionsFor(footage, cut, options, zoom);
  const Drift drift = MeasureDrift(footage, cut.frames, holding);
  const cv::Rect frame({0, 0}, animation.size);
  cv::Rect canvas = frame;
  const auto undo = [drift, zoom, count = animation.frame_count](int i) {
    return drift.Undo(1.0 * i / count, zoom);
  };
  for (int i = 0; i < animation.frame_count; ++i) {
    canvas |=
        Placed(Reach(footage.frames[cut.frames.start + i], zoom, frame.size()),
               undo(i));
  }
  const Json padding = {-canvas.x, -canvas.y, canvas.br().x - frame.width,
                        canvas.br().y - frame.height};
  report["motion_anchor"] = {{"applied", drift.shift != cv::Point2d()},
                             {"dx", Rounded(drift.shift.x * zoom, 1)},
                             {"dy", Rounded(drift.shift.y * zoom, 1)},
                             {"padding_ltrb", padding}};
  report["size_hold"] =
      drift.growth == 1
          ? Json{{"applied", false}, {"why", WhySizeIsFree(options, holding)}}
          : DescribeSizeHold(drift, cut, options, zoom, canvas, padding);
  if (drift.growth == 1 && drift.shift == cv::Point2d()) return undo;
  animation.size = canvas.size();
  animation.frame = [filmed = animation.frame, undo, canvas](int i) {
    return PlaceOn(filmed(i), undo(i), canvas);
  };
  return [undo, canvas](int i) {
    return Reframing{undo(i).scale, undo(i).shift - cv::Point2d(canvas.tl())};
  };
}

void BlendWrap(Animation& animation, const Picture& next, double seam_max,
               Json& report) {
  const Premultiplied first = Premultiply(animation.frame(0));
  const Premultiplied redrawn = Premultiply(next);
  Json& record = report["wrap_blend"] = {{"applied", false}};
  if (Distance(first, redrawn) <= seam_max * UsualStep(animation)) {
    record["why"] = "the wrap is no larger than a step allows";
    return;
  }
  const int count = animation.frame_count;
  const int blended = std::clamp(cvRound(kBlendSeconds * animation.fps), 1,
                                 std::max(count / 4, 1));
  const auto blend = std::make_shared<WrapBlend>(first, redrawn);
  const auto share = [=](int i) {
    return (i + blended + 1.0 - count) / (blended + 1);
  };
  const Premultiplied last = Premultiply(animation.frame(count - 1));
  const double left = Distance(blend->Apply(last, share(count - 1)), first) /
                      Distance(last, first);
  if (!(left <= kUsefulBlend)) {
    record["why"] = "the ends differ by movement, not by a redrawing";
    return;
  }
  record = {
      {"applied", true}, {"cells", blended}, {"wrap_left", Rounded(left, 3)}};
  animation.frame = [=, filmed = animation.frame](int i) {
    return share(i) <= 0
               ? filmed(i)
               : Unpremultiply(blend->Apply(Premultiply(filmed(i)), share(i)));
  };
}

}  // namespace gambol
