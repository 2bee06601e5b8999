#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "core/files.h"
#include "image/frame.h"

namespace gambol {

struct ClipInfo {
  cv::Size size;   // Upright.
  int frames = 0;  // At `fps`, which is even where the file's rate is not.
  double fps = 0;
  int stored_frames = 0;
  std::string codec;
  std::string pixel_format;
  int stream_index = 0;
  int audio_streams = 0;
  int cover_streams = 0;
};

class FrameSource;

// A video, an animated GIF, PNG or WebP, or a folder of pictures in natural
// order, which plays at 24 frames a second. Frames are decoded on demand.
class Clip {
 public:
  // Throws Error for a missing, empty, truncated or oversized clip.
  explicit Clip(const Path& path);
  ~Clip();

  [[nodiscard]] const ClipInfo& info() const { return info_; }

  // May be called from several threads; ascending order is cheapest. Throws
  // Error if the frame is damaged or of another size than the first.
  [[nodiscard]] Frame At(int index) const;

  // Calls task(index, frame) for every frame, on all threads, decoding once.
  void ForEach(const std::function<void(int, const Frame&)>& task) const;

 private:
  Path path_;
  std::unique_ptr<FrameSource> source_;
  ClipInfo info_;
  std::vector<int> stored_index_;  // Of each frame at the even rate.
};

}  // namespace gambol
