#pragma once

#include <optional>
#include <string>

#include "core/files.h"
#include "rig/find_rig.h"

namespace gambol {

struct Character {
  std::string name;  // The input's, without folder or ending.
  Path picture;
  std::optional<Path> cut_file;
  Picture figure;  // On transparency, at the picture's size.
  Reading reading;
};

// By its ending, .json in any letter case.
[[nodiscard]] bool IsCutFile(const Path& path);

// NAME.cut.json beside NAME.png, whether or not it exists.
[[nodiscard]] Path CutFileBeside(const Path& picture);

// The picture that a cut file names, or else the one of its name beside it.
[[nodiscard]] Path PictureOf(const Path& cut_file);

// Whether `input` is a cut file, or a picture with one beside it.
[[nodiscard]] bool HasCutFile(const Path& input);

// `input` is a cut file, or a picture, whose cut file is used if it has one.
[[nodiscard]] Character LoadCharacter(const Path& input);

// Throws Error if writing `output` would replace the picture or the cut file
// that `input` stands for.
void RefuseToReplaceCharacter(const Path& input, const Path& output);

// The size of the picture that its cut file's points were measured on.
[[nodiscard]] cv::Size MeasureOf(const Character& character);

// The figure on transparency, as it would be cut with no cut file.
[[nodiscard]] Picture FigureIn(const Path& picture);

// Reads the picture alone, whatever cut file lies beside it.
[[nodiscard]] Character LoadPictureAlone(const Path& picture);

}  // namespace gambol
