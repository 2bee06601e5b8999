#pragma once

#include <span>
#include <string>
#include <vector>

#include "export/linear_skin.h"
#include "export/sprite_set.h"

namespace gambol {

// From the puppet's plane to the export's.
struct ExportPlane {
  Vec2 anchor;
  float zoom = 1;

  Vec2 operator()(Vec2 point) const { return (point - anchor) * zoom; }

  [[nodiscard]] SwayRegion Back(const SwayRegion& region) const {
    return {region.centre / zoom + cv::Point2d(anchor.x, anchor.y),
            region.radii * (1.0 / zoom), region.flat};
  }
};

// The part of a vertex's weight that a sway bone takes.
struct SwayShare {
  int bone = 0;
  float weight = 0;
};

// The bones for a cut file's sway, whose regions every loop shares. Its steps
// are taken in the order that they are declared.
class SwayRigger {
 public:
  SwayRigger(const SpriteSet& set, const ExportPlane& plane);

  // Divides the triangles under the regions.
  void Refine(Puppet& puppet) const;

  // Returns each vertex's share. Where regions overlap, the greatest rules.
  std::vector<SwayShare> AddBones(const Puppet& puppet, const Picture& texture,
                                  float body_height, LinearSkin& skin);

  // The skin's poses are the rest pose and then every move's frames. Returns a
  // warning for each move whose sprites show more than the bones do.
  std::vector<std::string> Key(LinearSkin& skin) const;

 private:
  void Shift(std::span<BonePose> poses, const SwayTrack& track) const;

  const SpriteSet& set_;
  ExportPlane plane_;
  std::vector<SwayRegion> regions_;
  std::vector<int> bones_;  // By region; kNoBone where none would serve.
};

}  // namespace gambol
