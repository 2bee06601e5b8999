#include "job/sway/breathe.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "core/error.h"
#include "core/limits.h"
#include "core/staged_folder.h"
#include "core/user_files.h"
#include "image/pieces.h"
#include "job/sway/frame_files.h"
#include "job/sway/soft_parts.h"
#include "matte/cutout.h"
#include "matte/key.h"
#include "media/png.h"
#include "media/read_picture.h"
#include "media/sha256.h"
#include "motion/breath.h"
#include "motion/follow.h"
#include "sprite/cells.h"

namespace gambol {
namespace {

constexpr std::string_view kRecordName = "breathe.json";
constexpr double kRestingBreathSeconds = 3;
constexpr double kUsualFps = 12;  // A breath is slow and small.
constexpr std::size_t kMostProps = 16;

NamedFrames FramesOf(const BreatheOptions& options) {
  if (std::filesystem::is_directory(options.input)) {
    return ReadFrames(options.input);
  }
  const Frame still = ReadStill(options.input);
  const Picture figure = HasOwnAlpha(still) ? still.Pixels() : CutOut(still);
  const BreathSettings& settings = options.settings;
  const int breaths =
      std::max<int>(settings.breaths, std::ssize(settings.peaks));
  const int count = settings.loop_cells.value_or(
      breaths *
      cvRound(kRestingBreathSeconds * options.fps.value_or(kUsualFps)));
  RequireRoomInMemory(count, figure.size());
  NamedFrames frames{.frames = std::vector(count, figure)};
  for (int i = 0; i < count; ++i) frames.names.push_back(CycleFrameName(i));
  return frames;
}

Mask OneMask(const Path& path, const SwayScene& scene, std::string_view flag) {
  if (path.empty()) return {};
  RequireFile(path);
  const std::vector<Mask> masks = ReadMasks(path);
  CheckMasks(masks, scene.frames, flag);
  return masks[0];
}

std::vector<BreathProp> PropsOf(const BreatheOptions& options,
                                const SwayScene& scene) {
  const Mask all = OneMask(options.props_mask, scene, "--props-mask");
  std::map<int, Mask> groups;
  const auto add = [&](int group, cv::Point at) {
    if (!groups.contains(group) && groups.size() == kMostProps) {
      throw Error(
          fmt::format("--props-mask holds over {} props; paint each as one "
                      "piece, in one flat colour",
                      kMostProps));
    }
    groups.try_emplace(group, Mask::zeros(all.size())).first->second(at) = 255;
  };
  if (!all.empty()) {
    const Picture colours = ReadPicture(options.props_mask);
    for (int index = 0; const Piece& piece : FindPieces(all)) {
      piece.ForEach([&](cv::Point at) {
        const cv::Vec4b colour = colours(at);
        add(options.props_by_colour
                ? colour[0] << 16 | colour[1] << 8 | colour[2]
                : index,
            at);
      });
      ++index;
    }
  }
  std::vector<BreathProp> props;
  props.reserve(groups.size() + 1);
  for (const auto& [group, mask] : groups) props.push_back({mask});
  const Mask behind =
      OneMask(options.props_behind_mask, scene, "--props-behind-mask");
  if (!behind.empty()) props.push_back({behind, true});
  return props;
}

// The frame, grown wherever the breath would push paint out of it.
cv::Rect FrameWithRoom(const SwayScene& scene, const BreathSettings& settings) {
  cv::Rect frame({}, scene.reference.size());
  const cv::Size room = RoomToBreathe(scene.reference, settings);
  for (const Picture& picture : scene.frames) {
    const cv::Rect paint = PaintedBounds(picture);
    if (paint.empty()) continue;
    frame |= cv::Rect(paint.tl() - cv::Point(room),
                      paint.br() + cv::Point(room.width, 0));
  }
  return frame;
}

void Reframe(cv::Rect frame, SwayScene& scene, BreathSettings& settings) {
  const Picture reference = scene.reference;
  scene.reference = Crop(reference, frame);
  for (Picture& picture : scene.frames) {
    picture =
        picture.data == reference.data ? scene.reference : Crop(picture, frame);
  }
  scene.grid.origin -= frame.tl();
  if (settings.rigid_row) *settings.rigid_row -= frame.y;
  if (settings.axis_x) *settings.axis_x -= frame.x;
  if (settings.avoid) settings.avoid->centre -= cv::Point2d(frame.tl());
  if (settings.avoid_anchor) *settings.avoid_anchor -= cv::Point2d(frame.tl());
  if (!settings.hold.empty()) settings.hold = CropMask(settings.hold, frame);
  for (BreathProp& prop : settings.props) {
    prop.mask = CropMask(prop.mask, frame);
  }
}

}  // namespace

Json WriteBreath(const BreatheOptions& options) {
  const NamedFrames frames = FramesOf(options);
  CheckFramesOut(options.out,
                 {options.input, options.reference, options.hold_mask,
                  options.props_mask, options.props_behind_mask},
                 kRecordName);
  SwayScene scene = SceneOf(frames.frames, options.reference);
  BreathSettings settings = WithNeck(options.settings, scene.reference);
  settings.hold = OneMask(options.hold_mask, scene, "--hold-mask");
  settings.props = PropsOf(options, scene);
  const cv::Size size = scene.reference.size();
  const cv::Rect frame = FrameWithRoom(scene, settings);
  if (frame.size() != size) Reframe(frame, scene, settings);

  StagedFolder folder(options.out);
  const Breathed breathed =
      Breathe(scene, settings, [&](int i, const Picture& picture) {
        WriteFile(folder.path() / frames.names[i], EncodePng(picture));
      });
  Json record = {{"kind", "breathe"}, {"source", options.input.string()}};
  record.update(breathed.record);
  record["padding_ltrb"] = {-frame.x, -frame.y, frame.br().x - size.width, 0};
  if (options.fps || !std::filesystem::is_directory(options.input)) {
    record["fps"] = options.fps.value_or(kUsualFps);
  }
  WriteFile(folder.path() / kRecordName, FormatJson(record));
  folder.Commit();
  return record;
}

SwayDrive ReadBreathDrive(const Path& record, int frames,
                          std::optional<double> lag) {
  const JsonNode root = ReadJsonFile(record);
  const BreathSettings settings = ReadBreath(root.Require("config"));
  if (!settings.smooth) {
    root.Require("config").Refuse(
        "is a pixel breath; breathe with --mode smooth");
  }
  if (root.Require("frames").Integer(1, kMaxClipFrames) != frames) {
    root.Require("frames").Refuse(fmt::format(
        "is not the {} being swayed; sway the frames beside it", frames));
  }
  const std::vector<double> phases = BreathPhases(settings, frames);
  for (int i = 0; const JsonNode& phase :
                  root.Require("phases").Items(frames, frames, "phases")) {
    if (std::abs(phase.Number(0, 1) - phases[i++]) > 1e-3) {
      phase.Refuse("does not follow from the config; breathe the frames again");
    }
  }
  SwayDrive drive = DriveByBreath(settings, frames,
                                  root.Require("resolved")
                                      .Require("lift_px")
                                      .Number(-kMaxClipSide, kMaxClipSide),
                                  lag.value_or(kUsualSwayLag));
  drive.record["breathe_sha256"] = Sha256OfFile(record);
  return drive;
}

}  // namespace gambol
