#include "media/read_picture.h"

#include <lcms2.h>

#include "media/webp.h"
#include "support/footage.h"

namespace gambol {
namespace {

using namespace std::string_literals;

const cv::Vec4b kRed(220, 30, 40, 255);
const cv::Vec4b kBlue(20, 60, 200, 255);

// 48 by 32: blue, with red in the top left quarter.
Picture Flag() {
  Picture flag(32, 48, kBlue);
  flag({0, 0, 24, 16}) = kRed;
  return flag;
}

Path Saved(const Picture& picture, const Path& path,
           const std::string& options = "") {
  return Filmed({&picture, 1}, path, options);
}

// Puts an application segment straight after a JPEG's first marker.
std::string WithSegment(std::string jpeg, char marker,
                        const std::string& body) {
  const std::size_t length = body.size() + 2;
  return jpeg.insert(
      2, std::string{'\xFF', marker, char(length >> 8), char(length)} + body);
}

}  // namespace

TEST(ReadPicture, ReadsEachFormatWhateverItsName) {
  const Scratch scratch;
  for (const auto& [name, options, tolerance] :
       std::vector<std::tuple<std::string, std::string, int>>{
           {"a.png", "-pix_fmt rgb24", 0},
           {"deep.png", "-pix_fmt rgba64be", 2},
           {"palette.png",
            "-vf 'split[a][b];[a]palettegen[p];[b][p]paletteuse'", 0},
           {"interlaced.png", "-flags +ildct", 0},
           {"a.bmp", "", 0},
           {"a.tiff", "", 0},
           {"a.webp", "-lossless 1", 0},
           {"a.gif", "-vf 'split[a][b];[a]palettegen[p];[b][p]paletteuse'", 0},
           {"a.jpg", "-pix_fmt yuvj444p -q:v 1", 4}}) {
    const Path odd = scratch / "pipe: 50%d é.txt";
    std::filesystem::rename(Saved(Flag(), scratch / name, options), odd);
    EXPECT_LE(WorstDifference(ReadPicture(odd), Flag()), tolerance) << name;
    EXPECT_FALSE(IsClip(odd)) << name;
  }
  EXPECT_EQ(
      WorstDifference(ReadPicture(Saved(Flag(), scratch / "a.TGA")), Flag()),
      0);
}

TEST(ReadPicture, ReadsGreyWithAlpha) {
  const Scratch scratch;
  const Picture grey(8, 8, cv::Vec4b(90, 90, 90, 120));
  for (const char* format : {"-pix_fmt ya8", "-pix_fmt ya16be"}) {
    EXPECT_LE(WorstDifference(
                  ReadPicture(Saved(grey, scratch / "a.png", format)), grey),
              1);
  }
}

TEST(ReadPicture, TurnsEachExifOrientationUpright) {
  const Scratch scratch;
  const std::string jpeg = Contents(Saved(Flag(), scratch / "a.jpg", "-q:v 1"));
  // Where the stored top left corner is shown, by the EXIF standard.
  const std::array<cv::Point, 8> corners = {
      {{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}, {1, 0}, {1, 1}, {0, 1}}};
  for (char orientation = 1; orientation <= 8; ++orientation) {
    WriteFile(
        scratch / "b",
        WithSegment(jpeg, '\xE1',
                    "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0"s +
                        orientation + "\0\0\0\0\0\0"s));
    const Picture picture = ReadPicture(scratch / "b");
    ASSERT_EQ(picture.cols, orientation > 4 ? 32 : 48);
    const cv::Point corner = corners[orientation - 1];
    EXPECT_GT(picture(corner.y * (picture.rows - 1),
                      corner.x * (picture.cols - 1))[0],
              200)
        << int{orientation};
  }
}

TEST(ReadPicture, ConvertsAnEmbeddedProfileToSrgb) {
  const Scratch scratch;
  const cmsCIExyY white = {0.3127, 0.3290, 1};
  const cmsCIExyYTRIPLE primaries = {
      {0.64, 0.33, 1}, {0.3, 0.6, 1}, {0.15, 0.06, 1}};
  cmsToneCurve* linear = cmsBuildGamma(nullptr, 1);
  const std::array curves = {linear, linear, linear};
  cmsHPROFILE profile = cmsCreateRGBProfile(&white, &primaries, curves.data());
  std::string icc(4096, '\0');
  cmsUInt32Number size = icc.size();
  cmsSaveProfileToMem(profile, icc.data(), &size);
  cmsCloseProfile(profile);
  cmsFreeToneCurve(linear);

  const std::string jpeg =
      Contents(Saved(Plain({16, 16}, {128, 128, 128}), scratch / "a.jpg"));
  WriteFile(scratch / "b",
            WithSegment(jpeg, '\xE2',
                        "ICC_PROFILE\0\x01\x01"s + icc.substr(0, size)));
  // Half of full light is 188 in sRGB.
  EXPECT_LE(WorstDifference(ReadPicture(scratch / "b"),
                            Plain({16, 16}, {188, 188, 188})),
            2);
}

TEST(ReadPicture, RefusesAFileCutShortAnywhere) {
  const Scratch scratch;
  for (const char* name :
       {"a.png", "a.jpg", "a.webp", "a.gif", "a.bmp", "a.tiff"}) {
    const std::string whole = Contents(Saved(Flag(), scratch / name));
    for (const double share : {0.02, 0.3, 0.6, 0.9}) {
      WriteFile(scratch / "cut", whole.substr(0, share * whole.size()));
      EXPECT_THAT([&] { return ReadPicture(scratch / "cut"); },
                  Refuses("truncated"))
          << name << share;
    }
  }
}

TEST(ReadPicture, RefusesAnOversizedPictureFromItsHeader) {
  const Scratch scratch;
  std::string png = Contents(Saved(Flag(), scratch / "a.png"));
  WriteFile(scratch / "b", png.replace(16, 8, "\0\0\xEA\x60\0\0\xEA\x60"s));
  EXPECT_THAT([&] { return ReadPicture(scratch / "b"); },
              Refuses("60000 x 60000 px"));
  WriteFile(scratch / "c", "P5\n40000 2\n255\n" + std::string(80'000, 'x'));
  EXPECT_THAT([&] { return ReadPicture(scratch / "c"); },
              Refuses("40000 x 2 px"));
}

TEST(ReadPicture, OpensNoFileThatAPlaylistNames) {
  const Scratch scratch;
  Saved(Flag(), scratch / "other.png");
  WriteFile(scratch / "list.png", "ffconcat version 1.0\nfile other.png\n");
  const Path before = std::filesystem::current_path();
  std::filesystem::current_path(scratch.path());
  EXPECT_THAT([&] { return ReadPicture("list.png"); },
              Refuses("not a picture"));
  std::filesystem::current_path(before);
}

TEST(ReadPicture, TakesTheFirstFrameOfAnAnimatedWebp) {
  const Scratch scratch;
  const cv::Rect whole({0, 0}, Flag().size());
  Flipbook flipbook{.seconds = 1};
  for (const Picture& frame : {Flag(), Picture(whole.size(), kRed)}) {
    flipbook.frames.push_back(frame);
    flipbook.bounds.push_back(whole);
    WriteFile(scratch / "a.webp", EncodeWebp(flipbook));
    EXPECT_EQ(WorstDifference(ReadPicture(scratch / "a.webp"), Flag()), 0);
  }
}

}  // namespace gambol
