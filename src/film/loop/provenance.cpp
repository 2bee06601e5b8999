#include "film/loop/provenance.h"

#include "motion/distance.h"
#include "motion/seam.h"
#include "motion/steady.h"
#include "motion/which_foot.h"

namespace gambol {

Json DescribeProvenance(const Footage& footage, const Cut& cut,
                        const Cells& cells,
                        std::span<const FrameOrigin> origins,
                        const Json& report) {
  const cv::Range frames = cut.frames;
  const std::vector<double> steps = Steps(footage.frames);
  const Drawings drawings = CountDrawings(steps);
  std::vector<int> samples;
  Json records = Json::array();
  for (const int frame : cells.frames) {
    const auto& [time, as_filmed, move, scale] = origins[frame];
    samples.push_back(cut.FrameAt(cvFloor(time)));
    records.push_back({{"source_frame", samples.back()},
                       {"anchor_move_px", {move.x, move.y}},
                       {"scale", {{"size_hold", Rounded(scale, 5)}}},
                       {"as_filmed", as_filmed && scale == 1}});
  }
  const Json& anchor = report["motion_anchor"];
  Json keys = {
      {"kind", report["cycle"]["kind"]},
      {"source_cut",
       {{"source",
         Path(report["source"].get<std::string>()).filename().string()},
        {"start", frames.start},
        {"length", frames.size()},
        {"fps", report["fps"]},
        {"samples", samples}}},
      {"drawings", {{"count", drawings.count}, {"hold", drawings.hold}}},
      {"cycle_drawings",
       CountDrawings(std::span(steps).subspan(frames.start, frames.size() - 1))
           .count},
      {"foot_anchor", report["anchor"]},
      {"drift_px", std::abs(anchor["dx"].get<double>())},
      {"wrap_dx_px", anchor["dx"]},
      {"motion_anchor", anchor},
      {"cell_record", {{"cells", records}}}};
  for (const char* key : {"wrap_blend", "held_fill", "holds", "out_fps",
                          "air_retime", "clip_feet"}) {
    if (report.contains(key)) keys[key] = report[key];
  }
  const Json counted = cut.record.value("steps", Json());
  if (!counted.is_null()) keys["steps"] = counted["count"];
  return keys;
}

Json DescribeClipFeet(const Footage& footage, int length) {
  const std::vector<double> levels = FootLevels(footage.frames, footage.bodies);
  const int first = std::min(CountLeadIn(footage), footage.count() - length);
  int alternate = 0;
  std::vector<int> same;
  for (int start = first; start + length <= footage.count(); ++start) {
    const FootPattern pattern =
        ReadFootPattern(std::span(levels).subspan(start, length));
    if (pattern == FootPattern::kAlternate) ++alternate;
    if (pattern == FootPattern::kSameFoot) same.push_back(start);
  }
  const int cuts = footage.count() - length - first + 1;
  return {{"length", length},
          {"cuts", cuts},
          {"same_foot", same.size()},
          {"alternate", alternate},
          {"unread", cuts - alternate - std::ssize(same)},
          {"same_foot_at", same}};
}

}  // namespace gambol
