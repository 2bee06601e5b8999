#pragma once

#include "export/armature.h"
#include "export/delivery.h"

namespace gambol {

// One binary glTF 2.0 file, skinned and animated.
void WriteGltf(const SpriteSet& set, const Armature& armature,
               const Delivery& out);

// A Godot 4 scene: Skeleton2D, Polygon2D and AnimationPlayer.
void WriteGodotRig(const SpriteSet& set, const Armature& armature,
                   const Delivery& out);

// Spine 4.2 JSON and its atlas.
void WriteSpine(const SpriteSet& set, const Armature& armature,
                const Delivery& out);

}  // namespace gambol
