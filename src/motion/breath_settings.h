#pragma once

#include <array>
#include <optional>
#include <vector>

#include "motion/sway.h"

namespace gambol {

// A prop that rides the breath without bending.
struct BreathProp {
  Mask mask;
  bool behind = false;  // If so it stays still, and the body moves over it.
};

struct BreathSettings {
  // The chest swells and blends, or else the body stretches by whole pixels.
  bool smooth = false;
  std::optional<double> depth;
  std::optional<double> depth_x;
  double height_min = 1;
  std::optional<double> height_max;
  double width_min = 1;
  std::optional<double> width_max;
  int breaths = 1;
  std::vector<int> peaks;  // Cells of the loop, in place of even breaths.
  double inhale = 0.4;
  std::optional<int> loop_cells;
  int start_cell = 0;
  double lag = 0.1;
  std::optional<double> rigid_row;
  std::optional<double> axis_x;
  std::optional<double> torso_half;

  double chest_x = 0;
  double chest_y = 0.31;
  double chest_rx = 0.83;
  double chest_ry = 0.28;
  double chest_tilt = 0;
  double chest_bias = 0;
  double chest_bias_y = 0;
  double chest_dir = 0;
  double chest_flat = 0;
  double chest_round = 0;
  double shoulder = 0.5;
  double shoulder_lag = 0.08;
  double arms_x = 0;

  Mask hold;
  std::optional<SwayRegion> avoid;
  std::optional<cv::Point2d> avoid_anchor;
  std::vector<BreathProp> props;

  // The body's scale at a full breath.
  [[nodiscard]] double tallest() const;
  [[nodiscard]] double widest() const;
};

constexpr double kLongestLag =
    0.318;  // Just under 1/pi, past which time reverses.

constexpr double kUsualSwayLag = 0.15;  // Breaths by which a soft part is late.

constexpr auto kBreathDials = std::to_array<Dial<BreathSettings>>({
    {"depth", &BreathSettings::depth, 0, 0.2,
     "The rise, in body lengths below the neck (0.06; smooth 0.0085)"},
    {"depth_x", &BreathSettings::depth_x, 0, 0.2,
     "The swell, in widths (as --depth; smooth 0.028)"},
    {"breaths", &BreathSettings::breaths, 1, 8, "Breaths in the loop"},
    {"inhale", &BreathSettings::inhale, 0.1, 0.9,
     "The share of a breath spent breathing in"},
    {"loop_cells", &BreathSettings::loop_cells, 2, 3600,
     "Frames in the loop: to make from a still, or of which these are a "
     "stretch"},
    {"start_cell", &BreathSettings::start_cell, 0, 3599,
     "The loop's cell that the first frame is"},
    {"lag", &BreathSettings::lag, 0, kLongestLag,
     "In pixel mode, how late the head is, in breaths"},
    {"rigid_row", &BreathSettings::rigid_row, 0, 32'768,
     "The row above which nothing bends; the neck if left out"},
    {"axis_x", &BreathSettings::axis_x, 0, 32'768, "The torso's middle column"},
    {"torso_half", &BreathSettings::torso_half, 1, 32'768,
     "Half the torso's width, in pixels"},
    {"height_min", &BreathSettings::height_min, 0.8, 1.2,
     "The body's scale between breaths"},
    {"height_max", &BreathSettings::height_max, 0.8, 1.2,
     "And at a full one, in place of --depth"},
    {"width_min", &BreathSettings::width_min, 0.8, 1.2, "The same, across"},
    {"width_max", &BreathSettings::width_max, 0.8, 1.2,
     "And at a full one, in place of --depth-x"},
});

// For smooth mode alone. Across, lengths are in half torsos; down, in body
// lengths below the neck.
constexpr auto kChestDials = std::to_array<Dial<BreathSettings>>({
    {"chest_x", &BreathSettings::chest_x, -3, 3,
     "The chest's centre, in half torsos right of the axis"},
    {"chest_y", &BreathSettings::chest_y, 0, 1,
     "And in body lengths below the neck"},
    {"chest_rx", &BreathSettings::chest_rx, 0.05, 4, "Its radius across"},
    {"chest_ry", &BreathSettings::chest_ry, 0.05, 1, "Its radius down"},
    {"chest_tilt", &BreathSettings::chest_tilt, -90, 90,
     "Degrees that it is turned clockwise"},
    {"chest_bias", &BreathSettings::chest_bias, -0.8, 0.8,
     "Radii right of its centre that it swells most"},
    {"chest_bias_y", &BreathSettings::chest_bias_y, -0.8, 0.8,
     "And radii below"},
    {"chest_dir", &BreathSettings::chest_dir, -180, 180,
     "The way it rises, in degrees clockwise from up"},
    {"chest_flat", &BreathSettings::chest_flat, 0, 0.9,
     "The share of it that moves in full"},
    {"chest_round", &BreathSettings::chest_round, 0, 1,
     "How much it swells up and down as well as across"},
    {"shoulder", &BreathSettings::shoulder, 0, 3,
     "The shoulders' rise, as a share of the chest's"},
    {"shoulder_lag", &BreathSettings::shoulder_lag, 0, kLongestLag,
     "How late they are, in breaths"},
    {"arms_x", &BreathSettings::arms_x, 0, 0.2,
     "Half torsos by which the arms are pushed outward"},
});

// Throws Error if settings are given that would do nothing, or that conflict.
void CheckBreath(const BreathSettings& settings);

// Both have "mode", "breath_peaks" and the dials.
[[nodiscard]] BreathSettings ReadBreath(const JsonNode& node);
[[nodiscard]] Json DescribeBreath(const BreathSettings& settings);

// For `frames` from the start cell: how far through a breath each is, from 0 to
// 1; 0 between breaths.
[[nodiscard]] std::vector<double> BreathPhases(const BreathSettings& settings,
                                               int frames);

// From 0 to 1 and back. With a `lag` it is late, but starts and ends on time.
[[nodiscard]] double FullnessAt(double phase, double inhale, double lag = 0);

// The way that the chest rises, as a unit vector.
[[nodiscard]] cv::Point2d RiseOf(const BreathSettings& settings);

// For a soft part that follows a chest's `lift`, in pixels, late by `lag`.
[[nodiscard]] SwayDrive DriveByBreath(BreathSettings settings, int frames,
                                      double lift, double lag);

}  // namespace gambol
