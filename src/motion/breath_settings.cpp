#include "motion/breath_settings.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/error.h"
#include "core/limits.h"

namespace gambol {
namespace {

constexpr double kPixelDepth = 0.06;  // A pixel or two on a small sprite.
constexpr double kSmoothDepth = 0.0085;
constexpr double kSmoothSwell = 0.028;
constexpr std::size_t kMostBreaths = 8;
constexpr std::array<std::string_view, 2> kModeNames = {"pixel", "smooth"};

// The longest breaths that fit between the peaks, and within the loop.
double LengthBetween(const BreathSettings& settings, int cells) {
  const std::vector<int>& peaks = settings.peaks;
  double length = std::min(peaks.front() / settings.inhale,
                           (cells - peaks.back()) / (1 - settings.inhale));
  for (std::size_t i = 1; i < peaks.size(); ++i) {
    length = std::min<double>(length, peaks[i] - peaks[i - 1]);
  }
  if (length <= 0) {
    throw Error(fmt::format(
        "--breath-peaks are out of order or outside the loop; give rising "
        "cells from 1 to {}",
        cells - 1));
  }
  return length;
}

}  // namespace

double BreathSettings::tallest() const {
  return height_max.value_or(
      1 + depth.value_or(smooth ? kSmoothDepth : kPixelDepth));
}

double BreathSettings::widest() const {
  return width_max.value_or(
      1 + depth_x.value_or(smooth ? kSmoothSwell : tallest() - 1));
}

void CheckBreath(const BreathSettings& settings) {
  const auto require = [](bool holds, const char* complaint) {
    if (!holds) throw Error(complaint);
  };
  const bool shaped = std::ranges::any_of(
      kChestDials, [&](const auto& dial) { return IsTurned(dial, settings); });
  require(settings.smooth || !shaped,
          "the chest, shoulders and arms are shaped only in smooth mode; pass "
          "--mode smooth");
  require(!settings.smooth || settings.lag == BreathSettings().lag,
          "--lag is for pixel mode; in smooth mode use --shoulder-lag");
  require(!(settings.depth && settings.height_max) &&
              !(settings.depth_x && settings.width_max),
          "a depth and a greatest scale say the same thing; give one of them");
  require(settings.peaks.empty() || settings.breaths == 1,
          "--breath-peaks counts the breaths; drop --breaths");
  require(settings.avoid || !settings.avoid_anchor,
          "--avoid-anchor would do nothing; it needs --avoid-region");
}

BreathSettings ReadBreath(const JsonNode& node) {
  BreathSettings settings;
  std::vector<std::string_view> keys = {"mode", "breath_peaks"};
  ReadDials(kBreathDials, node, settings, keys);
  ReadDials(kChestDials, node, settings, keys);
  node.AllowOnly(keys);
  if (const JsonNode* mode = node.Find("mode")) {
    settings.smooth = mode->Choice(kModeNames) == 1;
  }
  if (const JsonNode* peaks = node.Find("breath_peaks")) {
    for (const JsonNode& peak : peaks->Items(1, kMostBreaths, "cells")) {
      settings.peaks.push_back(peak.Integer(1, kMaxClipFrames));
    }
  }
  CheckBreath(settings);
  return settings;
}

Json DescribeBreath(const BreathSettings& settings) {
  Json config = {{"mode", kModeNames[settings.smooth ? 1 : 0]}};
  config.update(DescribeDials(kBreathDials, settings));
  if (settings.smooth) config.update(DescribeDials(kChestDials, settings));
  if (!settings.peaks.empty()) config["breath_peaks"] = settings.peaks;
  return config;
}

std::vector<double> BreathPhases(const BreathSettings& settings, int frames) {
  const int cells = settings.loop_cells.value_or(frames);
  if (settings.start_cell >= cells || 2 * settings.breaths > cells) {
    throw Error(fmt::format(
        "the loop has only {} cells; raise --loop-cells, or lower --start-cell "
        "or --breaths",
        cells));
  }
  const double length =
      settings.peaks.empty() ? 0 : LengthBetween(settings, cells);
  std::vector<double> phases(frames);
  for (int i = 0; i < frames; ++i) {
    const int cell = (settings.start_cell + i) % cells;
    if (settings.peaks.empty()) {
      phases[i] = 1.0 * (cell * settings.breaths % cells) / cells;
    }
    for (const int peak : settings.peaks) {
      const double phase = settings.inhale + (cell - peak) / length;
      if (phase > 1e-9 && phase < 1) phases[i] = phase;
    }
  }
  return phases;
}

double FullnessAt(double phase, double inhale, double lag) {
  const double time = phase - lag * std::sin(CV_PI * phase);
  return Falloff(time < inhale ? 1 - time / inhale
                               : (time - inhale) / (1 - inhale));
}

cv::Point2d RiseOf(const BreathSettings& settings) {
  const double angle = settings.chest_dir * CV_PI / 180;
  return {std::sin(angle), -std::cos(angle)};
}

SwayDrive DriveByBreath(BreathSettings settings, int frames, double lift,
                        double lag) {
  settings.loop_cells = settings.loop_cells.value_or(frames);
  const auto offsets = [&](int count) {
    std::vector<cv::Point2d> list;
    for (const double phase : BreathPhases(settings, count)) {
      list.push_back(RiseOf(settings) * lift *
                     (FullnessAt(phase, settings.inhale, lag) -
                      FullnessAt(phase, settings.inhale)));
    }
    return list;
  };
  return {offsets(frames),
          offsets(*settings.loop_cells),
          {{"kind", "breath"},
           {"lag", lag},
           {"lift_px", lift},
           {"heading_deg", settings.chest_dir},
           {"inhale", settings.inhale},
           {"start_cell", settings.start_cell},
           {"loop_cells", *settings.loop_cells}}};
}

}  // namespace gambol
