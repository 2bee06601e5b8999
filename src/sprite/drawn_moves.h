#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/files.h"
#include "sprite/animation.h"

namespace gambol {

// What a file of finished sprites does not say, or says otherwise.
struct DrawnOptions {
  std::optional<cv::Size> grid;  // A sheet's cell, in pixels.
  // Of a sheet, a name for each row or one for it all; of tags, those to take.
  std::vector<std::string> states;
  std::optional<double> fps;
  std::optional<bool> loop;
  std::optional<double> ground_speed;  // Pixels a second.
  std::string facing;                  // As drawn; "right" if it is not known.
};

// "48x64", if it is that.
[[nodiscard]] std::optional<cv::Size> ParseGrid(std::string_view text);

// Whether it is a strip with its sidecar, that sidecar, or an Aseprite file
// with several frames.
[[nodiscard]] bool HoldsDrawnMoves(const Path& path);

// The moves in such a file, or in a sheet, with their pixels unchanged. Throws
// Error if the file is damaged or the options do not fit it.
[[nodiscard]] std::vector<Animation> ReadDrawnMoves(
    const Path& path, const DrawnOptions& options);

}  // namespace gambol
