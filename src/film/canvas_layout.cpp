#include "film/canvas_layout.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/error.h"
#include "core/names.h"
#include "film/states.h"
#include "image/box.h"
#include "matte/options.h"

namespace gambol {
namespace {

struct Room {
  CanvasShape shape = CanvasShape::kSquare;
  double headroom = 0;
  double lead = 0;
  double trail = 0;
  std::string_view why = "the move stays within its own outline";
};

constexpr Room kLeap{CanvasShape::kTall, 0.34, 0, 0,
                     "the body leaves the ground"};
constexpr Room kRaisedLimbs{CanvasShape::kWide, 0, 0.30, 0,
                            "limbs are flung out"};
constexpr Room kCollapse{CanvasShape::kWide, 0.10, 0.32, 0.32,
                         "the body may go down either way"};
constexpr Room kSpell{CanvasShape::kWide, 0.25, 0.25, 0.25,
                      "the figure may grow on every side"};
constexpr Room kAskedWide{CanvasShape::kWide, 0.35, 0.28, 0.20};

constexpr auto kRooms = std::to_array<std::pair<std::string_view, Room>>({
    {"jump", kLeap},
    {"land", kLeap},
    {"attack",
     {CanvasShape::kWide, 0.20, 0.28, 0.20,
      "a weapon is drawn back, raised and swung ahead"}},
    {"projectile", {CanvasShape::kWide, 0, 0.34, 0, "something flies ahead"}},
    {"cheer", kRaisedLimbs},
    {"wave", kRaisedLimbs},
    {"celebrate", kRaisedLimbs},
    {"death", kCollapse},
    {"fall", kCollapse},
    {"hurt_hold", kCollapse},
    {"cast", kSpell},
    {"transform", kSpell},
});

struct Ratio {
  std::string_view name;
  CanvasShape shape;
  double value;
};
// In the order of CanvasShape.
constexpr std::array<Ratio, 3> kRatios{
    {{"1:1", CanvasShape::kSquare, 1},
     {"3:4", CanvasShape::kTall, 0.75},
     {"16:9", CanvasShape::kWide, 16 / 9.0}}};
constexpr std::array<Ratio, 3> kTightRatios{
    {kRatios[0], {"9:16", CanvasShape::kTall, 9 / 16.0}, kRatios[2]}};

constexpr double kMostRoom = 0.9;  // Of the canvas.
// In body heights: for a stride, for a stride and a tail, and over a tight fit.
constexpr double kGaitRoomInFront = 0.15;
constexpr double kGaitRoomBehind = 0.25;
constexpr double kTightHeadroom = 0.04;

Room RoomOf(const Framing& framing) {
  const std::string move = MoveNamedBy(framing.state);
  Room room;
  for (const auto& [name, usual] : kRooms) {
    if (name == move) room = usual;
  }
  if (framing.shape && framing.shape != room.shape) {
    room = std::array{Room{}, kLeap, kAskedWide}[std::size_t(*framing.shape)];
    if (room.shape == CanvasShape::kWide && TraitsOf(move).is_gait()) {
      room.headroom = 0;
    }
    room.why = "that shape was asked for";
  }
  room.headroom = framing.headroom.value_or(room.headroom);
  room.lead = framing.lead.value_or(room.lead);
  room.trail = framing.trail.value_or(room.trail);
  if (std::max(room.headroom, room.lead + room.trail) >= kMostRoom) {
    throw Error(fmt::format(
        "that room would leave none for the figure; keep --headroom, and "
        "--lead and --trail together, under {}",
        kMostRoom));
  }
  return room;
}

Json Describe(const Ratio& ratio, const Room& room) {
  return {{"shape", NameOf(ratio.shape, kCanvasShapeNames)},
          {"ratio", ratio.name},
          {"headroom", room.headroom},
          {"lead", room.lead},
          {"trail", room.trail},
          {"why", room.why}};
}

// The smallest canvas of that ratio round `needed`.
cv::Size Holding(cv::Size2d needed, double ratio) {
  const double width = std::max(needed.width, ratio * needed.height);
  return {cvRound(width), cvRound(width / ratio)};
}

CanvasLayout TightLayout(cv::Size still, cv::Rect subject) {
  const cv::Size kept(still.width,
                      subject.height + cvCeil(kTightHeadroom * subject.height));
  const Ratio ratio =
      std::ranges::min(kTightRatios, {}, [&](const Ratio& candidate) {
        return std::abs(std::log(candidate.value / kept.aspectRatio()));
      });
  const cv::Size size = Holding(kept, ratio.value);
  return {size,
          {(size.width - still.width) / 2, size.height - subject.br().y},
          Describe(ratio, {.why = "a tight fit adds no room"})};
}

// Widens the square by what each side lacks, and keeps it square.
void AddGaitRoom(cv::Rect subject, bool leftward, CanvasLayout& layout) {
  const cv::Rect placed = subject + layout.offset;
  std::array have = {layout.size.width - placed.br().x, placed.x};
  if (leftward) std::swap(have[0], have[1]);
  constexpr std::array kNeeds = {kGaitRoomInFront, kGaitRoomBehind};
  Json room = {
      {"view", "side"}, {"box", SidesOf(subject)}, {"short", Json::array()}};
  std::array<int, 2> added{};
  for (const int i : {0, 1}) {
    const std::string side = i == 0 ? "front" : "behind";
    const int need = cvCeil(kNeeds[i] * subject.height - 1e-9);
    added[i] = std::max(0, need - have[i]);
    room[side + "_px"] = have[i];
    room[side] = Rounded(1.0 * have[i] / subject.height, 3);
    room["need"][side] = kNeeds[i];
    room["need_px"][side] = need;
    room["added_px"][side] = added[i];
    if (added[i] > 0) room["short"].push_back(side);
  }
  const int growth = added[0] + added[1];
  room["added_rows"] = growth;
  layout.size += cv::Size(growth, growth);
  layout.offset += cv::Point(added[leftward ? 0 : 1], growth);
  layout.record["room"] = room;
  if (growth > 0) layout.record["why"] = "the stride would meet the edge";
}

// Keeps the canvas's ratio.
void AddRoomAhead(cv::Rect subject, const Framing& framing,
                  CanvasLayout& layout) {
  const cv::Rect placed = subject + layout.offset;
  const int lack =
      framing.clear_ahead -
      (framing.leftward ? placed.x : layout.size.width - placed.br().x);
  if (lack <= 0) return;
  const int rows = cvRound(lack / layout.size.aspectRatio());
  layout.size += cv::Size(lack, rows);
  layout.offset += cv::Point(framing.leftward ? lack : 0, rows);
}

}  // namespace

CanvasLayout LayOutCanvas(cv::Size still, cv::Rect subject,
                          const Framing& framing) {
  const bool tuned = framing.headroom || framing.lead || framing.trail;
  if (framing.tight) {
    if (framing.shape || tuned || TraitsOf(framing.state).terminal) {
      throw Error(
          "--fit tight adds no room, which a shape, a margin or a fall needs; "
          "use --fit state");
    }
    return TightLayout(still, subject);
  }
  const Room room = RoomOf(framing);
  const Ratio& ratio = kRatios[static_cast<std::size_t>(room.shape)];
  const double between = 1 - room.lead - room.trail;
  const cv::Size size = Holding(
      {still.width / between, still.height / (1 - room.headroom)}, ratio.value);
  int x = cvRound(room.trail * size.width);
  if (room.shape != CanvasShape::kWide) {
    x += static_cast<int>(between * size.width - still.width) / 2;
  }
  const bool lopsided = room.shape == CanvasShape::kWide || between < 1;
  if (framing.leftward && lopsided) x = size.width - still.width - x;
  CanvasLayout layout{
      size, {x, size.height - still.height}, Describe(ratio, room)};
  if (framing.side_view && !framing.shape &&
      TraitsOf(framing.state).is_gait()) {
    AddGaitRoom(subject, framing.leftward, layout);
  }
  if (!framing.shape && !framing.lead) AddRoomAhead(subject, framing, layout);
  return layout;
}

}  // namespace gambol
