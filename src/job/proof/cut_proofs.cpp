#include <opencv2/imgproc.hpp>
#include <ranges>

#include "cut/attachment.h"
#include "cut/capsules.h"
#include "cut/contact.h"
#include "cut/materials/redraw.h"
#include "cut/pixel_art.h"
#include "job/proof/board.h"
#include "job/proof/proof.h"
#include "paint/painter.h"

namespace gambol {
namespace {

constexpr float kGridSide = 1000;  // Pixels: the figure's longer side.
constexpr int kGridMargin = 44;    // Room for the numbers.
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

// Enlarged by whole pixels, with a margin of `blank`.
cv::Mat OnBoard(const cv::Mat& pixels, cv::Size size, int blank) {
  cv::Mat board;
  cv::resize(pixels, board, size, 0, 0, cv::INTER_NEAREST_EXACT);
  cv::copyMakeBorder(board, board, kGridMargin, kGridMargin, kGridMargin,
                     kGridMargin, cv::BORDER_CONSTANT, blank);
  return board;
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
  // Pixel art is cut on the artist's grid, and only then enlarged.
  const std::optional<Picture> pixels = AsPixelArt(figure(bounds));
  const Picture fitted = pixels ? *pixels : Resize(figure(bounds), size);
  const float grain =
      static_cast<float>(fitted.cols) / static_cast<float>(bounds.width);
  const cv::Rect inner({1, 1}, fitted.size());
  const Paintwork paint = StudyPaintwork(
      Crop(fitted, Inflated({{}, fitted.size()}, 1)), pixels.has_value());
  Rig placed =
      Transformed(rig, Vec2{1, 1} / grain - CornerOf(bounds.tl()), grain);
  const Claims seen = SeenClaims(paint, SettleClaims(paint, placed));

  const Picture shown = OnBoard(fitted, size, 0);
  const Claims claims = OnBoard(seen(inner), size, kUnclaimed);
  const Vec2 margin = Vec2{kGridMargin, kGridMargin} / scale;
  const Vec2 shift = margin - CornerOf(bounds.tl());
  placed = Transformed(placed, margin * grain - Vec2{1, 1}, scale / grain);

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
