#include "cli/animate_sprite_flags.h"

#include "job/animate/animate_sprites.h"

namespace gambol {

std::vector<Flag> AnimateSpriteFlags::Flags() {
  const std::string heading = "For drawn sprites";
  return {{.name = "--grid",
           .value = &grid,
           .help = "WxH: take a sheet of cells of this size in pixels, with a "
                   "--state for each row or one for all",
           .heading = heading},
          {.name = "--play",
           .value = &play,
           .help = "Whether the moves repeat; by their names if left out",
           .choices = {"loop", "once"},
           .heading = heading}};
}

bool AnimateSpriteFlags::AppliesTo(const Path& input) const {
  if (!grid.empty() || HoldsDrawnMoves(input)) return true;
  if (play.empty()) return false;
  throw UsageError("--play is for drawn sprites; for a sheet, give --grid too");
}

Json AnimateSpriteFlags::Run(const Path& input, const Path& out_dir,
                             DrawnOptions drawn) const {
  drawn.grid = ParseGrid(grid);
  if (!grid.empty() && !drawn.grid) {
    throw UsageError("--grid takes a cell's size in pixels, such as 48x64");
  }
  if (!play.empty()) drawn.loop = play == "loop";
  return AnimateSprites(input, out_dir, {.drawn = drawn});
}

}  // namespace gambol
