#include "cli/flags/animate_sprite_flags.h"

#include "cli/flags/choice_flag.h"
#include "cli/flags/flag_lists.h"
#include "job/animate/animate_sprites.h"

namespace gambol {

std::vector<Flag> AnimateSpriteFlags::Flags() {
  return Grouped(
      "For drawn sprites",
      {{"--grid", &grid,
        "WxH: take a sheet of cells of this size in pixels, with a --state for "
        "each row or one for all"},
       ChoiceFlag("--play", &loop,
                  "Whether the moves repeat; by their names if left out",
                  {{"loop", true}, {"once", false}})});
}

bool AnimateSpriteFlags::AppliesTo(const Path& input) const {
  if (!grid.empty() || HoldsDrawnMoves(input)) return true;
  if (!loop) return false;
  throw UsageError("--play is for drawn sprites; for a sheet, give --grid too");
}

Json AnimateSpriteFlags::Run(const Path& input, const Path& out_dir,
                             DrawnOptions drawn) const {
  drawn.grid = ParseGrid(grid);
  if (!grid.empty() && !drawn.grid) {
    throw UsageError("--grid takes a cell's size in pixels, such as 48x64");
  }
  drawn.loop = loop;
  return AnimateSprites(input, out_dir, {.drawn = drawn});
}

}  // namespace gambol
