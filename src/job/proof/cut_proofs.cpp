#include <opencv2/imgproc.hpp>
#include <ranges>

#include "cut/attachment.h"
#include "cut/capsules.h"
#include "cut/materials/redraw.h"
#include "job/proof/board.h"
#include "job/proof/proof.h"
#include "paint/painter.h"

namespace gambol {
namespace {

constexpr float kGridSide =
    1000;                        // Pixels: the figure's longer side on a grid.
constexpr int kGridMargin = 44;  // Room for the numbers.
constexpr float kLeastGridGap = 45;

// The least of 1, 2, 5, 10, 20... that is not under `least`.
int RoundStep(float least) {
  for (int decade = 1;; decade *= 10) {
    for (const int step : {decade, 2 * decade, 5 * decade}) {
      if (static_cast<float>(step) >= least) return step;
    }
  }
}

// Picture coordinates go onto the board as (point + shift) * scale.
void DrawGrid(Vec2 shift, float scale, Board& board) {
  const int step = RoundStep(kLeastGridGap / scale);
  const Vec2 size{static_cast<float>(board.picture().cols),
                  static_cast<float>(board.picture().rows)};
  for (int value = 0;; value += step) {
    const Vec2 at = (Vec2{1, 1} * static_cast<float>(value) + shift) * scale;
    if (at.x > size.x && at.y > size.y) return;
    board.Line({at.x, 0}, {at.x, size.y}, Board::Faint());
    board.Line({0, at.y}, {size.x, at.y}, Board::Faint());
    board.Write(std::to_string(value), {at.x + 3, 14});
    board.Write(std::to_string(value), {2, at.y - 3});
  }
}

void DrawPart(const Part& part, const Mask& claim, const cv::Scalar& colour,
              Board& board) {
  Picture seam = Picture::zeros(claim.size());
  Mask inner;
  cv::erode(claim, inner, cv::Mat(), {-1, -1}, 2);
  seam.setTo(colour, claim & ~inner);
  board.Lay(seam, {});
  for (std::size_t i = 0; i < part.joints.size(); ++i) {
    const Joint& joint = part.joints[i];
    if (i > 0) board.Line(part.joints[i - 1].at, joint.at, colour, 2);
    board.Ring(joint.at, joint.radius, colour, 1);
    board.Ring(joint.at, 4, colour, cv::FILLED);
  }
  board.Write(part.name,
              Lerp(part.joints[0].at, part.joints[1].at, 0.5F) + Vec2{6, 0},
              colour);
}

}  // namespace

Picture RestProof(const Picture& figure, const Rig& rig) {
  const CutPuppet cut = CutAtFullSize(figure, rig);
  return Painter(cut.puppet, cut.texture)
      .Paint(RestPose(cut.puppet), {{kCutMargin, kCutMargin}, figure.size()});
}

Picture GridProof(const Picture& figure, const Rig& rig) {
  const cv::Rect bounds = PaintedBounds(figure);
  const float scale =
      kGridSide / static_cast<float>(std::max(bounds.width, bounds.height));
  const cv::Size size(cvCeil(static_cast<float>(bounds.width) * scale),
                      cvCeil(static_cast<float>(bounds.height) * scale));
  const Picture shown =
      Crop(Resize(figure(bounds), size),
           {-kGridMargin, -kGridMargin, size.width + 2 * kGridMargin,
            size.height + 2 * kGridMargin});
  const Vec2 shift =
      Vec2{kGridMargin, kGridMargin} / scale - CornerOf(bounds.tl());
  Rig placed = Transformed(rig, shift, scale);
  const Claims claims =
      SettleClaims(StudyPaintwork(shown, /*hard_edged=*/false), placed);

  Board board(shown.size());
  board.Lay(shown, {});
  DrawGrid(shift, scale, board);
  for (int index = static_cast<int>(placed.parts.size()) - 1; index >= 0;
       --index) {
    DrawPart(placed.parts[index], claims == index, Board::Hue(index), board);
  }
  return board.picture();
}

Picture ExplodedProof(const Picture& figure, const Rig& rig) {
  const CutPuppet cut = MakePuppet(figure, rig).cut;
  const Puppet& puppet = cut.puppet;
  std::vector<Captioned> stamps;
  for (const Stamp& stamp : puppet.stamps | std::views::reverse) {
    std::string name = puppet.limbs[stamp.limb].name;
    if (puppet.BoneOf(stamp) >= puppet.first_decal()) name = "decal";
    if (puppet.BoneOf(stamp) >= puppet.first_eyelid()) name = "eyelid";
    stamps.push_back({cut.texture(SourceOf(puppet, stamp).box), name});
  }
  return ContactSheet(stamps);
}

}  // namespace gambol
