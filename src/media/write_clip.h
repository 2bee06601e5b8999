#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "core/files.h"
#include "image/picture.h"

namespace gambol {

enum class ClipFormat : std::uint8_t {
  kMp4,   // H.264, over the backdrop.
  kWebm,  // VP9, with alpha.
};

// Frames to be encoded.
struct Reel {
  cv::Size size;  // An odd side gains a line, at the right or the bottom.
  int frame_count = 0;
  // Called from several threads, a few frames ahead of the encoder.
  std::function<Picture(int index)> frame;
  double fps = 24;
  std::vector<double> durations;  // Seconds for each frame, if they differ.
  cv::Vec3b backdrop;
};

// 4:2:0 in BT.709, as every player expects. Writes in place, like WriteFile,
// whatever the path's ending.
void WriteClip(const Path& path, const Reel& reel, ClipFormat format);

// About how much memory WriteClip takes.
[[nodiscard]] double EncoderBytes(cv::Size size, ClipFormat format);

}  // namespace gambol
