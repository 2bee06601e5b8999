#include "core/hash.h"

#include "support/scratch.h"

namespace gambol {
namespace {

TEST(Hash, OfNothingIsXxh3sPublishedValue) {
  EXPECT_EQ(HashOf(""), "99aa06d3014798d86001c324468d497f");
}

TEST(Hash, OfAFileIsThatOfAllItsBytes) {
  const Scratch scratch;
  std::string bytes(200'001, 'a');
  WriteFile(scratch / "a", bytes);
  EXPECT_EQ(HashOfFile(scratch / "a"), HashOf(bytes));
  bytes.back() = 'b';
  EXPECT_NE(HashOfFile(scratch / "a"), HashOf(bytes));
}

}  // namespace
}  // namespace gambol
