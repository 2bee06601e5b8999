#include "core/file_list.h"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <string>

#include "core/error.h"
#include "core/workroom.h"

namespace gambol {
namespace fs = std::filesystem;
namespace {

bool IsFileOrLink(const Path& path) {
  const fs::file_status status = fs::symlink_status(path);
  return fs::exists(status) && !fs::is_directory(status);
}

[[noreturn]] void RefuseToReplace(const Path& folder, const Path& file) {
  std::error_code missing;
  if (fs::file_size(folder / kOwnFilesList, missing) == 0) {
    throw Error(fmt::format(
        "{} is not on the list of gambol's files there, which is empty, as "
        "after a power cut; move any files of your own out of {}, and delete "
        "the rest",
        (folder / file).string(), folder.string()));
  }
  throw Error(fmt::format(
      "{} was not written by gambol; move it or choose another folder",
      (folder / file).string()));
}

}  // namespace

std::set<Path> FilesIn(const Path& folder) {
  std::set<Path> files;
  if (!fs::exists(folder)) return files;
  for (fs::recursive_directory_iterator at(folder); at != end(at); ++at) {
    if (IsWorkroom(at->path())) {
      at.disable_recursion_pending();
    } else if (at->is_symlink() || !at->is_directory()) {
      files.insert(at->path().lexically_relative(folder));
    }
  }
  files.erase(kOwnFilesList);
  return files;
}

std::set<Path> OwnFilesIn(const Path& folder) {
  std::set<Path> files;
  std::ifstream list(folder / kOwnFilesList);
  for (std::string line; std::getline(list, line);) {
    if (line.ends_with('\r')) line.pop_back();
    const Path file = line;
    const bool inside =
        file.is_relative() && std::count(file.begin(), file.end(), "..") == 0;
    if (inside && IsFileOrLink(folder / file)) files.insert(file);
  }
  return files;
}

std::string ListOf(const std::set<Path>& files) {
  std::string list;
  for (const Path& file : files) list += file.generic_string() + "\n";
  return list;
}

void ListOwnFiles(const Path& folder) {
  WriteFile(folder / kOwnFilesList, ListOf(FilesIn(folder)));
}

void RequireRoomForFile(const Path& path) {
  if (fs::exists(path) && !fs::is_regular_file(path)) {
    throw Error(
        fmt::format("{} is not a file; choose another name", path.string()));
  }
}

void RequireRoomIn(const Path& folder, const Path& staged) {
  const std::set<Path> own = OwnFilesIn(folder);
  for (const Path& file : FilesIn(staged)) {
    // A file may also stand where a folder is needed.
    Path place = file;
    while (place.has_parent_path() &&
           !fs::exists(fs::symlink_status(folder / place))) {
      place = place.parent_path();
    }
    const bool taken = place == file
                           ? fs::exists(fs::symlink_status(folder / file))
                           : fs::is_regular_file(folder / place);
    if (taken && !own.contains(place)) RefuseToReplace(folder, place);
  }
}

}  // namespace gambol
