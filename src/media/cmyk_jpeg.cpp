#include "media/cmyk_jpeg.h"

#include <cstdio>  // Which jpeglib.h needs and does not include.
#include <cstdlib>
#include <memory>

extern "C" {
#include <jpeglib.h>
}

#include "media/colour_profile.h"
#include "media/libav.h"

namespace gambol {
namespace {

constexpr int kProfileMarker = JPEG_APP0 + 2;
constexpr int kLongestSegment = 0xFFFF;

[[noreturn]] void RefuseJpeg(j_common_ptr decoder) {
  RefuseDamaged(*static_cast<const Path*>(decoder->client_data));
}

}  // namespace

Picture DecodeCmykJpeg(std::string_view bytes, const Path& path) {
  jpeg_error_mgr errors{};
  jpeg_decompress_struct jpeg{.err = jpeg_std_error(&errors),
                              .client_data = const_cast<Path*>(&path)};
  errors.error_exit = RefuseJpeg;
  errors.output_message = [](j_common_ptr /*decoder*/) {};
  const std::unique_ptr<jpeg_decompress_struct,
                        decltype(&jpeg_destroy_decompress)>
      closer(&jpeg, jpeg_destroy_decompress);
  jpeg_create_decompress(&jpeg);
  jpeg_mem_src(&jpeg, reinterpret_cast<const std::uint8_t*>(bytes.data()),
               bytes.size());
  jpeg_save_markers(&jpeg, kProfileMarker, kLongestSegment);
  jpeg_read_header(&jpeg, TRUE);
  RequirePictureSize({jpeg.image_width, jpeg.image_height}, path);
  JOCTET* profile = nullptr;
  unsigned profile_size = 0;
  jpeg_read_icc_profile(&jpeg, &profile, &profile_size);
  const std::unique_ptr<JOCTET, decltype(&std::free)> owner(profile, std::free);

  jpeg.out_color_space = JCS_CMYK;
  jpeg_start_decompress(&jpeg);
  cv::Mat4b inks(jpeg.output_height, jpeg.output_width);
  for (int y = 0; y < inks.rows; ++y) {
    JSAMPROW row = inks.ptr(y);
    jpeg_read_scanlines(&jpeg, &row, 1);
  }
  // Adobe's programs, which all others follow, store full ink as 0.
  if (jpeg.saw_Adobe_marker) cv::bitwise_not(inks, inks);
  return InksToSrgb(inks, {profile, profile_size});
}

}  // namespace gambol
