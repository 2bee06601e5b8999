#include "core/shared_folder.h"

namespace gambol {
namespace fs = std::filesystem;
namespace {

void RemoveWithEmptyFolders(const Path& folder, Path file) {
  std::error_code not_empty;
  while (!file.empty() && fs::remove(folder / file, not_empty)) {
    file = file.parent_path();
  }
}

}  // namespace

void ReplaceOwnFiles(const Path& folder, const Path& staged,
                     const std::function<bool(const Path&)>& outdated) {
  RequireRoomIn(folder, staged);
  const std::set<Path> fresh = FilesIn(staged);
  std::set<Path> all = OwnFilesIn(folder);
  // Listed before they arrive, so that an interruption leaves none unowned.
  all.insert(fresh.begin(), fresh.end());
  ListOwnFiles(folder, all);
  for (const Path& file : all) {
    if (fresh.contains(file)) {
      fs::create_directories((folder / file).parent_path());
      fs::rename(staged / file, folder / file);
    } else if (outdated(file)) {
      RemoveWithEmptyFolders(folder, file);
    }
  }
  ListOwnFiles(folder, OwnFilesIn(folder));
}

}  // namespace gambol
