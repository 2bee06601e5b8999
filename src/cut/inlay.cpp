#include "cut/inlay.h"

#include <algorithm>
#include <opencv2/imgproc.hpp>

#include "cut/chords.h"
#include "cut/morphology.h"
#include "image/pieces.h"

namespace gambol {
namespace {

// Of the figure's size:
constexpr float kLongestChord = 0.2F;   // Nothing is carried further.
constexpr float kBroadColour = 0.012F;  // Half the width of a detail.
// Levels across two pixels that mark the edge of a colour.
constexpr int kColourEdge = 22;
// Levels. A chord nearer than this to the broad colour adds nothing to it.
constexpr int kLeastChange = 12;

// The pixels to take colour from: well inside a patch of one colour if there
// are such, so that buttons, stripes and lines are not smeared across the gap.
Mask Sources(const Paintwork& paint, cv::Rect box, const Mask& sound) {
  cv::Mat4b range;
  cv::morphologyEx(paint.smoothed(box), range, cv::MORPH_GRADIENT, cv::Mat());
  Mask even;
  cv::inRange(range, cv::Scalar::all(0), cv::Scalar::all(kColourEdge), even);
  const Mask uninked = sound & ~paint.ink(box);
  const int enough = cv::countNonZero(sound) / 12;
  for (Mask sources : {ShrunkRound(even & uninked, kBroadColour * paint.size),
                       Mask(even & uninked), uninked}) {
    if (cv::countNonZero(sources) > enough) return sources;
  }
  return sound;
}

// Gives every wanted pixel its nearest source's colour, with the grain found as
// far again on the other side of that source.
Picture ExtendPaint(const Paintwork& paint, cv::Rect box, const Mask& sources,
                    const Mask& wanted) {
  cv::Mat1f distance;
  cv::Mat1i labels;
  cv::distanceTransform(~sources, distance, labels, cv::DIST_L2,
                        cv::DIST_MASK_5, cv::DIST_LABEL_PIXEL);
  std::vector<cv::Point> places =
      PixelsOf(sources);  // Labels count the sources in reading order.
  const Picture figure = paint.figure(box);
  Picture broad = figure;
  if (!paint.hard_edged) {
    broad = Picture();
    cv::blur(figure, broad, {3, 3});
  }
  Picture extended(box.size());
  std::ranges::transform(labels, extended.begin(),
                         [&](int label) { return broad(places[label - 1]); });
  if (paint.hard_edged) return extended;

  cv::blur(extended, extended, {3, 3});
  for (const cv::Point pixel : PixelsOf(wanted)) {
    const cv::Point mirrored = places[labels(pixel) - 1] * 2 - pixel;
    if (!cv::Rect({}, box.size()).contains(mirrored) ||
        sources(mirrored) == 0) {
      continue;
    }
    extended(pixel) = cv::Vec4i(extended(pixel)) + cv::Vec4i(figure(mirrored)) -
                      cv::Vec4i(broad(mirrored));
  }
  return extended;
}

}  // namespace

Picture Inlay(const Paintwork& paint, cv::Rect box, const Mask& sound,
              const Mask& wanted) {
  Picture inlay = ExtendPaint(paint, box, Sources(paint, box, sound), wanted);
  if (paint.hard_edged) return inlay;
  const Picture chords =
      ColoursOfChords(paint.smoothed(box), sound & ~paint.ink(box), wanted,
                      kLongestChord * paint.size);
  ForEachInside(wanted & Silhouette(chords), [&](cv::Point pixel) {
    if (ColourGap(chords(pixel), inlay(pixel)) > kLeastChange)
      inlay(pixel) = chords(pixel);
  });
  return inlay;
}

}  // namespace gambol
