#include "job/project/move_settings.h"

#include <algorithm>
#include <array>

#include "core/user_files.h"
#include "job/animate/animate_picture.h"

namespace gambol {
namespace {

constexpr auto kSheetKeys = std::to_array<std::string_view>(
    {"sheet", "grid", "faces", "fps", "loop", "ground_speed"});
constexpr std::array<std::string_view, 2> kRouteNames = {"puppet", "film"};

// Refuses a key of one source in a move that has another.
void CheckKeys(const JsonNode& table, bool filmed) {
  std::vector<std::string_view> keys = {"route", "clip", "sway", "breath"};
  keys.insert(keys.end(), kSheetKeys.begin(), kSheetKeys.end());
  keys.insert(keys.end(), kFilmedMoveKeys.begin(), kFilmedMoveKeys.end());
  table.AllowOnly(keys);
  const bool drawn = table.Find("sheet") != nullptr;
  const bool has_clip = table.Find("clip") != nullptr;
  if (drawn + has_clip + (table.Find("route") != nullptr) > 1) {
    table.Refuse(
        "has more than one of \"sheet\", \"clip\" and \"route\"; keep one");
  }
  for (const JsonNode& member : table.Members()) {
    if (has_clip && member.key() == "faces") continue;
    if (!drawn && std::ranges::count(kSheetKeys, member.key()) > 0) {
      member.Refuse("is for drawn sprites; add \"sheet\", or remove it");
    }
    if (!filmed && std::ranges::count(kFilmedMoveKeys, member.key()) > 0) {
      member.Refuse("is for a filmed move; add route = \"film\", or remove it");
    }
  }
}

DrawnOptions ReadDrawn(const JsonNode& table) {
  DrawnOptions drawn{.states = {table.key()}};
  if (const JsonNode* grid = table.Find("grid")) drawn.grid = ReadGrid(*grid);
  if (const JsonNode* faces = table.Find("faces")) {
    drawn.facing = ReadSide(*faces);
  }
  if (const JsonNode* fps = table.Find("fps")) {
    drawn.fps = fps->Number(1, kMaxMoveFps);
  }
  if (const JsonNode* loop = table.Find("loop")) drawn.loop = loop->Boolean();
  if (const JsonNode* speed = table.Find("ground_speed")) {
    drawn.ground_speed = speed->Number(1, kMaxGroundSpeed);
  }
  return drawn;
}

}  // namespace

MoveSettings ReadMoveSettings(const JsonNode& table, const Path& folder,
                              std::vector<Path>& sources) {
  const JsonNode* route = table.Find("route");
  const bool filmed = route != nullptr && route->Choice(kRouteNames) == 1;
  CheckKeys(table, filmed);
  if (!IsPlainName(table.key())) {
    table.Refuse("cannot name a folder; use no slash and no leading dot");
  }
  const auto source = [&](std::string_view key) {
    const JsonNode* node = table.Find(key);
    return node == nullptr ? Path()
                           : sources.emplace_back(ReadPath(*node, folder));
  };
  return {.state = table.key(),
          .sheet = source("sheet"),
          .drawn = ReadDrawn(table),
          .clip = source("clip"),
          .film = filmed ? std::optional(ReadFilmedMove(table)) : std::nullopt,
          .soft = ReadSoftMotion(table)};
}

cv::Size ReadGrid(const JsonNode& node) {
  const std::optional<cv::Size> cell = ParseGrid(node.Text());
  if (!cell) {
    node.Refuse("is no grid; give a cell's size in pixels, as in \"48x64\"");
  }
  return *cell;
}

std::string ReadSide(const JsonNode& node) {
  return std::string(
      kFacingNames[node.Choice(std::span(kFacingNames).first(2))]);
}

}  // namespace gambol
