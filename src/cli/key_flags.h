#pragma once

#include "cli/command.h"
#include "film/keyed_clip.h"

namespace gambol {

// The flags that say how a clip is keyed, for each command that keys one.
struct KeyFlags {
  std::string key = "auto";
  std::string alpha_mode = "chroma";
  std::string spill = "small";
  std::string decontam = "auto";
  Path reference;
  bool allow_edge_contact = false;
  bool allow_subject_edge_contact = false;

  // They point into this object.
  [[nodiscard]] std::vector<Flag> Flags();

  // Throws Error if --spill auto has no --reference.
  [[nodiscard]] KeyedClipOptions Options() const;
};

[[nodiscard]] Flag DecontamFlag(std::string* value);

}  // namespace gambol
