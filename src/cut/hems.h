#pragma once

#include <optional>

#include "cut/sheet.h"

namespace gambol {

// Where a leg comes out of clothes that are part of the body's paint.
struct Hem {
  float covered = 0;  // Pixels of the leg, from its hip.
  float share = 0;    // Of the thigh's turn that the cloth makes.
};

// For a leg with no weld; nothing if it comes out of a belly or a shell.

[[nodiscard]] std::optional<Hem> FindHem(const Paintwork& paint,
                                         const Claims& claims, const Rig& rig,
                                         int leg);

// Shorts are one sheet, which folds away where the legs cross. So a thigh in
// snug cloth is painted to wear it too.
void DressThigh(const Paintwork& paint, const Claims& claims, const Rig& rig,
                int leg, const Hem& hem, Sheet& sheet);

}  // namespace gambol
