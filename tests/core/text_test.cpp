#include "core/text.h"

#include <gmock/gmock.h>

namespace gambol {
namespace {

TEST(ReadNumbers, TakesSpacesRoundTheCommas) {
  EXPECT_THAT(ReadNumbers(" 1, -2.5 ,3 "), testing::ElementsAre(1, -2.5, 3));
}

TEST(ReadNumbers, GivesNoneIfTheLastIsBroken) {
  for (const char* text : {"1,2,-", "1,2,3e", "1,2,1e999", "1,2,x"}) {
    EXPECT_THAT(ReadNumbers(text), testing::IsEmpty()) << text;
  }
}

TEST(ShellWord, QuotesOnlyWhatTheShellWouldChange) {
  EXPECT_EQ(ShellWord("out/walk-2.mp4"), "out/walk-2.mp4");
  EXPECT_EQ(ShellWord(""), "''");
  EXPECT_EQ(ShellWord("it's $HOME"), R"('it'\''s $HOME')");
}

TEST(SplitAtCommas, TrimsEachItemAndDropsEmptyOnes) {
  EXPECT_THAT(SplitAtCommas(" walk ,run,, high jump,"),
              testing::ElementsAre("walk", "run", "high jump"));
}

}  // namespace
}  // namespace gambol
