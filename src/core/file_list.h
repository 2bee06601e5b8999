#pragma once

#include <set>

#include "core/files.h"

// A hidden list in an output folder records the files that gambol wrote there.
// Only those are ever replaced. All paths are relative to the folder.

namespace gambol {

constexpr std::string_view kOwnFilesList = ".gambol-files";

// Everything but the list itself. A link counts as a file and is not followed.
[[nodiscard]] std::set<Path> FilesIn(const Path& folder);

// The listed files that are still there.
[[nodiscard]] std::set<Path> OwnFilesIn(const Path& folder);

void ListOwnFiles(const Path& folder, const std::set<Path>& files);

// Throws Error if a file in `staged` has the name of one in `folder` that
// gambol did not write.
void RequireRoomIn(const Path& folder, const Path& staged);

}  // namespace gambol
