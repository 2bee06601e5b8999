#include "media/lossy_webp.h"

#include <webp/encode.h>

#include "core/error.h"

namespace gambol {

std::string EncodeLossyWebp(const Picture& picture, int quality) {
  WebPConfig config;
  WebPPicture source;
  if (WebPConfigInit(&config) == 0 || WebPPictureInit(&source) == 0) {
    throw Error("libwebp is not the version built against; rebuild gambol");
  }
  config.quality = static_cast<float>(quality);
  config.alpha_quality = quality;
  config.method = 3;
  std::string bytes;
  source.width = picture.cols;
  source.height = picture.rows;
  source.custom_ptr = &bytes;
  source.writer = [](const std::uint8_t* data, std::size_t size,
                     const WebPPicture* of) {
    static_cast<std::string*>(of->custom_ptr)->append(data, data + size);
    return 1;
  };
  const bool encoded =
      WebPPictureImportRGBA(&source, picture.data,
                            static_cast<int>(picture.step[0])) != 0 &&
      WebPEncode(&config, &source) != 0;
  WebPPictureFree(&source);
  if (!encoded) throw Error("a picture is too large for WebP; use a smaller");
  return bytes;
}

}  // namespace gambol
