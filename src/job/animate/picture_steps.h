#pragma once

#include "job/animate/animate_picture.h"
#include "job/character/character.h"

// Steps of AnimatePicture that a set of directions takes too.

namespace gambol {

[[nodiscard]] std::vector<std::string> WarningsAbout(
    const Character& character);

// The moves that the options ask for, each once.
[[nodiscard]] std::vector<Take> RecordAll(const MadePuppet& made,
                                          const AnimatePictureOptions& options);

}  // namespace gambol
