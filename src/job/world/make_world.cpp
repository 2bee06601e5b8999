#include "job/world/make_world.h"

#include <algorithm>
#include <atomic>
#include <opencv2/imgproc.hpp>

#include "core/embedded.h"
#include "core/parallel.h"
#include "job/character/character.h"
#include "job/character/make_puppet.h"
#include "job/character/trusted_rig.h"
#include "paint/painter.h"
#include "puppet/body_plan.h"

namespace gambol {

EmbeddedFiles OwnWorldFiles();

namespace {

// Texture pixels for a unit: more than a desktop shows, and few enough for a
// whole cast to be fetched at once.
constexpr double kDetail = 0.76;

// Units. A picture's own size is kept if it lies within these.
constexpr float kShortest = 340;
constexpr float kTallest = 720;
constexpr float kLongest = 760;

// Of the figure's height. A smaller hole is no window, and a passenger rides on
// top with this much headroom instead.
constexpr float kSmallestWindow = 0.12F;
constexpr float kOpenHeadroom = 0.3F;

float NaturalHeight(const Picture& figure) {
  const cv::Size2f size = PaintedBounds(figure).size();
  return std::min(std::clamp(size.height, kShortest, kTallest),
                  kLongest * size.height / size.width);
}

// A passenger sits in the largest hole through the trunk.
void FindSeat(const Picture& texture, Figurine& figurine) {
  const Puppet& puppet = figurine.puppet;
  const Painter painter(puppet, texture);
  const Pose rest = RestPose(puppet);
  const cv::Rect window = painter.Bounds(rest);
  std::vector<std::vector<cv::Point>> outlines;
  std::vector<cv::Vec4i> family;
  cv::findContours(Silhouette(painter.Paint(rest, window)), outlines, family,
                   cv::RETR_CCOMP, cv::CHAIN_APPROX_SIMPLE, window.tl());
  cv::Rect2f hole;
  for (std::size_t index = 0; index < outlines.size(); ++index) {
    const cv::Rect2f box = cv::boundingRect(outlines[index]);
    const bool is_hole = family[index][3] >= 0;
    if (is_hole && box.area() > hole.area()) hole = box;
  }
  const BodyPlan plan = ReadBodyPlan(puppet);
  if (std::min(hole.height, 2 * hole.width) > kSmallestWindow * plan.height) {
    figurine.sill = {hole.x + hole.width / 2, hole.br().y};
    figurine.headroom = hole.height;
    return;
  }
  figurine.sill = {plan.centre.x, plan.floor};
  for (const Vec2 corner : puppet.bones[0].hull) {
    figurine.sill.y = std::min(figurine.sill.y, corner.y);
  }
  figurine.headroom = kOpenHeadroom * plan.height;
}

// The plain is seen from the side, so everyone must walk along it.
void TurnSideOn(Rig& rig) {
  rig.motion.travel = Travel::kSideways;
  if (rig.view == View::kTop) rig.view = View::kFront;
}

}  // namespace

MadeWorld MakeWorld(const WorldSource& source, const Progress& progress) {
  const int count = static_cast<int>(source.pictures.size());
  MadeWorld world{source.plan, std::vector<Picture>(count)};
  world.plan.figurines.resize(count);
  std::atomic<int> done = 0;
  ParallelFor(count, [&](int index) {
    const Character character = LoadCharacter(source.pictures[index]);
    float tallest = 0;
    for (Role& role : world.plan.cast) {
      if (role.figurine != index) continue;
      if (role.height == 0) role.height = NaturalHeight(character.figure);
      tallest = std::max(tallest, role.height);
    }
    Rig rig = TrustedRig(character.reading);
    TurnSideOn(rig);
    CutPuppet cut = MakePuppet(character.figure, rig,
                               {.body_height = cvRound(kDetail * tallest)})
                        .cut;
    if (cut.puppet.pixel_art) {
      // The plain is drawn smoothly, which would blur the artist's pixels.
      const int times =
          cvCeil(kDetail * tallest / ReadBodyPlan(cut.puppet).height);
      cv::resize(cut.texture, cut.texture, {}, times, times, cv::INTER_NEAREST);
      for (Vertex& vertex : cut.puppet.vertices) {
        vertex.texel = vertex.texel * static_cast<float>(times);
      }
    }
    world.textures[index] = cut.texture;
    world.plan.figurines[index].puppet = std::move(cut.puppet);
    FindSeat(cut.texture, world.plan.figurines[index]);
    progress("Cutting the cast", static_cast<double>(++done) / count);
  });
  return world;
}

Path WriteOwnWorld(const Path& folder) {
  std::filesystem::create_directories(folder / "cast");
  for (const auto& [name, bytes] : OwnWorldFiles()) {
    WriteFile(folder / name, bytes);
  }
  return folder / "world.toml";
}

}  // namespace gambol
