#include "core/lazy_function.h"

#include <gmock/gmock.h>

#include "core/error.h"

namespace gambol {

TEST(LazyFunction, CallsIntoItsLibrary) {
  const LazyFunction<double(double, double)> length("libm.so.6", "hypot");
  EXPECT_DOUBLE_EQ(length(3, 4), 5);
}

TEST(LazyFunction, NamesAMissingLibraryOnlyWhenCalled) {
  const LazyFunction<void()> missing("libnothing.so.0", "nothing");
  EXPECT_THAT([&] { missing(); },
              testing::ThrowsMessage<Error>(testing::HasSubstr(
                  "install the package that has libnothing.so.0")));
}

}  // namespace gambol
