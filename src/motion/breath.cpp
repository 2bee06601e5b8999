#include "motion/breath.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <opencv2/imgproc.hpp>

#include "core/error.h"
#include "core/parallel.h"
#include "image/box.h"
#include "motion/follow.h"
#include "motion/sway_weights.h"
#include "motion/torso.h"

namespace gambol {
namespace {

// Pixels of move for a pixel. Past this, blended paint looks like rubber.
constexpr double kMostStrain = 0.25;
constexpr double kRimStrain = 0.1;  // Round what is held, at most.

// Paint that takes one move whole, while the field round it gives way.
struct RigidPiece {
  Mask mask;
  cv::Mat2f bending;  // How much of its own move the field keeps.
  Mask anchor;        // It takes the mean move here; none if this is empty.
};

double ReachOf(const Torso& torso, const BreathSettings& settings) {
  const auto most = [](double a, double b) {
    return std::max(std::abs(a - 1), std::abs(b - 1));
  };
  return std::max(
      most(settings.height_min, settings.tallest()) * torso.length() *
          std::max(1.0, settings.shoulder),
      (most(settings.width_min, settings.widest()) + settings.arms_x) *
          torso.half_width);
}

class BreathRun {
 public:
  BreathRun(const SwayScene& scene, const BreathSettings& settings)
      : settings_(settings),
        grid_(scene.grid),
        torso_(MeasureTorso(scene.reference, settings)),
        reach_(ReachOf(torso_, settings)),
        box_({}, scene.reference.size()) {
    grid_.block = settings.smooth ? 0 : std::max(grid_.block, 1);
    if (settings.smooth) chest_ = ShapeChest(torso_, settings, box_);
    AddRigid(settings.hold, {});
    if (settings.avoid) {
      Mask anchor;
      if (settings.avoid_anchor) {
        anchor = EllipseMask({*settings.avoid_anchor, {1, 1}}, box_.size());
      }
      AddRigid(EllipseMask(*settings.avoid, box_.size()), anchor);
    }
    for (const auto& [mask, behind] : settings.props) {
      if (!behind) AddRigid(mask, mask);
      if (behind) behind_ = behind_.empty() ? mask : Mask(behind_ | mask);
    }
  }

  [[nodiscard]] const Torso& torso() const { return torso_; }

  // `shift` is where the frame's body lies from the reference's.
  [[nodiscard]] Picture At(const Picture& frame, double phase,
                           cv::Point shift) const {
    if (phase == 0 && settings_.height_min == 1 && settings_.width_min == 1) {
      return frame;
    }
    cv::Mat2f moves = settings_.smooth ? SmoothMoves(phase) : PixelMoves(phase);
    for (const auto& [mask, bending, anchor] : rigid_) {
      const cv::Scalar whole =
          anchor.empty() ? cv::Scalar() : cv::mean(moves, anchor);
      moves = cv::Mat(moves - whole).mul(bending) + whole;
      moves.setTo(whole, mask);
    }
    const cv::Rect painted =
        Inflated(PaintedBounds(frame, 1), cvCeil(reach_) + 1);
    MoveField field{.box = painted & box_};
    if (field.box.empty()) return frame;
    // The field's last rows and columns stand for whatever lies past them.
    const int spare = std::max(std::abs(shift.x), std::abs(shift.y));
    cv::copyMakeBorder(moves, moves, spare, spare, spare, spare,
                       cv::BORDER_REPLICATE);
    field.moves = moves(field.box - shift + cv::Point(spare, spare));
    if (!behind_.empty()) field.layer = ~CropMask(behind_, field.box - shift);
    if (settings_.smooth ? Strain(field) > kMostStrain
                         : LeastArea(field) <= 0) {
      throw Error(fmt::format(
          "this breath strains the paint by {:.2f}, over {}; lower --depth or "
          "--depth-x",
          Strain(field), kMostStrain));
    }
    return Warp(frame, field, grid_);
  }

 private:
  void AddRigid(const Mask& mask, const Mask& anchor) {
    if (mask.empty()) return;
    cv::Mat1f distance;
    cv::distanceTransform(~mask, distance, cv::DIST_L2, cv::DIST_MASK_PRECISE);
    const double rim = 1 + reach_ * kFalloffSlope /
                               (settings_.smooth ? kRimStrain : 4 * kRimStrain);
    for (float& value : distance) value = 1 - Falloff(value / rim);
    rigid_.push_back({mask, Times(distance, {1, 1}), anchor});
  }

