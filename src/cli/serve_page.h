#pragma once

#include <string_view>
#include <vector>

#include "cli/command.h"
#include "serve/site.h"

namespace gambol {

struct ServeFlags {
  int port = 0;
  bool no_open = false;

  // They point into this object.
  [[nodiscard]] std::vector<Flag> Flags();
};

// Throws Error, saying how to get it, if this build left `command`'s page out.
void RequirePage(const EmbeddedFiles& page, std::string_view command);

// Prints the site's address, opens it in the user's browser, and serves it
// until the program is interrupted.
[[nodiscard]] Outcome ServeUntilInterrupted(Site site, const ServeFlags& flags);

}  // namespace gambol
