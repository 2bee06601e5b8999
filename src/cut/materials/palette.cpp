#include "cut/materials/palette.h"

#include <algorithm>
#include <map>
#include <opencv2/imgproc.hpp>
#include <tuple>

#include "cut/materials/colour_names.h"
#include "cut/morphology.h"
#include "cut/paintwork.h"
#include "image/pieces.h"

namespace gambol {
namespace {

// Levels of grain from which a small median is needed, and a larger one.
constexpr float kFineGrain = 1.5F;
constexpr float kCoarseGrain = 5;
constexpr int kSamples = 24000;  // From each figure, about.
// Levels. Paint this near a material is a shade of it, and a pixel this near
// its neighbours is not on an edge. Both grow with the grain.
constexpr float kShade = 11;
constexpr float kCalm = 8;
// Levels. What is this far from every mixture of two materials is a third,
// even if it is only ever painted in fine lines.
constexpr float kStranger = 38;
// Of the samples: the least that make a material, and one of fine lines.
constexpr double kLeastShare = 0.0004;
constexpr double kLeastLineShare = 0.001;
constexpr int kBinLevels = 8;

struct Swatch {
  cv::Vec3f colour;
  int count = 0;
};

bool IsCommoner(const Swatch& a, const Swatch& b) {
  return std::tuple(a.count, a.colour[0], a.colour[1], a.colour[2]) >
         std::tuple(b.count, b.colour[0], b.colour[1], b.colour[2]);
}

// The colours of some pixels, pooled with those that are nearly the same.
class Swatches {
 public:
  void Add(cv::Vec3b colour) {
    sums_[{colour[0] / kBinLevels, colour[1] / kBinLevels,
           colour[2] / kBinLevels}] +=
        cv::Vec4i(colour[0], colour[1], colour[2], 1);
  }

  [[nodiscard]] std::vector<Swatch> CommonestFirst() const {
    std::vector<Swatch> swatches;
    swatches.reserve(sums_.size());
    for (const auto& [bin, sum] : sums_) {
      swatches.push_back(
          {cv::Vec3f(cv::Vec3i(sum[0], sum[1], sum[2])) / sum[3], sum[3]});
    }
    std::ranges::sort(swatches, IsCommoner);
    return swatches;
  }

