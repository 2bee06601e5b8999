#include "job/project/build_sources.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <functional>

#include "core/file_list.h"
#include "core/hash.h"
#include "job/character/character.h"
#include "job/clip/clip_choices.h"
#include "rig/cut_file.h"
#include "sprite/drawn_strip.h"

namespace gambol {
namespace fs = std::filesystem;
namespace {

void AddFiles(const Path& path, std::vector<Path>& files) {
  files.push_back(path);
  if (!fs::is_directory(path)) return;
  for (const Path& file : FilesIn(path)) {
    if (!file.filename().string().starts_with('.')) {
      files.push_back(path / file);
    }
  }
}

void AddSource(const Path& source, std::vector<Path>& files) {
  if (!fs::exists(source)) return;
  AddFiles(source, files);
  // These lie beside a source, and steer how it is read.
  files.push_back(ClipFileBeside(source));
  files.push_back(Path(source).replace_extension(".json"));
  if (SidecarOfStrip(source)) {
    files.push_back(Path(source).replace_extension(".png"));
    return;
  }
  const Path cut = IsCutFile(source) ? source : CutFileBeside(source);
  if (!fs::exists(cut)) return;
  files.push_back(cut);
  if (const std::optional<Path> palette = CutFile(cut).palette()) {
    files.push_back(*palette);
  }
  if (cut == source) AddFiles(PictureOf(cut), files);
}

std::string StampOf(const Path& file) {
  std::error_code gone;
  return fmt::format(
      "{} {} {}\n", file.string(), fs::file_size(file, gone),
      fs::last_write_time(file, gone).time_since_epoch().count());
}

// Runs `list`, or else gives the reason that it could not.
std::string OrRefusal(const std::function<std::string()>& list) {
  try {
    return list();
  } catch (const std::runtime_error& error) {
    return error.what();
  }
}

}  // namespace

std::vector<Path> SourceFilesOf(const CharacterSettings& character) {
  std::vector<Path> files;
  for (const Path& source : character.sources) AddSource(source, files);
  std::ranges::sort(files);
  files.erase(std::ranges::unique(files).begin(), files.end());
  std::erase_if(files, [](const Path& file) {
    return !fs::is_regular_file(file) || fs::is_empty(file);
  });
  return files;
}

std::string FingerprintOf(const CharacterSettings& character) {
  // The version alone would not tell two builds of gambol apart.
  static const std::string program = HashOfFile("/proc/self/exe");
  std::string text = program + character.name + '\n' + character.written;
  for (const Path& file : SourceFilesOf(character)) {
    text += fmt::format("{} {}\n",
                        file.lexically_relative(character.folder).string(),
                        HashOfFile(file));
  }
  return HashOf(text);
}

std::string ChangeStampOf(const Path& project_path) {
  const auto stamp_sources = [](const CharacterSettings& character) {
    std::string text;
    for (const Path& file : SourceFilesOf(character)) text += StampOf(file);
    return text;
  };
  return StampOf(ProjectFileAt(project_path)) + OrRefusal([&] {
           std::string text;
           for (const auto& character : ReadProject(project_path).characters) {
             text += OrRefusal([&] { return stamp_sources(character); });
           }
           return text;
         });
}

}  // namespace gambol
