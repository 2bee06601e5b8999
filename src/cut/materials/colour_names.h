#pragma once

#include <span>

#include "rig/finish.h"

namespace gambol {

// Gives each material that has no name a plain one that no other has, such as
// "pale-yellow" or "blue-2".
void NameMaterials(std::span<Material> materials);

}  // namespace gambol
