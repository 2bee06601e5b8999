#include "film/loop/cut_animation.h"

#include <fmt/format.h>

#include "core/error.h"
#include "film/loop/corrections.h"
#include "film/loop/repairs.h"
#include "motion/distance.h"
#include "motion/seam.h"
#include "motion/statistics.h"

namespace gambol {
namespace {

// Of the body's height. If the clip goes this much lower than the cut does, the
// cut never touches the floor.
constexpr double kOffTheFloor = 0.1;

Grounding GroundingOf(const Animation& animation, const Footage& footage,
                      const Cut& cut, const RootOptions& root) {
  Grounding grounding{.meters_per_px = root.meters_per_px};
  const double floor = Quantile(Track(footage.bodies, &Body::bottom), 1);
  if (floor - Quantile(Track(footage.BodiesIn(cut.frames), &Body::bottom), 1) >
      kOffTheFloor * UsualHeight(footage.bodies)) {
    grounding.ground =
        floor * animation.size.height / footage.frames[0].pixels.rows;
  }
  for (const auto& [by, frames] : root.contacts) {
    const cv::Range inside = frames & cut.frames;
    if (inside.empty()) {
      throw Error(fmt::format(
          "--contact {}={}:{} is outside the cut, frames {} to {}; give frames "
          "of the clip",
          by, frames.start, frames.end, cut.frames.start, cut.frames.end - 1));
    }
    grounding.contacts.push_back({by, inside - cut.frames.start});
  }
  return grounding;
}

std::optional<AirRetime> PlanAir(const CutAnimation& result,
                                 const CutTreatment& treatment, Json& report) {
  const Animation& animation = result.animation;
  if (!treatment.root.air) return std::nullopt;
  std::optional<AirRetime> air;
  if (!animation.loop && !animation.additive) {
    air.emplace(animation, result.grounding, *treatment.root.air,
                treatment.repairs.out_fps.value_or(animation.fps));
    if (air->has_air()) return air;
  }
  const std::string why =
      air ? "the cut holds no air with its take-off and landing"
          : "only a body's single play has air";
  report["air_retime"] = {{"applied", false}, {"why", why}};
  report["warnings"].push_back("--air-retime was not used: " + why);
  return std::nullopt;
}

void ApplyAirRetime(const AirRetime& air, const AirTarget& target,
                    CutAnimation& result, Json& report) {
  const cv::Size size = result.animation.size;
  std::vector<double> times;
  times.reserve(result.origins.size());
  for (const FrameOrigin& origin : result.origins) times.push_back(origin.time);
  const std::vector<cv::Point> moves = air.Fly(result.animation, times);
  for (std::size_t i = 0; i < moves.size(); ++i) {
    result.origins[i].as_filmed &=
        moves[i] == cv::Point() && result.animation.size == size;
  }
  if (result.grounding.ground) *result.grounding.ground += moves[0].y;

  report["air_retime"] = {{"applied", true},
                          {"asked",
                           {{"gravity", OrNull(target.gravity)},
                            {"air", OrNull(target.seconds)},
                            {"speed", OrNull(target.speed)}}},
                          {"airs", air.Describe()}};
}

}  // namespace

std::vector<WrapRepair> WrapRepairsFor(double seam_ratio,
                                       const CutOptions& cut_options,
                                       const RepairOptions& options) {
  std::vector<WrapRepair> repairs;
  if (!(seam_ratio > cut_options.seam_max)) return repairs;
  if (cut_options.traits.is_gait()) {
    if (options.overlap_wrap) repairs.push_back({.overlap = true});
    return repairs;
  }
  for (const int frames : {1, 2, 4}) {
    const double shared = (seam_ratio + frames) / (frames + 1);
    if (options.jumps != JumpRepair::kOff && shared <= cut_options.seam_max) {
      repairs.push_back({.bridge = frames});
    }
  }
  return repairs;
}

void RequireRepairedWrap(const WrapRepair& repair, const Footage& cells,
                         const CutOptions& options, const Json& report) {
  if (!repair.overlap && repair.bridge == 0) return;
  const std::vector<double> steps = Steps(cells.frames);
  const std::span all(steps);
  const std::size_t reach =
      std::min<std::size_t>(repair.bridge, all.size() / 4);
  const double largest =
      std::max(Quantile(all.first(reach), 1), Quantile(all.last(reach), 1));
  const double usual = MeanStep(all.subspan(reach, all.size() - 2 * reach));
  if (!report[repair.overlap ? "wrap_overlap" : "seam_bridge"]["applied"] ||
      largest > std::max(options.seam_max * usual, kUnseenDistance)) {
    throw Error("the seam is too wide to repair; cut elsewhere");
  }
}

CutAnimation Treat(Animation filmed, const Footage& footage, const Cut& cut,
                   const CutTreatment& treatment, Json& report) {
  const cv::Range frames = cut.frames;
  CutAnimation result{.animation = std::move(filmed)};
  Animation& animation = result.animation;
  if (!animation.loop) {
    result.grounding = GroundingOf(animation, footage, cut, treatment.root);
  }
  const auto placing =
      HoldInPlace(animation, footage, cut, treatment.cut, report);
  int unblended = frames.size();
  if (cut.there_and_back) {
    animation.frame_count = unblended = 2 * frames.size() - 2;
    animation.frame = [cut, forwards = animation.frame](int i) {
      return forwards(cut.FrameAt(i) - cut.frames.start);
    };
  } else if (MayBlend(treatment.cut) && cut.loops() &&
             cut.kind != Cycle::kFixed && frames.end < footage.count()) {
    BlendWrap(animation, animation.frame(frames.size()), treatment.cut.seam_max,
              report);
    unblended -= report["wrap_blend"].value("cells", 0);
  }

  const std::optional<AirRetime> air = PlanAir(result, treatment, report);
  Repairs repairs(animation, footage, cut, treatment.cut, treatment.repairs,
                  report);
  if (treatment.wrap.overlap) repairs.OverlapWrap();
  if (treatment.wrap.bridge > 0) repairs.Bridge(treatment.wrap.bridge);
  animation = air ? repairs.Finish(air->times()) : repairs.Finish();
  result.origins = repairs.origins();
  for (auto& [time, as_filmed, move, scale] : result.origins) {
    const Reframing placed = placing(cut.FrameAt(cvFloor(time)) - frames.start);
    as_filmed &= time < unblended;
    move = placed.shift;
    scale = placed.scale;
  }
  for (auto& [by, span] : result.grounding.contacts) {
    const auto first_from = [&](double time) {
      return static_cast<int>(std::ranges::lower_bound(result.origins,
                                                       time - 1e-6, {},
                                                       &FrameOrigin::time) -
                              result.origins.begin());
    };
    span = {first_from(span.start), first_from(span.end - 1 + 2e-6)};
  }
  if (air) ApplyAirRetime(*air, *treatment.root.air, result, report);
  if (treatment.repairs.out_fps) report["out_fps"] = *treatment.repairs.out_fps;
  return result;
}

}  // namespace gambol
