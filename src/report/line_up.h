#pragma once

#include <opencv2/core/types.hpp>
#include <span>
#include <string>
#include <vector>

#include "core/files.h"

namespace gambol {

// A character whose loop folders are in the folder of its name.
struct CastMember {
  struct Move {
    std::string state;
    cv::Size cell;
    cv::Point2d anchor;
    bool crisp = false;
  };

  std::string name;
  int body_height = 0;
  std::vector<Move> moves;  // None if it failed or has not been built.
  std::vector<std::string> warnings;
  std::string error;
};

// Writes index.html, where the whole cast stands at one scale, and returns its
// path.
Path WriteLineUp(const Path& folder, const std::string& title,
                 std::span<const CastMember> cast);

}  // namespace gambol
