#pragma once

#include <optional>
#include <string>

#include "core/json_node.h"
#include "job/clip/film_loop.h"
#include "motion/sway_settings.h"

// NAME.clip.json beside a clip: what a person chose for it in the studio.

namespace gambol {

constexpr int kClipFileVersion = 1;

// Mean steps. No wrap is this large, so it lets any through.
constexpr double kAnySeam = 100;

struct ClipChoices {
  std::string state;
  std::optional<cv::Range> frames;
  bool once = false;
  bool any_seam = false;
  // In the clip's pixels, on the first frame of the cut.
  std::optional<SwaySettings> sway;
};

// Whether or not it exists.
[[nodiscard]] Path ClipFileBeside(const Path& clip);

// Every refusal names the key and the line.
[[nodiscard]] ClipChoices ReadClipChoices(const JsonNode& root);

// Those in the file beside the clip; none if there is no file.
[[nodiscard]] ClipChoices ChoicesFor(const Path& clip);

// The choices fill in what `film` leaves open, so that flags overrule them.
// Unless `keep_anchor`, the anchor becomes the one that suits the result.
[[nodiscard]] FilmOptions WithChoices(FilmOptions film,
                                      const ClipChoices& choices,
                                      bool keep_anchor = false);

}  // namespace gambol
