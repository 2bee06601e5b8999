#include "cut/materials/material_map.h"

#include <algorithm>
#include <bit>
#include <opencv2/imgproc.hpp>
#include <optional>

#include "core/parallel.h"
#include "cut/morphology.h"
#include "image/pieces.h"

namespace gambol {
namespace {

// Levels. A pixel further than this from any mixture of the materials round it
// is a fine line of its own. It grows with the grain.
constexpr float kMostMiss = 24;
// A patch is a speck if its area in pixels, times the square of its contrast
// with what surrounds it, is under this: 2 pixels at 140 levels, 25 at 40.
constexpr int kLeastWeight = 40000;
constexpr int kLargestSpeck = 150;  // Pixels.

using MaterialSet = std::uint64_t;
static_assert(kMaxMaterials < 64);

template <class Visit>
void ForEachIn(MaterialSet set, Visit visit) {
  for (; set != 0; set &= set - 1) visit(std::countr_zero(set));
}

cv::Mat1b NearestLabels(const MaterialMap& map) {
  constexpr int kDropped = 2;  // Bits of each channel.
  constexpr int kKept = 8 - kDropped;
  std::vector<std::uint8_t> known(1 << (3 * kKept), kNoMaterial);
  cv::Mat1b labels(map.even.size(), kNoMaterial);
  for (const auto [y, begin, end] : FindRuns(Silhouette(map.even, 1))) {
    const cv::Vec4b* colours = map.even[y];
    std::uint8_t* row = labels[y];
    for (int x = begin; x < end; ++x) {
      const cv::Vec3i bin(colours[x][0] >> kDropped, colours[x][1] >> kDropped,
                          colours[x][2] >> kDropped);
      std::uint8_t& label = known[(bin[0] << kKept | bin[1]) << kKept | bin[2]];
      if (label == kNoMaterial) {
        label = NearestMaterial(
            map.palette, (2 * bin + cv::Vec3i::all(1)) * (1 << (kDropped - 1)));
      }
      row[x] = label;
    }
  }
  return labels;
}

// The nearer of the two materials, one from each set, that best explain a
// colour; or none, if they miss it by `least`.
std::optional<int> LabelOfMixture(const MaterialMap& map, MaterialSet firsts,
                                  MaterialSet seconds, cv::Vec3b colour,
                                  float least) {
  std::optional<int> label;
  ForEachIn(firsts, [&](int first) {
    ForEachIn(seconds, [&](int second) {
      const Mixture mixture = Unmixed(colour, map.palette[first].colour,
                                      map.palette[second].colour);
      if (mixture.miss >= least) return;
      least = mixture.miss;
      label = mixture.share < 0.5F ? first : second;
    });
  });
  return label;
}

void SettleEdges(float grain, MaterialMap& map) {
  const cv::Mat1b nearest = map.labels.clone();
  // A patch has some pixel whose sides all agree with it; a soft edge has none.
  const cv::Mat sides = cv::getStructuringElement(cv::MORPH_CROSS, {3, 3});
  cv::Mat1b spread;
  cv::morphologyEx(nearest, spread, cv::MORPH_GRADIENT, sides);
  const Mask painted = nearest != kNoMaterial;
  const Mask sure = (spread == 0) & painted;
  const MaterialSet all = (MaterialSet{1} << map.palette.size()) - 1;
  const auto settle = [&](cv::Point at) {
    MaterialSet around = 0;
    ForEachAround(at, 2, sure.size(), [&](cv::Point other) {
      if (sure(other) != 0) around |= MaterialSet{1} << nearest(other);
    });
    if ((around >> nearest(at) & 1) != 0) return;
    const cv::Vec3b colour = RgbOf(map.even(at));
    const float most = kMostMiss + grain;
    std::optional<int> label =
        LabelOfMixture(map, around, around, colour, most);
    if (!label) label = LabelOfMixture(map, around, all, colour, most);
    map.labels(at) = label.value_or(nearest(at));
  };
  const Mask edges = painted & ~sure;
  ParallelFor(edges.rows, [&](int y) {
    ForEachInside(edges.row(y), [&](cv::Point at) { settle({at.x, y}); });
  });
}

void AbsorbIfSpeck(const Piece& piece, int label, MaterialMap& map) {
  std::array<int, kNoMaterial + 1> touching{};
  cv::Vec3i sum;
  piece.ForEach([&](cv::Point at) {
    sum += cv::Vec3i(RgbOf(map.even(at)));
    ForEachAround(at, 1, map.labels.size(),
                  [&](cv::Point other) { ++touching[map.labels(other)]; });
  });
  touching[label] = touching[kNoMaterial] = 0;
  const auto* const most = std::ranges::max_element(touching);
  if (*most == 0) return;
  const auto neighbour = static_cast<int>(most - touching.begin());
  const int contrast =
      SquaredGap(sum / piece.area, map.palette[neighbour].colour);
  if (piece.area * contrast < kLeastWeight) piece.Paint(map.labels, neighbour);
}

void AbsorbSpecks(MaterialMap& map) {
  for (int label = static_cast<int>(map.palette.size()) - 1; label >= 0;
       --label) {
    for (const Piece& piece : FindPieces(map.labels == label)) {
      if (piece.area <= kLargestSpeck) AbsorbIfSpeck(piece, label, map);
    }
  }
}

}  // namespace

MaterialMap ReadMaterialMap(const Picture& figure,
                            std::vector<Material> shortlist) {
  return ReadMaterialMap(WithoutGrain(figure), std::move(shortlist));
}

MaterialMap ReadMaterialMap(const EvenPaint& even,
                            std::vector<Material> shortlist) {
  MaterialMap map{.palette = shortlist.empty() ? MeasurePalette({&even, 1})
                                               : std::move(shortlist),
                  .even = even.picture};
  map.labels = NearestLabels(map);
  SettleEdges(even.grain, map);
  AbsorbSpecks(map);
  return map;
}

}  // namespace gambol
