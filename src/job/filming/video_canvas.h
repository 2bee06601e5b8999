#pragma once

#include "film/canvas.h"

namespace gambol {

struct VideoCanvasOptions {
  Path still;
  Path out;
  Path report;     // Where the report is also written, if anywhere.
  Path end_frame;  // A last pose, to be framed like the still.
  CanvasOptions canvas;
};

// A canvas and its last frame, in memory.
struct FramedStill {
  FilmCanvas canvas;
  Picture end;  // Empty unless it is an effect or has an end frame.
};

// Throws Error if the files cannot be written where `options` says.
[[nodiscard]] FramedStill FrameStill(const BaseStill& still,
                                     const VideoCanvasOptions& options);

// Writes the canvas, its last frame as NAME.end.png, and the report.
Json WriteCanvas(const FramedStill& framed, const VideoCanvasOptions& options);

}  // namespace gambol
