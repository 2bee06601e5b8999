#include "motion/sway_settings.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/error.h"
#include "core/limits.h"

namespace gambol {
namespace {

constexpr double kMostFlat = 0.9;
constexpr std::size_t kMostRegions = 32;

void Require(bool holds, const char* complaint) {
  if (!holds) throw Error(complaint);
}

void CheckLayer(const SwayLayer& layer) {
  std::string_view lacking = layer.masks.empty() ? "--region-mask" : "";
  for (const Dial<SwayLayer>& dial : kLayerDials) {
    std::string flag = fmt::format("--{}", dial.key);
    std::ranges::replace(flag, '_', '-');
    if (IsTurned(dial, layer) && !lacking.empty()) {
      throw Error(
          fmt::format("{} would do nothing; it needs {}", flag, lacking));
    }
    if (!lacking.empty() || IsTurned(dial, layer)) continue;
    if (dial.key == "region_over") lacking = "--region-over";
    if (dial.key == "region_membrane") lacking = "--region-membrane";
  }
}

}  // namespace

std::optional<SwayRegion> RegionFrom(const std::vector<double>& numbers) {
  const auto in_reach = [](double number) {
    return std::abs(number) <= kMaxClipSide;
  };
  if (numbers.size() < 4 || numbers.size() > 5 ||
      !std::ranges::all_of(numbers, in_reach)) {
    return std::nullopt;
  }
  const SwayRegion region{{numbers[0], numbers[1]},
                          {numbers[2], numbers[3]},
                          numbers.size() == 5 ? numbers[4] : 0};
  const bool sound = region.radii.width >= 1 && region.radii.height >= 1 &&
                     region.flat >= 0 && region.flat <= kMostFlat;
  return sound ? std::optional(region) : std::nullopt;
}

Json DescribeRegion(const SwayRegion& region) {
  Json numbers = {region.centre.x, region.centre.y, region.radii.width,
                  region.radii.height};
  if (region.flat > 0) numbers.push_back(region.flat);
  return numbers;
}

void CheckSway(const SwaySettings& settings) {
  const SwayBand& band = settings.band;
  const bool banded = band.width.has_value();
  const bool masked = !settings.layer.masks.empty();
  const bool flat = std::ranges::any_of(
      settings.regions,
      [](const SwayRegion& region) { return region.flat > 0; });
  CheckLayer(settings.layer);
  Require(settings.gain != 0 || settings.gain_across.value_or(0) == 0,
          "--gain 0 undoes a sway; drop --gain-across, or raise --gain");
  Require(!(banded && masked),
          "--band moves an ellipse and --region-mask a mask; give one of them");
  Require(banded || !band.margin,
          "--band-margin shapes a band; it needs --band");
  Require(banded || masked || !band.up_flat,
          "--band-up shapes a band; it needs --band or --region-mask");
  Require(!(banded || masked) || !(flat || settings.stretch_floor > 0),
          "a band or a mask sets its own slope; drop --stretch-floor and any "
          "region's fifth number");
  Require(settings.holds.empty() || banded || settings.layer.over,
          "--hold-mask keeps pixels still while others move round them; it "
          "needs --band, or --region-mask with --region-over");
}

SwaySettings ReadSway(const JsonNode& node) {
  SwaySettings settings{.lower_on_fold = true};
  std::vector<std::string_view> keys = {"regions", "on_fold", "band"};
  ReadDials(kSwayDials, node, settings, keys);
  node.AllowOnly(keys);
  for (const JsonNode& item :
       node.Require("regions").Items(1, kMostRegions, "regions")) {
    std::vector<double> numbers;
    for (const JsonNode& number : item.Items(4, 5, "numbers")) {
      numbers.push_back(number.Number(0, kMaxClipSide));
    }
    const std::optional<SwayRegion> region = RegionFrom(numbers);
    if (!region) item.Refuse("is no region; write [cx, cy, rx, ry]");
    settings.regions.push_back(*region);
  }
  if (const JsonNode* on_fold = node.Find("on_fold")) {
    settings.lower_on_fold = on_fold->Choice(std::array<std::string_view, 2>{
                                 "refuse", "lower"}) == 1;
  }
  if (const JsonNode* band = node.Find("band")) {
    settings.band.width = 0;
    if (!band->IsText() || band->Text() != "auto") {
      settings.band.width = band->Number(1, kMaxClipSide);
    }
  }
  CheckSway(settings);
  return settings;
}

}  // namespace gambol
