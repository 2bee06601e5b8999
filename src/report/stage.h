#pragma once

#include <span>
#include <string>

#include "report/found_loop.h"

namespace gambol {

// The space that every stage on a page shows, in body heights, so that all of
// a character's moves play at one scale on one floor.
struct StageRoom {
  double width = 0;
  double above = 0;  // The anchor.
  double below = 0;
};

[[nodiscard]] StageRoom RoomFor(std::span<const FoundLoop> loops);

// An SVG window on one cell of the strip, whose image takes `attributes`.
[[nodiscard]] std::string DrawCell(const FoundLoop& loop, int cell,
                                   std::string_view attributes = "");

// The loop playing over its ground, and a timeline of its events. `id` is
// unique on the page.
[[nodiscard]] std::string DrawStage(const FoundLoop& loop,
                                    const StageRoom& room, int id);

}  // namespace gambol
