#include "cut/layers/layer_survey.h"

#include <opencv2/imgproc.hpp>
#include <ranges>

#include "cut/capsules.h"
#include "image/box.h"
#include "image/pieces.h"

namespace gambol {
namespace {

constexpr float kSurveySide = 256;  // Pixels: enough for a thin sword.
constexpr int kMargin = 4;

// However faint or thin the layer is, the mask holds some of it.
Mask MaskOf(const ArtLayer& layer, const LayerSurvey& survey) {
  const auto place = [&](cv::Point corner) {
    return PixelAt((CornerOf(corner) + survey.shift) * survey.scale +
                   Vec2{0.5F, 0.5F});
  };
  const cv::Point first = place(layer.origin);
  const cv::Point last = place(layer.box().br());
  const cv::Rect box(first.x, first.y, std::max(last.x - first.x, 1),
                     std::max(last.y - first.y, 1));
  Mask alpha;
  cv::extractChannel(layer.picture, alpha, kAlpha);
  cv::resize(alpha, alpha, box.size(), 0, 0, cv::INTER_AREA);
  double most = 0;
  cv::minMaxLoc(alpha, nullptr, &most);
  Mask mask = Mask::zeros(survey.claims.size());
  mask(box).setTo(255, alpha >= most / 2);
  return mask;
}

}  // namespace

LayerSurvey SurveyLayers(const Picture& figure,
                         std::span<const ArtLayer> layers, const Rig& rig) {
  cv::Rect bounds;
  for (const ArtLayer& layer : layers) bounds |= layer.box();
  const float scale =
      kSurveySide / static_cast<float>(std::max(bounds.width, bounds.height));
  const cv::Size size(std::max(cvRound(bounds.width * scale), 1),
                      std::max(cvRound(bounds.height * scale), 1));
  const Picture small =
      Crop(Resize(figure(bounds), size), Inflated({{}, size}, kMargin));
  LayerSurvey survey{
      .bounds = {{kMargin, kMargin}, size},
      .shift = Vec2{kMargin, kMargin} / scale - CornerOf(bounds.tl()),
      .scale = scale};
  survey.rig = Transformed(rig, survey.shift, scale);
  survey.claims =
      ClaimPaint(StudyPaintwork(small, /*hard_edged=*/false), survey.rig);
  for (const Part& part : survey.rig.parts) {
    survey.capsules.push_back(RegionOf(part, 1, {{}, small.size()}));
  }
  for (const ArtLayer& layer : layers) {
    survey.layers.push_back({HintOf(layer), MaskOf(layer, survey)});
  }
  Mask covered = Mask::zeros(small.size());
  for (LayerSurvey::Entry& layer : survey.layers | std::views::reverse) {
    layer.shown = layer.mask & ~covered;
    layer.area = cv::countNonZero(layer.mask);
    covered |= layer.mask;
  }
  return survey;
}

int Contact(const Mask& a, const Mask& b) { return Overlap(Grown(a, 2), b); }

}  // namespace gambol
