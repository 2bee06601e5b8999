#pragma once

#include "cut/capsules.h"
#include "cut/joins.h"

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
  // `joins` must outlive it. The part wears the paint of the rig's part number
  // `source`, moved by `offset`.
  Skinning(const Part& part, const Joins& joins, int source, Vec2 offset = {});

  [[nodiscard]] Binding Bind(Vec2 point) const;

  // Whether every point has weight 1 on one bone.
  [[nodiscard]] bool IsRigid() const {
    return joints_.size() == 2 && !joins_->Bends(source_);
  }

  // Half the length of its tightest bend, in pixels.
  [[nodiscard]] float TightestBend() const;

  [[nodiscard]] LimbKind kind() const { return kind_; }
  [[nodiscard]] Chain joints() const { return joints_; }

 private:
  [[nodiscard]] float HalfBend(int joint) const;
  [[nodiscard]] float WeightPast(int joint, Vec2 point) const;

  const Joins* joins_;
  int source_;
  Vec2 offset_;
  LimbKind kind_;
  std::vector<Joint> joints_;
};

}  // namespace gambol
