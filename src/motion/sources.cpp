#include "motion/sources.h"

#include <cmath>
#include <opencv2/imgproc.hpp>

#include "image/pieces.h"

namespace gambol {
namespace {

constexpr float kSameMotion = 1.5F;  // Pixels of the sources.

// A pixel's vector between those of the four cells round it, or that of its own
// cell where they are not one motion.
cv::Vec2f VectorAt(const Flow& flow, cv::Point cell, cv::Point2f offset) {
  const cv::Vec2f* own = &flow(cell);
  const int across = offset.x < 0 ? -1 : 1;
  const int down = offset.y < 0 ? -flow.cols : flow.cols;
  cv::Vec2f vector = *own;
  for (const auto& [step, weight] : {std::pair(across, std::abs(offset.x)),
                                     std::pair(down, std::abs(offset.y))}) {
    const cv::Vec2f gap = own[step] - *own;
    if (gap.dot(gap) < kSameMotion * kSameMotion) vector += weight * gap;
  }
  return vector;
}

// The drawing's paint in the cells reached. Cubic sampling keeps its lines as
// sharp as those of the frames beside it.
cv::Mat4b Fetch(const Premultiplied& drawing, const Flow& flow,
                const Piece& reached) {
  constexpr float kNowhere = -100;
  const int factor = drawing.pixels.cols / flow.cols;
  cv::Mat2f places(drawing.pixels.size(), cv::Vec2f::all(kNowhere));
  const float middle = (factor - 1) / 2.0F;
  reached.ForEach([&](cv::Point cell) {
    for (int y = 0; y < factor; ++y) {
      for (int x = 0; x < factor; ++x) {
        const cv::Point at = cell * factor + cv::Point(x, y);
        const cv::Point2f offset = cv::Point2f(x - middle, y - middle) / factor;
        places(at) =
            cv::Vec2f(at.x, at.y) + factor * VectorAt(flow, cell, offset);
      }
    }
  });
  cv::Mat4b fetched;
  cv::remap(drawing.pixels, fetched, places, {}, cv::INTER_CUBIC);
  return fetched;
}

}  // namespace

Premultiplied PaintBetween(const Premultiplied& first,
                           const Premultiplied& second,
                           const Sources& sources) {
  Mask inner = sources.reached.clone();
  cv::rectangle(inner, {{0, 0}, inner.size()}, 0);
  const Piece reached{.runs = FindRuns(inner)};
  cv::Mat4b made = Fetch(first, sources.ways[0], reached);
  const cv::Mat4b late = Fetch(second, sources.ways[1], reached);
  cv::Mat1b shares;
  sources.share.convertTo(shares, CV_8U, 255);
  cv::resize(shares, shares, made.size());
  const int factor = made.cols / inner.cols;
  for (const PixelRun& run : reached.runs) {
    for (int y = run.y * factor; y < (run.y + 1) * factor; ++y) {
      for (int x = run.begin * factor; x < run.end * factor; ++x) {
        cv::Vec4b& pixel = made(y, x);
        const int share = shares(y, x);
        // Alpha first: cubic sampling may overshoot it.
        for (int c = kAlpha; c >= 0; --c) {
          const int mixed =
              (pixel[c] * (255 - share) + late(y, x)[c] * share + 127) / 255;
          pixel[c] = std::min<int>(mixed, c == kAlpha ? 255 : pixel[kAlpha]);
        }
      }
    }
  }
  return {made};
}

}  // namespace gambol
