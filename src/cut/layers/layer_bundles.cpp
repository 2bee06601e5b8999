#include "cut/layers/layer_bundles.h"

#include <algorithm>
#include <numeric>
#include <tuple>

namespace gambol {
namespace {

// Intersection over union. Above this, a layer is plainly one part's.
constexpr double kPlainLikeness = 0.5;
constexpr double kLeastLikeness = 0.1;

double Likeness(const Mask& a, const Mask& b) {
  return Overlap(a, b) / std::max<double>(cv::countNonZero(a | b), 1);
}

bool IsPainted(const Part& part) {
  return !part.hidden && part.copy_of.empty();
}

// How well a layer suits a bundle of its kind; 0 if it cannot join.
double Affinity(const LayerSurvey& survey, int index, const Bundle& bundle) {
  constexpr double kCertain = 1e9;
  const LayerHint& hint = survey.layers[index].hint;
  const LayerHint& first = survey.layers[bundle.layers.front()].hint;
  if (hint.kind != bundle.kind) return 0;
  if (hint.kind == LimbKind::kBody ||
      (!hint.limb_group.empty() && hint.limb_group == first.limb_group)) {
    return kCertain;
  }
  const double contact = Contact(survey.layers[index].mask, bundle.mask);
  if (hint.kind == LimbKind::kTail) return contact;
  if (hint.leads) return 0;
  if (hint.kind == LimbKind::kHead) return contact + 1;
  if (hint.marks == first.marks) return contact * contact * contact;
  const bool agree = std::ranges::includes(hint.marks, first.marks) ||
                     std::ranges::includes(first.marks, hint.marks);
  return agree ? contact : 0;
}

bool Join(const LayerSurvey& survey, int layer, std::vector<Bundle>& bundles) {
  Bundle* best = nullptr;
  double most = 0;
  for (Bundle& bundle : bundles) {
    const double affinity = Affinity(survey, layer, bundle);
    if (affinity > most) {
      most = affinity;
      best = &bundle;
    }
  }
  if (best != nullptr) best->Add(survey, layer);
  return best != nullptr;
}

// A hand joins its forearm only once that has joined the arm, hence the passes.
// What joins nothing is left to its place on the figure.
std::vector<Bundle> BundleByName(const LayerSurvey& survey) {
  std::vector<Bundle> bundles;
  std::vector<int> waiting;
  for (const int layer : LooseLayers(survey, {})) {
    const LayerHint& hint = survey.layers[layer].hint;
    if (hint.kind && !hint.leads) waiting.push_back(layer);
    if (hint.leads && !Join(survey, layer, bundles)) {
      bundles.push_back({.kind = hint.kind});
      bundles.back().Add(survey, layer);
    }
  }
  while (std::erase_if(waiting, [&](int layer) {
           return !survey.layers[layer].hint.several &&
                  Join(survey, layer, bundles);
         }) > 0) {
  }
  return bundles;
}

// Each named bundle takes the part of its kind that is most like it.
void MatchNamed(const LayerSurvey& survey, std::vector<Bundle>& bundles,
                std::vector<int>& free) {
  std::vector<std::tuple<double, int, Bundle*>> pairs;
  for (Bundle& bundle : bundles) {
    for (const int part : free) {
      const double likeness = Likeness(bundle.mask, survey.capsules[part]);
      if (survey.rig.parts[part].kind == bundle.kind &&
          (likeness > kLeastLikeness || bundle.kind == LimbKind::kBody)) {
        pairs.emplace_back(-likeness, part, &bundle);
      }
    }
  }
  std::ranges::sort(pairs);
  for (const auto& [unlikeness, part, bundle] : pairs) {
    if (bundle->parts.empty() && std::erase(free, part) > 0) {
      bundle->parts = {part};
    }
  }
}

// The layer that is plainly the part, even hidden; else that shows most of it.
int MainLayerOf(const LayerSurvey& survey, int part) {
  const Mask claim = survey.claims == part;
  const auto merit = [&](const LayerSurvey::Entry& layer) {
    const double likeness = Likeness(layer.mask, survey.capsules[part]);
    return std::pair(likeness > kPlainLikeness ? likeness : 0,
                     Overlap(layer.shown, claim));
  };
  return static_cast<int>(std::ranges::max_element(survey.layers, {}, merit) -
                          survey.layers.begin());
}

// Whether a part that the names do not vouch for may be cut from the bundle.
bool MayHold(const LayerSurvey& survey, const std::vector<Bundle>& bundles,
             const Bundle& bundle, LimbKind kind) {
  if (!bundle.kind || kind == LimbKind::kBody) return true;
  if (kind == bundle.kind) {
    return survey.layers[bundle.layers.front()].hint.several;
  }
  return std::ranges::count(bundles, kind, &Bundle::kind) == 0 &&
         (bundle.kind == LimbKind::kBody ||
          (bundle.kind == LimbKind::kHead && kind == LimbKind::kLoose) ||
          (bundle.kind == LimbKind::kArm && kind == LimbKind::kProp));
}

auto BundleWith(int layer, auto& bundles) {
  return std::ranges::find_if(bundles, [&](const Bundle& bundle) {
    return std::ranges::count(bundle.layers, layer) > 0;
  });
}

}  // namespace

void Bundle::Add(const LayerSurvey& survey, int layer) {
  layers.push_back(layer);
  if (mask.empty()) mask = Mask::zeros(survey.claims.size());
  mask |= survey.layers[layer].mask;
}

std::vector<Bundle> BundleLayers(const LayerSurvey& survey,
                                 bool names_prevail) {
  std::vector<Bundle> bundles = BundleByName(survey);
  std::vector<int> free;
  for (int part = 0; part < std::ssize(survey.rig.parts); ++part) {
    if (IsPainted(survey.rig.parts[part])) free.push_back(part);
  }
  MatchNamed(survey, bundles, free);
  for (const int part : free) {
    const int layer = MainLayerOf(survey, part);
    if (BundleWith(layer, bundles) == bundles.end()) {
      bundles.emplace_back().Add(survey, layer);
    }
    Bundle& bundle = *BundleWith(layer, bundles);
    if (!names_prevail ||
        MayHold(survey, bundles, bundle, survey.rig.parts[part].kind)) {
      bundle.parts.push_back(part);
    }
  }
  for (Bundle& bundle : bundles) std::ranges::sort(bundle.parts);
  return bundles;
}

std::vector<int> LooseLayers(const LayerSurvey& survey,
                             const std::vector<Bundle>& bundles) {
  std::vector<int> loose(survey.layers.size());
  std::iota(loose.begin(), loose.end(), 0);
  std::erase_if(loose, [&](int layer) {
    return BundleWith(layer, bundles) != bundles.end();
  });
  std::ranges::sort(loose, {}, [&](int layer) {
    return std::pair(-survey.layers[layer].area, layer);
  });
  return loose;
}

int OwnerOf(const LayerSurvey& survey, const Mask& mask,
            const std::vector<int>& parts) {
  return std::ranges::max(parts, {}, [&](int part) {
    return Overlap(mask, survey.claims == part) +
           Overlap(mask, survey.capsules[part]);
  });
}

}  // namespace gambol
