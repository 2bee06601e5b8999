#include "motion/rags.h"

#include <opencv2/imgproc.hpp>

#include "image/box.h"
#include "image/pieces.h"

namespace gambol {
namespace {

// Of the long side: half the side of the square in which most paint prevails.
constexpr double kRagReach = 0.011;
constexpr double kLeastDoubt = 0.1;  // Of the pixels in that square.
// Cells are shreds if this share of those round them lie on a seam between two
// motions; one clean seam makes fewer.
constexpr double kLeastShreds = 0.25;
constexpr float kOtherMotion = 1;      // Cells.
constexpr double kScrapShare = 0.015;  // Of the body; a hand or foot is more.

cv::Mat Blurred(const cv::Mat& image, int reach) {
  cv::Mat blurred;
  cv::blur(image, blurred, cv::Size(2 * reach + 1, 2 * reach + 1));
  return blurred;
}

// Lines, points and gaps that are finer than `reach`.
Mask FineDetail(const cv::Mat4b& pixels, int reach) {
  const Mask solid = Silhouette(pixels);
  return solid ^ (Blurred(solid, reach) >= kSolidAlpha);
}

// The same paint with a smooth outline; a crack takes the colours round it.
void Smooth(const cv::Mat4b& rough, const Mask& where, int reach,
            cv::Mat4b smooth) {
  cv::Mat wide;
  rough.convertTo(wide, CV_16U, 256);
  const cv::Mat4w usual = Blurred(Blurred(wide, reach), reach / 2);
  const cv::Mat1b weights = Blurred(where, reach / 2);
  ForEachInside(weights > 0, [&](cv::Point at) {
    const cv::Vec4f own = rough(at);
    const cv::Vec4f round = cv::Vec4f(usual(at)) / 256;
    // The blur has spread an edge over its width; this takes it back to a
    // pixel.
    const float alpha =
        std::clamp(kSolidAlpha + (round[kAlpha] - kSolidAlpha) * 1.5F * reach,
                   0.0F, 255.0F);
    const float gain = (alpha - own[kAlpha]) * weights(at) / 255;
    const cv::Vec4f& paint = gain > 0 ? round : own;
    if (paint[kAlpha] > 0) smooth(at) = own + paint * (gain / paint[kAlpha]);
  });
}

// Calls task(box, mask) for each piece of `cells`, in pixels of a picture that
// is `factor` times as large, with `margin` cells round it.
template <class Task>
void ForEachPatch(const Mask& cells, int factor, int margin, const Task& task) {
  for (const Piece& piece : FindPieces(cells)) {
    const cv::Rect box =
        Inflated(piece.box, margin) & cv::Rect({0, 0}, cells.size());
    Mask where = Mask::zeros(box.size());
    piece.ForEach([&](cv::Point at) { where(at - box.tl()) = 255; });
    cv::resize(where, where, box.size() * factor);
    task(cv::Rect(box.tl() * factor, where.size()), where);
  }
}

// Gives paint that has come from many places at once its commonest colour.
void CalmShreds(const Sources& sources, Premultiplied& made) {
  const cv::Size size = sources.reached.size();
  Mask seams = Mask::zeros(size);
  ForEachInside(ShrunkAtSides(sources.reached), [&](cv::Point at) {
    if (at.x + 1 == size.width || at.y + 1 == size.height) return;
    const Flow& flow = sources.ways[sources.share(at) > 0.5F ? 1 : 0];
    for (const cv::Point side : {cv::Point(1, 0), {0, 1}}) {
      if (!AreOneMotion(flow(at + side), flow(at), kOtherMotion)) {
        seams(at) = 255;
      }
    }
  });
  const int factor = made.pixels.cols / size.width;
  ForEachPatch(Grown(Blurred(seams, 2) > 255 * kLeastShreds, 1), factor, 2,
               [&](cv::Rect box, const Mask& where) {
                 cv::Mat calm = made.pixels(box).clone();
                 for (int i = 0; i < std::min(factor, 3); ++i) {
                   cv::medianBlur(calm, calm, 5);
                 }
                 calm.copyTo(made.pixels(box), where >= kSolidAlpha);
               });
}

void DropScraps(std::size_t drawn, Premultiplied& made) {
  const std::vector<Piece> pieces =
      FindPieces(Silhouette(made.pixels, kSolidAlpha / 2));
  for (std::size_t i = std::max<std::size_t>(drawn, 1); i < pieces.size();
       ++i) {
    if (pieces[i].area >= kScrapShare * pieces[0].area) continue;
    pieces[i].ForEach([&](cv::Point at) {
      made.pixels(Inflated({at, cv::Size(1, 1)}, 1) &
                  cv::Rect({0, 0}, made.pixels.size())) = cv::Vec4b();
    });
  }
}

void SmoothOutline(const Premultiplied& first, const Premultiplied& second,
                   const Sources& sources, Premultiplied& made) {
  const cv::Size size = sources.reached.size();
  const int reach = cvCeil(kRagReach * std::max(size.width, size.height));
  cv::Mat4b small;
  cv::resize(made.pixels, small, size, 0, 0, cv::INTER_AREA);
  Mask rags = FineDetail(small, reach) &
              (Blurred(sources.guessed, reach) > 255 * kLeastDoubt);
  const std::array drawn = {Grown(FineDetail(first.pixels, reach), 1),
                            Grown(FineDetail(second.pixels, reach), 1)};
  ForEachInside(rags & sources.reached, [&](cv::Point at) {
    const float share = sources.share(at);
    const auto is_drawn = [&](int way) {
      return drawn[way](Landing(at, sources.ways[way](at), size)) != 0;
    };
    if ((share < 0.75F && is_drawn(0)) || (share > 0.25F && is_drawn(1))) {
      rags(at) = 0;
    }
  });
  const int factor = made.pixels.cols / size.width;
  const cv::Mat4b rough = made.pixels.clone();
  ForEachPatch(Grown(rags, reach / 2 + 1), factor, 2 * reach,
               [&](cv::Rect box, const Mask& where) {
                 Smooth(rough(box), where, reach * factor, made.pixels(box));
               });
}

}  // namespace

void TrimRags(const Premultiplied& first, const Premultiplied& second,
              const Sources& sources, Premultiplied& made) {
  CalmShreds(sources, made);
  SmoothOutline(first, second, sources, made);
  const auto pieces = [](const Premultiplied& drawing) {
    return FindPieces(Silhouette(drawing.pixels, kSolidAlpha / 2)).size();
  };
  DropScraps(std::max(pieces(first), pieces(second)), made);
}

}  // namespace gambol
