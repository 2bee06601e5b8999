#include "cut/mesh.h"

#include <functional>
#include <opencv2/imgproc.hpp>
#include <ranges>
#include <utility>

#include "cut/morphology.h"

namespace gambol {
namespace {

// Pixels. Big cells paint fastest; a bend needs about four across it.
constexpr int kRigidCell = 32;
constexpr int kLeastCell = 2;
// Cells along a sheet's longer side, at most, whatever its size.
constexpr int kMostCells = 56;
// Clear pixels round the paint, for the filter to fade into.
constexpr int kFilterMargin = 2;
// Paint is pulled apart by at most this many times its length for each radian
// that a joint turns.
constexpr float kMaxStretch = 2;
constexpr int kStretchRounds = 60;
// Pixels by which a hull may cut a corner.
constexpr double kHullTolerance = 0.7;

Patch GridPatch(const Picture& picture, cv::Point origin, int cell,
                const std::function<Binding(Vec2)>& bind) {
  const cv::Rect painted = PaintedBounds(picture, 1);
  if (painted.empty()) return {};
  const cv::Size cells((painted.width + 2 * kFilterMargin + cell - 1) / cell,
                       (painted.height + 2 * kFilterMargin + cell - 1) / cell);
  const cv::Rect box(painted.tl() - cv::Point(kFilterMargin, kFilterMargin),
                     cells * cell);
  Patch patch{.picture = Crop(picture, box)};
  const Mask needed = GrownRound(Silhouette(patch.picture, 1), kFilterMargin);

  cv::Mat1i numbers(cells + cv::Size(1, 1), -1);
  const auto corner = [&](int column, int row) {
    int& number = numbers(row, column);
    if (number < 0) {
      number = static_cast<int>(patch.vertices.size());
      const Vec2 texel = CornerOf({column * cell, row * cell});
      const Vec2 rest = texel + CornerOf(origin + box.tl());
      const Binding binding = bind(rest);
      patch.vertices.push_back({rest, texel, binding.bone, binding.weight});
    }
    return static_cast<std::uint32_t>(number);
  };
  // Bottom up, so that where a limb folds, its upper half lies over the lower.
  for (int row = cells.height - 1; row >= 0; --row) {
    for (int column = 0; column < cells.width; ++column) {
      if (cv::countNonZero(needed({column * cell, row * cell, cell, cell})) ==
          0) {
        continue;
      }
      patch.indices.insert(
          patch.indices.end(),
          {corner(column, row), corner(column + 1, row),
           corner(column, row + 1), corner(column + 1, row),
           corner(column + 1, row + 1), corner(column, row + 1)});
    }
  }
  return patch;
}

// Paint far from a joint moves far when it turns, so weight must change slowly
// there, or a few triangles are pulled into a web. This evens out any step
// between neighbours that is steeper than their distance from the joint allows.
void LimitStretch(const Skinning& skinning, Patch& patch) {
  // A vertex's place along the limb, in joints passed.
  std::vector<float> places(patch.vertices.size());
  std::ranges::transform(
      patch.vertices, places.begin(), [](const Vertex& vertex) {
        return static_cast<float>(vertex.bone) + vertex.weight;
      });
  const Chain joints = skinning.joints();
  const int last_bone = static_cast<int>(joints.size()) - 2;
  bool changed = true;
  for (int round = 0; round < kStretchRounds && std::exchange(changed, false);
       ++round) {
    for (std::size_t corner = 0; corner < patch.indices.size(); ++corner) {
      const std::uint32_t a = patch.indices[corner];
      const std::uint32_t b =
          patch.indices[corner % 3 == 2 ? corner - 2 : corner + 1];
      const float step = places[b] - places[a];
      if (step == 0) continue;
      const Vec2 point = patch.vertices[a].rest;
      const Vec2 joint =
          joints[std::min(static_cast<int>((places[a] + places[b]) / 2),
                          last_bone)]
              .at;
      const float excess =
          std::abs(step) - kMaxStretch *
                               Distance(point, patch.vertices[b].rest) /
                               std::max(Distance(point, joint), 1.0F);
      if (excess < 0.01F) continue;
      places[a] += std::copysign(excess / 2, step);
      places[b] -= std::copysign(excess / 2, step);
      changed = true;
    }
  }
  for (std::size_t i = 0; i < places.size(); ++i) {
    Vertex& vertex = patch.vertices[i];
    vertex.bone = std::clamp(cvCeil(places[i]) - 1, 0, last_bone);
    vertex.weight = places[i] - static_cast<float>(vertex.bone);
  }
}

}  // namespace

Patch SoftPatch(const Sheet& sheet, const Skinning& skinning) {
  const int least =
      std::max(kLeastCell,
               std::max(sheet.picture.cols, sheet.picture.rows) / kMostCells);
  const int cell =
      skinning.IsRigid()
          ? kRigidCell
          : std::min(cvRound(skinning.TightestBend() / 2), kRigidCell);
  Patch patch = GridPatch(sheet.picture, sheet.origin, std::max(cell, least),
                          [&](Vec2 point) { return skinning.Bind(point); });
  LimitStretch(skinning, patch);
  return patch;
}

Patch RigidPatch(const Sheet& sheet, int bone) {
  return GridPatch(sheet.picture, sheet.origin, kRigidCell,
                   [&](Vec2) { return Binding{bone}; });
}

std::vector<Patch> PaperPatches(const Sheet& sheet, const Skinning& skinning) {
  const Chain joints = skinning.joints();
  const int bones = static_cast<int>(joints.size()) - 1;
  std::vector<Picture> pictures(bones);
  for (Picture& picture : pictures) {
    picture = Picture::zeros(sheet.picture.size());
  }
  for (const cv::Point pixel : PixelsOf(Silhouette(sheet.picture, 1))) {
    const Vec2 point = CentreOf(pixel + sheet.origin);
    const int owner = skinning.Bind(point).owner();
    pictures[owner](pixel) = sheet.picture(pixel);
    for (const int other : {owner - 1, owner + 1}) {
      if (other < 0 || other >= bones) continue;
      const Joint& shared = joints[std::max(owner, other)];
      const float inside = std::clamp(
          shared.radius + 0.5F - Distance(point, shared.at), 0.0F, 1.0F);
      // Painted twice, a soft edge would darken.
      if (inside == 0 || sheet.picture(pixel)[kAlpha] < kSolidAlpha) continue;
      pictures[other](pixel) = sheet.picture(pixel);
      pictures[other](pixel)[kAlpha] = cv::saturate_cast<std::uint8_t>(
          inside * sheet.picture(pixel)[kAlpha]);
    }
  }
  std::vector<Patch> patches;
  for (int bone = bones - 1; bone >= 0; --bone) {
    patches.push_back(RigidPatch({pictures[bone], sheet.origin}, bone));
  }
  return patches;
}

std::vector<std::vector<Vec2>> BoneHulls(const Sheet& sheet,
                                         const Skinning& skinning) {
  std::vector<std::vector<cv::Point>> contours;
  cv::findContours(Silhouette(sheet.picture), contours, cv::RETR_EXTERNAL,
                   cv::CHAIN_APPROX_NONE, sheet.origin);
  std::vector<std::vector<cv::Point>> corners(skinning.joints().size() - 1);
  for (const cv::Point pixel : std::views::join(contours)) {
    std::vector<cv::Point>& owned =
        corners[skinning.Bind(CentreOf(pixel)).owner()];
    owned.insert(owned.end(),
                 {pixel, pixel + cv::Point(1, 0), pixel + cv::Point(0, 1),
                  pixel + cv::Point(1, 1)});
  }
  std::vector<std::vector<Vec2>> hulls(corners.size());
  for (std::size_t bone = 0; bone < corners.size(); ++bone) {
    if (corners[bone].empty()) continue;
    std::vector<cv::Point> hull;
    // OpenCV names the direction for a y that points up.
    cv::convexHull(corners[bone], hull, /*clockwise=*/false);
    cv::approxPolyDP(std::vector(hull), hull, kHullTolerance, /*closed=*/true);
    for (const cv::Point corner : hull) hulls[bone].push_back(CornerOf(corner));
  }
  return hulls;
}

}  // namespace gambol
