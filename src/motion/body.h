#pragma once

#include <span>
#include <vector>

#include "image/picture.h"

namespace gambol {

// Measures of a figure's silhouette, in fractions of a pixel. All are 0 in an
// empty frame.
struct Body {
  double area = 0;
  double x = 0;  // The centre of its mass.
  double y = 0;
  double x_spread = 0;  // Standard deviations about that centre.
  double y_spread = 0;
  double top = 0;
  double bottom = 0;
  double height = 0;
  double head_x = 0;
  double head_y = 0;  // A tenth of the mass lies above; steadier than `top`.
  double foot_x = 0;
  double leg_spread = 0;  // Greatest when the feet are furthest apart.
  bool touches_edge = false;
};

[[nodiscard]] Body MeasureBody(const Premultiplied& frame);

[[nodiscard]] std::vector<Body> MeasureBodies(
    std::span<const Premultiplied> frames);

// One measure of each body in turn.
[[nodiscard]] std::vector<double> Track(std::span<const Body> bodies,
                                        double Body::* measure);

[[nodiscard]] double UsualHeight(std::span<const Body> bodies);

}  // namespace gambol
