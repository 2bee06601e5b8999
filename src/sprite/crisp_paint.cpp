#include "sprite/crisp_paint.h"

#include "image/alpha.h"
#include "media/codec/gif_palette.h"
#include "sprite/cells.h"

namespace gambol {

bool IsPixelArt(const Picture& paint) {
  constexpr std::size_t kMostColours = 64;
  return !HasSoftEdges(paint) &&
         GifPalette({&paint, 1}).colours().size() <= kMostColours;
}

}  // namespace gambol
