#include "cut/layers/layer_rig.h"

#include <algorithm>
#include <map>
#include <opencv2/imgproc.hpp>

#include "cut/capsules.h"
#include "cut/layers/layer_bundles.h"
#include "cut/layers/layer_joints.h"
#include "cut/morphology.h"

namespace gambol {
namespace {

// Of the figure's size. A loose part that is shorter, like a person's ear, is
// left to ride on what it lies on.
constexpr double kLeastLoose = 0.08;

// A part on its way into the new rig. Parts refer to each other by index.
struct Draft {
  Part part;
  int depth = 0;  // Its layer's place, from the back.
  Mask shape;     // Empty if it shares its layer.
  int found = -1;
  int parent = -1;
};

class RigDrafter {
 public:
  explicit RigDrafter(const LayerSurvey& survey)
      : survey_(survey),
        bundles_(BundleLayers(survey, /*names_prevail=*/true)),
        body_(IndexOfPart(survey.rig, "")),
        body_mask_(MaskOf(LimbKind::kBody)),
        trunk_(body_mask_ | MaskOf(LimbKind::kHead)),
        setting_{survey, trunk_, survey.rig.parts[body_]} {}

  // Whether a name, and not only a guess, stands behind some limb.
  [[nodiscard]] bool IsVouchedFor() const {
    return std::ranges::any_of(bundles_, [](const Bundle& bundle) {
      return bundle.kind && Swings(*bundle.kind);
    });
  }

  std::vector<Part> Parts() {
    for (const int layer : LooseLayers(survey_, bundles_)) Place(layer);
    for (const Bundle& bundle : bundles_) AddDrafts(bundle);
    std::ranges::sort(drafts_, {}, [](const Draft& draft) {
      return std::pair(-draft.depth, draft.found);
    });
    for (Draft& draft : drafts_) Fit(draft);
    ChooseSides();
    AddUnpainted();
    return Linked();
  }

 private:
  [[nodiscard]] bool Holds(const Bundle& bundle, LimbKind kind) const {
    return bundle.kind == kind ||
           std::ranges::any_of(bundle.parts, [&](int part) {
             return survey_.rig.parts[part].kind == kind;
           });
  }

  [[nodiscard]] Mask MaskOf(LimbKind kind) const {
    Mask mask = Mask::zeros(survey_.claims.size());
    for (const Bundle& bundle : bundles_) {
      if (Holds(bundle, kind)) mask |= bundle.mask;
    }
    return mask;
  }

  // A loose layer is a limb that was not found, or more of one that was.
  void Place(int layer) {
    const LayerSurvey::Entry& entry = survey_.layers[layer];
    if (entry.hint.several) return;
    const auto kind =
        entry.hint.kind ? std::nullopt : GuessLimbKind(setting_, entry.mask);
    if (kind && 2 * Overlap(entry.mask, MaskOf(*kind)) < entry.area) {
      bundles_.push_back({.kind = kind});
      bundles_.back().Add(survey_, layer);
      return;
    }
    std::map<int, Bundle*> holders;
    std::vector<int> parts;
    for (Bundle& bundle : bundles_) {
      for (const int part : bundle.parts) {
        holders[part] = &bundle;
        parts.push_back(part);
      }
    }
    holders[OwnerOf(survey_, entry.mask, parts)]->Add(survey_, layer);
  }

  void AddDrafts(const Bundle& bundle) {
    const int depth = bundle.layers.front();
    const cv::Rect box = cv::boundingRect(bundle.mask);
    const double size = std::max(survey_.bounds.width, survey_.bounds.height);
    if (bundle.kind == LimbKind::kLoose && !Holds(bundle, LimbKind::kBody) &&
        std::max(box.width, box.height) < kLeastLoose * size) {
      return;
    }
    for (const int part : bundle.parts) {
      drafts_.push_back({survey_.rig.parts[part], depth,
                         bundle.parts.size() == 1 ? bundle.mask : Mask(),
                         part});
    }
    if (bundle.parts.empty() && bundle.kind != LimbKind::kBody) {
      drafts_.push_back({{.kind = *bundle.kind}, depth, bundle.mask});
    }
  }

  // The draft of one of those kinds that the shape touches most, or -1.
  [[nodiscard]] int Touched(const Mask& shape,
                            std::initializer_list<LimbKind> kinds) const {
    std::pair best(0, -1);
    for (int i = 0; const Draft& draft : drafts_) {
      if (std::ranges::count(kinds, draft.part.kind) > 0) {
        best = std::max(best, {Contact(shape, ShapeOf(draft)), -1 - i});
      }
      ++i;
    }
    return best.first > 0 ? -1 - best.second : -1;
  }

  [[nodiscard]] Mask ShapeOf(const Draft& draft) const {
    return draft.shape.empty() ? survey_.capsules[draft.found] : draft.shape;
  }

