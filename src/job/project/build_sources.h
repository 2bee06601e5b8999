#pragma once

#include <string>
#include <vector>

#include "job/project/project.h"

namespace gambol {

// Every file that making the character would read, of those that exist.
[[nodiscard]] std::vector<Path> SourceFilesOf(
    const CharacterSettings& character);

// A hash of this program, the character's settings and those files' content.
[[nodiscard]] std::string FingerprintOf(const CharacterSettings& character);

// Differs from an earlier answer if the project file or any source has been
// saved since. Far cheaper than fingerprints, and never throws Error.
[[nodiscard]] std::string ChangeStampOf(const Path& project_path);

}  // namespace gambol