  // How much taller and wider the body is.
  [[nodiscard]] cv::Size2d GrowthAt(double phase, double lag) const {
    const double full = FullnessAt(phase, settings_.inhale, lag);
    return {std::lerp(settings_.width_min, settings_.widest(), full) - 1,
            std::lerp(settings_.height_min, settings_.tallest(), full) - 1};
  }

  [[nodiscard]] cv::Mat2f SmoothMoves(double phase) const {
    const cv::Size2d growth = GrowthAt(phase, 0);
    cv::Mat2f moves = chest_.rise * growth.height + chest_.swell * growth.width;
    cv::scaleAdd(chest_.shoulders,
                 GrowthAt(phase, settings_.shoulder_lag).height, moves, moves);
    cv::scaleAdd(chest_.arms, FullnessAt(phase, settings_.inhale), moves,
                 moves);
    return moves;
  }

  // The body stretches from its soles in a wave, and the head rides on top.
  [[nodiscard]] cv::Mat2f PixelMoves(double phase) const {
    cv::Mat2f moves(box_.size());
    for (int y = 0; y < box_.height; ++y) {
      const double height = std::clamp(torso_.sole() - y, 0.0, torso_.length());
      const cv::Size2d growth =
          GrowthAt(phase, settings_.lag * height / torso_.length());
      const double swell = growth.width * torso_.FreedomAt(y);
      for (int x = 0; x < box_.width; ++x) {
        // Past the torso, an arm or a sword is carried and not stretched.
        const double out =
            std::clamp(x - torso_.axis, -torso_.half_width, torso_.half_width);
        moves(y, x) = cv::Vec2d(swell * out, -growth.height * height);
      }
    }
    return moves;
  }

  const BreathSettings& settings_;
  PixelGrid grid_;
  Torso torso_;
  double reach_;
  cv::Rect box_;
  ChestFields chest_;
  std::vector<RigidPiece> rigid_;
  Mask behind_;
};

}  // namespace

cv::Size RoomToBreathe(const Picture& reference,
                       const BreathSettings& settings) {
  const Torso torso = MeasureTorso(reference, settings);
  const double swell =
      std::max({settings.widest(), settings.width_min, 1.0}) - 1;
  const double rise =
      std::max({settings.tallest(), settings.height_min, 1.0}) - 1;
  if (settings.smooth) return {cvCeil(settings.arms_x * torso.half_width), 0};
  return {cvRound(swell * torso.half_width), cvRound(rise * torso.length())};
}

Breathed Breathe(const SwayScene& scene, const BreathSettings& settings) {
  CheckBreath(settings);
  const int count = static_cast<int>(scene.frames.size());
  const std::vector<double> phases = BreathPhases(settings, count);
  const BreathRun run(scene, settings);
  const bool still = std::ranges::all_of(
      scene.frames,
      [&](const Picture& frame) { return frame.data == scene.reference.data; });
  const std::vector<cv::Point2d> body =
      still ? std::vector<cv::Point2d>(count)
            : FollowBody(scene.reference, scene.frames);
  const Torso& torso = run.torso();
  Breathed breathed{
      .frames = std::vector<Picture>(count),
      .lift = Rounded(
          (settings.tallest() - settings.height_min) * torso.length(), 3)};
  ParallelFor(count, [&](int i) {
    breathed.frames[i] = run.At(scene.frames[i], phases[i], body[i]);
  });
  breathed.record = {{"frames", count},
                     {"config", DescribeBreath(settings)},
                     {"phases", phases},
                     {"resolved",
                      {{"anatomy",
                        {{"rigid_row", torso.rigid_row},
                         {"sole_row", torso.sole()},
                         {"axis_x", torso.axis},
                         {"torso_half", torso.half_width}}},
                       {"lift_px", breathed.lift}}},
                     {"range",
                      {{"width", {settings.width_min, settings.widest()}},
                       {"height", {settings.height_min, settings.tallest()}}}}};
  return breathed;
}

}  // namespace gambol
