#pragma once

#include <span>
#include <string>
#include <vector>

#include "film/frame_record.h"

namespace gambol {

enum class EdgePolicy {
  kBorder,  // Only sides that already cut the first frame may be touched.
  kSubjectAllowed,  // The figure may touch any side; leftover key may not.
  kOff,
};

// The sides that cut the drawing itself, as its first frame shows.
[[nodiscard]] std::vector<std::string> BorderSides(const FrameRecords& records);

// Throws Error, with the worst frame's figures, if contact breaks the policy.
void RequireClearEdges(const FrameRecords& records, EdgePolicy policy);

// What a survey says of whether its frame can be keyed.
struct Keyability {
  double border_share = 1;
  bool shows_figure = false;
};

[[nodiscard]] Keyability KeyabilityOf(const Survey& survey);

// Throws Error if most frames have no flat backdrop, or none has a figure.
void RequireKeyable(std::span<const Keyability> frames, KeyColour key);

}  // namespace gambol
