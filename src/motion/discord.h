#pragma once

#include "motion/sources.h"

// What to do where two drawings, carried to one time, do not agree.

namespace gambol {

// From 0 to 1 for each pixel. Paint that is only hidden in one is no discord.
[[nodiscard]] cv::Mat1f MeasureDiscord(const Premultiplied& first,
                                       const Premultiplied& second,
                                       const Sources& sources);

// Gives each such place to one drawing, so that no line is doubled and nothing
// is left half clear.
void Prevail(const cv::Mat1f& discord, Sources& sources);

// Takes away loose pieces that the drawings do not agree on.
void DropStrays(const Premultiplied& first, const Premultiplied& second,
                const cv::Mat1f& discord, Sources& sources);

// The share of the paint in discord that is more than a line thick, which means
// that the motion was misread.
[[nodiscard]] double ThickDiscord(const cv::Mat1f& discord,
                                  const Sources& sources);

}  // namespace gambol
