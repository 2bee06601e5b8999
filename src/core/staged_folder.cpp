#include "core/staged_folder.h"

#include <fmt/format.h>

#include <fstream>
#include <set>
#include <string>

#include "core/error.h"

namespace gambol {
namespace fs = std::filesystem;
namespace {

// Paths relative to `folder`. A link counts as a file and is not followed.
std::set<Path> FilesIn(const Path& folder) {
  std::set<Path> files;
  if (!fs::exists(folder)) return files;
  for (const auto& entry : fs::recursive_directory_iterator(folder)) {
    if (entry.is_symlink() || !entry.is_directory()) {
      files.insert(entry.path().lexically_relative(folder));
    }
  }
  return files;
}

std::set<Path> UsersFilesIn(const Path& folder) {
  std::set<Path> files = FilesIn(folder);
  files.erase(kOwnFilesList);
  std::ifstream list(folder / kOwnFilesList);
  for (std::string line; std::getline(list, line);) {
    if (line.ends_with('\r')) line.pop_back();
    files.erase(line);
  }
  return files;
}

}  // namespace

StagedFolder::StagedFolder(const Path& target)
    : target_(fs::weakly_canonical(fs::absolute(target / "x")).parent_path()),
      staging_(TemporarySibling(target_)) {
  if (fs::exists(target_) && !fs::is_directory(target_)) {
    throw Error(fmt::format("{} is a file; move it or choose another folder",
                            target.string()));
  }
  fs::create_directories(staging_);
}

StagedFolder::~StagedFolder() {
  std::error_code ignored;
  fs::remove_all(staging_, ignored);
}

void StagedFolder::Check() const {
  for (const Path& file : UsersFilesIn(target_)) {
    if (fs::exists(staging_ / file)) {
      throw Error(fmt::format(
          "{} was not written by gambol; move it or choose another folder",
          (target_ / file).string()));
    }
  }
}

void StagedFolder::Commit() {
  Check();
  std::string list;
  for (const Path& file : FilesIn(staging_))
    list += file.generic_string() + "\n";
  WriteFile(staging_ / kOwnFilesList, list);

  // Copied, not moved, so that an interruption cannot strand them.
  for (const Path& file : UsersFilesIn(target_)) {
    fs::create_directories((staging_ / file).parent_path());
    fs::copy(target_ / file, staging_ / file, fs::copy_options::copy_symlinks);
  }
  const Path replaced = TemporarySibling(target_);
  if (fs::exists(target_)) fs::rename(target_, replaced);
  fs::rename(staging_, target_);
  fs::remove_all(replaced);
}

}  // namespace gambol
