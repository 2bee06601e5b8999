#include "film/loop/plain_cuts.h"

#include <fmt/format.h>

#include "core/error.h"
#include "film/loop/rank_cuts.h"
#include "motion/seam.h"
#include "motion/statistics.h"
#include "motion/strikes.h"

namespace gambol {
namespace {

// Distances, as shares of the figure's mass.
constexpr double kNoise = 0.004;
constexpr double kMoved = 0.05;
constexpr double kStill = 0.025;

constexpr double kMostPinShare = 0.2;  // Of the greatest move.
// Of the greatest move too: a slight action leaves its pose sooner than kMoved.
constexpr double kLeftPoseShare = 0.2;

constexpr double kHoldSeconds = 0.2;
constexpr int kLeastHoldFrames = 4;
// In heights of the first pose.
constexpr double kNewShape = 0.05;
constexpr double kNewFloor = 0.02;
constexpr double kLyingHeight = 0.8;

double FarthestFrom(const DistanceTable& table, int frame) {
  double farthest = 0;
  for (int i = 0; i < table.frames(); ++i) {
    farthest = std::max(farthest, table(frame, i));
  }
  return farthest;
}

// The last frame, going from `end` by `way`, that still shows its pose.
int LastOfPose(const DistanceTable& table, int end, int way) {
  const double moved = std::min(kMoved * table.mass(),
                                kLeftPoseShare * FarthestFrom(table, end));
  int frame = end;
  while (frame + way >= 0 && frame + way < table.frames() &&
         table(end, frame + way) <= moved) {
    frame += way;
  }
  return frame;
}

bool IsHeld(const DistanceTable& table, cv::Range frames) {
  for (int a = frames.start; a < frames.end; ++a) {
    for (int b = a + 1; b < frames.end; ++b) {
      if (table(a, b) > kStill * table.mass()) return false;
    }
  }
  return true;
}

bool IsNewPose(const Footage& footage, int frame, const StateTraits& traits) {
  const Body& first = footage.bodies.front();
  const Body& body = footage.bodies[frame];
  if (!traits.terminal) {
    const Premultiplied& start = footage.frames.front();
    const Premultiplied recentred = Place(
        footage.frames[frame],
        {.shift = cv::Point(cv::Point2d(first.x - body.x, first.y - body.y))},
        start.pixels.size());
    const DistanceTable pair(std::array{start, recentred}, 0);
    return pair(0, 1) > kMoved * pair.mass();
  }
  const double height = body.height / first.height;
  const double aspect = body.x_spread / first.x_spread / height;
  if (traits.ends_down) return height <= kLyingHeight;
  return std::abs(height - 1) > kNewShape || std::abs(aspect - 1) > kNewShape ||
         std::abs(body.bottom - first.bottom) > kNewFloor * first.height;
}

Cut Described(Cycle kind, cv::Range frames, const DistanceTable& table) {
  return {kind, frames, DescribeSeam(table, frames)};
}

}  // namespace

void RequireNamedFrames(const CutOptions& options, int count) {
  const int end = *options.start + *options.length;
  if (end <= count) return;
  throw Error(
      fmt::format("the cut would end on frame {} but the clip's last is {}; "
                  "lower --start or --length",
                  end - 1, count - 1));
}

Cut NamedCut(const Footage& footage, Cycle kind, const CutOptions& options) {
  RequireNamedFrames(options, footage.count());
  const cv::Range frames(*options.start, *options.start + *options.length);
  Cut cut = Described(kind, frames, DistanceTable(footage.frames, 0));
  if (kind != Cycle::kFixed || !options.traits.is_gait()) return cut;

  const std::optional<StepCount> count =
      CountSteps(footage.bodies, frames.size());
  if (options.steps) {
    cut.record["steps"] = {{"count", *options.steps}, {"by", "--steps"}};
  } else if (count && count->by_legs && IsUpright(footage.bodies)) {
    cut.record["steps"] = {{"count", count->steps}, {"by", "legs"}};
    if (count->steps % 2 == 1 && options.seam_max <= kMostGaitStep) {
      throw Error(
          fmt::format("the cut holds an odd number of steps ({}), so the legs "
                      "would swap at the wrap; try --length {}, or pass "
                      "--steps 2 if it is a whole cycle",
                      count->steps, 2 * frames.size() / count->steps));
    }
  }
  return cut;
}

Cut PinnedCut(const Footage& footage, Cycle kind, const CutOptions& options) {
  const DistanceTable table(footage.frames, 0);
  const int count = footage.count();
  const double error = table(0, count - 1);
  const bool loops = kind == Cycle::kPinned;
  const double most =
      std::max(options.seam_max * MeanStep(table.steps(0, count)),
               kUnseenDistance) +
      (loops && MayBlend(options) ? kRedrawShare * table.mass() : 0);
  if (error > most) {
    throw Error(fmt::format(
        "the clip does not end on its first frame: they are {:.4f} apart, over "
        "{:.4f}; film it with its last frame pinned, or use --cycle auto",
        error, most));
  }
  Cut cut = Described(kind, {0, count - loops}, table);
  cut.record["pin_error"] = Rounded(error, 5);
  return cut;
}

Cut ClosedCut(const Footage& footage, const CutOptions& options) {
  if (footage.count() > footage.FramesIn(kLongestPlay)) {
    throw Error(fmt::format(
        "the clip lasts {:.1f} s, and a strip of over {} s stutters; take it "
        "whole with --cycle pinned",
        footage.count() / footage.fps, kLongestPlay));
  }
  Cut cut = PinnedCut(footage, Cycle::kPinned, options);
  const DistanceTable table(footage.frames, 0);
  const std::span<const double> steps = table.steps(0, footage.count());
  const double wrap = table(0, footage.count() - 1);
  const double beside = std::min(steps.front(), steps.back());
  // The last frame is a step short of the first, and the motion runs through.
  const bool loops_already = beside > kNoise * table.mass() &&
                             wrap > beside / 2 &&
                             wrap < 2 * beside + steps.back();
  if (loops_already) {
    return Described(Cycle::kPinned, {0, footage.count()}, table);
  }
  // An action's large steps would excuse an end in quite another pose.
  const double share = wrap / FarthestFrom(table, 0);
  if (share > kMostPinShare &&
      wrap > kUnseenDistance + kRedrawShare * table.mass()) {
    throw Error(
        fmt::format("the clip ends {:.2f} of its greatest move from its first "
                    "frame, over {}; film it with its last frame pinned",
                    share, kMostPinShare));
  }
  return cut;
}

Cut SettlingCut(const Footage& footage, const CutOptions& options) {
  const int hold = std::max(kLeastHoldFrames, footage.FramesIn(kHoldSeconds));
  const DistanceTable table(footage.frames, hold);
  const int start = LastOfPose(table, 0, 1);
  const double first_height = std::max(footage.bodies.front().height, 1.0);
  for (int end = start + 1 + hold; end <= footage.count(); ++end) {
    if (!IsHeld(table, {end - hold, end}) ||
        !IsNewPose(footage, end - 1, options.traits)) {
      continue;
    }
    Cut cut = Described(Cycle::kOnce, {start, end}, table);
    cut.record["terminal"] = {
        {"settled_at", end - hold},
        {"hold_frames", hold},
        {"height_ratio",
         Rounded(footage.bodies[end - 1].height / first_height, 3)}};
    return cut;
  }
  throw Error(fmt::format(
      "the figure never holds a new pose{} for {} frames (it ends at {:.2f} of "
      "its height); film it with the last pose held, or name the frames with "
      "--start and --length",
      options.traits.ends_down
          ? fmt::format(" under {} of its height", kLyingHeight)
          : "",
      hold, footage.bodies.back().height / first_height));
}

Cut WholeMotionCut(const Footage& footage) {
  const DistanceTable table(footage.frames, 0);
  cv::Range frames(LastOfPose(table, 0, 1),
                   LastOfPose(table, footage.count() - 1, -1) + 1);
  if (frames.size() < kMinLoopFrames) frames = {0, footage.count()};
  return Described(Cycle::kOnce, frames, table);
}

Cut LifetimeCut(const Footage& footage) {
  const auto lit = [](const Premultiplied& frame) {
    return !PaintedBounds(frame.pixels, 1).empty();
  };
  const std::vector<Premultiplied>& frames = footage.frames;
  if (lit(frames.back())) {
    throw Error(fmt::format(
        "the effect has not died out: the last frame is {:.1f}% lit; film it "
        "ending in pure black",
        cv::mean(frames.back().pixels)[kAlpha] / 2.55));
  }
  const int first = std::ranges::find_if(frames, lit) - frames.begin();
  const int end =
      frames.rend() - std::find_if(frames.rbegin(), frames.rend(), lit);
  return Described(Cycle::kLifetime, {std::max(first - 1, 0), end + 1},
                   DistanceTable(frames, 0));
}

void RequireMotion(const Footage& footage) {
  if (footage.count() < kMinLoopFrames) {
    throw Error(fmt::format(
        "the clip has {} frames but a cut needs {}; use a longer clip",
        footage.count(), kMinLoopFrames));
  }
  const DistanceTable table(footage.frames, 0);
  const double farthest = FarthestFrom(table, 0);
  if (farthest <= kNoise * table.mass()) {
    throw Error(fmt::format(
        "nothing moves in the clip: no frame differs from the first by over "
        "{:.1f}% of the figure; film the character moving, or animate a still "
        "picture of it",
        100 * kNoise));
  }
}

}  // namespace gambol
