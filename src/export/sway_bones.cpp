#include "export/sway_bones.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <map>
#include <span>
#include <utility>

#include "motion/warp.h"

namespace gambol {
namespace {

constexpr float kLongestEdge = 0.35F;  // In radii; a dozen or so across.
constexpr float kShortestSplit = 2;    // Pixels; paint has no finer detail.
// Body heights by which riding one bone may take a vertex from its own place:
// in the swaying part, which stiffens a little, and in any other.
constexpr float kMostStiffening = 0.02F;
constexpr float kMostDrag = 0.005F;
// Of the most that any stamp has under a region. One in front with this much
// is the part that is seen there.
constexpr float kCoveringShare = 0.6F;

using Corners = std::array<std::uint32_t, 3>;

// From the region's centre, in its radii.
Vec2 Within(const SwayRegion& region, Vec2 point) {
  return {
      static_cast<float>((point.x - region.centre.x) / region.radii.width),
      static_cast<float>((point.y - region.centre.y) / region.radii.height)};
}

float WeightAt(const SwayRegion& region, Vec2 point) {
  return Falloff((Length(Within(region, point)) - region.flat) /
                 (1 - region.flat));
}

std::span<const std::uint32_t> IndicesOf(const Puppet& puppet,
                                         const Stamp& stamp) {
  return std::span(puppet.indices)
      .subspan(stamp.first_index, stamp.index_count);
}

// A stamp's bones are consecutive, so bone plus weight is a place along them.
Vertex Midway(const Vertex& a, const Vertex& b) {
  const float place =
      (static_cast<float>(a.bone + b.bone) + a.weight + b.weight) / 2;
  const int bone = std::max(cvCeil(place) - 1, std::min(a.bone, b.bone));
  return {Lerp(a.rest, b.rest, 0.5F), Lerp(a.texel, b.texel, 0.5F), bone,
          place - static_cast<float>(bone)};
}

// Whether an edge is halved depends on that edge alone, so the triangles on its
// two sides agree and no crack opens.
class Refiner {
 public:
  Refiner(const SwayRegion& region, std::vector<Vertex>& vertices)
      : region_(region), vertices_(vertices) {}

  void Divide(Corners corners, std::vector<std::uint32_t>& indices) {
    const std::array lengths = {Coarseness(corners[0], corners[1]),
                                Coarseness(corners[1], corners[2]),
                                Coarseness(corners[2], corners[0])};
    const auto longest = std::ranges::max_element(lengths);
    if (*longest <= kLongestEdge) {
      indices.insert(indices.end(), corners.begin(), corners.end());
      return;
    }
    std::ranges::rotate(corners, corners.begin() + (longest - lengths.begin()));
    const auto [a, b, c] = corners;
    const auto [found, fresh] =
        middles_.try_emplace(std::minmax(a, b), vertices_.size());
    if (fresh) vertices_.push_back(Midway(vertices_[a], vertices_[b]));
    Divide({a, found->second, c}, indices);
    Divide({found->second, b, c}, indices);
  }

 private:
  // Its length in radii; 0 if no triangle of that size could reach the region.
  [[nodiscard]] float Coarseness(std::uint32_t a, std::uint32_t b) const {
    const Vec2 from = Within(region_, vertices_[a].rest);
    const Vec2 to = Within(region_, vertices_[b].rest);
    const float length = Distance(from, to);
    const bool matters =
        Length((from + to) / 2) < 1 + length &&
        Distance(vertices_[a].rest, vertices_[b].rest) > kShortestSplit;
    return matters ? length : 0;
  }

