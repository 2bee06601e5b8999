#pragma once

#include <string>
#include <vector>

#include "core/files.h"
#include "core/json.h"
#include "core/progress.h"
#include "job/character/make_puppet.h"
#include "paint/take.h"

namespace gambol {

// What a flag or a project file may ask of a move.
constexpr int kMaxMoveFps = 120;
constexpr int kMinMoveFrames = 4;
constexpr int kMaxMoveFrames = 240;
constexpr int kMaxGroundSpeed = 10'000;  // Pixels a second.

struct AnimatePictureOptions {
  std::string name;  // Of the character; the input's if empty.
  std::vector<std::string> states;
  // Made as well as `states`. With neither, the basic set.
  std::optional<MoveSet> moves;
  std::vector<std::string> left_out;  // Whatever those two say.
  Path overrides;  // A folder of repainted frames, besides that in `out_dir`.
  PuppetOptions puppet;
  // A ground speed is the walk's, and the run's keeps in proportion to it. If
  // the run is asked for without the walk, it is the run's.
  TakeOptions take;
};

// The picture route: `input`, a picture or a cut file, becomes a loop folder
// for each move, a baked puppet and a page that plays them. Nothing in
// `out_dir` changes until every move is made. Returns the report.
Json AnimatePicture(const Path& input, const Path& out_dir,
                    const AnimatePictureOptions& options = {},
                    const Progress& progress = IgnoreProgress);

}  // namespace gambol
