#pragma once

#include "export/sprite_set.h"
#include "paint/take.h"
#include "puppet/puppet_file.h"

namespace gambol {

// Finds again the puppet, and the poses, that a set's frames were painted from.

// Throws Error unless all the moves came from one puppet, which is beside them.
[[nodiscard]] PuppetFile ReadPuppetOf(const SpriteSet& set);

// `zoom` is the move's pixels for each of the puppet's.
[[nodiscard]] Take RecordAgain(const Puppet& puppet, const SpriteMove& move,
                               float zoom);

}  // namespace gambol
