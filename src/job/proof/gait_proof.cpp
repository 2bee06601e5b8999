#include <fmt/format.h>

#include "core/parallel.h"
#include "cut/capsules.h"
#include "job/proof/board.h"
#include "job/proof/proof.h"
#include "paint/bake.h"

namespace gambol {
namespace {

constexpr int kProofHeight = 360;  // Of the figure, in pixels.
constexpr int kMostCells = 12;
constexpr int kGroundRoom = 14;
constexpr int kMarksPerCycle = 8;
constexpr int kChartRow = 22;
constexpr int kChartLabels = 150;  // The width of the legs' names.

void DrawGround(const BodyPlan& plan, const Shot& shot, int frame,
                Board& board) {
  const Vec2 anchor = CornerOf(shot.anchor - shot.window.tl());
  const Vec2 ahead = Normalized(plan.heading);
  const auto reach = static_cast<float>(shot.window.width + shot.window.height);
  board.Line(anchor - ahead * reach, anchor + ahead * reach, Board::Faint());
  if (!shot.take.ground_speed) return;
  const auto step = static_cast<float>(*shot.take.ground_speed / shot.take.fps);
  const float spacing = std::max(
      step * static_cast<float>(shot.take.poses.size()) / kMarksPerCycle, 4.0F);
  const int marks = cvCeil(reach / spacing);
  for (int mark = -marks; mark <= marks + kMarksPerCycle; ++mark) {
    const Vec2 at = anchor + ahead * (static_cast<float>(mark) * spacing -
                                      step * static_cast<float>(frame));
    board.Line(at,
               at + Vec2{std::abs(ahead.y), std::abs(ahead.x)} *
                        (mark % 2 == 0 ? 10 : 5),
               Board::Ink());
  }
}

Picture DrawCell(const Painter& painter, const BodyPlan& plan, const Shot& shot,
                 int frame) {
  Board board(shot.window.size() + cv::Size(0, kGroundRoom));
  DrawGround(plan, shot, frame, board);
  board.Lay(painter.Paint(shot.take.poses[frame], shot.window), {});
  if (shot.take.feet.empty()) return board.picture();
  for (int leg = 0; leg < std::ssize(shot.take.feet[frame]); ++leg) {
    const Foot& foot = shot.take.feet[frame][leg];
    const Vec2 print = foot.place + Vec2{0, plan.legs[leg].sole.depth()} -
                       CornerOf(shot.window.tl());
    if (foot.planted) board.Ring(print, 5, Board::Hue(leg));
  }
  return board.picture();
}

// A row for each leg, filled on the frames where its foot is down.
Picture FootfallChart(const Puppet& puppet, const BodyPlan& plan,
                      const Take& take, int width) {
  const int legs = static_cast<int>(plan.legs.size());
  const int frames = static_cast<int>(take.feet.size());
  const int column = std::max((width - kChartLabels) / frames, 2);
  Board board({width, (legs + 1) * kChartRow});
  for (int frame = 0; frame < frames; ++frame) {
    const int x = kChartLabels + frame * column;
    if (column > kChartRow) {
      board.Write(std::to_string(frame), CornerOf({x, kChartRow - 8}));
    }
    for (int leg = 0; leg < legs; ++leg) {
      const cv::Rect slot(x, (leg + 1) * kChartRow, column - 1,
                          take.feet[frame][leg].planted ? kChartRow - 6 : 1);
      board.Fill(slot, Board::Hue(leg));
    }
  }
  for (int leg = 0; leg < legs; ++leg) {
    board.Write(puppet.limbs[plan.legs[leg].limb].name,
                CornerOf({8, (leg + 2) * kChartRow - 9}), Board::Hue(leg));
  }
  return board.picture();
}

}  // namespace

Picture GaitProof(const Picture& figure, const Rig& rig,
                  const std::string& state) {
  const CutPuppet cut =
      MakePuppet(figure, rig, {.body_height = kProofHeight}).cut;
  const Painter painter(cut.puppet, cut.texture);
  const BodyPlan plan = ReadBodyPlan(cut.puppet);
  const Shot shot = Compose(painter, Record(cut.puppet, state));

  const int frames = static_cast<int>(shot.take.poses.size());
  const int step = (frames + kMostCells - 1) / kMostCells;
  std::vector<Captioned> cells((frames + step - 1) / step);
  ParallelFor(static_cast<int>(cells.size()), [&](int i) {
    cells[i] = {DrawCell(painter, plan, shot, i * step),
                fmt::format("{} {}", state, i * step)};
  });
  Picture sheet = ContactSheet(cells);
  if (!shot.take.feet.empty() && !shot.take.feet[0].empty()) {
    sheet.push_back(FootfallChart(cut.puppet, plan, shot.take, sheet.cols));
  }
  return sheet;
}

}  // namespace gambol
