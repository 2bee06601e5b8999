#include "cut/finished_cut.h"

#include "cut/capsules.h"
#include "cut/decals.h"
#include "cut/layers/layer_sheets.h"
#include "cut/marks.h"
#include "cut/wobbled.h"
#include "image/box.h"

namespace gambol {
namespace {

// Warm white, as of watercolour paper.
const cv::Vec3b kBarePaper{244, 236, 218};
// Pixels. The cut needs a clear border still, and the filter takes one.
constexpr float kMostWobble = kCutMargin - 2;

// Does to the artist's layers what has been done to the figure. A mark is
// painted out of the layer in which it shows.
void FinishLayers(const Paintwork& plain, const Picture& styled,
                  const Picture& unmarked, Rig& rig) {
  const cv::Rect whole({}, styled.size());
  Picture change;
  cv::absdiff(styled, unmarked, change);
  Mask kept;
  cv::inRange(change, cv::Scalar::all(0), cv::Scalar::all(0), kept);
  for (auto layer = rig.layers.rbegin(); layer != rig.layers.rend(); ++layer) {
    const ArtLayer placed = PlacedLayer(*layer, plain);
    if (placed.picture.empty()) continue;
    Picture picture = Crop(placed.picture, whole - placed.origin);
    if (rig.finish.look == PaintLook::kGouache) {
      picture = Wobbled(picture, kMostWobble);
    }
    const Mask covers = Silhouette(picture, 255);
    unmarked.copyTo(picture, Silhouette(picture, 1) & ~kept);
    kept |= covers;
    *layer = {picture, {}, CornerOf(whole.br()), layer->parts};
  }
}

}  // namespace

CutPuppet FinishedCut(const Picture& figure, const Rig& rig, bool pixel_art) {
  Rig moved = Transformed(rig, {kCutMargin, kCutMargin}, 1);
  const Finish& finish = rig.finish;
  const bool gouache = finish.look == PaintLook::kGouache;
  const Picture padded =
      Crop(figure, Inflated({{}, figure.size()}, kCutMargin));
  const Picture styled = gouache ? Wobbled(padded, kMostWobble) : padded;
  const Unmarked unmarked = EraseMarks(styled, moved.finish, pixel_art);
  if (unmarked.figure.data != padded.data && !moved.layers.empty()) {
    FinishLayers({.figure = padded, .hard_edged = pixel_art}, styled,
                 unmarked.figure, moved);
  }
  CutPuppet cut = Cut(unmarked.figure, moved, pixel_art);
  AddDecals(unmarked.decals, finish, cut);
  if (gouache) {
    const cv::Vec3b fringe = finish.fringe.value_or(kBarePaper);
    cut.puppet.fringe = {fringe[0], fringe[1], fringe[2], 255};
  }
  return cut;
}

}  // namespace gambol
