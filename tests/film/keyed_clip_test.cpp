#include "film/keyed_clip.h"

#include "core/parallel.h"
#include "media/png.h"
#include "support/footage.h"
#include "support/walker.h"

namespace gambol {
namespace {

// The walker is at `start`, and moves right by `step` pixels a frame.
std::vector<Picture> Crossing(int frames, double start, double step) {
  std::vector<Picture> pictures;
  for (int i = 0; i < frames; ++i) {
    const Walker walker{.feet = {start + step * i, 185}};
    const cv::Vec3b drifting(250 - i, i / 2, 250 - 2 * i);
    pictures.push_back(
        LaidOver(walker.Draw(i / 12.0), Plain(walker.size, drifting)));
  }
  return pictures;
}

}  // namespace

TEST(KeyedClip, GivesTheSameFramesWithAnyMemoryAndThreads) {
  const Scratch scratch;
  const Path path = Filmed(Crossing(24, 80, 0), scratch / "a.mp4",
                           "-pix_fmt yuv420p -g 8 -crf 16");
  const KeyedClip roomy(path);
  std::vector<Picture> frames(24);
  ParallelFor(24, [&](int i) { frames[i] = roomy.At(i); });
  WithThreads(1, [&] {
    const KeyedClip tight(path, {.memory_budget = 0});
    for (int i = 23; i >= 0; --i) {
      const Picture truth = Walker().Draw(i / 12.0);
      EXPECT_GT(SharedShare(frames[i], truth), 0.95) << i;
      EXPECT_EQ(WorstDifference(tight.At(i), frames[i]), 0) << i;
      const Picture thumbnail = Unpremultiply(tight.thumbnails()[i]);
      EXPECT_GT(SharedShare(thumbnail, Resize(truth, thumbnail.size())), 0.85)
          << i;
    }
  });
}

TEST(KeyedClip, WarnsOfPaintInTheKeysHueAndOfEdgesLeftAsTheyCame) {
  const auto warnings_for = [](const Picture& frame) {
    const Scratch scratch;
    for (const char* name : {"1.png", "2.png"}) {
      WriteFile(scratch / name, EncodePng(frame));
    }
    const KeyedClip clip(scratch.path());
    std::ignore = clip.At(0);
    return clip.Report()["warnings"].get<std::vector<std::string>>();
  };
  const Picture green = Plain(Walker().size, {0, 255, 0});
  Picture figure = Walker().Draw(0);
  EXPECT_THAT(warnings_for(LaidOver(figure, green)), testing::IsEmpty());
  EXPECT_THAT(warnings_for(figure),
              testing::ElementsAre(testing::HasSubstr("their own alpha")));
  figure({70, 85, 20, 25}) = cv::Vec4b(60, 130, 60, 255);
  EXPECT_THAT(warnings_for(LaidOver(figure, green)),
              testing::ElementsAre(testing::HasSubstr("has the key's hue")));
}

TEST(KeyedClip, PassesKeyedFramesThroughUntouched) {
  const Scratch scratch;
  Picture frame = Walker().Draw(0);
  frame(3, 3) = {255, 0, 0, 9};
  WriteFile(scratch / "1.png", EncodePng(frame));
  WriteFile(scratch / "2.png", EncodePng(Picture::zeros(frame.size())));
  const KeyedClip clip(scratch.path());
  EXPECT_EQ(WorstDifference(Premultiply(clip.At(0)).pixels,
                            Premultiply(frame).pixels),
            0);
  EXPECT_TRUE(PaintedBounds(clip.At(1), 1).empty());
}

TEST(KeyedClip, RefusesOnlyTheFramesThatTheEdgeCuts) {
  const Scratch scratch;
  const Path path = Filmed(Crossing(12, 80, 7), scratch / "a.mp4");
  const KeyedClip clip(path);
  EXPECT_NO_THROW(clip.CheckEdges(0, 5));
  EXPECT_THAT([&] { clip.CheckEdges(4, 8); },
              Refuses("top 0 px, left 0 px, right"));
  EXPECT_NO_THROW(KeyedClip(path, {.edge_policy = EdgePolicy::kSubjectAllowed})
                      .CheckEdges(0, 12));
}

TEST(KeyedClip, AcceptsASideThatCutsTheFirstFrame) {
  const Scratch scratch;
  const KeyedClip clip(Filmed(Crossing(6, 5, 0), scratch / "a.mp4"));
  EXPECT_NO_THROW(clip.CheckEdges(2, 4));
  EXPECT_EQ(clip.Report()["edge_border"], Json::array({"left"}));
}

TEST(KeyedClip, RefusesAClipWithNoFlatBackdropOrNoFigure) {
  const Scratch scratch;
  Picture patches(5, 4);
  cv::RNG(1).fill(patches, cv::RNG::UNIFORM, cv::Scalar(0, 0, 0, 255),
                  cv::Scalar::all(256));
  const Path busy =
      Filmed(std::vector(3, Resize(patches, {160, 200})), scratch / "a.mp4");
  EXPECT_THAT([&] { return KeyedClip(busy).frames(); },
              Refuses("no flat backdrop"));
  const Path bare =
      Filmed(std::vector(3, Plain({64, 64}, {0, 200, 0})), scratch / "b.mp4");
  EXPECT_THAT([&] { return KeyedClip(bare).frames(); },
              Refuses("no frame shows a figure"));
  EXPECT_THAT(
      [&] {
        return KeyedClip(bare, {.key = {.key = KeyColour::kMagenta}}).frames();
      },
      Refuses("magenta covers 0%"));
}

}  // namespace gambol
