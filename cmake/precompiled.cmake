# Heavy headers are parsed once for all the offline layers.
add_library(gambol_headers OBJECT ${PROJECT_BINARY_DIR}/precompiled.cpp)
target_link_libraries(gambol_headers PRIVATE
  opencv fmt::fmt nlohmann_json::nlohmann_json)
target_precompile_headers(gambol_headers PRIVATE
  <algorithm> <filesystem> <functional> <numeric> <optional> <random> <ranges>
  <span> <variant> <fmt/format.h> <nlohmann/json.hpp> <opencv2/imgproc.hpp>)