 private:
  std::map<std::array<int, 3>, cv::Vec4i> sums_;
};

Swatch MeanNear(const std::vector<Swatch>& swatches, cv::Vec3f centre,
                float reach) {
  Swatch mean;
  for (const auto& [colour, count] : swatches) {
    if (cv::norm(colour - centre) > reach) continue;
    mean.colour += colour * count;
    mean.count += count;
  }
  mean.colour /= std::max(mean.count, 1);
  return mean;
}

// Climbs from the commonest colours to the peaks of their clusters, by mean
// shift. A cluster's skirts lead to a peak that is already known.
void AddPeaks(const std::vector<Swatch>& swatches, float shade, double least,
              std::vector<Swatch>& peaks) {
  constexpr int kClimbs = 4;
  const auto is_known = [&](cv::Vec3f colour) {
    return std::ranges::any_of(peaks, [&](const Swatch& peak) {
      return cv::norm(peak.colour - colour) < 1.5F * shade;
    });
  };
  for (Swatch peak : swatches) {
    if (peaks.size() == kMaxMaterials || 8 * peak.count < least) return;
    if (is_known(peak.colour)) continue;
    for (int climb = 0; climb < kClimbs; ++climb) {
      peak = MeanNear(swatches, peak.colour, shade);
    }
    if (peak.count >= least && !is_known(peak.colour)) peaks.push_back(peak);
  }
}

bool IsMixtureOf(const std::vector<Swatch>& peaks, cv::Vec3f colour) {
  for (std::size_t first = 0; first < peaks.size(); ++first) {
    for (std::size_t second = 0; second <= first; ++second) {
      if (Unmixed(colour, peaks[first].colour, peaks[second].colour).miss <
          kStranger) {
        return true;
      }
    }
  }
  return false;
}

// Calls `visit` with pixels spread evenly over the inside of the figure.
template <class Visit>
void ForEachSample(const Picture& figure, Visit visit) {
  const Mask inside = Shrunk(Silhouette(figure), 1);
  const int step = std::max(
      cvRound(std::sqrt(1.0 * cv::countNonZero(inside) / kSamples)), 1);
  for (int y = 1; y + 1 < figure.rows; y += step) {
    for (int x = 1; x + 1 < figure.cols; x += step) {
      if (inside(y, x) != 0) visit(cv::Point(x, y));
    }
  }
}

float MeasureGrain(const Picture& figure) {
  std::vector<int> steps;
  ForEachSample(figure, [&](cv::Point at) {
    steps.push_back(
        ColourGap(figure(at.y - 1, at.x - 1), figure(at.y + 1, at.x + 1)));
  });
  if (steps.empty()) return 0;
  // Not the median: in a small drawing most steps cross a line.
  const auto quartile = steps.begin() + std::ssize(steps) / 4;
  std::ranges::nth_element(steps, quartile);
  return 2 * static_cast<float>(*quartile);
}

// Whatever colour a file keeps under clear pixels must not reach the paint.
Picture WithColourRunOn(const Picture& figure) {
  constexpr int kReach = 2;
  const Mask solid = Silhouette(figure);
  Picture run_on = figure.clone();
  ForEachInside(Grown(solid, kReach) & ~solid, [&](cv::Point pixel) {
    auto mean = MeanAround(figure, solid, pixel, 1);
    if (!mean) mean = MeanAround(figure, solid, pixel, kReach);
    run_on(pixel) = mean.value_or(figure(pixel));
    run_on(pixel)[kAlpha] = figure(pixel)[kAlpha];
  });
  return run_on;
}

}  // namespace

EvenPaint WithoutGrain(const Picture& figure) {
  EvenPaint even{WithColourRunOn(figure), MeasureGrain(figure)};
  if (even.grain < kFineGrain) return even;
  Picture smoothed;
  cv::medianBlur(even.picture, smoothed, even.grain < kCoarseGrain ? 3 : 5);
  // A median also erases fine lines and corners, which stand out by more.
  const float most = kStranger + 2 * even.grain;
  ForEachInside(Silhouette(figure, 1), [&](cv::Point at) {
    cv::Vec4b& pixel = even.picture(at);
    if (static_cast<float>(ColourGap(pixel, smoothed(at))) > most) return;
    pixel = {smoothed(at)[0], smoothed(at)[1], smoothed(at)[2], pixel[kAlpha]};
  });
  return even;
}

std::vector<Material> MeasurePalette(std::span<const EvenPaint> figures) {
  Swatches calm;
  Swatches edges;
  int samples = 0;
  float grain = 0;
  for (const EvenPaint& figure : figures) {
    const Picture& picture = figure.picture;
    grain = std::max(grain, figure.grain);
    ForEachSample(picture, [&](cv::Point at) {
      int step = 0;
      for (const cv::Point side : {cv::Point(1, 0), {0, 1}, {-1, 0}, {0, -1}}) {
        step = std::max(step, ColourGap(picture(at), picture(at + side)));
      }
      const bool is_calm = static_cast<float>(step) <= kCalm + figure.grain / 2;
      (is_calm ? calm : edges).Add(RgbOf(picture(at)));
      ++samples;
    });
  }
  const float shade = kShade + std::min(grain, kShade / 2);
  const double each = 1.0 * samples / static_cast<double>(figures.size());
  std::vector<Swatch> peaks;
  AddPeaks(calm.CommonestFirst(), shade, kLeastShare * each, peaks);
  std::ranges::sort(peaks, IsCommoner);
  std::vector<Swatch> strangers = edges.CommonestFirst();
  std::erase_if(strangers, [&](const Swatch& swatch) {
    return IsMixtureOf(peaks, swatch.colour);
  });
  AddPeaks(strangers, kStranger, kLeastLineShare * each, peaks);
  if (peaks.empty()) {  // The figure is too thin to have an inside.
    const Picture& picture = figures.front().picture;
    peaks.push_back(
        {RgbOf(cv::Vec4d(cv::mean(picture, Silhouette(picture, 1))))});
  }

  std::vector<Material> palette;
  palette.reserve(peaks.size());
  for (const Swatch& peak : peaks) palette.push_back({.colour = peak.colour});
  NameMaterials(palette);
  return palette;
}

int NearestMaterial(std::span<const Material> palette, cv::Vec3b colour) {
  const auto gap = [&](const Material& material) {
    return SquaredGap(material.colour, colour);
  };
  return static_cast<int>(std::ranges::min_element(palette, {}, gap) -
                          palette.begin());
}

}  // namespace gambol
