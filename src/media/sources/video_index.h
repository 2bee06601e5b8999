#pragma once

#include <cstdint>
#include <vector>

#include "media/libav.h"

namespace gambol {

// A place where decoding can begin.
struct EntryPoint {
  int packet = 0;  // In the order of the file.
  int frame = 0;   // In the order of showing.
};

// What one pass over a video's packets tells, with no decoding.
struct VideoIndex {
  // Each frame's timestamp, ascending; empty if the container has none.
  std::vector<std::int64_t> stamps;
  std::vector<double> times;        // As FrameSource::times.
  std::vector<EntryPoint> entries;  // Ascending, from the file's start.
};

// Throws Error if the file is truncated or too long.
[[nodiscard]] VideoIndex IndexVideo(Demuxer& demuxer);

}  // namespace gambol
