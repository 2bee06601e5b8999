#include "media/aseprite.h"

#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <numeric>

#include "core/ending.h"
#include "core/error.h"
#include "media/byte_reader.h"
#include "media/frame_source.h"
#include "media/layered/layer_tree.h"
#include "media/libav.h"
#include "media/picture_header.h"

namespace gambol {
namespace {

constexpr int kFileMagic = 0xA5E0;
constexpr int kFrameMagic = 0xF1FA;
constexpr int kHeaderBytes = 128;

enum Chunk : std::uint16_t {
  kOldPalette = 0x0004,
  kLayer = 0x2004,
  kCel = 0x2005,
  kTags = 0x2018,
  kPalette = 0x2019,
};
enum FileFlag : std::uint8_t { kLayersFade = 1, kGroupsFade = 2 };
enum LayerFlag : std::uint8_t {
  kVisible = 1,
  kBackground = 8,
  kReference = 64
};
enum LayerType : std::uint8_t { kPixels, kGroup, kTilemap };
enum CelType : std::uint8_t { kRaw, kLinked, kCompressed };
enum Direction : std::uint8_t { kReversed = 1, kThereAndBack = 2 };  // Bits.

std::string ReadText(ByteReader& data) {
  return std::string(data.Bytes(data.U16()));
}

cv::Vec4b ReadColour(ByteReader& data, int channels) {
  cv::Vec4b colour = cv::Vec4b::all(255);
  std::ranges::copy(data.Bytes(channels), colour.val);
  return colour;
}

void ReadPalette(ByteReader data, std::span<cv::Vec4b> palette) {
  data.Bytes(4);
  const std::uint64_t first = data.Unsigned(4);
  const std::uint64_t last = data.Unsigned(4);
  data.Bytes(8);
  for (std::uint64_t i = first; i <= last && i < palette.size(); ++i) {
    const bool named = (data.U16() & 1) != 0;
    palette[i] = ReadColour(data, 4);
    if (named) ReadText(data);
  }
}

void ReadOldPalette(ByteReader data, std::span<cv::Vec4b> palette) {
  std::size_t index = 0;
  for (int packets = data.U16(); packets > 0; --packets) {
    index += data.U8();
    for (int left = (data.U8() + 255) % 256 + 1; left > 0; --left) {
      data.Require(index < palette.size());
      palette[index++] = ReadColour(data, 3);
    }
  }
}

}  // namespace

bool IsAseprite(const Path& path) {
  constexpr std::size_t kMarkBytes = 6;
  const std::string start = FirstBytes(path, kMarkBytes);
  if (start.size() < kMarkBytes) return false;
  ByteReader data(start, std::endian::little, path);
  // Two bytes alone could be chance.
  const bool likely = data.Unsigned(4) == std::filesystem::file_size(path) ||
                      EndingOf(path) == ".ase" || EndingOf(path) == ".aseprite";
  return likely && data.U16() == kFileMagic;
}

AsepriteFile::AsepriteFile(const Path& path)
    : path_(path), bytes_(ReadFile(path, kMaxPictureBytes)) {
  ByteReader data(bytes_, std::endian::little, path_);
  ByteReader header = data.Section(kHeaderBytes);
  header.Bytes(6);
  declared_frames_ = header.U16();
  size_.width = header.U16();
  size_.height = header.U16();
  const int depth = header.U16();
  pixel_bytes_ = depth / 8;
  flags_ = header.I32();
  const double usual_seconds = std::max(header.U16(), 1) / 1000.0;
  header.Bytes(8);
  clear_index_ = header.U8();
  data.Require(declared_frames_ > 0 && !size_.empty() &&
               (depth == 8 || depth == 16 || depth == 32));
  RequireClipLength(declared_frames_, path);
  (declared_frames_ > 1 ? RequireClipSize : RequirePictureSize)(size_, path);
  for (int frame = 0; frame < declared_frames_; ++frame) {
    ReadFrame(data.Section(data.Unsigned(4) - 4), usual_seconds);
  }
}

void AsepriteFile::ReadFrame(ByteReader data, double usual_seconds) {
  data.Require(data.U16() == kFrameMagic);
  data.Bytes(2);
  const int milliseconds = data.U16();
  data.Bytes(6);
  frames_.push_back(
      {.seconds = milliseconds > 0 ? milliseconds / 1000.0 : usual_seconds,
       .palette = frames_.empty() ? Palette() : frames_.back().palette});
  Moment& frame = frames_.back();
  while (!data.rest().empty()) {
    ByteReader chunk = data.Section(data.Unsigned(4) - 4);
    const int type = chunk.U16();
    has_new_palette_ |= type == kPalette;
    if (type == kLayer) ReadTrack(chunk);
    if (type == kCel) ReadCel(chunk);
    if (type == kTags) ReadTags(chunk);
    if (type == kPalette) ReadPalette(chunk, frame.palette);
    if (type == kOldPalette && !has_new_palette_) {
      ReadOldPalette(chunk, frame.palette);
    }
  }
  std::ranges::sort(frame.cels, {}, [](const Cel& cel) {
    return std::pair(cel.track + cel.lift, cel.lift);
  });
  LayerBudget budget(path_);
  for (const Cel& cel : frame.cels) budget.Spend(cel.box.size());
}

void AsepriteFile::ReadTrack(ByteReader data) {
  const int flags = data.U16();
  const int type = data.U16();
  const std::size_t depth = data.U16();
  data.Bytes(4);
  const int blend = data.U16();
  const int opacity = data.U8();
  data.Bytes(3);
  data.Require(depth <= groups_.size() &&
               blend <= static_cast<int>(BlendMode::kDivide));
  RequireLayerCount(tracks_.size() + 1, depth, path_);

  Track track = depth == 0 ? Track() : tracks_[groups_[depth - 1]];
  track.names.insert(track.names.begin(), ReadText(data));
  track.visible &= (flags & (kVisible | kReference)) == kVisible;
  track.background = (flags & kBackground) != 0;
  if ((flags_ & (type == kGroup ? kGroupsFade : kLayersFade)) != 0) {
    track.opacity *= opacity / 255.0;
  }
  if (blend != 0 && (type != kGroup || (flags_ & kGroupsFade) != 0)) {
    track.blend = static_cast<BlendMode>(blend);
  }
  if (type == kTilemap && track.visible) {
    throw Error(
        fmt::format("layer {:?} of {} is a tilemap; convert it to a plain "
                    "layer, or hide it",
                    track.names.front(), path_.string()));
  }
  groups_.resize(depth);
  groups_.push_back(static_cast<int>(tracks_.size()));
  tracks_.push_back(track);
}

void AsepriteFile::ReadCel(ByteReader data) {
  Cel cel{.track = data.U16()};
  cel.box.x = data.I16();
  cel.box.y = data.I16();
  cel.opacity = data.U8() / 255.0;
  const int type = data.U16();
  cel.lift = data.I16();
  data.Bytes(5);
  data.Require(cel.track < std::ssize(tracks_));
  if (!tracks_[cel.track].visible) return;
  data.Require(type <= kCompressed && frames_.back().cels.size() < kMaxLayers);
  if (type == kLinked) {
    const std::size_t frame = data.U16();
    data.Require(frame + 1 < frames_.size());
    const std::vector<Cel>& others = frames_[frame].cels;
    const auto source = std::ranges::find(others, cel.track, &Cel::track);
    if (source == others.end()) return;
    cel.box = {cel.box.tl(), source->box.size()};
    cel.compressed = source->compressed;
    cel.pixels = source->pixels;
  } else {
    cel.box.width = data.U16();
    cel.box.height = data.U16();
    cel.compressed = type == kCompressed;
    cel.pixels = data.rest();
  }
  if (!cel.box.empty()) frames_.back().cels.push_back(cel);
}

void AsepriteFile::ReadTags(ByteReader data) {
  const int count = data.U16();
  data.Require(tags_.size() + count <= kMaxClipFrames);
  data.Bytes(8);
  for (int i = 0; i < count; ++i) {
    const int first = data.U16();
    const int last = std::min(data.U16(), declared_frames_ - 1);
    const int direction = data.U8();
    Tag tag{.repeats_counted = data.U16() != 0};
    data.Bytes(10);
    tag.name = ReadText(data);
    if (first > last) continue;
    tag.frames.resize(last - first + 1);
    std::iota(tag.frames.begin(), tag.frames.end(), first);
    if ((direction & kReversed) != 0) std::ranges::reverse(tag.frames);
    for (int back = last - first - 1;
         (direction & kThereAndBack) != 0 && back > 0; --back) {
      tag.frames.push_back(tag.frames[back]);
    }
    tags_.push_back(tag);
  }
}

ArtLayer AsepriteFile::Decode(const Cel& cel, const Palette& palette) const {
  std::vector<std::uint8_t> stored(1L * cel.box.area() * pixel_bytes_);
  ByteReader data(cel.pixels, std::endian::little, path_);
  if (cel.compressed) {
    data.Inflate(stored);
  } else {
    std::ranges::copy(data.Bytes(stored.size()), stored.begin());
  }
  const Track& track = tracks_[cel.track];
  Picture picture(cel.box.size());
  const std::uint8_t* from = stored.data();
  for (cv::Vec4b& pixel : std::span(picture[0], picture.total())) {
    if (pixel_bytes_ == 4) {
      pixel = cv::Vec4b(from);
    } else if (pixel_bytes_ == 2) {
      pixel = {from[0], from[0], from[0], from[1]};
    } else {
      const bool clear = *from == clear_index_ && !track.background;
      pixel = clear ? cv::Vec4b() : palette[*from];
    }
    pixel[kAlpha] = cvRound(pixel[kAlpha] * cel.opacity * track.opacity);
    from += pixel_bytes_;
  }
  return {track.names, picture, cel.box.tl()};
}

Picture AsepriteFile::Render(int frame) const {
  ArtLayer flat{.picture = Picture::zeros(size_)};
  for (const Cel& cel : frames_[frame].cels) {
    BlendOver(Decode(cel, frames_[frame].palette), tracks_[cel.track].blend,
              flat);
  }
  return flat.picture;
}

LayerTree AsepriteFile::Layers() const {
  LayerTree tree{.size = size_};
  for (const Cel& cel : frames_.front().cels) {
    const bool blends = tracks_[cel.track].blend != BlendMode::kNormal;
    tree.nodes.push_back({.layer = Decode(cel, frames_.front().palette),
                          .lost = blends ? "a blend mode" : "",
                          .only_tints = blends});
  }
  return tree;
}

LayerTree ReadAsepriteLayers(const Path& path) {
  const auto file = std::make_shared<const AsepriteFile>(path);
  LayerTree tree = file->Layers();
  tree.merged = [file] { return file->Render(0); };
  return tree;
}

}  // namespace gambol
