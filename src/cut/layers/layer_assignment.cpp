#include <algorithm>

#include "cut/capsules.h"
#include "cut/layers/layer_bundles.h"
#include "cut/layers/layer_rig.h"

namespace gambol {
namespace {

// Of a layer, or of a part. With less in common, the one is not cut for the
// other.
constexpr double kLeastShare = 0.15;

// Those of `parts` that a layer holds a fair share of; at least one.
std::vector<int> PartsOn(const LayerSurvey& survey, const Mask& mask,
                         std::vector<int> parts) {
  const int owner = OwnerOf(survey, mask, parts);
  std::erase_if(parts, [&](int part) {
    const Mask claim = survey.claims == part;
    return part != owner && Overlap(mask, claim) <=
                                kLeastShare * std::min(cv::countNonZero(claim),
                                                       cv::countNonZero(mask));
  });
  return parts;
}

// For a layer that no bundle gives a part: one part, or a leg for each boot.
std::vector<int> PartsOfLoose(const LayerSurvey& survey,
                              const LayerSurvey::Entry& layer) {
  std::vector<int> painted;
  std::vector<int> of_its_kind;
  for (int index = 0; const Part& part : survey.rig.parts) {
    if (!part.hidden && part.copy_of.empty()) {
      painted.push_back(index);
      if (part.kind == layer.hint.kind &&
          Contact(layer.mask, survey.capsules[index]) > 0) {
        of_its_kind.push_back(index);
      }
    }
    ++index;
  }
  if (of_its_kind.empty()) return {OwnerOf(survey, layer.mask, painted)};
  return layer.hint.several
             ? PartsOn(survey, layer.mask, of_its_kind)
             : std::vector{OwnerOf(survey, layer.mask, of_its_kind)};
}

std::vector<std::vector<int>> PartsOfEach(const LayerSurvey& survey) {
  std::vector<std::vector<int>> parts(survey.layers.size());
  for (const Bundle& bundle : BundleLayers(survey, /*names_prevail=*/false)) {
    if (bundle.parts.empty()) continue;
    for (const int layer : bundle.layers) {
      parts[layer] =
          layer == bundle.layers.front()
              ? bundle.parts
              : PartsOn(survey, survey.layers[layer].mask, bundle.parts);
    }
  }
  for (std::size_t layer = 0; layer < parts.size(); ++layer) {
    if (parts[layer].empty()) {
      parts[layer] = PartsOfLoose(survey, survey.layers[layer]);
    }
  }
  return parts;
}

}  // namespace

std::vector<GivenLayer> AssignLayers(const Rig& rig, const Picture& figure,
                                     std::span<const ArtLayer> layers) {
  const auto parts = PartsOfEach(SurveyLayers(figure, layers, rig));
  std::vector<GivenLayer> given;
  for (std::size_t first = 0, end = 0; first < layers.size(); first = end) {
    // Layers that add to the one below become one with it.
    while (end < layers.size() &&
           (parts[end] == parts[first] ||
            (parts[end].size() > 1 &&
             std::ranges::includes(parts[first], parts[end])))) {
      ++end;
    }
    const ArtLayer merged = Merged(layers.subspan(first, end - first));
    given.push_back(
        {merged.picture, CornerOf(merged.origin), CornerOf(merged.box().br())});
    for (const int part : parts[first]) {
      given.back().parts.push_back(rig.parts[part].name);
    }
  }
  return given;
}

}  // namespace gambol
