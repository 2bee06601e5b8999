#pragma once

#include <map>

#include "core/json.h"
#include "matte/edge_contact.h"
#include "media/clip.h"

namespace gambol {

// What keying a frame at full size found.
struct FrameRecord {
  Route route = Route::kBackdrop;
  cv::Vec3b key;
  double clear_share = 0;     // Of the frame, from 0 to 1.
  int soft_pixels = 0;        // Neither clear nor opaque.
  double key_hued_share = 0;  // Of the opaque ones, on a vivid key.
  int specks = 0;
  EdgeContact contact;
};

// By frame index; frames that were never keyed are left out.
using FrameRecords = std::map<int, FrameRecord>;

[[nodiscard]] FrameRecord RecordOf(const Frame& boxed, const Keyed& keyed,
                                   const Survey& survey);

}  // namespace gambol
