#include "image/over.h"
#include "media/png.h"
#include "media/read_picture.h"
#include "support/fake_service.h"
#include "support/program.h"

namespace gambol {
namespace {

using testing::HasSubstr;

Picture Flipped(const Picture& picture) {
  Picture flipped;
  cv::flip(picture, flipped, 1);
  return flipped;
}

class GenFacing : public testing::Test {
 protected:
  GenFacing() { WriteFile(scratch / "hero.png", EncodePng(leftward)); }

  Finished DrawRightward(const std::string& flags) {
    return RunGambol(scratch.path(),
                     "gen --provider openai --ref hero.png --out new.png "
                     "--direction side --facing right " +
                         flags,
                     Reaching(server));
  }

  void Paints(const std::vector<Picture>& pictures) {
    std::deque<Canned> replies;
    for (const Picture& picture : pictures) replies.push_back(Drawing(picture));
    server.On("POST /images/edits", replies);
  }

  [[nodiscard]] bool Shows(const Picture& picture) const {
    return WorstDifference(ReadPicture(scratch / "new.png"), picture) == 0;
  }

  Scratch scratch;
  FakeService server;
  Picture leftward =
      Over(Resize(ReadPicture(Example("knight.png")), {110, 180}), {0, 255, 0});
  Picture rightward = Flipped(leftward);
};

TEST_F(GenFacing, APictureThatFacesAwayIsMirroredOnlyIfAskedAndAtNoCost) {
  Paints({leftward});
  EXPECT_THAT(DrawRightward("").err, HasSubstr("pass --facing-fix mirror"));
  EXPECT_TRUE(Shows(leftward));
  EXPECT_THAT(DrawRightward("--facing-fix mirror").err,
              HasSubstr("so it is mirrored"));
  EXPECT_TRUE(Shows(rightward));
  for (const char* again : {"--facing-fix mirror", "--facing-fix regen", ""}) {
    EXPECT_EQ(DrawRightward(again).err, "");
    EXPECT_TRUE(Shows(rightward));
  }
  EXPECT_EQ(server.posts(), 1);
}

TEST_F(GenFacing, RegenBuysOneMoreAndKeepsTheFirst) {
  Paints({leftward, rightward});
  EXPECT_THAT(DrawRightward("--facing-fix regen --dry-run").err,
              HasSubstr("one picture more"));
  EXPECT_EQ(DrawRightward("--facing-fix regen").err, "");
  EXPECT_TRUE(Shows(rightward));
  EXPECT_EQ(Snapshot(scratch / "previous").size(), 1);
  EXPECT_EQ(server.posts(), 2);
}

TEST_F(GenFacing, RegenMirrorsASecondMissUnlessAnItemIsHanded) {
  Paints({leftward});
  const std::string handed = " --handed 'the watch=left wrist'";
  EXPECT_EQ(DrawRightward("--facing-fix mirror" + handed).status, 2);
  for (int run = 0; run < 2; ++run) {
    EXPECT_THAT(DrawRightward("--facing-fix regen" + handed).err,
                HasSubstr("a mirror would move its item"));
  }
  EXPECT_TRUE(Shows(leftward));
  EXPECT_EQ(server.posts(), 2);

  DrawRightward("--facing-fix regen --force");
  EXPECT_TRUE(Shows(rightward));
  EXPECT_EQ(server.posts(), 4);
}

TEST_F(GenFacing, ARetryWhoseAnswerWasLostIsNotSentAgain) {
  server.On("POST /images/edits", {Drawing(leftward), {500}});
  for (int run = 0; run < 2; ++run) {
    EXPECT_THAT(DrawRightward("--facing-fix regen").err,
                HasSubstr("may have been accepted"));
  }
  EXPECT_TRUE(Shows(leftward));
  EXPECT_EQ(server.posts(), 2);
}

}  // namespace
}  // namespace gambol