  const SwayRegion& region_;
  std::vector<Vertex>& vertices_;
  std::map<std::pair<std::uint32_t, std::uint32_t>, std::uint32_t> middles_;
};

// How much of a stamp's paint the region moves, and the bone with most of it.
struct Coverage {
  float paint = 0;
  int bone = 0;
};

Coverage CoverageOf(const SwayRegion& region, const Puppet& puppet,
                    const Stamp& stamp, const Picture& texture,
                    const LinearSkin& skin) {
  const std::span indices = IndicesOf(puppet, stamp);
  std::vector<float> by_bone(skin.bones.size());
  Coverage coverage;
  for (std::size_t i = 0; i < indices.size(); i += 3) {
    const Vertex& a = puppet.vertices[indices[i]];
    const Vertex& b = puppet.vertices[indices[i + 1]];
    const Vertex& c = puppet.vertices[indices[i + 2]];
    const Vec2 middle = (a.texel + b.texel + c.texel) / 3;
    const cv::Point texel(cvFloor(middle.x), cvFloor(middle.y));
    if (!cv::Rect({}, texture.size()).contains(texel) ||
        texture(texel)[kAlpha] < kSolidAlpha) {
      continue;
    }
    const float paint = std::abs(Cross(b.rest - a.rest, c.rest - a.rest)) *
                        WeightAt(region, (a.rest + b.rest + c.rest) / 3);
    const auto [bones, share] = skin.weights[indices[i]];
    by_bone[bones[0]] += paint * (1 - share);
    by_bone[bones[1]] += paint * share;
    coverage.paint += paint;
  }
  coverage.bone =
      static_cast<int>(std::ranges::max_element(by_bone) - by_bone.begin());
  return coverage;
}

// The furthest that giving the region's weights to `rider` moves a vertex.
float WorstDrag(const SwayRegion& region, const Puppet& puppet,
                const Stamp& stamp, const LinearSkin& skin,
                const SkinBone& rider) {
  float worst = 0;
  for (const std::uint32_t index : IndicesOf(puppet, stamp)) {
    const Vec2 rest = puppet.vertices[index].rest;
    const float weight = WeightAt(region, rest);
    if (weight <= 0) continue;
    const auto [bones, share] = skin.weights[index];
    for (std::size_t pose = 0; pose < rider.poses.size(); ++pose) {
      const Vec2 own = Lerp(Carried(skin.bones[bones[0]], pose, rest),
                            Carried(skin.bones[bones[1]], pose, rest), share);
      worst =
          std::max(worst, weight * Distance(own, Carried(rider, pose, rest)));
    }
  }
  return worst;
}

SkinBone Riding(const Puppet& puppet, const LinearSkin& skin, int index,
                Vec2 centre) {
  const SkinBone& carrier = skin.bones[index];
  // A helper may be scaled, and a parent must not be.
  const bool is_helper = index > std::ssize(puppet.bones);
  SkinBone rider{"sway", is_helper ? carrier.parent : index, centre, centre,
                 carrier.poses};
  for (std::size_t pose = 0; pose < rider.poses.size(); ++pose) {
    rider.poses[pose].position = Carried(carrier, pose, centre);
  }
  return rider;
}

}  // namespace

void RefineUnder(const SwayRegion& region, Puppet& puppet) {
  Refiner refiner(region, puppet.vertices);
  std::vector<std::uint32_t> indices;
  for (Stamp& stamp : puppet.stamps) {
    const std::span coarse = IndicesOf(puppet, stamp);
    stamp.first_index = static_cast<int>(indices.size());
    for (std::size_t i = 0; i < coarse.size(); i += 3) {
      refiner.Divide({coarse[i], coarse[i + 1], coarse[i + 2]}, indices);
    }
    stamp.index_count = static_cast<int>(indices.size()) - stamp.first_index;
  }
  puppet.indices = std::move(indices);
}

std::optional<SwayBone> FitSwayBone(const SwayRegion& region,
                                    const Puppet& puppet,
                                    const Picture& texture,
                                    const LinearSkin& skin, float body_height) {
  std::vector<Coverage> covered;
  float most = 0;
  for (const Stamp& stamp : puppet.stamps) {
    covered.push_back(CoverageOf(region, puppet, stamp, texture, skin));
    most = std::max(most, covered.back().paint);
  }
  if (most <= 0) return std::nullopt;
  std::size_t part = covered.size() - 1;
  while (covered[part].paint < kCoveringShare * most) --part;

  const Vec2 centre{static_cast<float>(region.centre.x),
                    static_cast<float>(region.centre.y)};
  SwayBone sway{Riding(puppet, skin, covered[part].bone, centre),
                std::vector<float>(puppet.vertices.size())};
  for (std::size_t i = 0; i < puppet.stamps.size(); ++i) {
    const Stamp& stamp = puppet.stamps[i];
    const float drag =
        WorstDrag(region, puppet, stamp, skin, sway.bone) / body_height;
    if (i == part && drag > kMostStiffening) return std::nullopt;
    // A limb that swings through the region is left to swing.
    if (i != part && drag > kMostDrag) continue;
    for (const std::uint32_t index : IndicesOf(puppet, stamp)) {
      sway.weights[index] = WeightAt(region, puppet.vertices[index].rest);
    }
  }
  return sway;
}

}  // namespace gambol
