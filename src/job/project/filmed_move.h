#pragma once

#include <array>
#include <optional>
#include <vector>

#include "core/files.h"
#include "core/json_node.h"
#include "film/shot_plan.h"
#include "job/filming/providers.h"

// A project's move that takes the film route.

namespace gambol {

constexpr auto kFilmedMoveKeys = std::to_array<std::string_view>(
    {"provider", "model", "resolution", "duration", "play", "motion"});

struct FilmedMove {
  ProviderChoice provider;
  std::optional<PlayMode> play;
  std::string motion;
};

[[nodiscard]] FilmedMove ReadFilmedMove(const JsonNode& table);

struct FilmedMoveJob {
  std::string state;
  Path input;  // The character's picture or cut file.
  bool leftward = false;
  std::optional<int> body_height;
  Path folder;     // The character's.
  Path overrides;  // Its repainted frames.
};

// Makes the loop folder `folder`/STATE, with its canvas and clip in
// `folder`/film/STATE. Returns a report with "moves" and "warnings".
[[nodiscard]] Json MakeFilmedMove(const FilmedMove& move,
                                  const FilmedMoveJob& job);

// What that would order.
[[nodiscard]] std::vector<Json> QuoteFilmedMove(const FilmedMove& move,
                                                const FilmedMoveJob& job);

}  // namespace gambol
