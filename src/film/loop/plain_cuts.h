#pragma once

#include "film/loop/cut.h"

// Cuts that need no search. Each throws Error if the clip does not suit it.

namespace gambol {

// Throws Error if the options name frames past the end of a clip of `count`.
void RequireNamedFrames(const CutOptions& options, int count);

// The frames that the options name, as a fixed loop or as a single play.
[[nodiscard]] Cut NamedCut(const Footage& footage, Cycle kind,
                           const CutOptions& options);

// `kind` is pinned or once-return.
[[nodiscard]] Cut PinnedCut(const Footage& footage, Cycle kind,
                            const CutOptions& options);

// As a pinned loop, but a clip that is a loop already keeps its last frame.
[[nodiscard]] Cut ClosedCut(const Footage& footage, const CutOptions& options);

// From the first movement until a new pose is held: the terminal gate.
[[nodiscard]] Cut SettlingCut(const Footage& footage,
                              const CutOptions& options);

// From the first movement to the last, whatever they are.
[[nodiscard]] Cut WholeMotionCut(const Footage& footage);

[[nodiscard]] Cut LifetimeCut(const Footage& footage);

// Throws Error if the clip is too short to cut, or nothing in it moves.
void RequireMotion(const Footage& footage);

}  // namespace gambol
