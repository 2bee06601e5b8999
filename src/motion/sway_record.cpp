#include "motion/sway_record.h"

#include <algorithm>
#include <opencv2/imgproc.hpp>

#include "image/box.h"
#include "motion/follow.h"
#include "motion/oscillator.h"
#include "motion/sway_account.h"

namespace gambol {
namespace {

Json Listed(const auto& points) {
  Json list = Json::array();
  for (const auto point : points) {
    list.push_back({Rounded(point.x, 2), Rounded(point.y, 2)});
  }
  return list;
}

Json DescribeFollowed(const FollowedMask& followed) {
  return {{"px", cv::countNonZero(followed.mask)},
          {"box", SidesOf(cv::boundingRect(followed.mask))},
          {"carry", Listed(followed.shifts)}};
}

// The cells in which each mask's own paint is not found; `kind` numbers them.
Json DescribeLosses(const SwayScene& scene, std::span<const FollowedMask> masks,
                    const char* kind) {
  Json losses = Json::array();
  for (std::size_t i = 0; i < masks.size(); ++i) {
    for (const int cell : FramesThatLose(scene.reference, masks[i].mask,
                                         scene.frames, masks[i].shifts)) {
      losses.push_back({{"cell", cell}, {kind, i}});
    }
  }
  return losses;
}

Json DescribeFold(const SwaySettings& settings, const SwayWork& work,
                  const WeightPatch& patch, double gain) {
  Json fold = {{"gain", Rounded(gain, 2)},
               {"held", gain == 0 && work.gain > 0},
               {"radius_px", nullptr},
               {"ratio", 0},
               {"gain_limit", nullptr}};
  // A mask's rim is made as wide as its move needs.
  if (!settings.layer.masks.empty() && !settings.band.up_flat) return fold;
  const double steepest = kFalloffSlope * work.unit_reach / patch.narrowest;
  fold["radius_px"] = Rounded(patch.narrowest, 1);
  fold["ratio"] = Rounded(gain * steepest, 3);
  if (steepest > 0) {
    fold["gain_limit"] = Rounded((1 - settings.stretch_floor) / steepest, 2);
  }
  return fold;
}

Json DescribeBand(const SwayScene& scene, const SwaySettings& settings,
                  const SwayWork& work, const Swayed& swayed) {
  std::vector<FollowedMask> regions;
  regions.reserve(settings.regions.size());
  for (std::size_t i = 0; i < settings.regions.size(); ++i) {
    regions.push_back({EllipseMask(settings.regions[i], scene.reference.size()),
                       swayed.regions[i].shifts});
  }
  return {{"band_px", Rounded(work.patches[0].band, 2)},
          {"margin_px", Rounded(work.patches[0].margin, 2)},
          {"lay", DescribeLosses(scene, regions, "region")},
          {"ledger", AsLedger(work.accounts)}};
}

Json DescribeHold(const SwayScene& scene, const SwayWork& work) {
  Json hold = {{"grow_px", work.holds.empty() ? Json() : Json(kHoldSlack)},
               {"pieces", Json::array()},
               {"lay", DescribeLosses(scene, work.holds, "piece")}};
  for (const FollowedMask& piece : work.holds) {
    hold["pieces"].push_back(DescribeFollowed(piece));
  }
  const Json ledger = AsLedger(work.accounts);
  for (const auto& item : ledger.items()) {
    if (item.key().starts_with("held_")) {
      hold["ledger"][item.key()] = item.value();
    }
  }
  return hold;
}

Json DescribeRegionMask(const SwayScene& scene, const SwayLayer& layer,
                        const SwayWork& work) {
  Json record = DescribeDials(kLayerDials, layer);
  const bool followed = !work.part.mask.empty();
  record.update({{"rim_px", {work.rim.width, work.rim.height}},
                 {"mask", followed ? DescribeFollowed(work.part) : Json()},
                 {"kept", DescribeLosses(
                              scene, {&work.part, followed ? 1U : 0U}, "mask")},
                 {"ledger", AsLedger(work.accounts)}});
  return record;
}

}  // namespace

Json DescribeSway(const SwayScene& scene, const SwaySettings& settings,
                  const SwayWork& work, const Swayed& swayed) {
  Json record = DescribeDials(kSwayDials, settings);
  record["gain"] = work.gain;
  record["gain_across"] = Rounded(work.across * work.top_gain, 2);
  if (settings.gain_across) {
    record["gain_across_requested"] = *settings.gain_across;
  }
  record["on_fold"] = settings.lower_on_fold ? "lower" : "refuse";
  if (scene.drive) {
    record.erase("freq");
    record.erase("zeta");
  }
  record["drive"] = scene.drive ? work.drive.record
                                : Json{{"kind", "body"},
                                       {"freq_hz", settings.freq},
                                       {"zeta", settings.zeta},
                                       {"harmonics", kSwayHarmonics}};
  const auto least = std::ranges::min_element(work.least_areas);
  const auto [highest, lowest] =
      std::ranges::minmax(work.body, {}, &cv::Point2d::y);
  record.update({{"reach_px", Rounded(swayed.reach, 2)},
                 {"least_area", Rounded(*least, 3)},
                 {"least_cell", least - work.least_areas.begin()},
                 {"ledger", DescribeLedger(work.strains)},
                 {"body_bob_px", Rounded(lowest.y - highest.y, 2)},
                 {"body", Listed(work.body)}});
  for (std::size_t i = 0; const SwayedRegion& region : swayed.regions) {
    record["regions"].push_back(DescribeRegion(settings.regions[i]));
    record["fold"]["regions"].push_back(
        DescribeFold(settings, work, work.patches[i], region.gain));
    record["moves"].push_back(
        {{"gain", Rounded(region.gain, 2)},
         {"radius_px", Rounded(work.patches[i++].narrowest, 1)},
         {"carry", Listed(region.shifts)},
         {"offsets", Listed(region.offsets)}});
  }
  if (settings.band.width) {
    record["banded"] = true;
    record["band"] = DescribeBand(scene, settings, work, swayed);
  }
  if (!settings.holds.empty()) record["hold"] = DescribeHold(scene, work);
  if (!settings.layer.masks.empty()) {
    record["region_mask"] = DescribeRegionMask(scene, settings.layer, work);
  }
  return record;
}

}  // namespace gambol
