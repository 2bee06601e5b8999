#pragma once

#include <string>

#include "core/files.h"
#include "core/handover.h"
#include "cut/cut.h"

namespace gambol {

// Throws Error if writing the puppet would replace the input, or a file that
// gambol did not write.
void CheckPuppetFiles(const Path& folder, const std::string& name,
                      const Path& input);

// If `name` is new to `folder`, a character whose puppet is there already; else
// empty.
[[nodiscard]] std::string OtherPuppetIn(const Path& folder,
                                        const std::string& name);

// Adds NAME.puppet and its texture, NAME.puppet.png. Returns the first.
Path AddPuppetFiles(Handover& handover, const std::string& name,
                    const CutPuppet& cut);

}  // namespace gambol
