#include "core/shared_folder.h"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>

#include "core/error.h"
#include "core/staged_folder.h"

namespace gambol {
namespace fs = std::filesystem;
namespace {

void WriteList(const Path& folder, const std::set<Path>& files) {
  std::string list;
  for (const Path& file : files) list += file.generic_string() + "\n";
  ReplaceFile(folder / kOwnFilesList, list);
}

void RemoveWithEmptyFolders(const Path& folder, Path file) {
  std::error_code not_empty;
  while (!file.empty() && fs::remove(folder / file, not_empty)) {
    file = file.parent_path();
  }
}

}  // namespace

std::set<Path> OwnFilesIn(const Path& folder) {
  std::set<Path> files;
  std::ifstream list(folder / kOwnFilesList);
  for (std::string line; std::getline(list, line);) {
    if (line.ends_with('\r')) line.pop_back();
    const Path file = line;
    const bool inside =
        file.is_relative() && std::count(file.begin(), file.end(), "..") == 0;
    if (inside && fs::is_regular_file(folder / file)) files.insert(file);
  }
  return files;
}

void ReplaceOwnFiles(const Path& folder, const Path& staged) {
  std::set<Path> all = OwnFilesIn(folder);
  std::set<Path> fresh;
  for (const auto& entry : fs::recursive_directory_iterator(staged)) {
    if (entry.is_directory()) continue;
    const Path file = entry.path().lexically_relative(staged);
    if (fs::exists(folder / file) && !all.contains(file)) {
      throw Error(fmt::format(
          "{} was not written by gambol; move it or choose another folder",
          (folder / file).string()));
    }
    fresh.insert(file);
  }
  // Listed before they arrive, so that an interruption leaves none unowned.
  all.insert(fresh.begin(), fresh.end());
  WriteList(folder, all);
  for (const Path& file : all) {
    if (fresh.contains(file)) {
      fs::create_directories((folder / file).parent_path());
      fs::rename(staged / file, folder / file);
    } else {
      RemoveWithEmptyFolders(folder, file);
    }
  }
  WriteList(folder, fresh);
}

}  // namespace gambol
