#pragma once

#include <array>
#include <cstdint>

#include "film/prompt.h"
#include "job/filming/providers.h"

// `video` and `gen`: one clip, or one picture. Each returns its report, or on a
// dry run its bill.

namespace gambol {

struct VideoOptions {
  Path image;
  Path last_frame;
  Path prompt_file;
  std::string state;  // For the length, and for what a puppet acts.
  Path out;
  ProviderChoice provider;
};

Json MakeVideo(const VideoOptions& options);

// What to do with a picture that seems to face the other way than was asked.
enum class FacingFix : std::uint8_t {
  kNone,  // Warn.
  kMirror,
  kRegen,  // Buy one more; mirror that if need be, unless an item is handed.
};
constexpr std::array kFacingFixNames = {"none", "mirror", "regen"};

struct GenOptions {
  std::vector<Path> references;
  std::string words;
  std::optional<Direction> direction;
  FacingFix facing_fix = FacingFix::kNone;
  std::string pose;
  Portrayal who;  // Its key may be "auto", and its bodies left to the rig.
  Path phrases;
  Path out;
  ProviderChoice provider;
};

Json MakeStill(const GenOptions& options);

}  // namespace gambol
