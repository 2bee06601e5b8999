#include "sprite/sidecar.h"

#include "image/alpha.h"
#include "image/box.h"
#include "sprite/timing.h"

namespace gambol {

Json DescribeEvents(const std::vector<Event>& events) {
  Json list = Json::array();
  for (const Event& event : events) {
    list.push_back({{"frame", event.frame}, {"name", event.name}});
    if (!event.limb.empty()) list.back()["limb"] = event.limb;
  }
  return list;
}

Json DescribeStrip(const Animation& animation, const Cells& cells,
                   const std::optional<CellFit>& fit) {
  const cv::Size cell = cells.pictures.front().size();
  const int count = static_cast<int>(cells.pictures.size());
  const double seconds = SecondsOf(animation);
  const cv::Rect source = cells.source;
  cv::Point2d anchor =
      (animation.anchor - cv::Point2d(source.tl())) * cells.scale;
  if (fit && !animation.additive) anchor.y = cell.height;
  const bool soft = std::ranges::any_of(cells.pictures, HasSoftEdges);

  Json sidecar = {{"version", kSidecarVersion},
                  {"state", animation.state},
                  {"frames", count},
                  {"w", cell.width},
                  {"h", cell.height},
                  {"loop", animation.loop},
                  {"fps", Rounded(animation.fps, 4)},
                  {"delay_ms", Rounded(1000 * seconds / count, 3)},
                  {"cycle_frames", animation.frame_count},
                  {"cycle_seconds", Rounded(seconds, 4)},
                  {"body_h", cvRound(cells.source_body_height * cells.scale)},
                  {"anchor", {Rounded(anchor.x, 2), Rounded(anchor.y, 2)}},
                  {"view", animation.view},
                  {"facing", animation.facing},
                  {"filter", soft ? "linear" : "nearest"}};
  for (const double duration : animation.durations) {
    sidecar["durations_ms"].push_back(Rounded(1000 * duration, 3));
  }
  if (animation.additive) sidecar["blend"] = "add";
  if (animation.ground_speed) {
    sidecar["ground_speed"] = Rounded(*animation.ground_speed * cells.scale, 3);
    sidecar["heading"] = {Rounded(animation.heading.x, 4),
                          Rounded(animation.heading.y, 4)};
  }
  if (!animation.events.empty()) {
    sidecar["events"] = DescribeEvents(animation.events);
  }
  sidecar.update({{"sample_indices", cells.frames},
                  {"subsampled", count < animation.frame_count},
                  {"cell_cap", kMaxCells},
                  {"source_rect", SidesOf(source)},
                  {"scale", Rounded(cells.scale, 6)},
                  {"body_src_h", cells.source_body_height}});
  if (fit) {
    sidecar["body_ref"] =
        animation.additive ? "all-paint" : "tallest-grounded-frame";
    if (fit->standing_height) sidecar["body_ref"] = "still";
    sidecar["top_margin_px"] = Rounded(kCellMargin * cells.scale, 1);
    sidecar["cell_height_cap"] = fit->max_height;
    sidecar["body_height_target"] = OrNull(fit->body_height);
  }
  sidecar.update(DescribeCombat(Rescaled(
      animation.combat, cells.scale, -cv::Point2d(source.tl()) * cells.scale)));
  return sidecar;
}

}  // namespace gambol
