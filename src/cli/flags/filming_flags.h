#pragma once

#include <optional>
#include <span>

#include "cli/command.h"
#include "cli/flags/flag_lists.h"
#include "film/prompt.h"
#include "job/filming/providers.h"

// Flags that the commands which prompt or pay have in common. Each list points
// into the object that it came from.

namespace gambol {

struct ViewFlags {
  std::optional<FilmView> view;
  std::optional<bool> leftward;

  [[nodiscard]] std::vector<Flag> Flags(bool required);

  // Throws UsageError if a front or back view has a facing, or another lacks
  // one.
  [[nodiscard]] Direction Exact() const;

  // Facing right unless told otherwise.
  [[nodiscard]] Direction Read() const;
};

struct PortrayalFlags {
  std::string character;
  std::vector<std::string> handed;
  std::vector<std::string> bodies;
  Path phrases;

  [[nodiscard]] std::vector<Flag> Flags();
  [[nodiscard]] Flag CharacterFlag();
  [[nodiscard]] Portrayal Read() const;
};

// --model, --timeout, --force and --dry-run.
[[nodiscard]] std::vector<Flag> PayingFlags(ProviderChoice& choice);

// Those, with --provider, --duration, --resolution and --fault.
[[nodiscard]] std::vector<Flag> VideoProviderFlags(ProviderChoice& choice);

[[nodiscard]] Flag DurationFlag(std::optional<int>* seconds);

}  // namespace gambol
