# Every library is a Debian package; scripts/packages.sh names them.
find_package(PkgConfig REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(TBB REQUIRED)
# These two are used as headers alone, which costs nothing at start-up.
pkg_check_modules(headers REQUIRED tomlplusplus libxxhash)
pkg_check_modules(highway REQUIRED IMPORTED_TARGET libhwy)
pkg_check_modules(codecs REQUIRED IMPORTED_TARGET
  libavformat libavcodec libavutil libswscale
  libwebp libwebpdemux libdeflate lcms2 libjpeg libtiff-4)
pkg_check_modules(open_raster REQUIRED IMPORTED_TARGET minizip libxml-2.0)
pkg_check_modules(crypto REQUIRED IMPORTED_TARGET libcrypto)
pkg_check_modules(curl REQUIRED IMPORTED_TARGET libcurl>=7.85)
pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib)

# OpenCV's CMake files come only with the whole of it, a gigabyte.
find_path(OPENCV_HEADERS opencv2/imgproc.hpp PATH_SUFFIXES opencv4 REQUIRED)
add_library(opencv INTERFACE IMPORTED)
target_include_directories(opencv SYSTEM INTERFACE ${OPENCV_HEADERS})
target_link_libraries(opencv INTERFACE opencv_imgproc opencv_core)
