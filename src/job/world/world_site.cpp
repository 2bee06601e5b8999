#include "job/world/world_site.h"

#include <libdeflate.h>

#include <memory>
#include <opencv2/imgproc.hpp>

#include "core/json.h"
#include "core/parallel.h"
#include "image/hex_colour.h"
#include "media/lossy_webp.h"
#include "paint/paper_grain.h"
#include "provider/base64.h"
#include "world/happening.h"
#include "world/world_file.h"

namespace gambol {
namespace {

constexpr int kTextureQuality = 78;
constexpr int kPaperQuality = 88;
constexpr int kDeflateLevel = 9;
constexpr std::string_view kModuleName = "gambol.wasm";

// Once in base 64, bytes would no longer compress well on their way.
std::string Packed(std::string_view bytes) {
  const std::unique_ptr<libdeflate_compressor, void (*)(libdeflate_compressor*)>
      deflater(libdeflate_alloc_compressor(kDeflateLevel),
               libdeflate_free_compressor);
  std::string packed(
      libdeflate_gzip_compress_bound(deflater.get(), bytes.size()), '\0');
  packed.resize(libdeflate_gzip_compress(deflater.get(), bytes.data(),
                                         bytes.size(), packed.data(),
                                         packed.size()));
  return ToBase64(packed);
}

std::string Hex(const Country& country, Pigment pigment) {
  const Tint tint = country.paints[static_cast<std::size_t>(pigment)];
  return HexOf({tint.red, tint.green, tint.blue});
}

// The Published of web/world/published.ts.
Json Describe(const MadeWorld& world, std::string_view module) {
  Json countries = Json::array();
  for (const Country& country : world.plan.countries) {
    countries.push_back({{"name", country.name},
                         {"sky", Hex(country, Pigment::kSky)},
                         {"ground", Hex(country, Pigment::kGround)}});
  }
  Json creatures = Json::array();
  for (const Role& role : world.plan.cast) creatures.push_back(role.name);
  std::vector<std::string> textures(world.textures.size());
  ParallelFor(static_cast<int>(textures.size()), [&](int index) {
    textures[index] =
        ToBase64(EncodeLossyWebp(world.textures[index], kTextureQuality));
  });
  return {{"title", world.plan.title},
          {"countries", countries},
          {"creatures", creatures},
          {"deeds", kDeedNames},
          {"speeches", kSpeechNames},
          {"attitudes", kAttitudeNames},
          {"module", Packed(module)},
          {"plan", Packed(EncodeWorldFile(world.plan))},
          {"textures", textures}};
}

}  // namespace

std::map<std::string, std::string> WorldSite(const MadeWorld& world) {
  const EmbeddedFiles page = WorldPage();
  std::map<std::string, std::string> site;
  for (const auto& [name, bytes] : page) {
    if (name != kModuleName) site.emplace(name, bytes);
  }
  site["world.js"] =
      "globalThis.published = " +
      Describe(world, page.at(kModuleName))
          .dump(-1, ' ', /*ensure_ascii=*/true, Json::error_handler_t::replace);
  Picture paper;
  cv::cvtColor(PaperTile(), paper, cv::COLOR_GRAY2RGBA);
  site["paper.webp"] = EncodeLossyWebp(paper, kPaperQuality);
  return site;
}

}  // namespace gambol
