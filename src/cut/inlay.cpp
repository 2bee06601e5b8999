#include "cut/inlay.h"

#include <algorithm>
#include <map>
#include <opencv2/imgproc.hpp>
#include <span>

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

constexpr float kShoreMargin = 3;      // Pixels of soft edge beside a gap.
constexpr double kLargePatch = 0.3;    // Of the part's broad paint.
constexpr double kCommonColour = 0.3;  // Of the commonest.

// The pixels of `among` whose colour is not rare there.
Mask CommonColours(const Picture& picture, const Mask& among) {
  const auto key = [&](cv::Point pixel) {
    return std::to_array(picture(pixel).val);
  };
  std::map<std::array<std::uint8_t, 4>, int> counts;
  int most = 0;
  ForEachInside(among, [&](cv::Point pixel) {
    most = std::max(most, ++counts[key(pixel)]);
  });
  Mask common = Mask::zeros(among.size());
  ForEachInside(among, [&](cv::Point pixel) {
    if (counts[key(pixel)] >= kCommonColour * most) common(pixel) = 255;
  });
  return common;
}

// The pixels to take colour from: well inside a patch of one colour if there
// are such, so that buttons, stripes and lines are not smeared across the gap.
Mask Sources(const Paintwork& paint, cv::Rect box, const Mask& sound) {
  const Mask uninked = sound & ~paint.ink(box);
  // In pixel art a single pixel may be all that shows of a shirt.
  if (paint.hard_edged && cv::countNonZero(uninked) > 0) {
    return CommonColours(paint.figure(box), uninked);
  }
  const Mask even = PlainPixels(paint.smoothed(box), kColourEdge);
  const int enough = cv::countNonZero(sound) / 12;
  for (Mask sources : {ShrunkRound(even & uninked, kBroadColour * paint.size),
                       Mask(even & uninked), uninked}) {
    if (cv::countNonZero(sources) > enough) return sources;
  }
  return sound;
}

// A badge that only lies near the gap does not run on under it.
Mask WithoutBystanders(const Paintwork& paint, const Mask& sources,
                       const Mask& wanted) {
  const Mask shore =
      GrownRound(wanted, kBroadColour * paint.size + kShoreMargin) & sources;
  const int total = cv::countNonZero(sources);
  Mask kept = sources.clone();
  const std::vector<Piece> pieces = FindPieces(sources);
  for (const Piece& piece : std::span(pieces).subspan(1)) {
    const double touching = piece.Mean(shore) / 255 * piece.area;
    if (piece.area < kLargePatch * total && touching < std::sqrt(piece.area)) {
      piece.Paint(kept, 0);
    }
  }
  return kept;
}

// Gives every wanted pixel its nearest source's colour, with the grain found as
// far again on the other side of that source.
Picture ExtendPaint(const Paintwork& paint, cv::Rect box, const Mask& sources,
                    const Mask& wanted) {
  const NearestOf nearest(sources);
  const Picture figure = paint.figure(box);
  Picture broad = figure;
  if (!paint.hard_edged) {
    broad = Picture();
    cv::blur(figure, broad, {3, 3});
  }
  Picture extended(box.size());
  for (int y = 0; y < box.height; ++y) {
    for (int x = 0; x < box.width; ++x) extended(y, x) = broad(nearest({x, y}));
  }
  if (paint.hard_edged) return extended;

  cv::blur(extended, extended, {3, 3});
  for (const cv::Point pixel : PixelsOf(wanted)) {
    const cv::Point mirrored = nearest(pixel) * 2 - pixel;
    if (!cv::Rect({}, box.size()).contains(mirrored) ||
        sources(mirrored) == 0) {
      continue;
    }
    extended(pixel) = cv::Vec4i(extended(pixel)) + cv::Vec4i(figure(mirrored)) -
                      cv::Vec4i(broad(mirrored));
  }
  return extended;
}

// Corrects the inlay wherever chords say otherwise, and between them.
void CarryAcross(const Paintwork& paint, cv::Rect box, const Mask& sound,
                 const Mask& sources, const Mask& wanted, Picture& inlay) {
  const Picture smoothed = paint.smoothed(box);
  Picture known =
      ColoursOfChords(smoothed, sound, wanted, kLongestChord * paint.size);
  const Mask chords = Silhouette(known) & wanted;
  if (cv::countNonZero(chords) == 0) return;
  smoothed.copyTo(known, sources);
  const NearestOf nearest(chords | sources);
  ForEachInside(wanted, [&](cv::Point pixel) {
    const cv::Vec4b colour = known(nearest(pixel));
    if (ColourGap(colour, inlay(pixel)) > kLeastChange) inlay(pixel) = colour;
  });
}

}  // namespace

Picture Inlay(const Paintwork& paint, cv::Rect box, const Mask& sound,
              const Mask& wanted) {
  Mask sources = Sources(paint, box, sound);
  if (!paint.hard_edged) sources = WithoutBystanders(paint, sources, wanted);
  Picture inlay = ExtendPaint(paint, box, sources, wanted);
  if (!paint.hard_edged) {
    CarryAcross(paint, box, sound & ~paint.ink(box), sources, wanted, inlay);
  }
  return inlay;
}

}  // namespace gambol
