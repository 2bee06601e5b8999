#pragma once

#include "cut/claims.h"

namespace gambol {

// Gives each pixel of a line to the frontmost part whose own colour it borders.
void HandOutInk(const Paintwork& paint, int parts, Claims& claims);

}  // namespace gambol
