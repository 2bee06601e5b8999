#include "motion/sway.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <opencv2/imgproc.hpp>

#include "core/error.h"
#include "core/parallel.h"
#include "image/box.h"
#include "image/pieces.h"
#include "motion/follow.h"
#include "motion/oscillator.h"
#include "motion/sway_ledger.h"
#include "motion/sway_weights.h"

namespace gambol {
namespace {

// The physical answer is too small to read at a sprite's size.
constexpr double kUsualGain = 2.5;
constexpr double kGainStep = 0.01;
constexpr double kWeakening = 0.8;  // Of the gain, each time that a cell folds.
constexpr int kHoldSlack = 3;     // Pixels by which a followed mask may be off.
constexpr double kHoldRim = 1.3;  // Of the narrowest that would not fold.
// Of the cells. A region that is clear of limbs in fewer will sway little.
constexpr double kClearShare = 0.25;

// A mask that goes through the frames with its paint.
struct FollowedMask {
  Mask mask;
  std::vector<cv::Point> shifts;
};

double Longest(std::span<const cv::Point2d> moves) {
  double longest = 0;
  for (const cv::Point2d move : moves) {
    longest = std::max(longest, cv::norm(move));
  }
  return longest;
}

Json Listed(const auto& points, int decimals = 2) {
  Json list = Json::array();
  for (const auto point : points) {
    list.push_back({Rounded(point.x, decimals), Rounded(point.y, decimals)});
  }
  return list;
}

class SwayRun {
 public:
  SwayRun(const SwayScene& scene, const SwaySettings& settings)
      : scene_(scene),
        settings_(settings),
        gain_(settings.gain.value_or(scene.drive ? 1 : kUsualGain)),
        body_(FollowBody(scene.reference, scene.frames)) {
    drive_ = scene.drive.value_or(SwayDrive());
    if (!scene.drive) {
      drive_.whole = drive_.offsets =
          SteadyResponse(body_, scene.seconds, {settings.freq, settings.zeta});
    }
    const double across =
        gain_ > 0 ? settings.gain_across.value_or(gain_) / gain_ : 1;
    for (cv::Point2d& offset : drive_.offsets) offset.x *= across;
    for (cv::Point2d& offset : drive_.whole) offset.x *= across;
    unit_reach_ = Longest(drive_.whole);
    const double frame = std::max(scene.reference.rows, scene.reference.cols);
    if (gain_ * unit_reach_ > frame) {
      if (!settings.lower_on_fold) {
        throw Error("that sway would leave the frame; lower --gain");
      }
      gain_ = frame / unit_reach_;
    }
    for (const SwayRegion& region : settings.regions) AddRegion(region);
    top_gain_ = std::ranges::max(result_.regions, {}, &SwayedRegion::gain).gain;
    result_.reach = top_gain_ * unit_reach_;
    result_.all_held = top_gain_ == 0 && gain_ > 0;
    FollowMasks();
  }

  Swayed Run() {
    std::vector<double> areas = WarpFrames();
    // Held pixels and overlapping regions are steeper than GainFor() can know.
    const double asked = top_gain_;
    while (settings_.lower_on_fold && std::ranges::min(areas) <= 0) {
      Weaken();
      areas = WarpFrames();
    }
    if (top_gain_ < asked) {
      result_.warnings.push_back(fmt::format(
          "the move would still fold, so its gain is {:.2f}", top_gain_));
    }
    const auto worst = std::ranges::min_element(areas);
    if (*worst <= 0) {
      throw Error(fmt::format(
          "the move folds cell {} over itself; lower --gain{}",
          worst - areas.begin(),
          settings_.layer.membrane ? ", or lengthen --region-membrane" : ""));
    }
    Record(*worst);
    return std::move(result_);
  }

 private:
  [[nodiscard]] bool masked() const { return !settings_.layer.masks.empty(); }

  [[nodiscard]] std::vector<cv::Point> Follow(const Mask& part) const {
    return FollowPart(scene_.reference, part, scene_.frames, body_);
  }

