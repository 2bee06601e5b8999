// One picture, saved in each way that ImageMagick knows, reads as one.

#include <lcms2.h>

#include "media/png.h"
#include "media/read_picture.h"
#include "support/footage.h"

namespace gambol {
namespace {

// Odd-sized, and unlike each of its turns and mirror images.
Picture Patchwork(bool grey, bool clear_corner) {
  Picture picture = Plain({49, 33}, {250, 250, 250});
  picture({0, 0, 16, 16}) = cv::Vec4b(200, 60, 50, 255);
  picture({16, 0, 16, 16}) = cv::Vec4b(70, 150, 90, 255);
  picture({0, 16, 16, 17}) = cv::Vec4b(40, 40, 40, 255);
  picture({16, 16, 16, 17}) = cv::Vec4b(60, 90, 170, 255);
  for (cv::Vec4b& pixel : picture) {
    if (grey) pixel[1] = pixel[2] = pixel[0];
  }
  if (clear_corner) {
    picture({32, 0, 17, 16}) = cv::Vec4b();
    picture({32, 16, 17, 17}) = cv::Vec4b(240, 200, 40, 255);
  }
  return picture;
}

struct Saving {
  std::string file;
  std::string options;
  int levels = 0;  // That the format may lose.
};

// In the middle of each patch, away from what lossy formats do to edges.
double PatchDifference(const Picture& read, const Picture& truth) {
  if (read.size() != truth.size()) return 256;
  double worst = 0;
  for (const int y : {8, 24}) {
    for (const int x : {8, 24, 40}) {
      const bool clear = truth(y, x)[kAlpha] == 0;
      worst = std::max(worst, clear ? read(y, x)[kAlpha]
                                    : cv::norm(cv::Vec4i(read(y, x)) -
                                                   cv::Vec4i(truth(y, x)),
                                               cv::NORM_INF));
    }
  }
  return worst;
}

void ExpectAllAlike(const Picture& truth, const std::vector<Saving>& savings) {
  const Scratch scratch;
  WriteFile(scratch / "truth.png", EncodePng(truth));
  for (const auto& [file, options, levels] : savings) {
    OutputOf(fmt::format("cd '{}' && convert truth.png {} {} && mv {} saved",
                         scratch.path().string(), options, file,
                         file.substr(file.find(':') + 1)));
    try {
      EXPECT_FALSE(IsClip(scratch / "saved")) << file << " " << options;
      EXPECT_LE(PatchDifference(ReadPicture(scratch / "saved"), truth), levels)
          << file << " " << options;
    } catch (const Error& error) {
      ADD_FAILURE() << file << " " << options << ": " << error.what();
    }
  }
}

TEST(PictureVariants, InColour) {
  ExpectAllAlike(
      Patchwork(/*grey=*/false, /*clear_corner=*/false),
      {{"png8:a.png", ""},
       {"a.png", "-define png:color-type=3 -define png:bit-depth=4"},
       {"png48:a.png", "-interlace PNG"},
       {"a.jpg", "-interlace JPEG -quality 95", 3},
       {"a.jpg", "-sampling-factor 2x2 -quality 95", 3},
       {"a.jpg", "-sampling-factor 2x1 -quality 95", 3},
       {"a.jpg", "-sampling-factor 1x2 -quality 95", 3},
       {"a.jpg", "-sampling-factor 4x1 -quality 95", 3},
       {"a.jpg", "-colorspace CMYK -quality 95", 4},
       {"a.jpg", "-colorspace CMYK -interlace JPEG -quality 95", 4},
       {"a.jpg", "-colorspace CMYK -sampling-factor 2x2,1x1,1x1,2x2", 5},
       {"a.webp", "-quality 95", 4},
       {"bmp2:a.bmp", ""},
       {"bmp3:a.bmp", "-type TrueColor"},
       {"bmp3:a.bmp", "-type Palette -compress RLE"},
       {"a.bmp", "-type TrueColor -define bmp:subtype=RGB565", 8},
       {"a.gif", "-interlace GIF"},
       {"gif87:a.gif", ""},
       {"a.tif", "-type TrueColor -compress LZW -define tiff:predictor=2"},
       {"a.tif", "-type TrueColor -compress Zip -depth 16"},
       {"a.tif", "-type TrueColor -compress RLE -define tiff:endian=msb"},
       {"a.tif", "-type TrueColor -interlace Plane"},
       {"a.tif", "-type TrueColor -define tiff:tile-geometry=16x16"},
       {"a.tif", "-type TrueColor -compress JPEG -quality 95", 4},
       {"a.tif",
        "-type TrueColor -depth 32 -define quantum:format=floating-point", 1},
       {"tiff64:a.tif", "-type TrueColor"},
       {"a.tif", "-type Palette"},
       {"a.tif", "-colorspace CMYK", 2},
       {"a.tif", "-colorspace CMYK -depth 16", 2},
       {"a.tif", "-rotate 90 -orient LeftBottom"},
       {"a.tif", "'(' +clone -resize 25% ')'"},
       {"a.ppm", ""},
       {"a.psd", ""}});
}

TEST(PictureVariants, InGrey) {
  ExpectAllAlike(
      Patchwork(/*grey=*/true, /*clear_corner=*/false),
      {{"a.png", "-define png:color-type=0"},
       {"a.png", "-define png:color-type=0 -define png:bit-depth=16"},
       {"a.png", "-depth 4 -define png:color-type=0", 17},
       {"a.jpg", "-type Grayscale -quality 95", 1},
       {"a.jpg", "-type Grayscale -interlace JPEG -quality 95", 1},
       {"a.tif", "-type Grayscale"},
       {"a.tif", "-type Grayscale -depth 16"},
       {"a.tif",
        "-type Grayscale -negate -define quantum:polarity=min-is-white"},
       {"a.bmp", "-type Grayscale"}});
}

TEST(PictureVariants, OnTransparency) {
  ExpectAllAlike(
      Patchwork(/*grey=*/false, /*clear_corner=*/true),
      {{"png8:a.png", ""},
       {"png8:a.png", "-interlace PNG"},
       {"png24:a.png", ""},  // One colour stands for clear.
       {"png48:a.png", ""},
       {"png64:a.png", "-interlace PNG"},
       {"a.webp", "-define webp:lossless=true"},
       {"a.webp", "-quality 95", 4},
       {"a.gif", ""},
       {"a.bmp", "-type TrueColorAlpha"},
       {"bmp3:a.bmp", "-type TrueColorAlpha -define bmp3:alpha=true"},
       {"a.tif", "-type TrueColorAlpha -compress LZW"},
       {"a.tif", "-type TrueColorAlpha -depth 16"},
       {"a.tif", "-type TrueColorAlpha -define tiff:tile-geometry=16x16"},
       {"a.tif", "-colorspace CMYK", 2},
       {"a.ico", ""},
       {"a.psd", ""}});
}

TEST(PictureVariants, HalfClear) {
  Picture veiled = Patchwork(/*grey=*/false, /*clear_corner=*/true);
  veiled({0, 0, 16, 16}) = cv::Vec4b(200, 60, 50, 128);
  ExpectAllAlike(
      veiled,
      {{"a.tif", "-define tiff:alpha=unassociated"},
       {"a.tif", "-type TrueColorAlpha -define tiff:alpha=associated", 2},
       {"a.bmp", "-type TrueColorAlpha"},
       {"a.png", "-type PaletteAlpha"}});
}

void Save(cmsHPROFILE profile, const Path& path) {
  cmsSaveProfileToFile(profile, path.c_str());
  cmsCloseProfile(profile);
}

// The primaries of a wide screen, with no curve.
void SaveWideProfile(const Path& path) {
  const cmsCIExyY white = {0.3127, 0.3290, 1};
  const cmsCIExyYTRIPLE primaries = {
      {0.68, 0.32, 1}, {0.265, 0.69, 1}, {0.15, 0.06, 1}};
  cmsToneCurve* linear = cmsBuildGamma(nullptr, 1);
  const std::array curves = {linear, linear, linear};
  Save(cmsCreateRGBProfile(&white, &primaries, curves.data()), path);
  cmsFreeToneCurve(linear);
}

// A press on which every mix without black prints the grey that is 119 in sRGB.
void SaveGreyPress(const Path& path) {
  cmsHPROFILE profile = cmsCreateProfilePlaceholder(nullptr);
  cmsSetProfileVersion(profile, 2.4);
  cmsSetDeviceClass(profile, cmsSigInputClass);
  cmsSetColorSpace(profile, cmsSigCmykData);
  cmsSetPCS(profile, cmsSigLabData);
  std::vector<cmsUInt16Number> table;
  for (int corner = 0; corner < 16; ++corner) {
    const cmsUInt16Number lightness =
        corner % 2 == 0 ? 0x7F80 : 0;  // 50, or 0.
    table.insert(table.end(), {lightness, 0x8000, 0x8000});
  }
  cmsPipeline* inks = cmsPipelineAlloc(nullptr, 4, 3);
  for (cmsStage* stage :
       {cmsStageAllocToneCurves(nullptr, 4, nullptr),
        cmsStageAllocCLut16bit(nullptr, 2, 4, 3, table.data()),
        cmsStageAllocToneCurves(nullptr, 3, nullptr)}) {
    cmsPipelineInsertStage(inks, cmsAT_END, stage);
  }
  cmsWriteTag(profile, cmsSigAToB0Tag, inks);
  cmsPipelineFree(inks);
  Save(profile, path);
}

TEST(PictureVariants, WithAProfile) {
  const Scratch scratch;
  Save(cmsCreate_sRGBProfile(), scratch / "plain.icc");
  SaveWideProfile(scratch / "wide.icc");
  const std::string widened = fmt::format(
      "-profile '{0}/plain.icc' -profile '{0}/wide.icc' -quality 98",
      scratch.path().string());
  std::vector<Saving> savings;
  for (const char* file :
       {"a.png", "a.jpg", "a.tif", "a.webp", "a.bmp", "a.gif", "a.psd"}) {
    savings.push_back({file, widened, 9});
  }
  ExpectAllAlike(Patchwork(/*grey=*/false, /*clear_corner=*/false), savings);

  SaveGreyPress(scratch / "press.icc");
  const std::string printed =
      fmt::format("-fill red -colorize 100 -colorspace CMYK -profile '{}'",
                  (scratch / "press.icc").string());
  ExpectAllAlike(Plain({49, 33}, {119, 119, 119}),
                 {{"a.jpg", printed, 3}, {"a.tif", printed, 3}});
}

}  // namespace
}  // namespace gambol
