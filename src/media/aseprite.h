#pragma once

#include <array>
#include <string>
#include <vector>

#include "core/files.h"
#include "media/layered/blend_modes.h"

namespace gambol {

class ByteReader;
struct LayerTree;

// Whatever the file's ending.
[[nodiscard]] bool IsAseprite(const Path& path);

// An Aseprite or LibreSprite file, by Aseprite's published format.
class AsepriteFile {
 public:
  struct Tag {
    std::string name;
    std::vector<int> frames;       // In the order of play.
    bool repeats_counted = false;  // If so, it does not play for ever.
  };

  // Throws Error if it is damaged or over the limits.
  explicit AsepriteFile(const Path& path);
  AsepriteFile(const AsepriteFile&) = delete;
  AsepriteFile& operator=(const AsepriteFile&) = delete;

  [[nodiscard]] cv::Size size() const { return size_; }
  [[nodiscard]] int frame_count() const {
    return static_cast<int>(frames_.size());
  }
  [[nodiscard]] double SecondsOf(int frame) const {
    return frames_[frame].seconds;
  }
  [[nodiscard]] const std::vector<Tag>& tags() const { return tags_; }

  // Its visible layers, merged. May be called from several threads.
  [[nodiscard]] Picture Render(int frame) const;

  // The first frame's layers, but for the merged picture.
  [[nodiscard]] LayerTree Layers() const;

 private:
  using Palette = std::array<cv::Vec4b, 256>;

  struct Track {
    std::vector<std::string> names;  // As an ArtLayer's.
    bool visible = true;
    bool background = false;
    BlendMode blend = BlendMode::kNormal;
    double opacity = 1;
  };
  struct Cel {
    int track = 0;
    int lift = 0;  // Places forward of its layer.
    cv::Rect box;
    double opacity = 1;
    bool compressed = false;
    std::string_view pixels;
  };
  struct Moment {
    double seconds = 0;
    Palette palette{};
    std::vector<Cel> cels;  // Those that show, back to front.
  };

  void ReadFrame(ByteReader data, double usual_seconds);
  void ReadTrack(ByteReader data);
  void ReadCel(ByteReader data);
  void ReadTags(ByteReader data);
  [[nodiscard]] ArtLayer Decode(const Cel& cel, const Palette& palette) const;

  Path path_;
  std::string bytes_;
  cv::Size size_;
  int declared_frames_ = 0;
  int pixel_bytes_ = 4;
  int flags_ = 0;
  int clear_index_ = 0;
  bool has_new_palette_ = false;
  std::vector<Track> tracks_;
  std::vector<int> groups_;  // The last track read at each depth.
  std::vector<Moment> frames_;
  std::vector<Tag> tags_;
};

}  // namespace gambol
