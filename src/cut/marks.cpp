#include "cut/marks.h"

#include <fmt/format.h>

#include <algorithm>
#include <opencv2/imgproc.hpp>

#include "core/error.h"
#include "cut/capsules.h"
#include "cut/inlay.h"
#include "cut/materials/material_map.h"
#include "cut/morphology.h"
#include "image/pieces.h"

namespace gambol {
namespace {

// Of the figure's size: the largest mark that a point can stand for, and the
// least reach of the lips, rim or teeth that go with it.
constexpr float kLargestMark = 0.3F;
constexpr float kLeastRim = 0.022F;
constexpr float kRim = 0.55F;  // Their reach, as a share of the mark's size.
constexpr float kSoftEdge = 2.3F;  // Pixels of the mark's colour round it.
// Of the pixels round a mark. With more of them clear, it hangs in the air.
constexpr double kInTheAir = 0.5;
constexpr int kSurround = 12;  // Pixels of paint that a mark is filled from.

int LongSide(cv::Rect box) { return std::max(box.width, box.height); }

// Every patch of one material, and every hole through the figure.
std::vector<Piece> PatchesOf(const MaterialMap& map) {
  const Mask solid = Silhouette(map.even);
  std::vector<Piece> patches = FindHoles(solid);
  for (int label = 0; label < std::ssize(map.palette); ++label) {
    std::ranges::move(FindPieces((map.labels == label) & solid),
                      std::back_inserter(patches));
  }
  return patches;
}

bool Holds(const Piece& piece, cv::Point pixel) {
  return std::ranges::any_of(piece.runs, [&](const PixelRun& run) {
    return run.y == pixel.y && run.begin <= pixel.x && pixel.x < run.end;
  });
}

// The patch at a point, with each that touches it and is not much larger.
Mask SpotAt(Vec2 point, const std::vector<Piece>& patches,
            const Paintwork& paint) {
  Mask spot = Mask::zeros(paint.figure.size());
  const auto is_small = [&](cv::Rect box) {
    return static_cast<float>(LongSide(box)) <= kLargestMark * paint.size;
  };
  const auto first = std::ranges::find_if(patches, [&](const Piece& patch) {
    return Holds(patch, PixelAt(point));
  });
  if (first == patches.end() || !is_small(first->box)) return spot;
  first->Paint(spot, 255);
  cv::Rect box = first->box;
  for (bool grew = true; std::exchange(grew, false);) {
    const cv::Rect reach =
        Inflated(box, cvCeil(std::max(kRim * static_cast<float>(LongSide(box)),
                                      kLeastRim * paint.size)));
    const Mask beside = GrownAtSides(spot) & ~spot;
    for (const Piece& patch : patches) {
      if ((patch.box & reach) != patch.box || !is_small(patch.box | box) ||
          patch.Most(beside) == 0) {
        continue;
      }
      patch.Paint(spot, 255);
      box |= patch.box;
      grew = true;
    }
  }
  return GrownRound(WithoutHoles(spot), paint.hard_edged ? 0 : kSoftEdge);
}

class Eraser {
 public:
  Eraser(const Picture& figure, const Finish& finish, bool hard_edged)
      : paint_(StudyPaintwork(figure, hard_edged)),
        patches_(PatchesOf(ReadMaterialMap(figure, finish.materials))),
        gone_(Mask::zeros(figure.size())) {}

  // `key` and `index` say where the cut file has it.
  Mask Add(const PaintMark& mark, std::string_view key, std::size_t index) {
    const Part shape{.joints = {{mark.at, mark.radius}},
                     .outline = mark.outline};
    Mask mask = mark.radius > 0 || !mark.outline.empty()
                    ? RegionOf(shape, 1, {{}, gone_.size()})
                    : SpotAt(mark.at, patches_, paint_);
    if (cv::countNonZero(mask) == 0) {
      throw Error(fmt::format(
          "the cut file's {}[{}] is on no small mark; point at the middle of "
          "one, or give its radius as a third number",
          key, index));
    }
    gone_ |= mask;
    return mask;
  }

  // All at once, so that no mark is filled with its neighbour's colours.
  [[nodiscard]] Picture Erased() const {
    Picture erased = paint_.figure.clone();
    const Mask opaque = Silhouette(paint_.figure, 250) & ~gone_;
    for (const Piece& piece : FindPieces(gone_)) {
      const cv::Rect box = WithMargin(
          piece.box, kSurround + LongSide(piece.box) / 2, gone_.size());
      Mask mask = Mask::zeros(gone_.size());
      piece.Paint(mask, 255);
      PaintOut(mask(box), opaque(box), box, erased(box));
    }
    return erased;
  }

 private:
  void PaintOut(const Mask& mask, const Mask& opaque, cv::Rect box,
                Picture erased) const {
    const Mask ring = Grown(mask, 1) & ~mask;
    if (cv::countNonZero(ring & ~opaque) > kInTheAir * cv::countNonZero(ring) ||
        cv::countNonZero(opaque) == 0) {
      erased.setTo(0, mask);
      return;
    }
    const Picture filled = Inlay(paint_, box, opaque, mask);
    // A hole is healed, but the figure's own edge stays as it is.
    Mask inside = Silhouette(erased);
    for (const Piece& hole : FindHoles(inside)) {
      if (hole.Least(mask) != 0) hole.Paint(inside, 255);
    }
    inside = Shrunk(inside, 1);
    ForEachInside(mask, [&](cv::Point at) {
      const std::uint8_t alpha = inside(at) != 0 ? 255 : erased(at)[kAlpha];
      erased(at) = filled(at);
      erased(at)[kAlpha] = alpha;
    });
  }

  Paintwork paint_;
  std::vector<Piece> patches_;
  Mask gone_;
};

}  // namespace

Unmarked EraseMarks(const Picture& figure, const Finish& finish,
                    bool hard_edged) {
  if (finish.erasures.empty() && finish.decals.empty()) return {figure};
  Eraser eraser(figure, finish, hard_edged);
  for (std::size_t i = 0; i < finish.erasures.size(); ++i) {
    eraser.Add(finish.erasures[i], "erase", i);
  }
  Unmarked unmarked;
  for (std::size_t i = 0; i < finish.decals.size(); ++i) {
    const Mask mask = eraser.Add(finish.decals[i].mark, "decals", i);
    const cv::Rect box = cv::boundingRect(mask);
    Sheet decal{.picture = Picture::zeros(box.size()), .origin = box.tl()};
    figure(box).copyTo(decal.picture, mask(box));
    unmarked.decals.push_back(decal);
  }
  unmarked.figure = eraser.Erased();
  if (PaintedBounds(unmarked.figure, kSolidAlpha).empty()) {
    throw Error("the cut file erases the whole figure; make its marks smaller");
  }
  return unmarked;
}

}  // namespace gambol
