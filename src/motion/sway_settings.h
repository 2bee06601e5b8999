#pragma once

#include <array>
#include <optional>
#include <vector>

#include "core/dials.h"
#include "image/picture.h"

namespace gambol {

// An ellipse over a soft part, in the reference frame's pixels.
struct SwayRegion {
  cv::Point2d centre;
  cv::Size2d radii;
  double flat = 0;  // The share of the way to its rim that moves in full.
};

// From cx, cy, rx, ry and perhaps flat; unset if they make no region.
[[nodiscard]] std::optional<SwayRegion> RegionFrom(
    const std::vector<double>& numbers);
[[nodiscard]] Json DescribeRegion(const SwayRegion& region);

// A region that moves as one mass, while a band round it gives. A length of 0,
// or none, is read off the move.
struct SwayBand {
  std::optional<double> width;  // Pixels. Unset for no band.
  std::optional<double> margin;
  // Above the centre, the share of the radius that moves in full, and the band.
  std::optional<double> up_flat;
  double up_width = 0;
};

// A region given as the part's own pixels, with all else held.
struct SwayLayer {
  std::vector<Mask>
      masks;  // None, one on the reference, or one for each frame.
  double rim = 1;
  int shrink = 2;
  bool crease = false;
  std::optional<double> shear;
  bool over = false;
  bool over_solid = false;
  bool rim_round = false;
  std::optional<int> membrane;
  bool unpin = false;
  int clear_alpha = 1;
  int floor_beside = 0;
  int own_outline = 0;
};

struct SwaySettings {
  std::vector<SwayRegion> regions;
  std::optional<double> gain;
  std::optional<double> gain_across;
  double freq = 2.4;
  double zeta = 0.6;
  double stretch_floor = 0;
  bool lower_on_fold = false;
  bool drag = false;
  SwayBand band;
  SwayLayer layer;
  std::vector<Mask> holds;  // Given as the layer's masks are.
};

constexpr auto kSwayDials = std::to_array<Dial<SwaySettings>>({
    {"gain", &SwaySettings::gain, 0, 100,
     "Times the physical answer (2.5; on a breath 1); 0 undoes a sway"},
    {"gain_across", &SwaySettings::gain_across, 0, 100,
     "The same from side to side, if it is to differ"},
    {"freq", &SwaySettings::freq, 0.05, 50, "The part's own frequency, in Hz"},
    {"zeta", &SwaySettings::zeta, 0.01, 10, "Its damping; at 1 it never rings"},
    {"stretch_floor", &SwaySettings::stretch_floor, 0, 0.99,
     "The least share of its area that a pixel may keep"},
    {"drag", &SwaySettings::drag, 0, 0,
     "Move whatever passes in front of a region too"},
});

// Each from "region_over_solid" needs "region_over", and each after
// "region_membrane" needs that.
constexpr auto kLayerDials = std::to_array<Dial<SwayLayer>>({
    {"region_rim", &SwayLayer::rim, 1, 20,
     "Widen the rim, over which the move dies away, by this factor"},
    {"region_shrink", &SwayLayer::shrink, 0, 200,
     "Pixels to wear the mask in by"},
    {"region_crease", &SwayLayer::crease, 0, 0,
     "Move the mask's lower edge to the dark crease near it"},
    {"region_shear", &SwayLayer::shear, 0.01, 10,
     "The most that the move may change sideways, in pixels for a pixel"},
    {"region_over", &SwayLayer::over, 0, 0,
     "Let the part slide over the figure below it"},
    {"region_over_solid", &SwayLayer::over_solid, 0, 0,
     "But not over that figure's soft edge"},
    {"region_rim_round", &SwayLayer::rim_round, 0, 0,
     "Keep the rim round beside the part"},
    {"region_membrane", &SwayLayer::membrane, 0, 500,
     "Stretch this many pixels below the part, in place of sliding"},
    {"region_membrane_unpin", &SwayLayer::unpin, 0, 0,
     "Nothing that the membrane moves holds the part back"},
    {"region_clear_alpha", &SwayLayer::clear_alpha, 1, 127,
     "A pixel with less alpha than this holds nothing"},
    {"region_floor_beside", &SwayLayer::floor_beside, 0, 500,
     "Beside the part, its floor is its lowest point this near that side"},
    {"region_own_outline", &SwayLayer::own_outline, 0, 50,
     "Take along this many pixels of outline that the mask left out"},
});

// Throws Error if settings are given that would do nothing, or that conflict.
void CheckSway(const SwaySettings& settings);

// From an object with "regions", "on_fold", "band" and any of kSwayDials. One
// gain there serves moves of any vigour, so by default a fold lowers it.
[[nodiscard]] SwaySettings ReadSway(const JsonNode& node);

}  // namespace gambol
