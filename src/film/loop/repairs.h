#pragma once

#include <vector>

#include "film/loop/provenance.h"
#include "film/loop/repair_options.h"
#include "motion/retime.h"

namespace gambol {

// Puts right what a clip got wrong, and gives a cut its rate. Every frame that
// is needed is made once, from drawings as they were filmed.
class Repairs {
 public:
  // `animation` plays the cut's frames, and can give the clip's others too.
  // Adds what it finds to `report`.
  Repairs(Animation animation, const Footage& footage, const Cut& cut,
          const CutOptions& cut_options, const RepairOptions& options,
          Json& report);

  // Has that many frames across the wrap made again.
  void Bridge(int frames);

  // Turns the frames at one end into those a cycle away, bit by bit.
  void OverlapWrap();

  // Makes the frames at `times`, or at the rate asked for if that is empty.
  // Throws Error if a flaw is left and that is not allowed.
  Animation Finish(std::span<const double> times = {});

  [[nodiscard]] const std::vector<FrameOrigin>& origins() const {
    return origins_;
  }

 private:
  struct Flaw {
    std::string record;  // The report's key.
    std::vector<int> frames;
    bool planned = false;
  };

  void Plan(const std::string& record, std::vector<int> frames, bool wanted);
  void FindHeld();
  void FindJumpsAndGhosts();
  void CloseFraction();
  [[nodiscard]] std::vector<Showing> Showings(
      std::span<const double> times) const;
  void Account(const Retimed& retimed);

  Animation animation_;
  const Footage& footage_;
  const Cut& cut_;
  const CutOptions& cut_options_;
  const RepairOptions& options_;
  Json& report_;
  std::span<const Premultiplied> thumbnails_;
  Timeline timeline_;
  bool on_ones_ = true;
  std::vector<Flaw> flaws_;
  std::vector<int> overlapped_;
  std::vector<FrameOrigin> origins_;
};

}  // namespace gambol
