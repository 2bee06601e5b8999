#include "job/animate/animate_sprites.h"

#include <fmt/format.h>

#include <deque>

#include "core/parallel.h"
#include "image/alpha.h"
#include "job/animate/write_move.h"
#include "report/index_page.h"
#include "sprite/mirror.h"
#include "sprite/overrides.h"

namespace gambol {

Json AnimateSprites(const Path& input, const Path& out_dir,
                    const AnimateSpritesOptions& options) {
  std::vector<Animation> moves = ReadDrawnMoves(input, options.drawn);
  CheckIndexPage(out_dir);
  Json report = {{"kind", "sprites"},
                 {"source", input.filename().string()},
                 {"warnings", Json::array()}};
  const Picture first = moves.front().frame(0);
  if (IsOpaque(first)) {
    report["warnings"].push_back(fmt::format(
        "{} has no transparency, and its backdrop is kept; clear it with "
        "gambol cutout first",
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
