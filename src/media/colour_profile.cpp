#include "media/colour_profile.h"

#include <lcms2.h>

#include <memory>

#include "core/parallel.h"

namespace gambol {
namespace {

using Profile = std::unique_ptr<void, decltype(&cmsCloseProfile)>;
using Transform = std::unique_ptr<void, decltype(&cmsDeleteTransform)>;

Picture Apply(const Transform& transform, const Picture& picture) {
  Picture converted = picture.clone();  // lcms leaves the alpha alone.
  ParallelFor(picture.rows, [&](int y) {
    cmsDoTransform(transform.get(), picture[y], converted[y], picture.cols);
  });
  return converted;
}

// Most embedded profiles are sRGB under another name.
bool ChangesColours(const Transform& transform) {
  const Picture probe({5, 1}, {{200, 60, 50, 0},
                               {60, 200, 50, 0},
                               {50, 60, 200, 0},
                               {20, 20, 20, 0},
                               {128, 128, 128, 0}});
  return cv::norm(Apply(transform, probe), probe, cv::NORM_INF) > 1;
}

}  // namespace

Picture ToSrgb(const Picture& picture, std::span<const std::uint8_t> profile) {
  const Profile source(cmsOpenProfileFromMem(profile.data(), profile.size()),
                       cmsCloseProfile);
  if (!source) return picture;
  // Grey has been spread over three channels, of which the first will do.
  const bool is_grey = cmsGetColorSpace(source.get()) == cmsSigGrayData;
  const cmsUInt32Number layout =
      is_grey ? TYPE_GRAY_8 | EXTRA_SH(3) : TYPE_RGBA_8;
  const Profile srgb(cmsCreate_sRGBProfile(), cmsCloseProfile);
  const Transform transform(
      cmsCreateTransform(source.get(), layout, srgb.get(), TYPE_RGBA_8,
                         INTENT_PERCEPTUAL, cmsFLAGS_NOCACHE),
      cmsDeleteTransform);
  return transform && ChangesColours(transform) ? Apply(transform, picture)
                                                : picture;
}

}  // namespace gambol
