#pragma once

#include <span>
#include <vector>

#include "motion/footage.h"
#include "motion/timeline.h"

// Frames that a clip got wrong. In a loop, the first frame follows the last.

namespace gambol {

// Frames; a longer run of one picture is a rest.
constexpr int kLongestStall = 3;

// Whether two frames differ by no more than a codec's noise.
[[nodiscard]] bool AreOnePicture(const Premultiplied& a,
                                 const Premultiplied& b);

// Frames in a row that show one picture.
struct HeldRun {
  int first = 0;
  int count = 0;  // In a loop, it may reach across the wrap.
};

[[nodiscard]] std::vector<HeldRun> FindHeldRuns(
    std::span<const Premultiplied> frames, bool loop);

// Has the frames that only repeat the one before made again, unless the run is
// a rest. `timeline` holds every frame that the runs were found in.
void LeaveOutStalls(std::span<const HeldRun> runs, Timeline& timeline);

// A frame that is out of line with its neighbours, or the two on either side of
// a leap. The wrap is not looked at.
struct Jump {
  cv::Range frames;
  double size = 0;  // In usual steps.
};

// The worst first; none is beside another.
[[nodiscard]] std::vector<Jump> FindJumps(std::span<const Premultiplied> frames,
                                          double body_height);

// Frames with far more half clear paint than the rest, as when a model fades
// from one pose to the next.
[[nodiscard]] std::vector<int> FindGhosts(
    std::span<const Premultiplied> frames);

}  // namespace gambol
