#include "studio/opened_folder.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/durable.h"
#include "core/ending.h"
#include "core/error.h"
#include "core/hash.h"
#include "job/character/artwork.h"
#include "job/character/character.h"
#include "job/clip/clip_choices.h"
#include "media/clip.h"
#include "media/endings.h"
#include "media/read_picture.h"

namespace gambol {
namespace fs = std::filesystem;
namespace {

bool LooksLikeMedia(const Path& path) {
  const std::string ending = EndingOf(path);
  const auto is_among = [&](const auto& endings) {
    return std::ranges::count(endings, ending) > 0;
  };
  return is_among(kFlatEndings) || is_among(kLayeredEndings) ||
         is_among(kVideoEndings) || ending == ".apng";
}

// A new file must not take on the choices that were saved for another.
bool IsVacant(const Path& path) {
  return std::ranges::none_of(
      std::array{path, CutFileBeside(path), ClipFileBeside(path)},
      [](const Path& each) { return fs::exists(fs::symlink_status(each)); });
}

bool Holds(const Path& path, std::string_view bytes) {
  return fs::is_regular_file(fs::symlink_status(path)) &&
         fs::file_size(path) == bytes.size() &&
         HashOfFile(path) == HashOf(bytes);
}

void RequireReadable(const Path& path) {
  if (IsClip(path)) {
    const Clip clip(path);
  } else {
    const Artwork artwork(path);
  }
}

}  // namespace

OpenedFolder::OpenedFolder(const Path& folder) : root_(fs::canonical(folder)) {}

Path OpenedFolder::FileCalled(const std::string& name) const {
  RequirePlainName(name, "the name");
  RequireInside(root_ / name);
  return root_ / name;
}

void OpenedFolder::RequireInside(const Path& path) const {
  const auto require = [&](const Path& each) {
    const Path real = fs::weakly_canonical(each);
    // Only a link that leads nowhere is still a link by now.
    if (fs::is_symlink(real) ||
        *real.lexically_relative(root_).begin() == "..") {
      throw Error(fmt::format(
          "{} leads outside {}, where the studio does not go; copy it there",
          each.lexically_relative(root_).string(), root_.string()));
    }
  };
  require(path);
  if (!fs::is_directory(path)) return;
  for (const auto& entry : fs::recursive_directory_iterator(path)) {
    if (entry.is_symlink()) require(entry);
  }
}

std::vector<std::string> OpenedFolder::List() const {
  std::vector<std::string> names;
  for (const auto& entry : fs::directory_iterator(root_)) {
    const std::string name = entry.path().filename();
    if (IsPlainName(name) && LooksLikeMedia(name)) names.push_back(name);
  }
  std::ranges::sort(names);
  return names;
}

std::string OpenedFolder::Keep(const std::string& name,
                               std::string_view bytes) const {
  RequirePlainName(name, "the name");
  Path path = root_ / name;
  for (int count = 2; !IsVacant(path); ++count) {
    if (!bytes.empty() && Holds(path, bytes)) return path.filename();
    path.replace_filename(fmt::format("{}-{}{}", Path(name).stem().string(),
                                      count, Path(name).extension().string()));
  }
  ReplaceFileDurably(path, bytes);
  try {
    RequireReadable(path);
  } catch (...) {
    fs::remove(path);
    throw;
  }
  return path.filename();
}

}  // namespace gambol
