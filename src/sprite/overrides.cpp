#include "sprite/overrides.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <map>
#include <set>

#include "core/error.h"
#include "core/read_json.h"
#include "image/alpha.h"
#include "image/pixel_hash.h"
#include "media/read_picture.h"
#include "sprite/loop_folder.h"

namespace gambol {
namespace fs = std::filesystem;
namespace {

std::string Lower(const Path& name) { return cv::toLowerCase(name.string()); }

// In order, and without hidden files.
std::set<Path> EntriesOf(const Path& folder) {
  std::set<Path> entries;
  if (!fs::is_directory(folder)) return entries;
  for (const Path& path : fs::directory_iterator(folder)) {
    if (!path.filename().string().starts_with('.')) entries.insert(path);
  }
  return entries;
}

std::set<Path> MoveFolders(const Path& out_dir, const Path& elsewhere) {
  std::set<Path> folders = EntriesOf(out_dir / kOverridesFolder);
  folders.merge(EntriesOf(elsewhere));
  return folders;
}

int FrameNumberOf(const Path& file, const Animation& animation) {
  const std::string name = Lower(file.stem());
  constexpr std::string_view kStart = "frame-";
  const char* end = name.data() + name.size();
  int frame = -1;
  if (!name.starts_with(kStart) ||
      std::from_chars(name.data() + kStart.size(), end, frame).ptr != end ||
      frame < 0 || frame >= animation.frame_count) {
    throw Error(fmt::format(
        "{} is no frame of {}, which has {} to {}; name it as the frame that "
        "it replaces, or move it out",
        file.string(), animation.state, CycleFrameName(0),
        CycleFrameName(animation.frame_count - 1)));
  }
  return frame;
}

// Other files, such as the artist's working copies, are passed over.
std::map<int, Path> FilesFor(const Animation& animation,
                             const std::string& move,
                             const std::set<Path>& folders) {
  std::map<int, Path> files;
  for (const Path& folder : folders) {
    if (Lower(folder.filename()) != Lower(move)) continue;
    for (const Path& file : EntriesOf(folder)) {
      if (Lower(file.extension()) != ".png") continue;
      const auto [first, is_new] =
          files.emplace(FrameNumberOf(file, animation), file);
      if (!is_new && !fs::equivalent(first->second, file)) {
        throw Error(fmt::format("{} and {} are the same frame; keep one",
                                first->second.string(), file.string()));
      }
    }
  }
  return files;
}

Picture ReadOverride(const Path& file, const Picture& ours) {
  Picture picture = ReadPicture(file).clone();
  if (picture.size() != ours.size()) {
    throw Error(fmt::format(
        "{} is {}x{} px, but the move's frames are {}x{}; move it out, make "
        "the move again and repaint the new frame",
        file.string(), picture.cols, picture.rows, ours.cols, ours.rows));
  }
  if (IsOpaque(picture) && !IsOpaque(ours)) {
    throw Error(fmt::format("{} has lost its transparency; save it with alpha",
                            file.string()));
  }
  picture.setTo(cv::Scalar(), ~Silhouette(picture, 1));
  return picture;
}

// The hash of our frame as it was when the artist last saved this repainting,
// as far as the earlier result can tell; else empty.
std::string PaintedOver(const Path& loop, const std::string& state, int frame,
                        const std::string& hash) {
  try {
    const Json report =
        ReadJsonObject(loop / Path(state).concat(kReportEnding));
    for (const Json& earlier : report.value("overrides", Json::array())) {
      if (earlier.at("frame") != frame) continue;
      return earlier.at(earlier.at("hash") == hash ? "painted_over"
                                                   : "replaces");
    }
    return HashOfPixels(ReadPicture(loop / "cycle" / CycleFrameName(frame)));
  } catch (const Error&) {
    return {};
  } catch (const Json::exception&) {
    return {};
  }
}

}  // namespace

void TouchUps::AddTo(Json& loop_report) const {
  if (!record.empty()) loop_report["overrides"] = record;
  WarnIn(loop_report);
}

void TouchUps::WarnIn(Json& report) const {
  for (const std::string& warning : warnings) {
    report["warnings"].push_back(warning);
  }
}

TouchUps ApplyOverrides(Animation& animation, const Path& out_dir,
                        const Path& elsewhere, std::string move) {
  if (move.empty()) move = animation.state;
  if (Lower(move) == kOverridesFolder || move == kPreviousFolder) {
    throw Error(fmt::format(
        "the folder \"{}\" is kept for {}; give the move another name", move,
        move == kPreviousFolder ? "earlier results" : "repainted frames"));
  }
  TouchUps touch_ups;
  std::map<int, Picture> repainted;
  for (const auto& [frame, file] :
       FilesFor(animation, move, MoveFolders(out_dir, elsewhere))) {
    const Picture ours = animation.frame(frame);
    repainted[frame] = ReadOverride(file, ours);
    const std::string hash = HashOfPixels(repainted[frame]);
    const std::string now = HashOfPixels(ours);
    std::string then =
        PaintedOver(out_dir / move, animation.state, frame, hash);
    if (then.empty()) then = now;
    if (then != now) {
      touch_ups.warnings.push_back(fmt::format(
          "{} has changed since {} was painted, which is still used; retouch "
          "it to suit, or remove it",
          move, file.string()));
    }
    touch_ups.record.push_back({{"frame", frame},
                                {"hash", hash},
                                {"replaces", now},
                                {"painted_over", then}});
  }
  if (repainted.empty()) return touch_ups;
  animation.frame = [repainted, ours = animation.frame](int index) {
    return repainted.contains(index) ? repainted.at(index) : ours(index);
  };
  return touch_ups;
}

std::vector<std::string> StrayOverrides(const Path& out_dir,
                                        const Path& elsewhere) {
  std::set<std::string> moves;
  for (const Path& path : EntriesOf(out_dir)) {
    moves.insert(Lower(path.filename()));
  }
  std::vector<std::string> warnings;
  for (const Path& path : MoveFolders(out_dir, elsewhere)) {
    const bool counts =
        fs::is_directory(path) || Lower(path.extension()) == ".png";
    if (counts && !moves.contains(Lower(path.filename()))) {
      warnings.push_back(
          fmt::format("{} is not used; put repainted frames in a folder named "
                      "as their move",
                      path.string()));
    }
  }
  return warnings;
}

}  // namespace gambol
