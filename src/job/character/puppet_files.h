#pragma once

#include <string>

#include "core/files.h"
#include "cut/cut.h"

namespace gambol {

// Throws Error if writing the puppet would replace the input, or a file that
// gambol did not write.
void CheckPuppetFiles(const Path& folder, const std::string& name,
                      const Path& input);

// Writes NAME.puppet and its texture, NAME.puppet.png. Returns the first.
Path WritePuppetFiles(const Path& folder, const std::string& name,
                      const CutPuppet& cut);

}  // namespace gambol
