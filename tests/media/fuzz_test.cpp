#include "support/fuzz.h"

#include "media/read_picture.h"
#include "support/layered_files.h"
#include "support/read_back.h"

namespace gambol {
namespace {

TEST(FuzzLayeredFile, OfEachKind) {
  const Scratch scratch;
  const Picture block(8, 8, cv::Vec4b(200, 40, 30, 255));
  AsepriteWriter sprite{{12, 12}};
  sprite.Frame(100);
  sprite.Layer("arm", true, 0, /*group=*/true);
  sprite.Layer("hand", true, 1, false, 0, /*opacity=*/51);
  sprite.Tag("walk", 0, 1);
  sprite.Cel(1, {-2, 4}, block);
  sprite.Frame(50);
  sprite.LinkedCel(1, {1, 1}, 0);
  WriteFile(scratch / "a.ase", sprite.Bytes());
  WriteFile(scratch / "a.psd",
            PsdBytes({{.art = {{"body"}, block}, .mask = Mask(8, 8, 200)},
                      {.art = {{"shade"}, block, {2, 2}},
                       .blend = "mul ",
                       .clipped = true}},
                     Picture(12, 12, block(0))));
  for (const char* name : {"krita.psd", "krita.ora"}) {
    std::filesystem::copy(
        Path(GAMBOL_SOURCE_DIR) / "tests/media/layered" / name, scratch.path());
  }
  Fuzzer fuzzer;
  for (const auto& [name, wanted] : {std::pair("a.ase", 100),
                                     {"a.psd", 100},
                                     {"krita.psd", 20},
                                     {"krita.ora", 5}}) {
    const Path file = scratch / name;
    fuzzer.RunOnBytes(file, wanted,
                      [&] { EXPECT_FALSE(ReadPicture(file).empty()); });
  }
}

// Their headers are walked by our own code.
TEST(FuzzFlatPicture, OfEachKind) {
  const Samples samples;
  OutputOf(fmt::format(
      "cd '{}' && convert doll.png -resize 16x16 -write a.png -write a.gif "
      "-write a.bmp -write a.webp -write a.tif -colorspace CMYK a.jpg",
      samples.path().string()));
  Fuzzer fuzzer;
  for (const char* name :
       {"a.png", "a.gif", "a.bmp", "a.webp", "a.tif", "a.jpg"}) {
    const Path file = samples / name;
    fuzzer.RunOnBytes(file, 20,
                      [&] { EXPECT_FALSE(ReadPicture(file).empty()); });
  }
}

}  // namespace
}  // namespace gambol
