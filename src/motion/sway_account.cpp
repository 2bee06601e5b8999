#include "motion/sway_account.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "image/box.h"
#include "image/pieces.h"
#include "motion/sway_edges.h"
#include "motion/sway_ledger.h"

namespace gambol {
namespace {

// Pixels short of the whole move, past which a pixel is seen to be left behind.
constexpr double kLeftBehind = 0.25;

struct Concern {
  const char* section;
  const char* key;
  const char* what;
};

constexpr auto kConcerns = std::to_array<Concern>({
    {"band", "band_on_regions_px",
     "--band moves part of a region less than the rest"},
    {"band", "pressed_px", "--band presses paint"},
    {"band", "stretched_px", "--band stretches paint"},
    {"hold", "held_changed_px", "--hold-mask lets held paint change"},
    {"region_mask", "held_changed_px", "--region-mask lets held paint change"},
    {"region_mask", "pressed_px", "--region-mask presses paint"},
    {"region_mask", "stretched_px", "--region-mask stretches paint"},
});

constexpr auto kLosses = std::to_array<Concern>({
    {"band", "lay", "a region"},
    {"hold", "lay", "a piece of --hold-mask"},
    {"region_mask", "kept", "--region-mask"},
});

Json SidesOrNull(cv::Rect box) {
  return box.empty() ? Json() : Json(SidesOf(box));
}

int CountLeftBehind(const ShapedMove& move, const Mask& part) {
  int count = 0;
  ForEachInside(part, [&](cv::Point at) {
    if (cv::norm(move.field.moves(at)) < move.whole - kLeftBehind) ++count;
  });
  return count;
}

}  // namespace

Json AccountFor(const Picture& before, const Picture& after,
                const ShapedMove& move) {
  const MoveField& field = move.field;
  const PaintStrain strain = MeasurePaintStrain(before, field);
  Json row = {{"pressed_px", strain.pressed},
              {"pressed_box", SidesOrNull(strain.pressed_box)},
              {"stretched_px", strain.stretched},
              {"stretched_box", SidesOrNull(strain.stretched_box)},
              {"jacobian_min", Rounded(LeastArea(field), 3)}};
  if (field.box.empty()) return row;
  const Picture was = before(field.box);
  const Mask solid = Silhouette(was);
  const Mask part = move.part & solid;
  const Mask held = move.held & Silhouette(was, 1);
  Mask same;
  cv::inRange(after(field.box), was, was, same);
  row.update({{"region_px", cv::countNonZero(part)},
              {"band_on_regions_px", CountLeftBehind(move, part)},
              {"outside_moved_px", cv::countNonZero(solid & ~part & ~same)},
              {"held_px", cv::countNonZero(held)},
              {"held_changed_px", cv::countNonZero(held & ~same)}});
  if (field.layer.empty()) return row;
  row["over_px"] = cv::countNonZero(solid & ~field.layer & ~same);
  row["carried_px"] = cv::countNonZero(solid & field.layer & ~part);
  row.update(DescribeEdges(field, solid, part));
  return row;
}

Json AsLedger(std::span<const Json> rows) {
  Json ledger = Json::object();
  for (std::size_t cell = 0; cell < rows.size(); ++cell) {
    for (const auto& item : rows[cell].items()) {
      const std::string& key = item.key();
      if (!ledger.contains(key)) ledger[key] = std::vector<Json>(rows.size());
      ledger[key][cell] = item.value();
      if (!key.ends_with("_px")) continue;
      const int most = ledger.value(key + "_max", 0);
      ledger[key + "_max"] = std::max(most, item.value().get<int>());
    }
  }
  return ledger;
}

std::vector<std::string> LedgerWarnings(const Json& record) {
  const auto list_at = [&](const std::string& path) {
    return record.value(Json::json_pointer(path), Json::array());
  };
  std::vector<std::string> warnings;
  for (const auto& [section, key, what] : kLosses) {
    const Json lost = list_at(fmt::format("/{}/{}", section, key));
    if (lost.empty()) continue;
    warnings.push_back(fmt::format(
        "{} goes with the body where its own paint is not found, first in cell "
        "{}; see {}.{}",
        what, lost[0]["cell"].get<int>(), section, key));
  }
  for (const auto& [section, key, what] : kConcerns) {
    const Json counts = list_at(fmt::format("/{}/ledger/{}", section, key));
    const auto cells =
        std::count_if(counts.begin(), counts.end(),
                      [](const Json& count) { return count > 0; });
    if (cells == 0) continue;
    const auto most = std::max_element(counts.begin(), counts.end());
    warnings.push_back(fmt::format(
        "{} in {} of {} cells, up to {} px in cell {}; see {}.ledger.{}", what,
        cells, counts.size(), most->get<int>(), most - counts.begin(), section,
        key));
  }
  return warnings;
}

}  // namespace gambol
