#include "job/clip/handed_check.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <memory>
#include <opencv2/imgproc.hpp>

#include "core/error.h"
#include "core/parallel.h"
#include "core/read_json.h"
#include "film/canvas_layout.h"
#include "film/states.h"
#include "image/box.h"
#include "job/proof/board.h"
#include "matte/cutout.h"
#include "matte/key.h"
#include "media/clip.h"
#include "media/png.h"
#include "media/read_picture.h"
#include "report/own_report.h"

namespace gambol {
namespace {

constexpr std::string_view kHandedReportKind = "handed-check-report";
constexpr int kBoardHeight = 280;  // Pixels, for each frame.

Picture FigureIn(const Frame& frame) {
  return HasOwnAlpha(frame) ? frame.Pixels() : CutOut(frame);
}

struct Figures {
  int frame_count = 0;
  std::function<Picture(int)> frame;
};

Figures StripCells(const Path& path) {
  const Picture strip = ReadPicture(path);
  const Path sidecar = Path(path).replace_extension(".json");
  const Json count = ReadJsonObject(sidecar)["frames"];
  if (!count.is_number_unsigned() || count == 0 || count > strip.cols) {
    throw Error(fmt::format(
        "{} does not count the strip's \"frames\"; use --frames-dir",
        sidecar.string()));
  }
  const int width = strip.cols / count.get<int>();
  return {count,
          [=](int i) { return strip.colRange(i * width, (i + 1) * width); }};
}

Figures FramesToCheck(const HandedCheckOptions& options) {
  if (!options.strip.empty()) return StripCells(options.strip);
  if (options.frames_dir.empty()) {
    return {
        .frame_count = static_cast<int>(options.images.size()),
        .frame = [&](int i) { return FigureIn(ReadStill(options.images[i])); }};
  }
  const auto clip = std::make_shared<Clip>(options.frames_dir);
  return {.frame_count = clip->info().frames,
          .frame = [clip](int i) { return FigureIn(clip->At(i)); }};
}

ItemMarks MeasuredMarks(const HandedCheckOptions& options) {
  ItemMarks marks = options.marks;
  RequireVividMarker(marks.marker);
  for (const Path& reference : options.references) {
    const ItemsInFrame found =
        FindItems(FigureIn(ReadStill(reference)), options.marks);
    if (found.markers.size() != 1) {
      throw Error(fmt::format(
          "{} shows the marker's colour in {} places; name a colour that only "
          "the item has",
          reference.string(), found.markers.size()));
    }
    marks.marker_area = std::max(marks.marker_area, found.markers[0].area);
  }
  return marks;
}

Picture Annotated(const Picture& figure, const ItemsInFrame& found, bool ok) {
  const float zoom = 1.0F * kBoardHeight / figure.rows;
  Board board({std::max(1, cvRound(figure.cols * zoom)), kBoardHeight});
  board.Lay(Resize(figure, board.picture().size()), {});
  const cv::Scalar colour = Board::Hue(ok ? 2 : 0);
  for (const ItemSighting& marker : found.markers) {
    const cv::Rect2f box = marker.box;
    board.Ring(Vec2{box.x + box.width / 2, box.y + box.height / 2} * zoom,
               std::max(box.width, box.height) * zoom / 2 + 5, colour);
  }
  Picture picture = board.picture();
  for (const ItemSighting& band : found.bands) {
    cv::rectangle(picture, band.box.tl() * zoom, band.box.br() * zoom, colour,
                  2);
  }
  return picture;
}

Json DescribeSightings(const std::vector<ItemSighting>& sightings) {
  Json list = Json::array();
  for (const ItemSighting& sighting : sightings) {
    list.push_back({{"box", SidesOf(sighting.box)},
                    {"across", Rounded(sighting.across, 3)}});
  }
  return list;
}

}  // namespace

Json HandedCheck(const HandedCheckOptions& options) {
  for (const std::vector<Path>& inputs :
       {options.images, options.references, {options.strip}}) {
    for (const Path& input : inputs) RefuseToReplaceInput(input, options.board);
  }
  if (!options.frames_dir.empty()) {
    RefuseToReplaceInput(options.board, options.frames_dir);
  }
  RequireRoomForReport(options.report, kHandedReportKind);
  const ItemMarks marks = MeasuredMarks(options);
  const Figures frames = FramesToCheck(options);
  std::vector<Json> rows(frames.frame_count);
  std::vector<Captioned> board(frames.frame_count);
  ParallelFor(frames.frame_count, [&](int i) {
    const Picture figure = frames.frame(i);
    const ItemsInFrame found = FindItems(figure, marks);
    const std::string fault = FaultIn(found, options.item, options.direction);
    rows[i] = {{"frame", i},
               {"markers", DescribeSightings(found.markers)},
               {"bands", DescribeSightings(found.bands)},
               {"fault", fault.empty() ? Json() : Json(fault)}};
    if (!options.board.empty()) {
      board[i] = {Annotated(figure, found, fault.empty()), std::to_string(i)};
    }
  });

  std::vector<std::string> failures;
  int shown = 0;
  for (const Json& row : rows) {
    shown += !row["markers"].empty() || !row["bands"].empty();
    if (row["fault"].is_null()) continue;
    failures.push_back(fmt::format("frame {}: {}", row["frame"].get<int>(),
                                   row["fault"].get<std::string>()));
  }
  const int least =
      LeastShowings(frames.frame_count, options.item, options.direction,
                    TraitsOf(options.state).is_gait());
  if (shown < least) {
    failures.push_back(
        fmt::format("it shows in {} of {} frames, and should in {}", shown,
                    frames.frame_count, least));
  }
  Json report = {
      {"kind", kHandedReportKind},    {"ok", failures.empty()},
      {"item", options.item.item},    {"view", options.direction.name()},
      {"frames", frames.frame_count}, {"shown", shown},
      {"failures", failures},         {"rows", rows}};
  if (!options.board.empty()) {
    ReplaceFile(options.board, EncodePng(ContactSheet(board)));
  }
  if (!options.report.empty()) ReplaceFile(options.report, FormatJson(report));
  return report;
}

}  // namespace gambol
