#pragma once

#include <optional>
#include <string>

#include "core/files.h"
#include "film/canvas_layout.h"
#include "image/picture.h"

namespace gambol {

constexpr std::array kCanvasKeyNames = {"auto", "green", "magenta", "blue",
                                        "white"};

// A still, taken apart.
struct BaseStill {
  Picture pixels;                   // As drawn.
  Picture figure;                   // On transparency, at the same size.
  std::optional<cv::Vec3b> corner;  // Unset if it came on transparency.
};

// Throws Error unless it is on transparency or its corners are one colour. An
// effect on black is left whole.
[[nodiscard]] BaseStill ReadBaseStill(const Path& path, bool effect = false);

// The colour that a figure is filmed against.
struct FilmKey {
  std::string name;
  cv::Vec3b rgb;
};

// `asked` is one of kCanvasKeyNames. With "auto", the still's own key or else
// the first that the figure lacks. Throws Error if the still is on another.
[[nodiscard]] FilmKey ChooseKey(const BaseStill& still,
                                const std::string& asked);

struct CanvasOptions {
  Framing framing;
  std::string key = "auto";
  bool effect = false;  // Keep the still's frame, on black.
  bool prop_plate = false;
};

struct FilmCanvas {
  Picture picture;
  cv::Point offset;
  FilmKey key;
  Json report;
};

[[nodiscard]] FilmCanvas MakeCanvas(const BaseStill& still,
                                    const CanvasOptions& options);

// A last pose, drawn at the size of the first still or of its canvas, framed
// and keyed as that canvas is. Throws Error for any other size.
[[nodiscard]] Picture MakeEndFrame(const Path& pose, cv::Size still,
                                   const FilmCanvas& canvas);

}  // namespace gambol
