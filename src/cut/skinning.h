#pragma once

#include "cut/capsules.h"
#include "cut/haunches.h"

namespace gambol {

// The joints that a part's bones run between: its own, but for a short neck,
// which gets no bone, and a straight tail, which gets enough to curl.
[[nodiscard]] std::vector<Joint> BoneJoints(const Part& part);

// Which bone of its limb a point follows, and how far; see Vertex.
struct Binding {
  int bone = 0;
  float weight = 1;

  // The bone that has the greater say.
  [[nodiscard]] int owner() const {
    return weight < 0.5F && bone > 0 ? bone - 1 : bone;
  }
};

// Spreads each bend of a limb over about its own width.
class Skinning {
 public:
  // `haunches` must outlive it. `index` is the part's place in the rig.
  Skinning(const Part& part, const Sheet& sheet, const Haunches& haunches,
           int index);

  [[nodiscard]] Binding Bind(Vec2 point) const;

  // Whether every point has weight 1 on one bone.
  [[nodiscard]] bool IsRigid() const {
    return joints_.size() == 2 && from_weld_.empty() && !IsPulled();
  }

  // Half the length of its tightest bend, in pixels.
  [[nodiscard]] float TightestBend() const;

  [[nodiscard]] Chain joints() const { return joints_; }

 private:
  [[nodiscard]] bool IsPulled() const {
    return kind_ == LimbKind::kBody && std::isfinite(haunches_->Narrowest());
  }
  [[nodiscard]] float HalfBend(int joint) const;
  [[nodiscard]] float WeightPast(int joint, Vec2 point) const;
  [[nodiscard]] float WeightPastWeld(Vec2 point) const;

  const Haunches* haunches_;
  int index_;
  LimbKind kind_;
  std::vector<Joint> joints_;
  cv::Point origin_;
  cv::Mat1f from_weld_;  // Distances; empty if it has no weld.
};

}  // namespace gambol
