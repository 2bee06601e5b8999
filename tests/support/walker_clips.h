#pragma once

#include <fmt/format.h>

#include <functional>
#include <vector>

#include "core/files.h"
#include "media/png.h"
#include "motion/footage.h"
#include "support/walker.h"

namespace gambol {

using Frames = std::vector<Picture>;

// `direct` poses the walker for a frame, and returns its phase.
inline Frames Acted(int count,
                    const std::function<double(int, Walker&)>& direct) {
  Frames frames;
  for (int i = 0; i < count; ++i) {
    Walker walker;
    const double phase = direct(i, walker);
    frames.push_back(walker.Draw(phase));
  }
  return frames;
}

inline Frames Walking(int count, double period, const Walker& like = {}) {
  return Acted(count, [&](int i, Walker& walker) {
    walker = like;
    return i / period;
  });
}

inline const Walker kHalfOfABeast = {
    .size = {240, 110}, .feet = {60, 100}, .height = 90, .legs_alike = true};

// Two walkers joined by a back, the front one `lag` of a cycle behind.
inline Frames Trotting(int count, double period, double lag) {
  Walker front = kHalfOfABeast;
  front.feet.x += 110;
  Frames frames = Walking(count, period, kHalfOfABeast);
  for (int i = 0; i < count; ++i) {
    frames[i] += front.Draw(i / period - lag);
    frames[i]({50, 35, 130, 25}) = cv::Vec4b(210, 70, 50, 255);
  }
  return frames;
}

// 0 until frame `from`, then smoothly to 1 at frame `to`.
inline double Eased(int frame, int from, int to) {
  const double share = std::clamp(1.0 * (frame - from) / (to - from), 0.0, 1.0);
  return (1 - std::cos(share * std::numbers::pi)) / 2;
}

// Standing, but for one jump between those frames.
inline Frames Jumping(int count, int from, int to) {
  return Acted(count, [&](int i, Walker& walker) {
    const double lift =
        Eased(i, from, (from + to) / 2) - Eased(i, (from + to) / 2, to);
    walker.height = 120;
    walker.feet.y -= 40 * lift;
    walker.arm_raised = lift;
    return 0;
  });
}

// Standing, then toppling by `lean` between those frames, and staying there.
inline Frames Toppling(int count, int from, int to, double lean) {
  return Acted(count, [&](int i, Walker& walker) {
    walker = {.feet = {35, 170},
              .height = 110,
              .step = 0.1,
              .lean = lean * Eased(i, from, to)};
    return 0;
  });
}

inline Footage FootageOf(const Frames& frames, double fps = 24) {
  std::vector<Premultiplied> premultiplied;
  premultiplied.reserve(frames.size());
  for (const Picture& frame : frames) {
    premultiplied.push_back(Premultiply(frame));
  }
  return {premultiplied, fps};
}

inline Path SaveFrames(const Frames& frames, const Path& folder) {
  std::filesystem::create_directories(folder);
  for (int i = 0; const Picture& frame : frames) {
    WriteFile(folder / fmt::format("frame-{:04}.png", ++i), EncodePng(frame));
  }
  return folder;
}

}  // namespace gambol
