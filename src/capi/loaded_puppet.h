#pragma once

#include <memory>
#include <vector>

#include "capi/gambol.h"
#include "puppet/puppet_file.h"

namespace gambol {

// A puppet, and the arrays that its description points into.
struct LoadedPuppet {
  PuppetFile file;
  std::vector<Action> actions;
  std::vector<gambol_move> moves;
  std::vector<gambol_point> texels;
  gambol_puppet_info info{};
};

constexpr gambol_point ToPoint(Vec2 point) { return {point.x, point.y}; }

}  // namespace gambol

struct gambol_puppet {  // NOLINT(readability-identifier-naming)
  std::shared_ptr<const gambol::LoadedPuppet> loaded;
};
