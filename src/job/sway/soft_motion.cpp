#include "job/sway/soft_motion.h"

#include <fmt/format.h>

#include <algorithm>
#include <opencv2/imgproc.hpp>

#include "core/error.h"
#include "core/parallel.h"
#include "core/user_files.h"
#include "image/box.h"
#include "job/sway/frame_files.h"
#include "job/sway/soft_parts.h"
#include "job/sway/sway_on_cells.h"
#include "job/sway/video_sway.h"
#include "motion/breath.h"

namespace gambol {
namespace {

constexpr double kSwayRoom = 0.05;  // In body heights, round a puppet's cells.

// The breath first, so that a part can sway to a smooth one. Returns the
// record.
Json Apply(const SoftMotion& motion, SwayScene& scene) {
  Json record = Json::object();
  if (motion.breath) {
    const Breathed breathed =
        Breathe(scene, WithNeck(*motion.breath, scene.reference));
    scene.frames = breathed.frames;
    record["breath"] = breathed.record["config"];
    if (motion.breath->smooth) {
      scene.drive =
          DriveByBreath(*motion.breath, static_cast<int>(scene.frames.size()),
                        breathed.lift, kUsualSwayLag);
    }
  }
  if (motion.sway) {
    const Swayed swayed = Sway(scene, *motion.sway);
    scene.frames = swayed.frames;
    record.update(swayed.record);
    record["warnings"] = swayed.warnings;
  }
  return record;
}

// From a figure in one box to the same figure in another.
SoftMotion Moved(SoftMotion motion, cv::Rect2d from, cv::Rect2d to,
                 bool mirrored) {
  const double scale = to.height / from.height;
  const auto column = [&](double x) {
    return to.x + scale * (mirrored ? from.br().x - x : x - from.x);
  };
  const auto row = [&](double y) { return to.y + scale * (y - from.y); };
  if (motion.sway) {
    motion.sway = SwayOnCells(*motion.sway, from.tl(), scale);
    for (SwayRegion& region : motion.sway->regions) {
      if (mirrored) region.centre.x = scale * from.width - region.centre.x;
      region.centre += to.tl();
    }
  }
  if (motion.breath) {
    BreathSettings& breath = *motion.breath;
    if (breath.rigid_row) breath.rigid_row = row(*breath.rigid_row);
    if (breath.axis_x) breath.axis_x = column(*breath.axis_x);
    if (breath.torso_half) *breath.torso_half *= scale;
    for (double* sideways : {&breath.chest_x, &breath.chest_tilt,
                             &breath.chest_bias, &breath.chest_dir}) {
      if (mirrored && *sideways != 0) *sideways = -*sideways;
    }
  }
  return motion;
}

}  // namespace

SoftMotion ReadSoftMotion(const JsonNode& table) {
  SoftMotion motion;
  if (const JsonNode* sway = table.Find("sway")) motion.sway = ReadSway(*sway);
  if (const JsonNode* breath = table.Find("breath")) {
    motion.breath = ReadBreath(*breath);
  }
  return motion;
}

Json AddSoftMotion(const Path& loop_dir, const SoftMotion& motion) {
  SwayStage stage = LoadSwayStage({.loop_dir = loop_dir});
  stage.record.update(Apply(motion, stage.scene));
  return ReplaceCells(stage, stage.scene.frames, stage.record);
}

std::vector<std::string> SwayWarningsIn(const Json& sidecar) {
  std::vector<std::string> warnings;
  for (const char* list : {"/soft_motion/warnings", "/sway/warnings"}) {
    for (const std::string warning :
         sidecar.value(Json::json_pointer(list), Json::array())) {
      warnings.push_back(fmt::format(
          "in the {}, {}", sidecar["state"].get<std::string>(), warning));
    }
  }
  return warnings;
}

Animation BakeSoftly(const Character& character, const MadePuppet& made,
                     const Painter& painter, Shot shot, Json& sidecar) {
  if (const std::optional<double> speed = shot.take.gait_speed) {
    sidecar["take"]["gait_speed"] = Rounded(*speed, 4);
  }
  SoftMotion motion;
  if (character.cut_file && shot.take.loop) {
    motion = ReadSoftMotion(ReadJsonFile(*character.cut_file));
  }
  if (shot.take.state != "idle") motion.breath.reset();
  if (motion.empty()) {
    return Bake(painter, std::move(shot), made.body_height, made.magnification);
  }
  const Pose rest = RestPose(made.cut.puppet);
  const double growth =
      motion.breath ? std::max(motion.breath->tallest() - 1, 0.0) : 0;
  shot.window = Inflated(shot.window | painter.Bounds(rest),
                         cvCeil((kSwayRoom + growth) * made.body_height));
  Animation animation =
      Bake(painter, shot, made.body_height, made.magnification);
  RequireRoomInMemory(animation.frame_count, animation.size);

  SwayScene scene{.frames = std::vector<Picture>(animation.frame_count),
                  .seconds = animation.frame_count / animation.fps,
                  .grid = {made.cut.puppet.pixel_art ? made.magnification : 0}};
  ParallelFor(animation.frame_count,
              [&](int i) { scene.frames[i] = animation.frame(i); });
  cv::resize(painter.Paint(rest, shot.window), scene.reference, animation.size,
             0, 0, cv::INTER_NEAREST);
  const Facing drawn = character.reading.rig.facing;
  const double measure =
      1.0 * MeasureOf(character).width / character.figure.cols;
  const cv::Rect2d figure = PaintedBounds(character.figure);
  motion = Moved(motion, {figure.tl() * measure, figure.size() * measure},
                 PaintedBounds(scene.reference),
                 drawn != Facing::kNone && drawn != made.cut.puppet.facing);
  try {
    sidecar["soft_motion"] = Apply(motion, scene);
  } catch (const Error& error) {
    throw Error(fmt::format("in the {} of {}, {}", animation.state,
                            character.cut_file->string(), error.what()));
  }
  animation.frame = [frames = std::move(scene.frames)](int i) {
    return frames[i];
  };
  return animation;
}

}  // namespace gambol
