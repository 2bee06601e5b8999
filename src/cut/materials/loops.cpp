#include "cut/materials/loops.h"

#include <algorithm>
#include <opencv2/imgproc.hpp>
#include <ranges>

#include "cut/capsules.h"
#include "image/pieces.h"

namespace gambol {
namespace {

// Lines across each row of pixels, on which coverage is exact.
constexpr int kLinesPerRow = 8;
// The most that an outline strays, as a share of half its shape's mean width.
constexpr double kOfHalfWidth = 0.35;

// Follows an outline from the left side of `start`, which is marked in `seen`
// like every other left side on the way.
Loop FollowOutline(const Mask& mask, cv::Point start,
                   const EdgeFinder& find_edge, Mask& seen) {
  const cv::Point left(-1, 0);
  Loop loop;
  cv::Point inside = start;
  cv::Point out = left;
  do {
    if (out == left) seen(inside) = 255;
    loop.push_back(CentreOf(inside) +
                   CornerOf(out) * find_edge(inside, inside + out));
    const cv::Point along(-out.y, out.x);
    if (mask(inside + along + out) != 0) {
      inside += along + out;
      out = -along;
    } else if (mask(inside + along) != 0) {
      inside += along;
    } else {
      out = along;
    }
  } while (inside != start || out != left);
  return loop;
}

// For each line, where the loops cross it.
std::vector<std::vector<float>> Crossings(const Loops& loops, float scale,
                                          Vec2 shift, cv::Size size) {
  const int line_count = size.height * kLinesPerRow;
  std::vector<std::vector<float>> lines(line_count);
  const auto placed = [&](Vec2 point) {
    const Vec2 at = point * scale + shift;
    return Vec2{at.x, at.y * kLinesPerRow - 0.5F};
  };
  for (const Loop& loop : loops) {
    Vec2 from = placed(loop.back());
    for (const Vec2 corner : loop) {
      const Vec2 to = placed(corner);
      const int end = std::min(cvCeil(std::max(from.y, to.y)), line_count);
      for (int line = std::max(cvCeil(std::min(from.y, to.y)), 0); line < end;
           ++line) {
        const float t = (static_cast<float>(line) - from.y) / (to.y - from.y);
        lines[line].push_back(std::clamp(from.x + (to.x - from.x) * t, 0.0F,
                                         static_cast<float>(size.width)));
      }
      from = to;
    }
  }
  return lines;
}

}  // namespace

Loops TraceLoops(const Mask& mask, const EdgeFinder& find_edge) {
  Loops loops;
  Mask seen = Mask::zeros(mask.size());
  for (const PixelRun& run : FindRuns(mask)) {
    if (seen(run.y, run.begin) != 0) continue;
    loops.push_back(FollowOutline(mask, {run.begin, run.y}, find_edge, seen));
  }
  return loops;
}

Loops Simplified(const Loops& loops, float tolerance) {
  Loops simplified;
  for (const Loop& loop : loops) {
    std::vector<cv::Point2f> all;
    all.reserve(loop.size());
    for (const Vec2 point : loop) all.emplace_back(point.x, point.y);
    // A dot or a fine line would be lost within a tolerance of its own width.
    const double half_width = cv::contourArea(all) / cv::arcLength(all, true);
    std::vector<cv::Point2f> kept;
    cv::approxPolyDP(all, kept,
                     std::min<double>(tolerance, kOfHalfWidth * half_width),
                     /*closed=*/true);
    if (kept.size() < 3) continue;
    Loop& corners = simplified.emplace_back();
    for (const cv::Point2f point : kept) corners.push_back({point.x, point.y});
  }
  return simplified;
}

void Translate(Vec2 shift, Loops& loops) {
  for (Vec2& point : std::views::join(loops)) point += shift;
}

Mask FillLoops(const Loops& loops, float scale, Vec2 shift, cv::Size size) {
  std::vector<std::vector<float>> lines = Crossings(loops, scale, shift, size);
  Mask cover = Mask::zeros(size);
  // How much more of each pixel is covered than of the one before.
  std::vector<float> steps(size.width + 2);
  for (int y = 0; y < size.height; ++y) {
    int first = size.width;
    int last = 0;
    for (int line = y * kLinesPerRow; line < (y + 1) * kLinesPerRow; ++line) {
      std::ranges::sort(lines[line]);
      float step = 255.0F / kLinesPerRow;
      for (const float x : lines[line]) {
        const int pixel = cvFloor(x);
        const float past = x - static_cast<float>(pixel);
        steps[pixel] += step * (1 - past);
        steps[pixel + 1] += step * past;
        step = -step;
        first = std::min(first, pixel);
        last = std::max(last, pixel + 1);
      }
    }
    float covered = 0;
    for (int x = first; x <= last; ++x) {
      covered += std::exchange(steps[x], 0);
      if (x < size.width) cover(y, x) = cv::saturate_cast<uchar>(covered);
    }
  }
  return cover;
}

}  // namespace gambol
