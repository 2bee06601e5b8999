#pragma once

#include "core/files.h"
#include "serve/site.h"

namespace gambol {

// Empty if this build has no pages.
EmbeddedFiles StudioPage();

// The studio's page and the routes that it calls. `input` is a folder to work
// in, or a picture, cut file or clip to open in its folder. Throws Error if it
// is missing.
[[nodiscard]] Site StudioSite(const Path& input);

}  // namespace gambol
