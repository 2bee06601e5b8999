#include "job/animate/animate_sprites.h"

#include <fmt/format.h>

#include <deque>

#include "core/parallel.h"
#include "core/staged_folder.h"
#include "image/alpha.h"
#include "job/animate/write_move.h"
#include "matte/key.h"
#include "report/index_page.h"
#include "sprite/drawn_strip.h"
#include "sprite/mirror.h"
#include "sprite/overrides.h"

namespace gambol {
namespace {

// Pixels of backdrop added round a cell, which its figure may all but fill.
constexpr int kCellMargin = 8;
constexpr KeyOptions kCellKeying{.is_still = true};

Picture LiftedCell(const Picture& cell, const cv::Vec3b& backdrop) {
  Picture padded;
  cv::copyMakeBorder(cell, padded, kCellMargin, kCellMargin, kCellMargin,
                     kCellMargin, cv::BORDER_CONSTANT | cv::BORDER_ISOLATED,
                     cv::Scalar(backdrop[0], backdrop[1], backdrop[2], 255));
  const Frame frame(padded);
  const Survey survey = SurveyFrame(frame, kCellKeying);
  const Keyed keyed = KeyFigure(frame.Within(survey.box), survey, kCellKeying);
  return Crop(InFrame(keyed.figure, survey),
              {{kCellMargin, kCellMargin}, cell.size()});
}

// If they were drawn on one colour in place of transparency.
void LiftFromBackdrop(std::vector<Animation>& moves, bool is_sheet) {
  const Picture first = moves.front().frame(0);
  if (!IsOpaque(first)) return;
  const Survey survey = SurveyFrame(Frame(first), kCellKeying);
  const Backdrop& backdrop = survey.backdrop;
  if (!backdrop.evenly_lit || backdrop.border_share < kMinBorderShare ||
      survey.box.empty()) {
    return;
  }
  for (Animation& move : moves) {
    move.frame = [drawn = move.frame, colour = backdrop.rgb](int index) {
      return LiftedCell(drawn(index), colour);
    };
    while (is_sheet && move.frame_count > 1 &&
           PaintedBounds(move.frame(move.frame_count - 1), 1).empty()) {
      --move.frame_count;
    }
  }
  if (is_sheet) StandTogether(moves);
}

}  // namespace

Json AnimateSprites(const Path& input, const Path& out_dir,
                    const AnimateSpritesOptions& options) {
  std::vector<Animation> moves = ReadDrawnMoves(input, options.drawn);
  CheckIndexPage(out_dir);
  LiftFromBackdrop(moves, options.drawn.grid.has_value());
  Json report = {{"kind", "sprites"},
                 {"source", input.filename().string()},
                 {"warnings", Json::array()}};
  const Picture first = moves.front().frame(0);
  if (IsOpaque(first)) {
    report["warnings"].push_back(fmt::format(
        "{} has no transparency and no plain backdrop, so its cells are kept "
        "whole; if they hold a figure, clear what is round it first",
        input.filename().string()));
  }

  std::deque<StagedFolder> folders;
  std::vector<Json> reports(moves.size(), report);
  for (std::size_t i = 0; Animation & move : moves) {
    const bool has_side = move.facing == "left" || move.facing == "right";
    if (has_side && !options.turn_to.empty() &&
        move.facing != options.turn_to) {
      move = Mirrored(move);
    }
    const TouchUps touch_ups = ApplyOverrides(move, out_dir, options.overrides);
    touch_ups.AddTo(reports[i++]);
    touch_ups.WarnIn(report);
    RefuseToReplaceInput(input, out_dir / move.state);
    folders.emplace_back(out_dir / move.state);
  }
  std::vector<Json> sidecars(moves.size());
  ParallelFor(static_cast<int>(moves.size()), [&](int i) {
    sidecars[i] =
        WriteMove(moves[i], folders[i].path(), {.report = reports[i]}).sidecar;
  });
  Handover handover(out_dir);
  for (const StagedFolder& folder : folders) handover.AddFolder(folder);
  report["page"] = AddIndexPage(handover).string();
  handover.Finish();
  report["moves"] = sidecars;
  return report;
}

}  // namespace gambol
