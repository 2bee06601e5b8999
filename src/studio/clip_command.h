#pragma once

#include <string>

#include "job/clip/film_loop.h"

namespace gambol {

// The `animate` command that cuts the clip `name` this way with no saved
// choices, quoted for a POSIX shell.
[[nodiscard]] std::string ClipCommand(const std::string& name,
                                      const FilmOptions& film);

}  // namespace gambol
