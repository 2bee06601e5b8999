#include "job/character/character.h"

#include <fmt/format.h>

#include <span>

#include "core/any_case.h"
#include "core/ending.h"
#include "core/error.h"
#include "core/paths.h"
#include "core/user_files.h"
#include "job/character/artwork.h"
#include "job/character/isolate_figure.h"
#include "media/endings.h"
#include "rig/cut_file.h"

namespace gambol {
namespace {

// NAME, of NAME.cut.json or NAME.json.
Path StemOfCutFile(const Path& path) {
  return EndingOf(path.stem()) == ".cut" ? path.stem().stem() : path.stem();
}

// A folder of parts may be typed as "hero/" or ".".
Path WithItsName(const Path& picture) {
  const Path name = picture.filename();
  return name.empty() || name == "." || name == ".." ? ResolvedFolder(picture)
                                                     : picture;
}

Path PictureBeside(const Path& cut_file) {
  const Path stem = cut_file.parent_path() / StemOfCutFile(cut_file);
  using Endings = std::span<const std::string_view>;
  for (const Endings endings : {Endings(kFlatEndings), {kLayeredEndings}}) {
    for (const std::string_view ending : endings) {
      Path picture =
          InAnyCase(stem.parent_path(), stem.filename().concat(ending));
      if (std::filesystem::exists(picture)) return picture;
    }
  }
  throw Error(
      fmt::format("{} names no picture, and {}.png is not there; add "
                  "\"picture\" with its path",
                  cut_file.string(), stem.string()));
}

Picture Lift(const Artwork& artwork) {
  return IsolateFigure(LaidOverPaper(artwork.still(), {}));
}

}  // namespace

bool IsCutFile(const Path& path) { return EndingOf(path) == ".json"; }

Path CutFileBeside(const Path& picture) {
  return WithItsName(picture).replace_extension().concat(kCutEnding);
}

Path PictureOf(const Path& cut_file) {
  const std::optional<Path> named = CutFile(cut_file).picture();
  return named ? *named : PictureBeside(cut_file);
}

bool HasCutFile(const Path& input) {
  return IsCutFile(input) || std::filesystem::exists(CutFileBeside(input));
}

Character LoadCharacter(const Path& input) {
  if (!std::filesystem::is_directory(input)) RequireFile(input);
  if (!HasCutFile(input)) return LoadPictureAlone(input);

  const bool given = IsCutFile(input);
  const Path path = given ? input : CutFileBeside(input);
  const CutFile cut(path);
  if (!given) cut.RequirePicture(input);
  const Path picture = given ? PictureOf(path) : input;
  const Artwork artwork(picture);
  const Frame still = LaidOverPaper(artwork.still(), cut.underlay());
  const Picture figure = cut.Retouch(IsolateFigure(still), still);
  return {.name = StemOfCutFile(path).string(),
          .picture = picture,
          .cut_file = path,
          .figure = figure,
          .reading = artwork.Read(figure, cut)};
}

void RefuseToReplaceCharacter(const Path& input, const Path& output) {
  RefuseToReplaceInput(input, output);
  RefuseToReplaceInput(
      IsCutFile(input) ? PictureOf(input) : CutFileBeside(input), output);
}

cv::Size MeasureOf(const Character& character) {
  const cv::Size actual = character.figure.size();
  return character.cut_file
             ? MeasuredSize(ReadJsonFile(*character.cut_file), actual)
             : actual;
}

Picture FigureIn(const Path& picture) { return Lift(Artwork(picture)); }

Character LoadPictureAlone(const Path& picture) {
  const Artwork artwork(picture);
  const Picture figure = Lift(artwork);
  return {.name = WithItsName(picture).stem().string(),
          .picture = WithItsName(picture),
          .figure = figure,
          .reading = artwork.Read(figure)};
}

}  // namespace gambol
