#include "sprite/drawn_strip.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/error.h"
#include "core/read_json.h"
#include "media/read_picture.h"
#include "sprite/read_sidecar.h"
#include "sprite/sidecar.h"

namespace gambol {
namespace {

// Makes a sidecar tell of the strip's cells alone, as they are all there is.
void ForCellsAlone(Json& sidecar) {
  const Json cells = sidecar.value("frames", Json());
  const Json frames = sidecar.value("cycle_frames", cells);
  const Json delay = sidecar.value("delay_ms", Json());
  if (delay.is_number() && (frames != cells || !sidecar.contains("fps"))) {
    sidecar["fps"] = 1000 / delay.get<double>();
  }
  if (frames != cells && frames.is_number() && cells.is_number() &&
      frames > 0) {
    for (const char* key : {"durations_ms", "hitboxes", "sockets"}) {
      sidecar.erase(key);
    }
    for (Json& event : sidecar["events"]) {
      if (!event.contains("frame") || !event["frame"].is_number()) continue;
      event["frame"] = std::floor(event["frame"].get<double>() *
                                  cells.get<double>() / frames.get<double>());
    }
  }
  sidecar.erase("cell_height_cap");
  sidecar.update(
      {{"cycle_frames", cells},
       {"scale", 1},
       {"body_src_h", 0},
       {"source_rect",
        {0, 0, sidecar.value("w", Json()), sidecar.value("h", Json())}}});
}

}  // namespace

std::optional<Path> SidecarOfStrip(const Path& path) {
  Path sidecar = Path(path).replace_extension(".json");
  if (!sidecar.string().ends_with(kSidecarEnding) ||
      !std::filesystem::exists(sidecar)) {
    return std::nullopt;
  }
  return sidecar;
}

Animation FromCells(const Picture& sheet, cv::Size cell, int first, int count) {
  const int columns = sheet.cols / cell.width;
  return {.size = cell,
          .frame_count = count,
          .frame =
              [=](int index) {
                const cv::Point corner((first + index) % columns * cell.width,
                                       (first + index) / columns * cell.height);
                Picture frame = Crop(sheet, {corner, cell});
                frame.setTo(cv::Scalar(), ~Silhouette(frame, 1));
                return frame;
              },
          .fps = kDrawnFps};
}

void StandTogether(std::vector<Animation>& moves) {
  const auto idle = std::ranges::find(moves, "idle", &Animation::state);
  const Animation& standing = idle == moves.end() ? moves.front() : *idle;
  cv::Rect paint = PaintedBounds(standing.frame(0));
  if (paint.empty()) paint = {{}, standing.size};
  for (Animation& move : moves) {
    move.anchor = cv::Point(move.size.width / 2, paint.br().y);
    move.body_height = paint.height;
  }
}

Animation ReadStrip(const Path& sidecar) {
  Json written = ReadJsonObject(sidecar);
  ForCellsAlone(written);
  Json whole = {{"version", kSidecarVersion},
                {"state", sidecar.stem().stem().string()},
                {"fps", kDrawnFps},
                {"loop", true},
                {"anchor", {0, 0}},
                {"body_h", 0},
                {"heading", {written["facing"] == "left" ? -1 : 1, 0}}};
  whole.update(written);
  std::vector<Animation> moves = {ReadSidecar(whole, sidecar).cells};
  Animation& move = moves.front();

  const Path file = Path(sidecar).replace_extension(".png");
  const Picture strip = ReadPicture(file);
  if (strip.rows != move.size.height ||
      strip.cols != 1L * move.size.width * move.frame_count) {
    throw Error(fmt::format(
        "{} is {}x{} px, but {} gives {} cells of {}x{}; correct the sidecar",
        file.string(), strip.cols, strip.rows, sidecar.filename().string(),
        move.frame_count, move.size.width, move.size.height));
  }
  move.frame = FromCells(strip, move.size, 0, move.frame_count).frame;
  const Animation given = move;
  StandTogether(moves);
  if (written.contains("anchor")) move.anchor = given.anchor;
  if (given.body_height > 0) move.body_height = given.body_height;
  return move;
}

}  // namespace gambol
