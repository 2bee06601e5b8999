# A package's upgraded headers keep their old dates, so nothing is rebuilt, and
# Clang would then refuse the precompiled ones until the build was deleted.
add_compile_options("$<$<COMPILE_LANG_AND_ID:CXX,Clang>:SHELL:-Xclang -fno-validate-pch>")

# Heavy headers are parsed once for all the offline layers.
add_library(gambol_headers OBJECT ${PROJECT_BINARY_DIR}/precompiled.cpp)
target_link_libraries(gambol_headers PRIVATE
  opencv fmt::fmt nlohmann_json::nlohmann_json)
target_precompile_headers(gambol_headers PRIVATE
  <algorithm> <filesystem> <functional> <numeric> <optional> <random> <ranges>
  <span> <variant> <fmt/format.h> <nlohmann/json.hpp> <opencv2/imgproc.hpp>)
