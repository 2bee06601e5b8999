#include "job/world/open_world.h"

#include <fmt/format.h>

#include <optional>

#include "core/error.h"
#include "core/renames.h"
#include "core/staged_folder.h"
#include "core/workroom.h"
#include "job/character/character.h"

namespace gambol {

MadeWorld OpenWorld(const WorldRequest& request, const Progress& progress) {
  Path file = request.file;
  std::optional<Workroom> unpacked;
  if (file.empty()) {
    unpacked.emplace(std::filesystem::temp_directory_path());
    file = WriteOwnWorld(unpacked->path());
  }
  WorldSource source = ReadWorldToml(file);
  if (request.alone) {
    source.plan.cast.clear();
    source.pictures.clear();
  }
  AddNewcomers(request.pictures, source);
  source.plan.seed = request.seed;
  for (const Path& output : request.outputs) {
    RefuseToReplaceInput(file, output);
    for (const Path& input : source.pictures) {
      RefuseToReplaceCharacter(input, output);
    }
  }
  return MakeWorld(source, progress);
}

Path InitWorld(const Path& folder) {
  if (std::filesystem::exists(folder) && !std::filesystem::is_empty(folder)) {
    throw Error(
        fmt::format("{} is not empty; choose a new folder", folder.string()));
  }
  const StagedFolder staged(folder);
  Path file = folder / WriteOwnWorld(staged.path()).filename();
  // Entry by entry, since a shell may stand in the folder.
  std::vector<Rename> renames;
  for (const Path& entry : std::filesystem::directory_iterator(staged.path())) {
    renames.push_back({entry, folder / entry.filename()});
  }
  std::filesystem::create_directory(folder);
  if (const std::error_code failure = RenameAllOrNone(renames)) {
    RefuseToWriteIn(folder, failure.message());
  }
  return file;
}

}  // namespace gambol