  void Fit(Draft& draft) const {
    Part& part = draft.part;
    if (draft.shape.empty() || part.kind == LimbKind::kBody) {
      draft.parent = DraftOf(part.parent);
      return;
    }
    part.outline.clear();
    if (part.kind == LimbKind::kHead) {
      // The finder knows a neck better than a layer's edge does.
      if (draft.found < 0) part.joints = FitLayerHead(draft.shape, body_mask_);
    } else if (part.kind == LimbKind::kProp) {
      draft.parent = Touched(draft.shape, {LimbKind::kArm});
      part.joints = FitLayerProp(
          draft.shape,
          draft.parent < 0 ? trunk_ : ShapeOf(drafts_[draft.parent]));
    } else {
      part.joints = FitLayerLimb(setting_, draft.shape, part.kind);
    }
    if (part.kind == LimbKind::kLoose) {
      const Part root{.joints = {part.joints[0], part.joints[0]}};
      draft.parent = Touched(RegionOf(root, 1, {{}, trunk_.size()}),
                             {LimbKind::kHead, LimbKind::kBody});
    }
  }

  [[nodiscard]] int DraftOf(const std::string& found_name) const {
    const auto draft = std::ranges::find(
        drafts_, IndexOfPart(survey_.rig, found_name), &Draft::found);
    return draft == drafts_.end() ? -1
                                  : static_cast<int>(draft - drafts_.begin());
  }

  // Each limb pairs with the nearest of its kind. In profile the one in front
  // is the near one; see Side for other views.
  void ChooseSides() {
    const View view = survey_.rig.view;
    const auto farness = [&](const Draft& draft) {
      const Vec2 at = draft.part.joints[1].at;
      if (view == View::kTop) return -at.y;
      return SeenEndOn(view) ? at.x : static_cast<float>(-draft.depth);
    };
    std::vector<Draft*> single;
    for (Draft& draft : drafts_) {
      if (IsPaired(draft.part.kind) && !draft.shape.empty()) {
        single.push_back(&draft);
      }
    }
    while (!single.empty()) {
      Draft* first = single.front();
      std::erase(single, first);
      const auto mate = std::ranges::min_element(single, {}, [&](Draft* other) {
        return std::pair(
            other->part.kind != first->part.kind,
            Distance(other->part.joints[0].at, first->part.joints[0].at));
      });
      if (mate == single.end() || (*mate)->part.kind != first->part.kind) {
        continue;
      }
      const bool is_near = farness(*first) <= farness(**mate);
      first->part.side = is_near ? Side::kNear : Side::kFar;
      (*mate)->part.side = is_near ? Side::kFar : Side::kNear;
      single.erase(mate);
    }
  }

  // The limbs that the finder supposed are kept, unless layers supply them.
  void AddUnpainted() {
    const std::vector<Part>& found = survey_.rig.parts;
    for (int index = 0; const Part& part : found) {
      const auto drafted = std::ranges::count(
          drafts_, part.kind,
          [](const Draft& draft) { return draft.part.kind; });
      const int source = part.copy_of.empty() ? -1 : DraftOf(part.copy_of);
      if ((part.hidden || source >= 0) &&
          drafted < std::ranges::count(found, part.kind, &Part::kind)) {
        drafts_.push_back({.part = part, .found = index});
      }
      ++index;
    }
  }

  [[nodiscard]] std::vector<Part> Linked() const {
    Rig rig;
    for (const Draft& draft : drafts_) {
      rig.parts.push_back(draft.part);
      rig.parts.back().name.clear();
    }
    NameParts(rig);
    for (std::size_t i = 0; Part & part : rig.parts) {
      const int parent = drafts_[i++].parent;
      const bool on_body = parent < 0 || drafts_[parent].found == body_;
      part.parent = on_body ? "" : rig.parts[parent].name;
      if (!part.copy_of.empty()) {
        part.copy_of = rig.parts[DraftOf(part.copy_of)].name;
      }
    }
    return rig.parts;
  }

  const LayerSurvey& survey_;
  std::vector<Bundle> bundles_;
  int body_;  // Among the found parts.
  Mask body_mask_;
  Mask trunk_;
  LimbSetting setting_;
  std::vector<Draft> drafts_;
};

}  // namespace

Reading FitToLayers(Reading found, const Picture& figure,
                    std::span<const ArtLayer> layers) {
  const LayerSurvey survey = SurveyLayers(figure, layers, found.rig);
  RigDrafter drafter(survey);
  if (drafter.IsVouchedFor()) {
    found.confidence = 1;
    // Only a doubt about its facing is not settled by the layers.
    std::erase_if(found.doubts, [](const std::string& doubt) {
      return doubt.find("\"facing\"") == std::string::npos;
    });
  }
  found.rig.parts = Transformed({.parts = drafter.Parts()},
                                -survey.shift * survey.scale, 1 / survey.scale)
                        .parts;
  return found;
}

}  // namespace gambol
