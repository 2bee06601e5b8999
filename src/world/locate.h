#pragma once

#include <span>

#include "world/draw_list.h"
#include "world/society.h"
#include "world/viewpoint.h"

namespace gambol {

// From a creature's picture to the plain, whether it stands, rides in another
// or is tucked into a landmark.
[[nodiscard]] Vec2 Locate(const Society& society, const Creature& creature,
                          Vec2 point) noexcept;

// Adds its triangles, given where each vertex is in its picture.
void AddMesh(const Society& society, const Creature& creature,
             std::span<const Vec2> mesh, const Viewpoint& view, DrawList& list);

}  // namespace gambol
