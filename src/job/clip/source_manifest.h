#pragma once

#include "core/files.h"
#include "core/json.h"

// A record by which a pipeline can prove which clip its keyed frames came from.

namespace gambol {

// Throws Error if something else is at `path`.
void CheckSourceManifest(const Path& path);

// `report` is what VideoFrames returned for `clip`.
void WriteSourceManifest(const Path& clip, const Json& report,
                         const Path& path);

}  // namespace gambol
