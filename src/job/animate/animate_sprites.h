#pragma once

#include "core/json.h"
#include "sprite/drawn_moves.h"

namespace gambol {

struct AnimateSpritesOptions {
  DrawnOptions drawn;
  std::string turn_to;  // If set, moves that face the other way are mirrored.
  Path overrides;       // A folder of them, besides the one in `out_dir`.
};

// Finished sprites become loop folders and a page that plays them. Nothing in
// `out_dir` changes until every move is made. Returns the report.
Json AnimateSprites(const Path& input, const Path& out_dir,
                    const AnimateSpritesOptions& options = {});

}  // namespace gambol
