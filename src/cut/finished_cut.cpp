#include "cut/finished_cut.h"

#include "cut/decals.h"
#include "cut/marks.h"
#include "cut/wobbled.h"
#include "image/box.h"

namespace gambol {
namespace {

// Warm white, as of watercolour paper.
const cv::Vec3b kBarePaper{244, 236, 218};

}  // namespace

CutPuppet FinishedCut(const Picture& figure, const Rig& rig, bool pixel_art) {
  const Rig moved = Transformed(rig, {kCutMargin, kCutMargin}, 1);
  const Finish& finish = moved.finish;
  Picture padded = Crop(figure, Inflated({{}, figure.size()}, kCutMargin));
  const bool gouache = finish.look == PaintLook::kGouache;
  // The cut needs a clear border still, and the filter takes a pixel.
  if (gouache) padded = Wobbled(padded, kCutMargin - 2);

  const Unmarked unmarked = EraseMarks(padded, finish, pixel_art);
  CutPuppet cut = Cut(unmarked.figure, moved, pixel_art);
  AddDecals(unmarked.decals, finish, cut);
  if (gouache) {
    const cv::Vec3b fringe = finish.fringe.value_or(kBarePaper);
    cut.puppet.fringe = {fringe[0], fringe[1], fringe[2], 255};
  }
  return cut;
}

}  // namespace gambol
