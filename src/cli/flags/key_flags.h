#pragma once

#include <optional>

#include "cli/command.h"
#include "film/keyed_clip.h"

namespace gambol {

// The flags that say how a clip is keyed, for each command that keys one.
struct KeyFlags {
  KeyColour key = KeyColour::kAny;
  std::optional<AlphaMode> alpha_mode = AlphaMode::kChroma;
  std::string spill;  // If empty, "auto" with a reference and else "small".
  Decontam decontam = Decontam::kAuto;
  Path reference;
  bool allow_edge_contact = false;
  bool allow_subject_edge_contact = false;

  // They point into this object.
  [[nodiscard]] std::vector<Flag> Flags();

  // Throws Error if --spill auto has no --reference.
  [[nodiscard]] KeyedClipOptions Options() const;
};

[[nodiscard]] Flag DecontamFlag(Decontam* value);

}  // namespace gambol
