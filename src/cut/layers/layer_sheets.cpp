#include "cut/layers/layer_sheets.h"

#include <algorithm>
#include <opencv2/imgproc.hpp>

#include "cut/attachment.h"
#include "cut/morphology.h"
#include "image/art_layer.h"
#include "image/orientation.h"

namespace gambol {
namespace {

constexpr int kSheetMargin =
    3;  // Clear pixels, for the mesh and for filtering.

Sheet AsSheet(const ArtLayer& layer, cv::Size figure) {
  const cv::Rect box = WithMargin(layer.box(), kSheetMargin, figure);
  return {Crop(layer.picture, box - layer.origin), box.tl(),
          Mask::zeros(box.size())};
}

// Those parts alone, all hanging from one of them.
Rig RigOf(const Rig& rig, const std::vector<std::string>& names) {
  Rig few = rig;
  const auto is_kept = [&](const std::string& name) {
    return std::ranges::count(names, name) > 0;
  };
  std::erase_if(few.parts,
                [&](const Part& part) { return !is_kept(part.name); });
  std::erase_if(few.strokes,
                [&](const auto& stroke) { return !is_kept(stroke.part); });
  for (Part& part : few.parts) {
    if (!is_kept(part.parent)) part.parent.clear();
  }
  return few;
}

void CutBetween(const GivenLayer& given, const ArtLayer& layer,
                const Paintwork& whole, Rig& rig, LayerSheets& cut) {
  Paintwork paint = StudyPaintwork(
      Flattened({&layer, 1}, {{}, whole.figure.size()}), whole.hard_edged);
  paint.size = whole.size;
  Rig few = RigOf(rig, given.parts);
  const bool has_body = std::ranges::any_of(few.parts, IsRoot);
  if (!has_body) {
    few.parts.back().kind = LimbKind::kBody;
    few.parts.back().parent.clear();
  }
  const Claims claims =
      has_body ? SettleClaims(paint, few) : ClaimPaint(paint, few);
  for (int index = static_cast<int>(few.parts.size()) - 1; index >= 0;
       --index) {
    const Part& part = few.parts[index];
    const int place = IndexOfPart(rig, part.name);
    rig.parts[place].joints = part.joints;
    const Sheet sheet =
        CutSheet(paint, claims, few, index,
                 has_body ? IndexOfPart(few, part.parent) : index);
    if (!sheet.picture.empty()) cut.sheets.push_back({place, sheet});
  }
}

cv::Rect BoxOf(const Sheet& sheet) {
  return {sheet.origin, sheet.picture.size()};
}

}  // namespace

ArtLayer PlacedLayer(const GivenLayer& layer, const Paintwork& paint) {
  constexpr float kSlack = 0.01F;  // Pixels of rounding error.
  Picture source = layer.picture;
  Vec2 start = layer.start;
  Vec2 end = layer.end;
  if (end.x < start.x) {
    source = Flipped(layer.picture);
    std::swap(start.x, end.x);
  }
  const cv::Rect box(
      cv::Point(cvFloor(start.x + kSlack), cvFloor(start.y + kSlack)),
      cv::Point(cvCeil(end.x - kSlack), cvCeil(end.y - kSlack)));
  const auto in_source = [&](cv::Point corner) {
    return cv::Point(
        cvRound((corner.x - start.x) * source.cols / (end.x - start.x)),
        cvRound((corner.y - start.y) * source.rows / (end.y - start.y)));
  };
  if (box.empty()) return {};
  ArtLayer placed{.origin = box.tl()};
  source = Crop(source, {in_source(box.tl()), in_source(box.br())});
  if (paint.hard_edged) {
    cv::resize(source, placed.picture, box.size(), 0, 0,
               cv::INTER_NEAREST_EXACT);
    const Mask clear = ~Silhouette(placed.picture);
    placed.picture |= cv::Scalar(0, 0, 0, 255);
    placed.picture.setTo(cv::Scalar(), clear);
  } else {
    placed.picture =
        box.size() == source.size() ? source : Resize(source, box.size());
  }
  // Whatever has been erased from the figure goes from its layers too.
  placed.picture.setTo(cv::Scalar(), ~Silhouette(Crop(paint.figure, box), 1));
  return TrimmedTo(placed, {{}, paint.figure.size()});
}

Sheet LayerSheets::WholeOf(int part) const {
  std::vector<ArtLayer> own;
  for (const auto& [owner, sheet] : sheets) {
    if (owner == part) own.push_back({{}, sheet.picture, sheet.origin});
  }
  if (own.empty()) return {};
  const ArtLayer merged = Merged(own);
  Sheet whole{merged.picture, merged.origin,
              Mask::zeros(merged.picture.size())};
  for (const auto& [owner, sheet] : sheets) {
    if (owner == part) whole.weld(BoxOf(sheet) - whole.origin) |= sheet.weld;
  }
  return whole;
}

LayerSheets CutLayers(const Paintwork& paint, Rig& rig) {
  if (rig.layers.empty()) return {};
  LayerSheets cut{.claims = Claims(paint.figure.size(), kUnclaimed)};
  for (const GivenLayer& given : rig.layers) {
    const ArtLayer layer = PlacedLayer(given, paint);
    if (layer.picture.empty()) continue;
    if (given.parts.size() > 1) {
      CutBetween(given, layer, paint, rig, cut);
    } else {
      cut.sheets.push_back({IndexOfPart(rig, given.parts.front()),
                            AsSheet(layer, paint.figure.size())});
    }
  }
  for (const auto& [part, sheet] : cut.sheets) {
    Claims under = cut.claims(BoxOf(sheet));
    under.setTo(part,
                Silhouette(sheet.picture) |
                    (Silhouette(sheet.picture, 1) & (under == kUnclaimed)));
  }
  return cut;
}

}  // namespace gambol
