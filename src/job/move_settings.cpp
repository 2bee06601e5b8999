#include "job/move_settings.h"

#include <array>

#include "job/character_settings.h"

namespace gambol {
namespace {

constexpr auto kMoveKeys = std::to_array<std::string_view>(
    {"sheet", "grid", "faces", "fps", "loop", "ground_speed"});

DrawnOptions ReadDrawn(const JsonNode& table) {
  DrawnOptions drawn{.states = {table.key()}};
  if (const JsonNode* grid = table.Find("grid")) drawn.grid = ReadGrid(*grid);
  if (const JsonNode* faces = table.Find("faces"))
    drawn.facing = ReadSide(*faces);
  if (const JsonNode* fps = table.Find("fps")) drawn.fps = fps->Number(1, 120);
  if (const JsonNode* loop = table.Find("loop")) drawn.loop = loop->Boolean();
  if (const JsonNode* speed = table.Find("ground_speed")) {
    drawn.ground_speed = speed->Number(1, 10'000);
  }
  return drawn;
}

}  // namespace

MoveSettings ReadMoveSettings(const JsonNode& table, const Path& folder,
                              std::vector<Path>& sources) {
  table.AllowOnly(kMoveKeys);
  if (!IsPlainName(table.key())) {
    table.Refuse("cannot name a folder; use no slash and no leading dot");
  }
  return {
      .state = table.key(),
      .sheet = sources.emplace_back(ReadPath(table.Require("sheet"), folder)),
      .drawn = ReadDrawn(table)};
}

cv::Size ReadGrid(const JsonNode& node) {
  const std::optional<cv::Size> cell = ParseGrid(node.Text());
  if (!cell)
    node.Refuse("is no grid; give a cell's size in pixels, as in \"48x64\"");
  return *cell;
}

std::string ReadSide(const JsonNode& node) {
  return std::string(
      kFacingNames[node.Choice(std::span(kFacingNames).first(2))]);
}

}  // namespace gambol
