# shellcheck shell=bash disable=SC2034
# The Debian packages that each script needs, and how to get the missing ones.

BUILD_PACKAGES=(
  clang-19 lld-19 cmake ninja-build pkg-config libcpp-httplib-dev
  libavcodec-dev libavformat-dev libswscale-dev
  libdeflate-dev liblcms2-dev libwebp-dev libminizip-dev libssl-dev libxml2-dev
  libjpeg-dev libtiff-dev
  libopencv-core-dev libopencv-imgproc-dev libhwy-dev libtbb-dev
  libcurl4-openssl-dev
  libcli11-dev libfmt-dev nlohmann-json3-dev libtomlplusplus-dev libxxhash-dev
)
TEST_PACKAGES=(libgtest-dev libgmock-dev libbenchmark-dev ffmpeg imagemagick python3-jsonschema)
BENCH_PACKAGES=(time webp)
PACKAGING_PACKAGES=(dpkg-dev file)
INSTALL_TEST_PACKAGES=(g++ git man-db fish zsh)
SANITIZER_PACKAGES=(libclang-rt-19-dev llvm-19)
BROWSER_PACKAGES=(chromium godot3-server)
# clang-tidy 22 skips system headers, which makes it three times faster than 19.
LINT_PACKAGES=(clang-format-19 clang-tidy-22 shellcheck git)

need_packages() {
  if ! command -v dpkg-query >/dev/null; then
    return # Not a Debian system: CMake will name whatever is missing.
  fi
  local installed as_root=()
  installed=$(dpkg-query --show --showformat='${db:Status-Status}\n' "$@" 2>/dev/null |
    grep -cx installed || true)
  if ((installed >= $#)); then return; fi
  if ((EUID != 0)); then as_root=(sudo); fi
  echo "Installing Debian packages: $*" >&2
  "${as_root[@]}" apt-get update -qq >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "$@" >&2 </dev/null
}

# What building the browser pages takes. A Node from elsewhere brings its own
# npm, which Debian's would displace.
need_page_tools() {
  need_packages wasi-libc libc++-19-dev-wasm32 libc++abi-19-dev-wasm32 \
    libclang-rt-19-dev-wasm32 binaryen
  if ! command -v npm >/dev/null; then need_packages nodejs npm; fi
}
