#pragma once

#include <string>
#include <vector>

#include "core/files.h"
#include "motion/sway.h"

// Frames and masks, as sway and breath take them from disk and give them back.

namespace gambol {

struct NamedFrames {
  std::vector<std::string> names;  // Each ends in .png.
  std::vector<Picture> frames;
};

// A folder of pictures in natural order. Throws Error unless they are of one
// size, and few enough to hold.
[[nodiscard]] NamedFrames ReadFrames(const Path& folder);

// Throws Error if that many frames of that size are too many to hold.
void RequireRoomInMemory(int frames, cv::Size size);

// The frames with the first as their reference, or the picture at `reference`.
[[nodiscard]] SwayScene SceneOf(std::vector<Picture> frames,
                                const Path& reference = {});

// From one PNG or a folder of them; none for an empty path. Inside is where a
// picture is opaque or, if it all is, light.
[[nodiscard]] std::vector<Mask> ReadMasks(const Path& path);

// Throws Error unless `out` is apart from the `inputs`, and is new, empty or
// holds an earlier `record_name`.
void CheckFramesOut(const Path& out, const std::vector<Path>& inputs,
                    std::string_view record_name);

// The folder appears whole or not at all.
void WriteFrames(const Path& out, const NamedFrames& frames,
                 std::string_view record_name, const Json& record);

}  // namespace gambol
