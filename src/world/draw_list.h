#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "puppet/vec2.h"
#include "world/world_plan.h"

namespace gambol {

struct Corner {
  Vec2 at;     // On the screen, in pixels.
  Vec2 texel;  // In the figurine's texture, or the brush's.
  Tint colour;
  std::uint8_t opacity = 255;
  // How much paint is on the brush: at 1 it covers, and towards 0 it catches
  // only on the tooth of the paper.
  float load = 1;
};

// Triangles of brushed paint, or else of one creature. A creature takes its
// colour from its texture, and has a fringe laid behind its whole silhouette.
struct Batch {
  static constexpr std::int32_t kPaint = -1;

  std::int32_t figurine = kPaint;
  std::uint32_t first_index = 0;
  std::uint32_t index_count = 0;
  Tint fringe;
};

// One frame, back to front. The paper goes over all of it.
struct DrawList {
  std::vector<Corner> corners;
  std::vector<std::uint32_t> indices;
  std::vector<Batch> batches;
  float fringe_width = 0;  // Pixels.

  // Adds triangles among `count` new corners, and returns those to be filled.
  Corner* Add(std::size_t count, std::span<const std::uint32_t> among);

  // Puts the indices added since the last call into a batch like this one.
  void Close(Batch batch = {});
};

}  // namespace gambol
