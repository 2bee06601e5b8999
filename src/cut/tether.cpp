#include "cut/tether.h"

#include <queue>

#include "cut/capsules.h"
#include "cut/morphology.h"
#include "image/pieces.h"

namespace gambol {
namespace {

// Of the figure's size. Paint further off than this was never joined on.
constexpr float kLongestTether = 0.25F;
constexpr float kLeastTether = 0.008F;  // Half its width: more than a blend.
// Of the limb's paint. A smaller piece is not missed.
constexpr double kLeastPiece = 0.03;

constexpr float kHingePlay = 0.4F;  // Radii of the root.

Vec2 MiddleOf(const Piece& piece) {
  return CornerOf(piece.box.tl() + piece.box.br()) / 2;
}

// The shortest way from a piece to `goal` through `passable`; empty if there is
// none within `longest` steps. It starts at the goal.
std::vector<cv::Point> ShortestWay(const Piece& from, const Mask& passable,
                                   const Mask& goal, int longest) {
  cv::Mat1i steps(goal.size(), -1);
  std::queue<cv::Point> front;
  from.ForEach([&](cv::Point pixel) {
    steps(pixel) = 0;
    front.push(pixel);
  });
  for (; !front.empty() && goal(front.front()) == 0; front.pop()) {
    const cv::Point pixel = front.front();
    if (steps(pixel) == longest) return {};
    ForEachAround(pixel, 1, goal.size(), [&](cv::Point next) {
      if (steps(next) >= 0 || passable(next) == 0) return;
      steps(next) = steps(pixel) + 1;
      front.push(next);
    });
  }
  if (front.empty()) return {};
  std::vector<cv::Point> way{front.front()};
  while (steps(way.back()) > 0) {
    cv::Point back = way.back();
    ForEachAround(way.back(), 1, goal.size(), [&](cv::Point other) {
      if (steps(other) == steps(way.back()) - 1) back = other;
    });
    way.push_back(back);
  }
  return way;
}

bool HasPaintNear(const Sheet& sheet, Vec2 point, float radius) {
  bool found = false;
  ForEachAround(PixelAt(point) - sheet.origin, cvFloor(radius),
                sheet.picture.size(), [&](cv::Point pixel) {
                  found = found || sheet.picture(pixel)[kAlpha] >= kSolidAlpha;
                });
  return found;
}

}  // namespace

void Tether(const Paintwork& paint, const Claims& claims, const Rig& rig,
            int index, Sheet& sheet) {
  const Part& part = rig.parts[index];
  if (!Swings(part.kind) || sheet.picture.empty()) return;
  Picture picture = Crop(sheet.picture, {-sheet.origin, claims.size()});
  const Mask solid = Silhouette(picture);
  const Mask parents = claims == IndexOfPart(rig, part.parent);
  Mask joined = GrownRound(parents, 1.5F);
  Mask lent = Mask::zeros(claims.size());
  Mask weld = Mask::zeros(claims.size());
  sheet.weld.copyTo(weld({sheet.origin, sheet.weld.size()}));
  const float radius =
      std::max(std::ranges::min(part.joints, {}, &Joint::radius).radius,
               kLeastTether * paint.size + 1);

  std::vector<Piece> pieces = FindPieces(solid);
  std::ranges::sort(pieces, {}, [&](const Piece& piece) {
    return Distance(MiddleOf(piece), part.joints[0].at);
  });
  const int area = cv::countNonZero(solid);
  for (const Piece& piece : pieces) {
    if (piece.area < kLeastPiece * area) continue;
    const bool is_root = &piece == pieces.data() || piece.Most(parents) > 0;
    if (piece.Most(joined) == 0) {
      const std::vector<cv::Point> way =
          ShortestWay(piece, Silhouette(paint.figure), joined,
                      cvCeil(kLongestTether * paint.size));
      for (const cv::Point pixel : way) lent(pixel) = 255;
      if (is_root && !way.empty()) weld(way[0]) = 255;
    }
    piece.Paint(joined, 255);
  }
  if (cv::countNonZero(lent) == 0) return;

  paint.figure.copyTo(picture,
                      GrownRound(lent, radius) & ~Silhouette(picture, 255));
  const cv::Rect box = WithMargin(PaintedBounds(picture, 1), 2, claims.size());
  sheet = {picture(box).clone(), box.tl(), weld(box).clone()};
}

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
  const LimbKind kind = rig.parts[index].kind;
  if (head == rig.parts.end() || sheet.picture.empty() ||
      (kind != LimbKind::kArm && kind != LimbKind::kHead)) {
    return;
  }
  const Mask skull = claims == static_cast<int>(head - rig.parts.begin());
  const Mask body = claims == IndexOfPart(rig, head->parent);
  const Mask by_skull = GrownRound(skull, 1.5F);
  const Mask own = claims == index;
  if (cv::countNonZero(by_skull & body) > 0 ||
      cv::countNonZero(by_skull & own) < rig.parts[index].joints[0].radius) {
    return;
  }
  const Mask others = kind == LimbKind::kHead
                          ? Mask((claims != kUnclaimed) & ~own)
                          : Mask(body | skull);
  sheet.weld |=
      Mask(own & GrownRound(others, 1.5F))({sheet.origin, sheet.weld.size()});
}

}  // namespace gambol
