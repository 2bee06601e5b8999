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

// Whether the sheet is in one piece that touches its parent, as most are.
bool HangsWhole(const Sheet& sheet, const Claims& claims, int parent) {
  const std::vector<Piece> pieces = FindPieces(Silhouette(sheet.picture));
  return pieces.size() == 1 &&
         pieces[0].Most(Grown(
             claims({sheet.origin, sheet.picture.size()}) == parent, 1)) > 0;
}

}  // namespace

void Tether(const Paintwork& paint, const Claims& claims, const Rig& rig,
            int index, Sheet& sheet) {
  const Part& part = rig.parts[index];
  const int parent = IndexOfPart(rig, part.parent);
  if (!Swings(part.kind) || sheet.picture.empty() ||
      HangsWhole(sheet, claims, parent)) {
    return;
  }
  Picture picture = Crop(sheet.picture, {-sheet.origin, claims.size()});
  const Mask solid = Silhouette(picture);
  const Mask parents = claims == parent;
  const Mask figure = Silhouette(paint.figure);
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
      const std::vector<cv::Point> way = ShortestWay(
          piece, figure, joined, cvCeil(kLongestTether * paint.size));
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

}  // namespace gambol
