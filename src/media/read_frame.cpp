#include "media/read_frame.h"

#include "media/libav.h"
#include "media/picture_header.h"
#include "media/png.h"

namespace gambol {
namespace {

Frame Read(const Path& path, Decoder::SizeCheck check) {
  check(StatedSize(path), path);
  const std::string file = ReadFile(path, kMaxPictureBytes);
  const PictureHeader header = ReadPictureHeader(file);
  check(header.size, path);
  if (header.orientation == 1 && !header.truncated && !header.size.empty()) {
    if (auto own = DecodeOwnPng(file, header.size)) return Frame(*own);
  }
  return DecodeStill(path, check);
}

}  // namespace

Picture ReadFrame(const Path& path) {
  return Read(path, RequirePictureSize).Pixels();
}

Frame ReadClipFrame(const Path& path) { return Read(path, RequireClipSize); }

}  // namespace gambol
