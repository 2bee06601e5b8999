#pragma once

#include <map>
#include <string>

#include "core/embedded.h"
#include "job/world/make_world.h"

namespace gambol {

// The page and its WebAssembly; nothing in a build without pages.
EmbeddedFiles WorldPage();

// The files of a site that shows the world, by name. It fetches nothing, so it
// runs from any static host or straight from a folder.
[[nodiscard]] std::map<std::string, std::string> WorldSite(
    const MadeWorld& world);

}  // namespace gambol
