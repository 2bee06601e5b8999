// Highway's library, up to 1.0.3, spends 6 ms timing the clock as it is loaded,
// which is as long as the rest of gambol takes to start. Dispatch needs only
// these two functions from it, and with them here the program leaves it out.

#include <hwy/highway.h>

#include <cstdint>

#if HWY_ARCH_X86 && HWY_MAJOR == 1 && HWY_MINOR == 0 && HWY_PATCH <= 3
namespace hwy {

ChosenTarget& GetChosenTarget() {
  static ChosenTarget chosen;
  return chosen;
}

std::int64_t SupportedTargets() {
  std::int64_t targets = HWY_BASELINE_SCALAR;
  if (__builtin_cpu_supports("aes") && __builtin_cpu_supports("pclmul")) {
    if (__builtin_cpu_supports("x86-64-v2")) targets |= HWY_SSE4;
    if (__builtin_cpu_supports("x86-64-v3")) targets |= HWY_AVX2;
  }
  return targets;
}

}  // namespace hwy
#endif
