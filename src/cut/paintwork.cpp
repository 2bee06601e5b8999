#include "cut/paintwork.h"

#include <opencv2/imgproc.hpp>

#include "cut/morphology.h"

namespace gambol {
namespace {

constexpr int kEvenStep = 6;       // Levels between neighbours in one paint.
constexpr int kInkTolerance = 52;  // Levels; a felt pen varies this much.
// An outline has one colour round at least this share of the edge,
constexpr double kMinInkShare = 0.62;
constexpr double kMinHairlineShare = 0.8;  // or this, if very fine or bold,
// and gives way to other paint within this share of the figure's size.
constexpr float kMaxInkWidth = 0.035F;

constexpr float kBroadInk = 2;  // Half a patch, in widths of the line.

cv::Vec4b MedianColour(const Picture& figure, const Mask& where) {
  std::vector<cv::Point> pixels = PixelsOf(where);
  cv::Vec4b median{0, 0, 0, 255};
  for (int channel = 0; channel < kAlpha && !pixels.empty(); ++channel) {
    median[channel] = MedianOver(
        pixels, [&](cv::Point pixel) { return figure(pixel)[channel]; });
  }
  return median;
}

// The share of ink in each ring of pixels, counted inwards from the edge.
std::vector<double> InkByDepth(const Mask& ink, const cv::Mat1f& depth,
                               int rings) {
  std::vector<double> inked(rings);
  std::vector<double> all(rings, 1e-9);
  for (int y = 0; y < ink.rows; ++y) {
    for (int x = 0; x < ink.cols; ++x) {
      const int ring = cvRound(depth(y, x)) - 1;
      if (ring < 0 || ring >= rings) continue;
      ++all[ring];
      if (ink(y, x) != 0) ++inked[ring];
    }
  }
  std::ranges::transform(inked, all, inked.begin(), std::divides());
  return inked;
}

// A line thinner than a pixel has no one colour: it only darkens what it
// crosses.
void FindHairline(const Mask& solid, const cv::Mat1f& depth, Paintwork& paint) {
  cv::Mat1b grey;
  cv::cvtColor(paint.figure, grey, cv::COLOR_RGBA2GRAY);
  grey.setTo(255, ~Silhouette(paint.figure, 1));
  cv::Mat1b darkest;
  cv::erode(grey, darkest, cv::Mat());
  cv::Mat1b beside;
  cv::dilate(grey & (depth > 1.5), beside, Mask(5, 5, 1));
  const Mask rim = solid & (depth < 1.5);
  const Mask lined = rim & (beside - darkest > kInkTolerance);
  if (cv::countNonZero(lined) < kMinHairlineShare * cv::countNonZero(rim)) {
    return;
  }
  paint.ink_width = 1;
  paint.ink_colour = MedianColour(paint.figure, lined);
  cv::morphologyEx(grey, grey, cv::MORPH_BLACKHAT, Mask(5, 5, 1));
  paint.ink = (grey > kInkTolerance) & Silhouette(paint.figure, 1);
}

void FindInk(Paintwork& paint) {
  const Mask solid = Silhouette(paint.figure);
  const cv::Mat1f depth = DistanceTo(~solid);
  const cv::Vec4b colour = MedianColour(
      paint.figure, solid & (depth < (paint.hard_edged ? 1.2 : 2.1)));
  const cv::Scalar tolerance(kInkTolerance, kInkTolerance, kInkTolerance, 254);
  Mask ink;
  cv::inRange(paint.figure, cv::Scalar(colour) - tolerance,
              cv::Scalar(colour) + tolerance, ink);

  const std::vector<double> shares =
      InkByDepth(ink, depth, cvCeil(kMaxInkWidth * paint.size) + 2);
  const double peak = std::max(shares[0], shares[1]);
  const auto past =
      std::find_if(shares.begin() + 1, shares.end(),
                   [&](double share) { return share < 0.55 * peak; });
  // Flat paint of one colour also thins out inwards, but slowly.
  const auto width = past - shares.begin();
  const double inside = shares[std::min(2 * width, std::ssize(shares) - 1)];
  const bool is_bold =
      width > 2 && static_cast<float>(width) > kMaxInkWidth / 2 * paint.size;
  if (peak < (is_bold ? kMinHairlineShare : kMinInkShare) ||
      past == shares.end() || inside > 0.5 * peak) {
    if (!paint.hard_edged) FindHairline(solid, depth, paint);
    return;
  }
  paint.ink_width = static_cast<float>(width);
  paint.ink_colour = MedianColour(paint.figure, ink & solid);
  // Black trousers are paint, although the outline is black too.
  const float broad = kBroadInk * paint.ink_width + 1;
  paint.ink =
      ink & ~GrownRound(ShrunkRound(ink, broad), broad - paint.ink_width);
}

}  // namespace

std::vector<cv::Point> TakeEvenPaint(const Picture& colours,
                                     std::vector<cv::Point> seeds, Mask& open) {
  for (const cv::Point seed : seeds) open(seed) = 0;
  for (std::size_t done = 0; done < seeds.size(); ++done) {
    const cv::Point pixel = seeds[done];
    ForEachAround(pixel, 1, open.size(), [&](cv::Point next) {
      if (open(next) == 0 ||
          ColourGap(colours(pixel), colours(next)) > kEvenStep) {
        return;
      }
      open(next) = 0;
      seeds.push_back(next);
    });
  }
  return seeds;
}

Mask SpreadThroughEvenPaint(const Paintwork& paint, cv::Rect box,
                            const Mask& seeds, const Mask& within) {
  Mask open = within.clone();
  TakeEvenPaint(paint.smoothed(box), PixelsOf(seeds), open);
  return within & ~open;
}

Paintwork StudyPaintwork(const Picture& figure, bool hard_edged) {
  const cv::Rect bounds = PaintedBounds(figure);
  Paintwork paint{
      .figure = figure,
      .size = static_cast<float>(std::max(bounds.width, bounds.height)),
      .hard_edged = hard_edged,
      .ink = Mask::zeros(figure.size())};
  // A median would also erase a small figure's one-pixel lines.
  constexpr float kLeastSmoothedSize = 300;
  if (hard_edged || paint.size < kLeastSmoothedSize) {
    paint.smoothed = figure;
  } else {
    cv::medianBlur(figure, paint.smoothed, 3);
  }
  FindInk(paint);
  return paint;
}

}  // namespace gambol
