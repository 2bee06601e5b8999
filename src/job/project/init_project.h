#pragma once

#include "core/files.h"
#include "core/json.h"

namespace gambol {

// Writes a commented gambol.toml that lists each character in `folder`, at a
// scale that suits the tallest. One that is there already is refused or, with
// `add`, gains the characters that it lacks at its end. Returns the report.
Json InitProject(const Path& folder, bool add = false);

}  // namespace gambol
