#pragma once

#include <functional>
#include <map>
#include <string_view>
#include <vector>

#include "core/renames.h"
#include "core/staged_folder.h"
#include "core/workroom.h"

namespace gambol {

// Puts all that a job has made in place at once. Whether the job is killed, the
// disk fills, or another job writes there too, what is found afterwards is the
// whole earlier result or the whole new one.
//
// Nothing changes before Finish(). Each Add throws Error if a user's file is in
// the way; a user's files are never moved or copied.
class Handover {
 public:
  // Whether one of gambol's files, by its path within its folder, should go.
  using Outdated = std::function<bool(const Path&)>;

  // Waits for any other handover in `folder`, and makes later ones wait.
  explicit Handover(const Path& folder);

  [[nodiscard]] const Path& folder() const { return folder_; }

  // In place of everything that gambol wrote in its target.
  void AddFolder(const StagedFolder& staged);

  // The files in `staged` join those in `target`, which may be mostly a user's.
  void AddFiles(const Path& target, const Path& staged,
                const Outdated& outdated);

  // In place of any file at `path`, which the caller has judged to be its own.
  void AddFile(const Path& path, std::string_view bytes);

  // Takes away any file at `path`, on the same terms.
  void Remove(const Path& path);

  // Takes away what gambol wrote in `folder`, and the folder too if a user has
  // kept nothing else there.
  void RemoveOwn(const Path& folder);

  // Where each folder given to AddFolder, as it was named, is staged.
  [[nodiscard]] const std::map<Path, Path>& arriving() const {
    return arriving_;
  }

  void Finish();

 private:
  // A free name in a workroom in `folder`.
  Path Spare(const Path& folder);

  Path folder_;
  Workroom turn_;
  std::map<Path, Workroom> rooms_;
  int spares_ = 0;
  std::vector<Rename> renames_;
  std::map<Path, Path> arriving_;
};

}  // namespace gambol
