#include "cut/welds.h"

#include "cut/morphology.h"
#include "image/pieces.h"

namespace gambol {
namespace {

constexpr float kHingePlay = 0.4F;  // Radii of the root.

bool HasPaintNear(const Sheet& sheet, Vec2 point, float radius) {
  bool found = false;
  ForEachAround(PixelAt(point) - sheet.origin, cvFloor(radius),
                sheet.picture.size(), [&](cv::Point pixel) {
                  found = found || sheet.picture(pixel)[kAlpha] >= kSolidAlpha;
                });
  return found;
}

}  // namespace

void WeldIfUnhinged(const Claims& claims, const Rig& rig, int index,
                    const Sheet& parent, Sheet& sheet) {
  const Part& part = rig.parts[index];
  const Joint& root = part.joints[0];
  const float play = std::max(kHingePlay * root.radius, 1.0F);
  if (!Swings(part.kind) || part.paint || sheet.picture.empty() ||
      cv::countNonZero(sheet.weld) > 0 ||
      (HasPaintNear(parent, root.at, play) &&
       HasPaintNear(sheet, root.at, play))) {
    return;
  }
  const Claims near = claims({sheet.origin, sheet.picture.size()});
  const std::vector<Piece> contacts =
      FindPieces(Silhouette(sheet.picture) & (near == index) &
                 GrownRound(near == IndexOfPart(rig, part.parent), 1.5F));
  if (contacts.empty()) return;
  std::ranges::min_element(contacts, {}, [&](const Piece& contact) {
    return Distance(MiddleOf(contact) + CornerOf(sheet.origin), root.at);
  })->Paint(sheet.weld, 255);
}

void WeldIfHoldingHead(const Claims& claims, const Rig& rig, int index,
                       Sheet& sheet) {
  const auto head = std::ranges::find(rig.parts, LimbKind::kHead, &Part::kind);
  const Part& part = rig.parts[index];
  if (head == rig.parts.end() || sheet.picture.empty() ||
      (part.kind != LimbKind::kArm && part.kind != LimbKind::kHead)) {
    return;
  }
  const int skull = static_cast<int>(head - rig.parts.begin());
  const int body = IndexOfPart(rig, head->parent);
  const Claims near = claims({sheet.origin, sheet.picture.size()});
  const Mask own = near == index;
  if (cv::countNonZero(Grown(near == skull, 1) & own) < part.joints[0].radius ||
      cv::countNonZero(Grown(claims == skull, 1) & (claims == body)) > 0) {
    return;
  }
  const Mask others = index == skull ? Mask((near != kUnclaimed) & ~own)
                                     : Mask((near == body) | (near == skull));
  sheet.weld |= own & Grown(others, 1);
}

}  // namespace gambol
