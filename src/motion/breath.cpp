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
constexpr double kRimStrain = 0.1;   // Round what is held, at most.
constexpr float kLeastGive = 1e-6F;  // Keeps a pull finite.

// Paint that takes one move whole, while the field round it gives way.
struct RigidPiece {
  Mask mask;
  cv::Mat1f pull;  // The weight of its move, where the field's own has 1.
  Mask anchor;     // It takes the mean move here; none if this is empty.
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
    if (!settings.smooth) return;
    // Most of a frame never moves, and needs no field.
    if (rigid_.empty()) box_ = ChestBox(torso_, settings, box_.size());
    chest_ = ShapeChest(torso_, settings, box_);
  }

  [[nodiscard]] const Torso& torso() const { return torso_; }

  // `shift` is where the frame's body lies from the reference's.
  [[nodiscard]] Picture At(const Picture& frame, double phase,
                           cv::Point shift) const {
    if (phase == 0 && settings_.height_min == 1 && settings_.width_min == 1) {
      return frame;
    }
    const cv::Rect box = Inflated(PaintedBounds(frame, 1), cvCeil(reach_) + 1) &
                         cv::Rect({}, frame.size()) &
                         Inflated(box_, Spare(shift));
    if (box.empty()) return frame;
    const cv::Mat2f moves =
        settings_.smooth ? SmoothMoves(phase) : PixelMoves(phase);
    MoveField field = Placed(moves, box, shift);
    // Judged before props are set in, since two that touch may slide apart.
    if (settings_.smooth && Strain(field) > kMostStrain) {
      throw Error(fmt::format(
          "this breath strains the paint by {:.2f}, over {}; lower --depth or "
          "--depth-x",
          Strain(field), kMostStrain));
    }
    if (!rigid_.empty()) field = Placed(WithRigid(moves), box, shift);
    const bool may_fold = !settings_.smooth || rigid_.size() > 1;
    if (may_fold && LeastArea(field) <= 0) {
      throw Error(
          "this breath folds the paint; lower --depth or --depth-x, or make "
          "one prop of any that touch");
    }
    return Warp(frame, field, grid_);
  }

 private:
  static int Spare(cv::Point shift) {
    return std::max(std::abs(shift.x), std::abs(shift.y));
  }

  [[nodiscard]] MoveField Placed(const cv::Mat2f& moves, cv::Rect box,
                                 cv::Point shift) const {
    // The field's last rows and columns stand for whatever lies past them.
    const int spare = 2 * Spare(shift);
    cv::Mat2f padded = moves;
    if (spare > 0) {
      cv::copyMakeBorder(moves, padded, spare, spare, spare, spare,
                         cv::BORDER_REPLICATE);
    }
    MoveField field{box,
                    padded(box - shift - box_.tl() + cv::Point(spare, spare))};
    if (!behind_.empty()) field.layer = ~CropMask(behind_, box - shift);
    return field;
  }

  // All the pieces pull at once, so that none bends or carries another.
  [[nodiscard]] cv::Mat2f WithRigid(const cv::Mat2f& moves) const {
    cv::Mat2f sum = moves.clone();
    cv::Mat2f total(moves.size(), cv::Vec2f(1, 1));
    std::vector<cv::Scalar> wholes;
    for (const auto& [mask, pull, anchor] : rigid_) {
      const cv::Scalar whole = wholes.emplace_back(
          anchor.empty() ? cv::Scalar() : cv::mean(moves, anchor));
      cv::add(sum, Times(pull, {whole[0], whole[1]}), sum);
      cv::add(total, Times(pull, {1, 1}), total);
    }
    cv::divide(sum, total, sum);
    // Backwards, so that where masks overlap a hold has the last word.
    for (std::size_t i = rigid_.size(); i-- > 0;) {
      sum.setTo(wholes[i], rigid_[i].mask);
    }
    return sum;
  }

  void AddRigid(const Mask& mask, const Mask& anchor) {
    if (mask.empty()) return;
    cv::Mat1f distance;
    cv::distanceTransform(~mask, distance, cv::DIST_L2, cv::DIST_MASK_PRECISE);
    const double rim = 1 + reach_ * kFalloffSlope /
                               (settings_.smooth ? kRimStrain : 4 * kRimStrain);
    for (float& value : distance) {
      const float share = Falloff(value / rim);
      value = share / std::max(1 - share, kLeastGive);
    }
    rigid_.push_back({mask, distance, anchor});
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
  cv::Rect box_;  // Of the reference frame, that the fields cover.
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
  std::vector<Picture> frames(scene.frames.size());
  Breathed breathed = Breathe(
      scene, settings, [&](int i, const Picture& frame) { frames[i] = frame; });
  breathed.frames = std::move(frames);
  return breathed;
}

Breathed Breathe(const SwayScene& scene, const BreathSettings& settings,
                 const std::function<void(int, const Picture&)>& take) {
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
      .lift = Rounded(
          (settings.tallest() - settings.height_min) * torso.length(), 3)};
  ParallelFor(count, [&](int i) {
    take(i, run.At(scene.frames[i], phases[i], body[i]));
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
