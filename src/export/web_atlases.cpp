#include "export/web_atlases.h"

#include "core/version.h"
#include "export/move_data.h"

namespace gambol {
namespace {

Json DescribeSize(cv::Size size) {
  return {{"w", size.width}, {"h", size.height}};
}

Json DescribeBox(cv::Rect box) {
  return {{"x", box.x}, {"y", box.y}, {"w", box.width}, {"h", box.height}};
}

Json DescribeFrame(const SpriteSet& set, const AtlasFrame& frame) {
  return {
      {"frame", DescribeBox(frame.in_page)},
      {"rotated", false},
      {"trimmed", true},
      {"spriteSourceSize", DescribeBox({frame.in_cell, frame.in_page.size()})},
      {"sourceSize", DescribeSize(set.cell)},
      {"anchor", {{"x", 0.5}, {"y", 1.0 * set.pivot.y / set.cell.height}}}};
}

Json DescribePage(const AtlasPage& page, const std::string& image) {
  return {{"app", NameAndVersion()},
          {"image", image},
          {"format", "RGBA8888"},
          {"size", DescribeSize(page.size)},
          {"scale", "1"}};
}

Json DescribePhaserAnimation(const SpriteSet& set, const SpriteMove& move) {
  const Animation& animation = move.animation;
  const std::vector<int> lengths = Milliseconds(animation);
  Json frames = Json::array();
  for (int i = 0; i < animation.frame_count; ++i) {
    frames.push_back({{"key", set.name}, {"frame", set.Key(move, i)}});
    // Some versions add a duration to the frame rate's, so even timing has
    // none.
    if (!animation.durations.empty()) frames.back()["duration"] = lengths[i];
  }
  return {{"key", set.Key(move)},
          {"type", "frame"},
          {"frameRate", animation.fps},
          {"repeat", animation.loop ? -1 : 0},
          {"frames", frames}};
}

}  // namespace

void WritePixi(const SpriteSet& set, const Atlas& atlas, const Delivery& out) {
  for (std::size_t page = 0; page < atlas.size(); ++page) {
    Json sheet = {{"meta", DescribePage(atlas[page], out.Name("png", page))}};
    for (const auto& [move, frames] : atlas[page].moves) {
      for (int i = 0; i < std::ssize(frames); ++i) {
        sheet["frames"][set.Key(*move, i)] = DescribeFrame(set, frames[i]);
        sheet["animations"][set.Key(*move)].push_back(set.Key(*move, i));
      }
    }
    for (std::size_t other = 1; page == 0 && other < atlas.size(); ++other) {
      sheet["meta"]["related_multi_packs"].push_back(out.Name("json", other));
    }
    out.Write("json", FormatJson(sheet), page);
  }
}

void WritePhaser(const SpriteSet& set, const Atlas& atlas,
                 const Delivery& out) {
  Json textures = Json::array();
  Json animations = Json::array();
  for (std::size_t page = 0; page < atlas.size(); ++page) {
    Json texture = DescribePage(atlas[page], out.Name("png", page));
    for (const auto& [move, frames] : atlas[page].moves) {
      for (int i = 0; i < std::ssize(frames); ++i) {
        Json frame = {{"filename", set.Key(*move, i)}};
        frame.update(DescribeFrame(set, frames[i]));
        texture["frames"].push_back(std::move(frame));
      }
      animations.push_back(DescribePhaserAnimation(set, *move));
    }
    textures.push_back(std::move(texture));
  }
  out.Write("json", FormatJson({{"textures", textures}}));
  out.Write("anims.json", FormatJson({{"anims", animations}}));
}

void WriteAseprite(const SpriteSet& set, const Atlas& atlas,
                   const Delivery& out) {
  for (std::size_t page = 0; page < atlas.size(); ++page) {
    Json sheet = {{"frames", Json::object()},
                  {"meta", DescribePage(atlas[page], out.Name("png", page))}};
    // Phaser finds a tag's frames only if they are named by number.
    int number = 0;
    for (const auto& [move, frames] : atlas[page].moves) {
      Json tag = {{"name", set.Key(*move)},
                  {"from", number},
                  {"to", number + std::ssize(frames) - 1},
                  {"direction", "forward"}};
      if (!move->animation.loop) tag["repeat"] = "1";
      sheet["meta"]["frameTags"].push_back(std::move(tag));
      const std::vector<int> lengths = Milliseconds(move->animation);
      for (std::size_t i = 0; i < frames.size(); ++i) {
        Json& frame = sheet["frames"][std::to_string(number++)];
        frame = DescribeFrame(set, frames[i]);
        frame["duration"] = lengths[i];
      }
    }
    const Json pivot = {{"frame", 0},
                        {"bounds", DescribeBox({{0, 0}, set.cell})},
                        {"pivot", {{"x", set.pivot.x}, {"y", set.pivot.y}}}};
    sheet["meta"]["slices"].push_back(
        {{"name", "pivot"}, {"keys", Json::array({pivot})}});
    out.Write("json", FormatJson(sheet), page);
  }
}

}  // namespace gambol
