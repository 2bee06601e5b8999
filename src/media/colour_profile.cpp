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

Profile OpenProfile(std::span<const std::uint8_t> bytes) {
  return {bytes.empty() ? nullptr
                        : cmsOpenProfileFromMem(bytes.data(), bytes.size()),
          cmsCloseProfile};
}

// Null if the profile is not for pixels of that layout.
Transform ToSrgbFrom(const Profile& source, cmsUInt32Number layout) {
  const Profile srgb(cmsCreate_sRGBProfile(), cmsCloseProfile);
  return {
      source ? cmsCreateTransform(source.get(), layout, srgb.get(), TYPE_RGBA_8,
                                  INTENT_PERCEPTUAL, cmsFLAGS_NOCACHE)
             : nullptr,
      cmsDeleteTransform};
}

}  // namespace

Picture ToSrgb(const Picture& picture, std::span<const std::uint8_t> profile) {
  const Profile source = OpenProfile(profile);
  if (!source) return picture;
  // Grey has been spread over three channels, of which the first will do.
  const bool is_grey = cmsGetColorSpace(source.get()) == cmsSigGrayData;
  const Transform transform =
      ToSrgbFrom(source, is_grey ? TYPE_GRAY_8 | EXTRA_SH(3) : TYPE_RGBA_8);
  return transform && ChangesColours(transform) ? Apply(transform, picture)
                                                : picture;
}

Picture InksToSrgb(const cv::Mat4b& inks,
                   std::span<const std::uint8_t> profile) {
  Picture picture;
  if (const Transform transform =
          ToSrgbFrom(OpenProfile(profile), TYPE_CMYK_8)) {
    picture = Apply(transform, inks);
  } else {
    picture = ~inks;
    for (cv::Vec4b& light : picture) light *= light[3] / 255.0;
  }
  picture |= cv::Scalar(0, 0, 0, 255);
  return picture;
}

}  // namespace gambol
