#pragma once

#include "film/prompt.h"
#include "job/filming/providers.h"

// `video` and `gen`: one clip, or one picture. Each returns its report, or on a
// dry run its bill.

namespace gambol {

struct VideoOptions {
  Path image;
  Path last_frame;
  Path prompt_file;
  std::string state;  // For the length, and for what a puppet acts.
  Path out;
  ProviderChoice provider;
};

Json MakeVideo(const VideoOptions& options);

struct GenOptions {
  std::vector<Path> references;
  std::string words;
  std::optional<Bearing> bearing;
  std::string pose;
  Portrayal who;  // Its key may be "auto", and its bodies left to the rig.
  Path phrases;
  Path out;
  ProviderChoice provider;
};

Json MakeStill(const GenOptions& options);

}  // namespace gambol
