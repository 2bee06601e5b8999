#include "sprite/read_sidecar.h"

#include <fmt/format.h>

#include "core/error.h"
#include "core/limits.h"
#include "sprite/sidecar.h"

namespace gambol {
namespace {

constexpr double kFarthest = 1e6;  // Pixels, or pixels a second.
constexpr double kMostFps = 1000;
constexpr double kLongestFrame = 60'000;  // Milliseconds.

// A value in a sidecar, whose getters refuse what will not do.
class Field {
 public:
  Field(const Json& value, std::string key, const Path& file)
      : value_(value), key_(std::move(key)), file_(file) {}

  [[nodiscard]] bool Has(const char* key) const {
    return value_.contains(key) && !value_[key].is_null();
  }

  Field operator[](const std::string& key) const {
    static const Json missing;
    return {value_.contains(key) ? value_[key] : missing,
            key_.empty() ? key : key_ + "." + key, file_};
  }

  [[nodiscard]] std::vector<Field> Items(std::size_t count = 0) const {
    Require(value_.is_array() && (count == 0 || value_.size() == count));
    std::vector<Field> items;
    for (const Json& item : value_) items.emplace_back(item, key_, file_);
    return items;
  }

  [[nodiscard]] std::vector<std::string> Keys() const {
    Require(value_.is_object());
    std::vector<std::string> keys;
    for (const auto& member : value_.items()) keys.push_back(member.key());
    return keys;
  }

  [[nodiscard]] double Number(double least = -kFarthest,
                              double most = kFarthest) const {
    Require(value_.is_number() && value_ >= least && value_ <= most);
    return value_;
  }

  [[nodiscard]] int Integer(double least, double most) const {
    return cvRound(Number(least, most));
  }

  [[nodiscard]] cv::Point2d Point() const {
    const std::vector<Field> pair = Items(2);
    return {pair[0].Number(), pair[1].Number()};
  }

  [[nodiscard]] bool Boolean() const {
    Require(value_.is_boolean());
    return value_;
  }

  // Empty if it is left out.
  [[nodiscard]] std::string Text() const {
    Require(value_.is_string() || value_.is_null());
    return value_.is_null() ? "" : value_.get<std::string>();
  }

  void Require(bool is_right) const {
    if (is_right) return;
    throw Error(fmt::format("{} has no usable \"{}\"; make the move again",
                            file_.string(), key_));
  }

 private:
  const Json& value_;
  std::string key_;
  const Path& file_;
};

void ReadTiming(const Field& root, Animation& cells) {
  cells.frame_count = root["cycle_frames"].Integer(1, 2 * kMaxClipFrames);
  cells.fps = root["fps"].Number(1000 / kLongestFrame, kMostFps);
  cells.loop = root["loop"].Boolean();
  if (root.Has("durations_ms")) {
    for (const Field& item : root["durations_ms"].Items(cells.frame_count)) {
      cells.durations.push_back(item.Number(1, kLongestFrame) / 1000);
    }
  }
  if (!root.Has("events")) return;
  for (const Field& event : root["events"].Items()) {
    cells.events.push_back(
        {.frame = event["frame"].Integer(0, cells.frame_count - 1),
         .name = event["name"].Text(),
         .limb = event["limb"].Text()});
  }
}

Combat ReadCombat(const Field& root, int frames) {
  Combat combat;
  if (root.Has("collider")) {
    const Field capsule = root["collider"];
    combat.collider = {capsule["from"].Point(), capsule["to"].Point(),
                       capsule["radius"].Number(0)};
  }
  if (root.Has("hitboxes")) {
    for (const Field& box : root["hitboxes"].Items()) {
      combat.hitboxes.push_back({box["frame"].Integer(0, frames - 1),
                                 {box["x"].Number(), box["y"].Number(),
                                  box["w"].Number(0), box["h"].Number(0)}});
    }
  }
  if (!root.Has("sockets")) return combat;
  for (const std::string& name : root["sockets"].Keys()) {
    Combat::Track& socket = combat.sockets.emplace_back(Combat::Track{name});
    for (const Field& place : root["sockets"][name].Items(frames)) {
      const std::vector<Field> numbers = place.Items(3);
      socket.frames.push_back(
          {{numbers[0].Number(), numbers[1].Number()}, numbers[2].Number()});
    }
  }
  return combat;
}

Animation ReadCells(const Field& root) {
  Animation cells{.state = root["state"].Text(),
                  .size = {root["w"].Integer(1, kMaxPictureSide),
                           root["h"].Integer(1, kMaxPictureSide)},
                  .additive = root["blend"].Text() == "add",
                  .anchor = root["anchor"].Point(),
                  .body_height = root["body_h"].Integer(0, kMaxPictureSide),
                  .view = root["view"].Text(),
                  .facing = root["facing"].Text()};
  root["state"].Require(IsPlainName(cells.state));
  root["anchor"].Require(cv::norm(cells.anchor) <= kMaxPictureSide);
  ReadTiming(root, cells);
  cells.combat = ReadCombat(root, cells.frame_count);
  if (root.Has("ground_speed")) {
    cells.ground_speed = root["ground_speed"].Number();
    cells.heading = root["heading"].Point();
  }
  return cells;
}

cv::Rect ReadSource(const Field& field) {
  const std::vector<Field> sides = field.Items(4);
  const auto side = [&](int i) {
    return sides[i].Integer(-kMaxPictureSide, kMaxPictureSide);
  };
  const cv::Rect source(side(0), side(1), side(2) - side(0), side(3) - side(1));
  field.Require(!source.empty() &&
                cv::Size2l(source.size()).area() <= kMaxPicturePixels);
  return source;
}

}  // namespace

SidecarReading ReadSidecar(const Json& sidecar, const Path& file) {
  const Field root(sidecar, "", file);
  if (root["version"].Number() != kSidecarVersion) {
    throw Error(fmt::format(
        "{} is of another version than {}; make the move again with this "
        "gambol",
        file.string(), kSidecarVersion));
  }
  SidecarReading reading{
      .cells = ReadCells(root),
      .strip_cells = root["frames"].Integer(1, kMaxStripWidth),
      .crisp = root["filter"].Text() == "nearest",
      .source = ReadSource(root["source_rect"]),
      .scale = root["scale"].Number(1.0 / kMaxPictureSide, kMaxPictureSide),
      .source_body_height = root["body_src_h"].Integer(0, kMaxPictureSide)};
  root["w"].Require(cv::Size2l(reading.cells.size).area() <= kMaxPicturePixels);
  if (root.Has("cell_height_cap")) {
    reading.fit = {.max_height = root["cell_height_cap"].Integer(1, kFarthest)};
    if (sidecar.value("body_ref", Json()) == "still") {
      reading.fit->standing_height = std::max(reading.source_body_height, 1);
    }
    if (root.Has("body_height_target")) {
      reading.fit->body_height =
          root["body_height_target"].Integer(1, kFarthest);
    }
  } else {
    root["source_rect"].Require(reading.source.size() == reading.cells.size);
  }
  return reading;
}

Animation Rescaled(Animation animation, double scale, cv::Point2d shift) {
  animation.anchor = animation.anchor * scale + shift;
  animation.body_height = cvRound(animation.body_height * scale);
  if (animation.ground_speed) *animation.ground_speed *= scale;
  animation.combat = Rescaled(std::move(animation.combat), scale, shift);
  return animation;
}

}  // namespace gambol
