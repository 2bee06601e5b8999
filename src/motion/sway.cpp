#include "motion/sway.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <opencv2/imgproc.hpp>

#include "core/error.h"
#include "core/parallel.h"
#include "image/pieces.h"
#include "motion/follow.h"
#include "motion/oscillator.h"
#include "motion/sway_fields.h"
#include "motion/sway_record.h"

namespace gambol {
namespace {

// The physical answer is too small to read at a sprite's size.
constexpr double kUsualGain = 2.5;
constexpr double kGainStep = 0.01;
constexpr double kWeakening = 0.8;  // Of the gain, each time that a cell folds.
constexpr double kHoldRim = 1.3;    // Of the narrowest that would not fold.
// Of the cells. A region that is clear of limbs in fewer will sway little.
constexpr double kClearShare = 0.25;

double Longest(std::span<const cv::Point2d> moves) {
  double longest = 0;
  for (const cv::Point2d move : moves) {
    longest = std::max(longest, cv::norm(move));
  }
  return longest;
}

class SwayRun {
 public:
  SwayRun(const SwayScene& scene, const SwaySettings& settings)
      : scene_(scene),
        settings_(settings),
        work_{.gain = settings.gain.value_or(scene.drive ? 1 : kUsualGain),
              .body = FollowBody(scene.reference, scene.frames)} {
    work_.drive = scene.drive.value_or(SwayDrive());
    if (!scene.drive) {
      work_.drive.whole = work_.drive.offsets = SteadyResponse(
          work_.body, scene.seconds, {settings.freq, settings.zeta});
    }
    work_.across = work_.gain > 0
                       ? settings.gain_across.value_or(work_.gain) / work_.gain
                       : 1;
    for (cv::Point2d& offset : work_.drive.offsets) offset.x *= work_.across;
    for (cv::Point2d& offset : work_.drive.whole) offset.x *= work_.across;
    work_.unit_reach = Longest(work_.drive.whole);
    const double frame = std::max(scene.reference.rows, scene.reference.cols);
    if (work_.gain * work_.unit_reach > frame) {
      if (!settings.lower_on_fold) {
        throw Error("that sway would leave the frame; lower --gain");
      }
      work_.gain = frame / work_.unit_reach;
    }
    for (const SwayRegion& region : settings.regions) AddRegion(region);
    work_.top_gain =
        std::ranges::max(result_.regions, {}, &SwayedRegion::gain).gain;
    result_.reach = work_.top_gain * work_.unit_reach;
    result_.all_held = work_.top_gain == 0 && work_.gain > 0;
    FollowMasks();
  }

  Swayed Run() {
    WarpFrames();
    const std::vector<double>& areas = work_.least_areas;
    // Held pixels and overlapping regions are steeper than GainFor() can know.
    const double asked = work_.top_gain;
    while (settings_.lower_on_fold && std::ranges::min(areas) <= 0) {
      Weaken();
      WarpFrames();
    }
    if (work_.top_gain < asked) {
      result_.warnings.push_back(fmt::format(
          "the move would still fold, so its gain is {:.2f}", work_.top_gain));
    }
    const auto worst = std::ranges::min_element(areas);
    if (*worst <= 0) {
      throw Error(fmt::format(
          "the move folds cell {} over itself; lower --gain{}",
          worst - areas.begin(),
          settings_.layer.membrane ? ", or lengthen --region-membrane" : ""));
    }
    result_.record = DescribeSway(scene_, settings_, work_, result_);
    return std::move(result_);
  }

 private:
  [[nodiscard]] bool masked() const { return !settings_.layer.masks.empty(); }

  [[nodiscard]] std::vector<cv::Point> Follow(const Mask& part) const {
    return FollowPart(scene_.reference, part, scene_.frames, work_.body);
  }

  // Leaves out a frame that folds.
  void WarpFrames() {
    const int count = static_cast<int>(scene_.frames.size());
    const bool shaped = masked() || settings_.band.width;
    result_.frames.resize(count);
    work_.least_areas.resize(count);
    work_.strains.resize(count);
    work_.accounts.resize(shaped ? count : 0);
    const SwayFields fields(scene_, settings_, work_, result_);
    ParallelFor(count, [&](int i) {
      const Picture& frame = scene_.frames[i];
      const MoveField field = fields.FieldAt(i);
      work_.least_areas[i] = LeastArea(field);
      work_.strains[i] = MeasurePaintStrain(frame, field);
      if (work_.least_areas[i] <= 0) return;
      result_.frames[i] = Warp(frame, field, scene_.grid);
      if (shaped) {
        work_.accounts[i] =
            AccountFor(frame, result_.frames[i], fields.Shaped(i, field));
      }
    });
  }

  void Weaken() {
    work_.top_gain *= kWeakening;
    result_.reach *= kWeakening;
    for (SwayedRegion& region : result_.regions) {
      region.gain *= kWeakening;
      for (cv::Point2d& offset : region.offsets) offset *= kWeakening;
    }
  }

