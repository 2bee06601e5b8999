#pragma once

#include <string>
#include <vector>

#include "core/files.h"
#include "core/json.h"
#include "job/character/make_puppet.h"

namespace gambol {

struct InitOptions {
  bool add = false;
  // The rest are for a new file.
  std::string moves = "basic";
  int body_height = kDefaultBodyHeight;  // The most that anyone is tall.
  std::vector<std::string> targets;      // To export to.
};

// Writes a commented gambol.toml that lists each character in `folder`, at a
// scale that suits the tallest. One that is there already is refused or, with
// `add`, gains the characters that it lacks at its end. Returns the report.
Json InitProject(const Path& folder, const InitOptions& options = {});

}  // namespace gambol
