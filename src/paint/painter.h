#pragma once

#include <optional>
#include <vector>

#include "image/picture.h"
#include "paint/burrs.h"
#include "puppet/pose.h"

namespace gambol {

// Scales x about an upright line, as a figure does in turning round.
struct Squeeze {
  float axis = 0;
  float width = 1;

  [[nodiscard]] Vec2 operator()(Vec2 point) const {
    return {width == 1 ? point.x : axis + (point.x - axis) * width, point.y};
  }
};

// Turns a puppet's poses into pictures. Safe to use from several threads.
class Painter {
 public:
  // The puppet must outlive the painter.
  Painter(const Puppet& puppet, const Picture& texture);

  // `window` is the part of the puppet's plane to paint, pixel for pixel.
  [[nodiscard]] Picture Paint(const Pose& pose, cv::Rect window,
                              Squeeze squeeze = {}) const;

  // A box that holds all of a pose's paint, with little to spare.
  [[nodiscard]] cv::Rect Bounds(const Pose& pose, Squeeze squeeze = {}) const;

  [[nodiscard]] const Puppet& puppet() const { return *puppet_; }

 private:
  // A corner of the box round the paint in one cell of the mesh.
  struct Extreme {
    std::size_t first_index;  // Of its triangle.
    Vec2 shares;              // Of the triangle's second and third corners.
  };

  void MarkExtremes(const Picture& texture);
  [[nodiscard]] std::vector<Vec2> Place(const Pose& pose,
                                        Squeeze squeeze) const;

  const Puppet* puppet_;
  Premultiplied texture_;
  std::vector<Vec2> texels_;
  std::vector<Extreme> extremes_;
  std::optional<Burrs> burrs_;  // For outlined pixel art.
  float fringe_width_ = 0;      // Pixels; 0 unless the look is gouache.
};

}  // namespace gambol
