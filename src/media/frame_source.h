#pragma once

// The kinds of file behind a Clip.

#include <memory>
#include <vector>

#include "media/clip.h"

namespace gambol {

constexpr double kDefaultFps = 24;  // For frames that carry no timing.

class FrameSource {
 public:
  virtual ~FrameSource() = default;

  // A stored frame, upright. May be called from several threads.
  [[nodiscard]] virtual Frame At(int index) = 0;

  // Seconds at which each stored frame starts, and then the last one ends.
  std::vector<double> times;
  ClipInfo info;  // The codec and the streams.
  // Whether each frame needs those before it, so that order matters.
  bool sequential = true;
};

[[nodiscard]] std::unique_ptr<FrameSource> OpenVideo(const Path& path);
[[nodiscard]] std::unique_ptr<FrameSource> OpenWebp(const Path& path);
[[nodiscard]] std::unique_ptr<FrameSource> OpenFolder(const Path& path);

// By their endings, in natural order. Throws Error if there are none.
[[nodiscard]] std::vector<Path> PicturesIn(const Path& folder);

// Throws Error if a clip has more frames than the limit.
void RequireClipLength(std::size_t frames, const Path& path);

}  // namespace gambol
