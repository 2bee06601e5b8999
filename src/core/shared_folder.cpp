#include "core/shared_folder.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace gambol {
namespace fs = std::filesystem;
namespace {

// Makes other threads and processes wait, so that none loses another's entries
// in the list of files.
class FolderLock {
 public:
  explicit FolderLock(const Path& folder)
      : descriptor_(open(folder.c_str(), O_RDONLY | O_CLOEXEC)) {
    flock(descriptor_, LOCK_EX);
  }
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock() { close(descriptor_); }

 private:
  int descriptor_;
};

void RemoveWithEmptyFolders(const Path& folder, Path file) {
  std::error_code not_empty;
  while (!file.empty() && fs::remove(folder / file, not_empty)) {
    file = file.parent_path();
  }
}

}  // namespace

void ReplaceOwnFiles(const Path& folder, const Path& staged,
                     const std::function<bool(const Path&)>& outdated) {
  fs::create_directories(folder);
  const FolderLock lock(folder);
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
