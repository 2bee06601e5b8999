#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/json.h"
#include "motion/warp.h"

// The longer ledger of a sway that has a band or a mask: whether the part moved
// as one, and whether what should have kept still did.

namespace gambol {

// One cell's move. The masks are of the field's box.
struct ShapedMove {
  MoveField field;
  Mask part;
  Mask held;
  double whole = 0;  // Pixels that the part would move, if it moved as one.
};

// One row of the ledger. `after` is `before` warped by the move.
[[nodiscard]] Json AccountFor(const Picture& before, const Picture& after,
                              const ShapedMove& move);

// For each key of the rows, a list by cell; and for a count, KEY_max.
[[nodiscard]] Json AsLedger(std::span<const Json> rows);

// What a person should look at, from a sway's record. Each line ends with the
// key that it is read from.
[[nodiscard]] std::vector<std::string> LedgerWarnings(const Json& record);

}  // namespace gambol
