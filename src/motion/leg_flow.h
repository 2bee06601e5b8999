#pragma once

#include <optional>
#include <vector>

#include "motion/flow.h"
#include "motion/footage.h"

namespace gambol {

// In body heights squared: the least paint that one leg is seen to hide, in a
// cycle, as it passes in front of the other.
constexpr double kLeastCover = 0.0007;

// How the paint of a figure's legs moves from each drawing of a loop to the
// next. Drawings are counted round the loop, so any number names one. Places
// are in a small copy of the legs.
class LegFlow {
 public:
  LegFlow(const Footage& loop, double cycles);  // The most that it may hold.

  [[nodiscard]] int drawings() const { return static_cast<int>(legs_.size()); }
  [[nodiscard]] double cycle() const { return drawings() / cycles_; }
  [[nodiscard]] double scale() const { return scale_; }  // Of the copy.
  [[nodiscard]] double body_height() const { return body_height_; }  // In it.

  // The loop's frame that first shows a drawing.
  [[nodiscard]] int FrameOf(int drawing) const {
    return firsts_[Wrapped(drawing)];
  }

  // The small copy of a drawing.
  [[nodiscard]] const Premultiplied& Paint(int drawing) const {
    return legs_[Wrapped(drawing)];
  }

  // The paint that has nothing just below it.
  [[nodiscard]] std::vector<cv::Point> Soles(int drawing) const;

  // How the paint at a place moves to the next drawing, if `way` is 1, or to
  // the one before, if it is -1. None if it is not found there.
  [[nodiscard]] std::optional<cv::Point2f> Move(int drawing, cv::Point2f at,
                                                int way) const;

  // For each drawing, where its paint collides on the way to the next: by how
  // much more it is what moves to the right that passes in front, in body
  // heights squared.
  [[nodiscard]] std::vector<double> RightwardInFront() const;

 private:
  [[nodiscard]] int Wrapped(int drawing) const {
    return (drawing % drawings() + drawings()) % drawings();
  }

  std::vector<int> firsts_;
  std::vector<Premultiplied> legs_;
  std::vector<Flows> flows_;  // To the next drawing, and back from it.
  double cycles_;
  double scale_ = 1;
  double body_height_ = 1;
};

}  // namespace gambol