  // Returns each frame's least area, and leaves out one that folds.
  std::vector<double> WarpFrames() {
    const int count = static_cast<int>(scene_.frames.size());
    result_.frames.resize(count);
    strains_.resize(count);
    std::vector<double> areas(count);
    ParallelFor(count, [&](int i) {
      const MoveField field = FieldAt(i);
      areas[i] = LeastArea(field);
      strains_[i] = MeasurePaintStrain(scene_.frames[i], field);
      if (areas[i] > 0) {
        result_.frames[i] = Warp(scene_.frames[i], field, scene_.grid);
      }
    });
    return areas;
  }

  void Weaken() {
    top_gain_ *= kWeakening;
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
    const WeightPatch& patch = patches_.emplace_back(
        WeighRegion(region, settings_.band, gain_ * unit_reach_));
    SwayedRegion& swayed = result_.regions.emplace_back(
        SwayedRegion{.gain = GainFor(patch, name), .shifts = Follow(ellipse)});
    for (const cv::Point2d offset : drive_.offsets) {
      swayed.offsets.push_back(offset * swayed.gain);
    }
    passers_.push_back(
        settings_.drag || masked()
            ? std::vector<Mask>(scene_.frames.size())
            : FindPassers(scene_.frames, patch.box, swayed.shifts));
    for (const Mask& passer : passers_.back()) {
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
    if (masked() && !settings_.band.up_flat) return gain_;  // The rim widens.
    const double limit = (1 - settings_.stretch_floor) * patch.narrowest /
                         (kFalloffSlope * unit_reach_);
    if (gain_ < limit) return gain_;
    const double lowered = (std::ceil(limit / kGainStep) - 1) * kGainStep;
    if (!settings_.lower_on_fold) {
      throw Error(fmt::format(
          "a move of {:.1f} px {} the region {}, which gives over {:.1f} px; "
          "lower --gain to {:.2f}, give it {}, or pass --on-fold lower",
          gain_ * unit_reach_,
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
    std::vector<cv::Point2d> moves = drive_.whole;
    for (cv::Point2d& move : moves) move *= top_gain_;
    const SwayLayer& layer = settings_.layer;
    rim_ = RimFor(moves, masked() ? layer.rim : kHoldRim, layer.shear);
    if (layer.masks.size() == 1) {
      part_ = {PreparedMask(layer.masks[0], scene_.reference, layer),
               Follow(layer.masks[0])};
      if (cv::countNonZero(part_.mask & Silhouette(scene_.reference)) == 0) {
        throw Error(
            "--region-mask covers none of the figure once it is worn in; draw "
            "it on the first cell, or lower --region-shrink");
      }
    }
    if (settings_.holds.size() != 1) return;
    for (const Piece& piece : FindPieces(settings_.holds[0])) {
      Mask mask = Mask::zeros(scene_.reference.size());
      piece.Paint(mask, 255);
      holds_.push_back({Grown(mask, kHoldSlack), Follow(mask)});
    }
  }

  [[nodiscard]] Mask HeldIn(int frame, cv::Rect box) const {
    Mask held = settings_.holds.size() > 1
                    ? CropMask(settings_.holds[frame], box)
                    : Mask(Mask::zeros(box.size()));
    for (const auto& [mask, shifts] : holds_) {
      held |= CropMask(mask, box - shifts[frame]);
    }
    for (std::size_t i = 0; i < patches_.size(); ++i) {
      const cv::Point corner =
          patches_[i].box.tl() + result_.regions[i].shifts[frame];
      held |= CropMask(passers_[i][frame], box - corner);
    }
    return held;
  }

  // Each region's weights times its gain; the greatest, where they overlap.
  [[nodiscard]] cv::Mat1f GainsIn(int frame, cv::Rect box) const {
    cv::Mat1f gains = cv::Mat1f::zeros(box.size());
    for (std::size_t i = 0; i < patches_.size(); ++i) {
      const SwayedRegion& region = result_.regions[i];
      const cv::Rect placed = patches_[i].box + region.shifts[frame];
      const cv::Rect shared = placed & box;
      if (shared.empty()) continue;
      cv::Mat part = gains(shared - box.tl());
      cv::max(part,
              cv::Mat(patches_[i].weights(shared - placed.tl()) * region.gain),
              part);
    }
    return gains;
  }

  [[nodiscard]] MoveField FieldAt(int frame) const {
    const cv::Rect whole({}, scene_.reference.size());
    if (masked()) return LayerFieldAt(frame, whole);
    cv::Rect box;
    for (std::size_t i = 0; i < patches_.size(); ++i) {
      box |= (patches_[i].box + result_.regions[i].shifts[frame]) & whole;
    }
    if (box.empty()) return {};
    cv::Mat1f gains = GainsIn(frame, box);
    const Mask held = HeldIn(frame, box);
    if (cv::countNonZero(held) > 0) {
      gains = cv::min(gains, cv::Mat1f(RimWeight(held, rim_) * top_gain_));
    }
    return {box, Times(gains, drive_.offsets[frame])};
  }

  [[nodiscard]] MoveField LayerFieldAt(int frame, cv::Rect whole) const {
    const SwayLayer& layer = settings_.layer;
    const Picture& picture = scene_.frames[frame];
    const Mask part = part_.mask.empty()
                          ? PreparedMask(layer.masks[frame], picture, layer)
                          : CropMask(part_.mask, whole - part_.shifts[frame]);
    const int room = cvCeil(result_.reach + std::max(rim_.width, rim_.height)) +
                     layer.membrane.value_or(0) + layer.own_outline +
                     kHoldSlack;
    const cv::Rect box = BoxWithMargin(part, room);
    if (box.empty()) return {};
    const auto [weights, travelling] = WeighLayer(
        picture(box), part(box).clone(), HeldIn(frame, box), layer, rim_);
    cv::Mat1f gains = weights * top_gain_;
    if (settings_.band.up_flat) gains = cv::min(gains, GainsIn(frame, box));
    return {box, Times(gains, drive_.offsets[frame]), travelling};
  }

  void Record(double least_area) {
    Json& record = result_.record = DescribeDials(kSwayDials, settings_);
    record["gain"] = gain_;
    record["on_fold"] = settings_.lower_on_fold ? "lower" : "refuse";
    if (settings_.band.width) record["banded"] = true;
    if (scene_.drive) {
      record.erase("freq");
      record.erase("zeta");
    }
    record["drive"] = scene_.drive ? drive_.record
                                   : Json{{"kind", "body"},
                                          {"freq_hz", settings_.freq},
                                          {"zeta", settings_.zeta},
                                          {"harmonics", kSwayHarmonics}};
    record["reach_px"] = Rounded(result_.reach, 2);
    record["least_area"] = Rounded(least_area, 3);
    record["ledger"] = DescribeLedger(strains_);
    record["body"] = Listed(body_);
    for (std::size_t i = 0; i < patches_.size(); ++i) {
      const SwayedRegion& region = result_.regions[i];
      record["regions"].push_back(DescribeRegion(settings_.regions[i]));
      record["moves"].push_back(
          {{"gain", Rounded(region.gain, 2)},
           {"radius_px", Rounded(patches_[i].narrowest, 1)},
           {"carry", Listed(region.shifts)},
           {"offsets", Listed(region.offsets)}});
    }
    if (!masked()) return;
    record["region_mask"] = DescribeDials(kLayerDials, settings_.layer);
    record["region_mask"]["rim_px"] = {rim_.width, rim_.height};
  }

  const SwayScene& scene_;
  const SwaySettings& settings_;
  double gain_;
  std::vector<cv::Point2d> body_;
  SwayDrive drive_;
  double unit_reach_ = 0;
  double top_gain_ = 0;
  cv::Size2d rim_;
  std::vector<WeightPatch> patches_;  // These two are by region.
  std::vector<std::vector<Mask>> passers_;
  FollowedMask part_;
  std::vector<FollowedMask> holds_;
  std::vector<PaintStrain> strains_;  // By frame.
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
