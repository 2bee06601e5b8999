#pragma once

#include "film/frame_gates.h"

namespace gambol {

// The keys of frames.report.json that describe the clip and its keying. Frames
// are numbered from 1, as their files are.
[[nodiscard]] Json FramesReport(const ClipInfo& clip,
                                const FrameRecords& records,
                                const KeyOptions& options, EdgePolicy policy);

}  // namespace gambol
