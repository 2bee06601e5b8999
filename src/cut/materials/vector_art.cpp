#include "cut/materials/vector_art.h"

#include <algorithm>
#include <numeric>
#include <opencv2/imgproc.hpp>

#include "cut/capsules.h"
#include "cut/materials/material_map.h"
#include "cut/paintwork.h"
#include "image/box.h"
#include "image/pieces.h"
#include "image/premultiply.h"

namespace gambol {
namespace {

// Pixels by which a fill runs on under later ones, and past the silhouette.
constexpr int kTrap = 2;
constexpr int kBorder = kTrap + 1;
// Of the figure's pixels, the most that tracing may change by over so many
// levels: broad paint by a shade, and anything by enough to catch the eye.
constexpr int kShadeLevels = 7;
constexpr double kMostShaded = 0.015;
constexpr int kGlaringLevels = 70;
constexpr double kMostGlaring = 0.006;

// Between two pixels that a shape covers by these shares.
float EdgeBetween(float inside, float outside) {
  return std::clamp(inside + outside - 0.5F, 0.05F, 0.95F);
}

// The materials that are used, commonest first.
std::vector<int> ByArea(const MaterialMap& map, const Mask& solid) {
  std::vector<int> areas(map.palette.size());
  ForEachInside(solid, [&](cv::Point at) { ++areas[map.labels(at)]; });
  std::vector<int> order(areas.size());
  std::iota(order.begin(), order.end(), 0);
  std::erase_if(order, [&](int label) { return areas[label] == 0; });
  std::ranges::sort(order, {},
                    [&](int label) { return std::pair(-areas[label], label); });
  return order;
}

// `covered` is wherever this fill will not show, whether it is there or not.
Loops TraceMaterial(const MaterialMap& map, int label, const Mask& own,
                    const Mask& covered) {
  const cv::Rect box = BoxWithMargin(own, kBorder);
  Mask shape = own(box) | (Grown(own(box), kTrap) & covered(box));
  for (const Piece& hole : FindHoles(shape)) {
    if (hole.Least(covered(box)) != 0) hole.Paint(shape, 255);
  }
  Loops loops = TraceLoops(shape, [&](cv::Point inside, cv::Point outside) {
    inside += box.tl();
    outside += box.tl();
    if (own(inside) == 0 || covered(outside) != 0) return 0.5F;
    const auto share = [&](cv::Point at) {
      return Unmixed(RgbOf(map.even(at)),
                     map.palette[map.labels(outside)].colour,
                     map.palette[label].colour)
          .share;
    };
    return EdgeBetween(share(inside), share(outside));
  });
  Translate(CornerOf(box.tl()), loops);
  return loops;
}

cv::Rect BoundsOf(const Loops& loops, float scale, Vec2 shift) {
  cv::Rect bounds;
  for (const Loop& loop : loops) {
    for (const Vec2 point : loop) {
      bounds |= cv::Rect(PixelAt(point * scale + shift), cv::Size(1, 1));
    }
  }
  return bounds;
}

}  // namespace

VectorArt Trace(const Picture& picture, float tolerance,
                std::vector<Material> shortlist) {
  const cv::Rect bounds = PaintedBounds(picture, kSolidAlpha);
  if (bounds.empty()) return {};
  const cv::Rect box = Inflated(bounds, kBorder);
  const Picture figure = Crop(picture, box);
  const MaterialMap map = ReadMaterialMap(figure, std::move(shortlist));
  const Mask solid = Silhouette(figure);
  const std::vector<int> order = ByArea(map, solid);

  VectorArt art(order.size());
  Mask covered = ~solid;
  for (std::size_t layer = order.size() - 1; layer > 0; --layer) {
    const Mask own = (map.labels == order[layer]) & solid;
    art[layer].loops = TraceMaterial(map, order[layer], own, covered);
    covered |= own;
  }
  art[0].loops = TraceLoops(solid, [&](cv::Point inside, cv::Point outside) {
    return EdgeBetween(static_cast<float>(figure(inside)[kAlpha]) / 255,
                       static_cast<float>(figure(outside)[kAlpha]) / 255);
  });
  for (std::size_t layer = 0; layer < order.size(); ++layer) {
    art[layer] = {map.palette[order[layer]],
                  Simplified(art[layer].loops, tolerance)};
    Translate(CornerOf(box.tl()), art[layer].loops);
  }
  if (art[0].loops.empty()) return {};
  std::erase_if(art, [](const VectorFill& fill) { return fill.loops.empty(); });
  return art;
}

Picture Drawn(const VectorArt& art, float scale, Vec2 shift, cv::Size size) {
  if (art.empty()) return Picture::zeros(size);
  const cv::Vec3b base = art[0].material.colour;
  Picture picture(size, {base[0], base[1], base[2], 0});
  for (const auto& [material, loops] : std::span(art).subspan(1)) {
    const cv::Rect box = BoundsOf(loops, scale, shift) & cv::Rect({}, size);
    if (box.empty()) continue;
    const Mask cover =
        FillLoops(loops, scale, shift - CornerOf(box.tl()), box.size());
    const cv::Vec3b colour = material.colour;
    ForEachInside(cover > 0, [&](cv::Point at) {
      cv::Vec4b& pixel = picture(at + box.tl());
      for (int channel = 0; channel < kAlpha; ++channel) {
        pixel[channel] += (colour[channel] - pixel[channel]) * cover(at) / 255;
      }
    });
  }
  cv::insertChannel(FillLoops(art[0].loops, scale, shift, size), picture,
                    kAlpha);
  picture.setTo(0, ~Silhouette(picture, 1));
  return picture;
}

bool SurvivesTracing(const Picture& figure,
                     const std::vector<Material>& shortlist) {
  const cv::Mat4b before = Premultiply(figure).pixels;
  const cv::Mat4b after =
      Premultiply(
          Drawn(Trace(figure, kFineTolerance, shortlist), 1, {}, figure.size()))
          .pixels;
  const auto over = [](const cv::Mat4b& gaps, int levels) -> Mask {
    Mask within;
    cv::inRange(gaps, cv::Scalar::all(0), cv::Scalar::all(levels), within);
    return ~within;
  };
  cv::Mat4b gaps;
  cv::absdiff(before, after, gaps);
  cv::Mat4b edges;
  cv::morphologyEx(after, edges, cv::MORPH_GRADIENT, cv::Mat());
  const double area = cv::countNonZero(Silhouette(figure, kVisibleAlpha));
  return cv::countNonZero(over(gaps, kShadeLevels) & ~over(edges, 0)) <=
             kMostShaded * area &&
         cv::countNonZero(over(gaps, kGlaringLevels)) <= kMostGlaring * area;
}

}  // namespace gambol
