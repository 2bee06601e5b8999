#pragma once

#include <span>
#include <vector>

#include "cut/hems.h"

namespace gambol {

// A part's paint, as far as joining it on is concerned.
struct Joinable {
  Sheet sheet;
  std::optional<Hem> hem;
};

// How the paint on both sides of each weld shares the part's turn, so that the
// figure stays in one piece wherever the scissors passed. A hem follows its
// thigh in the same way.
class Joins {
 public:
  struct Pull {
    int part = -1;
    float weight = 0;  // As in Vertex.
  };

  // `parts` are in the rig's order.
  Joins(const Paintwork& paint, const Rig& rig,
        std::span<const Joinable> parts);

  // Whether any of the part's paint makes only a share of a turn.
  [[nodiscard]] bool Bends(int part) const;

  // The share of its own turn that a point of a part makes.
  [[nodiscard]] float WeightIn(int part, Vec2 point) const;

  // The part that a point of the body follows. Between two it follows neither.
  [[nodiscard]] Pull PullAt(Vec2 point) const;

  // As in Limb.
  [[nodiscard]] float Play(int part) const { return joins_[part].play; }

  // Pixels between the points at which shares are known.
  [[nodiscard]] float grain() const { return grain_; }

 private:
  struct Join {
    cv::Mat1f in_part;  // Either is empty if that side is rigid.
    cv::Mat1f in_body;
    float play = kPi;
  };

  [[nodiscard]] float Sample(const cv::Mat1f& shares, Vec2 point) const;

  float grain_;
  int body_;
  std::vector<Join> joins_;
};

}  // namespace gambol
