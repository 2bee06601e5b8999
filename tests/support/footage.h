#pragma once

#include <fmt/format.h>

#include <opencv2/imgproc.hpp>
#include <span>

#include "image/premultiply.h"
#include "support/read_back.h"

// Pictures and clips whose true figure is known.

namespace gambol {

inline Picture Plain(cv::Size size, const cv::Vec3b& colour) {
  return {size, {colour[0], colour[1], colour[2], 255}};
}

inline Picture LaidOver(const Picture& figure, const Picture& behind) {
  Picture flat = behind.clone();
  for (int i = 0; i < static_cast<int>(flat.total()); ++i) {
    const float alpha = figure(i)[kAlpha] / 255.F;
    flat(i) = cv::Vec4f(figure(i)) * alpha + cv::Vec4f(behind(i)) * (1 - alpha);
    flat(i)[kAlpha] = 255;
  }
  return flat;
}

// Calls draw(canvas, fineness) on a clear canvas that many times too large, and
// shrinks it, which gives each edge its exact cover.
template <class Draw>
Picture Smoothly(cv::Size size, const Draw& draw) {
  constexpr int kFine = 4;
  cv::Mat4b canvas = cv::Mat4b::zeros(size * kFine);
  draw(canvas, kFine);
  Premultiplied small;
  cv::resize(canvas, small.pixels, size, 0, 0, cv::INTER_AREA);
  return Unpremultiply(small);
}

// Intersection over union of the solid pixels.
inline double SharedShare(const Picture& a, const Picture& b) {
  return 1.0 * cv::countNonZero(Silhouette(a) & Silhouette(b)) /
         cv::countNonZero(Silhouette(a) | Silhouette(b));
}

// Has ffmpeg write `frames`, at 24 a second, with these output options.
inline Path Filmed(
    std::span<const Picture> frames, const Path& path,
    const std::string& options = "-pix_fmt yuv420p -crf 16 -preset veryfast") {
  std::string raw;
  for (const Picture& frame : frames) {
    raw.append(frame.ptr<char>(), frame.total() * frame.elemSize());
  }
  const Scratch scratch;
  WriteFile(scratch / "raw", raw);
  OutputOf(
      fmt::format("ffmpeg -v error -y -f rawvideo -pix_fmt rgba -s {}x{} -r 24 "
                  "-i '{}' {} '{}'",
                  frames[0].cols, frames[0].rows, (scratch / "raw").string(),
                  options, path.string()));
  return path;
}

}  // namespace gambol
