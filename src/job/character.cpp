#include "job/character.h"

#include <fmt/format.h>

#include "core/error.h"
#include "matte/cutout.h"
#include "media/read_picture.h"
#include "rig/cut_file.h"

namespace gambol {
namespace {

// NAME, of NAME.cut.json or NAME.json.
Path StemOfCutFile(const Path& path) {
  return HasEnding(path.stem(), ".cut") ? path.stem().stem() : path.stem();
}

Path PictureBeside(const Path& cut_file) {
  const Path stem = cut_file.parent_path() / StemOfCutFile(cut_file);
  for (const std::string_view ending : {".png", ".webp", ".jpg", ".jpeg"}) {
    Path picture = Path(stem).concat(ending);
    if (std::filesystem::exists(picture)) return picture;
  }
  throw Error(
      fmt::format("{} names no picture, and {}.png is not there; add "
                  "\"picture\" with its path",
                  cut_file.string(), stem.string()));
}

}  // namespace

bool HasEnding(const Path& path, std::string_view ending) {
  return std::ranges::equal(
      path.extension().string(), ending, {},
      [](unsigned char letter) { return std::tolower(letter); });
}

bool IsCutFile(const Path& path) { return HasEnding(path, ".json"); }

Path CutFileBeside(const Path& picture) {
  return Path(picture).replace_extension().concat(kCutEnding);
}

Path PictureOf(const Path& cut_file) {
  const std::optional<Path> named = CutFile(cut_file).picture();
  return named ? *named : PictureBeside(cut_file);
}

Character LoadCharacter(const Path& input) {
  RequireFile(input);
  const bool given = IsCutFile(input);
  const Path path = given ? input : CutFileBeside(input);
  if (!std::filesystem::exists(path)) return LoadPictureAlone(input);

  const CutFile cut(path);
  if (!given) cut.RequirePicture(input);
  const Path picture = given ? PictureOf(path) : input;
  const Frame still = LaidOverPaper(ReadStill(picture), cut.underlay());
  const Picture figure = cut.Retouch(CutOut(still), still);
  return {.name = StemOfCutFile(path).string(),
          .picture = picture,
          .cut_file = path,
          .figure = figure,
          .reading = cut.Complete(figure)};
}

Picture FigureIn(const Path& picture) {
  return CutOut(LaidOverPaper(ReadStill(picture), {}));
}

Character LoadPictureAlone(const Path& picture) {
  const Picture figure = FigureIn(picture);
  return {.name = picture.stem().string(),
          .picture = picture,
          .figure = figure,
          .reading = FindRig(figure)};
}

}  // namespace gambol
