#pragma once

#include "cut/cut.h"
#include "cut/materials/vector_art.h"

namespace gambol {

// Where a stamp's paint lies in the texture, and what to add to a place there
// for its place at rest.
struct StampSource {
  cv::Rect box;
  Vec2 to_rest;
};

[[nodiscard]] StampSource SourceOf(const Puppet& puppet, const Stamp& stamp);

// Each of the puppet's stamps as outlines, where it lies at rest. `rig` is the
// one that it was cut by.
[[nodiscard]] std::vector<VectorArt> TraceStamps(const CutPuppet& cut,
                                                 const Rig& rig,
                                                 float tolerance);

// The same puppet `scale` times as large, with its texture drawn afresh from
// outlines, so that it is as sharp as it was.
[[nodiscard]] CutPuppet Redrawn(const CutPuppet& cut, const Rig& rig,
                                float scale);

}  // namespace gambol
