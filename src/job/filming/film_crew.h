#pragma once

#include <chrono>
#include <memory>
#include <mutex>

#include "film/prompt.h"
#include "job/clip/film_loop.h"
#include "job/filming/providers.h"
#include "job/filming/video_canvas.h"
#include "provider/purchase.h"

namespace gambol {

// What all the moves of a set share.
struct CrewSettings {
  ProviderChoice provider;
  std::string still_provider;  // Who redraws a walk's still; empty for no one.
  double start_gap = 2;        // Seconds between paid requests.
  Path phrases;
  std::string key = "auto";
  std::optional<CanvasShape> shape;
  bool tight = false;
  std::optional<Spill> spill;  // By each canvas, if unset.
  Decontam decontam = Decontam::kAuto;
  std::optional<Anchor> anchor;  // For every cut that wraps.
  FilmOptions film;              // The rest of how each clip is cut.
  // Whatever of these, or of what is done to a loop afterwards, changes it: a
  // loop is cut again when this changes.
  Json cut_settings;
  bool recut = false;  // Whether it is anyway.
};

// One move in one view.
struct FilmItem {
  std::string name;  // Of the loop's files.
  Path folder;       // For the canvas, the clip and its frames.
  Path loop_folder;
  Path source;  // The picture, or its cut file.
  BaseStill still;
  bool mirrored = false;  // `still` is the source turned over.
  ShotPlan shot;
  Portrayal who;
  std::string motion;
  Path end_frame;
  std::optional<int> body_height;
};

// Takes an item from its still to its loop folder, skipping what is done. Safe
// to use from several threads.
class FilmCrew {
 public:
  explicit FilmCrew(CrewSettings settings);

  // What Film() would order. Changes nothing, and throws as it would.
  [[nodiscard]] std::vector<Json> Quote(const FilmItem& item) const;

  // Adds each stage's figures to `record`, whose "stage" names the one that was
  // under way if it throws.
  void Film(const FilmItem& item, Json& record) const;

 private:
  [[nodiscard]] std::optional<Purchase> WalkStart(const FilmItem& item) const;
  [[nodiscard]] VideoCanvasOptions CanvasFor(const FilmItem& item) const;
  [[nodiscard]] Purchase ClipFor(const FilmItem& item,
                                 const FramedStill& framed, bool force) const;
  [[nodiscard]] Json KeyFrames(const FilmItem& item) const;
  [[nodiscard]] Json CutLoop(const FilmItem& item, const Json& frames) const;
  void AwaitTurn() const;

  CrewSettings settings_;
  Phrasebook book_;
  std::unique_ptr<Provider> camera_;
  std::unique_ptr<Provider> painter_;  // May be null.
  mutable std::mutex turn_;
  mutable std::chrono::steady_clock::time_point next_start_;
};

// The still facing the other way.
[[nodiscard]] BaseStill Mirrored(const BaseStill& still);

}  // namespace gambol