  void AddRegion(const SwayRegion& region) {
    const std::string name = DescribeRegion(region).dump();
    const cv::Size size = scene_.reference.size();
    const Mask ellipse = EllipseMask(region, size);
    if (cv::countNonZero(ellipse & Silhouette(scene_.reference)) == 0) {
      throw Error(fmt::format(
          "the region {} is off the figure; give cx,cy,rx,ry in the pixels of "
          "the first cell, which is {} by {}",
          name, size.width, size.height));
    }
    const WeightPatch& patch = work_.patches.emplace_back(
        WeighRegion(region, settings_.band, work_.gain * work_.unit_reach));
    SwayedRegion& swayed = result_.regions.emplace_back(
        SwayedRegion{.gain = GainFor(patch, name), .shifts = Follow(ellipse)});
    for (const cv::Point2d offset : work_.drive.offsets) {
      swayed.offsets.push_back(offset * swayed.gain);
    }
    work_.passers.push_back(
        settings_.drag || masked()
            ? std::vector<Mask>(scene_.frames.size())
            : FindPassers(scene_.frames, patch.box, swayed.shifts));
    for (const Mask& passer : work_.passers.back()) {
      swayed.passing.push_back(passer.empty() ? 0 : cv::countNonZero(passer));
    }
    if (std::ranges::count(swayed.passing, 0) <
        kClearShare * std::ssize(swayed.passing)) {
      result_.warnings.push_back(
          fmt::format("something seems to cross the region {} in most cells "
                      "and holds it back; pass --drag to move that too",
                      name));
    }
  }

  double GainFor(const WeightPatch& patch, const std::string& name) {
    // A mask's rim widens to suit.
    if (masked() && !settings_.band.up_flat) return work_.gain;
    const double limit = (1 - settings_.stretch_floor) * patch.narrowest /
                         (kFalloffSlope * work_.unit_reach);
    if (work_.gain < limit) return work_.gain;
    const double lowered = (std::ceil(limit / kGainStep) - 1) * kGainStep;
    if (!settings_.lower_on_fold) {
      throw Error(fmt::format(
          "a move of {:.1f} px {} the region {}, which gives over {:.1f} px; "
          "lower --gain to {:.2f}, give it {}, or pass --on-fold lower",
          work_.gain * work_.unit_reach,
          settings_.stretch_floor > 0 ? "passes --stretch-floor in" : "folds",
          name, patch.narrowest, lowered,
          settings_.band.width || masked() ? "a wider band" : "larger radii"));
    }
    // Under 1 it would be weaker than the motion that it answers.
    result_.warnings.push_back(
        lowered < 1
            ? fmt::format("the region {} would fold, and is held still; give "
                          "it larger radii",
                          name)
            : fmt::format("the region {} has its gain lowered to {:.2f}", name,
                          lowered));
    return lowered < 1 ? 0 : lowered;
  }

  void FollowMasks() {
    std::vector<cv::Point2d> moves = work_.drive.whole;
    for (cv::Point2d& move : moves) move *= work_.top_gain;
    const SwayLayer& layer = settings_.layer;
    work_.rim = RimFor(moves, masked() ? layer.rim : kHoldRim, layer.shear);
    if (layer.masks.size() == 1) {
      work_.part = {PreparedMask(layer.masks[0], scene_.reference, layer),
                    Follow(layer.masks[0])};
      if (cv::countNonZero(work_.part.mask & Silhouette(scene_.reference)) ==
          0) {
        throw Error(
            "--region-mask covers none of the figure once it is worn in; draw "
            "it on the first cell, or lower --region-shrink");
      }
    }
    if (settings_.holds.size() != 1) return;
    for (const Piece& piece : FindPieces(settings_.holds[0])) {
      Mask mask = Mask::zeros(scene_.reference.size());
      piece.Paint(mask, 255);
      work_.holds.push_back({mask, Follow(mask)});
    }
  }

  const SwayScene& scene_;
  const SwaySettings& settings_;
  SwayWork work_;
  Swayed result_;
};

}  // namespace

Swayed Sway(const SwayScene& scene, const SwaySettings& settings) {
  CheckSway(settings);
  CheckMasks(settings.layer.masks, scene.frames, "--region-mask");
  CheckMasks(settings.holds, scene.frames, "--hold-mask");
  return SwayRun(scene, settings).Run();
}

void CheckMasks(const std::vector<Mask>& masks, std::span<const Picture> frames,
                std::string_view flag) {
  if (masks.size() > 1 && masks.size() != frames.size()) {
    throw Error(fmt::format(
        "{} holds {} masks and there are {} cells; give one PNG, or one for "
        "each cell",
        flag, masks.size(), frames.size()));
  }
  for (const Mask& mask : masks) {
    if (mask.size() == frames[0].size()) continue;
    throw Error(fmt::format(
        "{} is {}x{} and the cells are {}x{}; draw it on a cell, pixel for "
        "pixel",
        flag, mask.cols, mask.rows, frames[0].cols, frames[0].rows));
  }
  const auto is_blank = [](const Mask& mask) {
    return cv::countNonZero(mask) == 0;
  };
  if (!masks.empty() && std::ranges::all_of(masks, is_blank)) {
    throw Error(fmt::format(
        "{} holds no pixel; paint it opaque on transparency, or white on black",
        flag));
  }
}

}  // namespace gambol
