# The programs for the threads preset. Their ParallelFor is linked first, so
# the library's is never asked for, provided that it is an object by itself.
add_executable(gambol_plain_threads EXCLUDE_FROM_ALL
  ${PROJECT_SOURCE_DIR}/src/main.cpp plain_parallel.cpp)
target_link_libraries(gambol_plain_threads PRIVATE gambol_cli)

add_executable(studio_plain_threads EXCLUDE_FROM_ALL
  ../studio/crowd_test.cpp plain_parallel.cpp)
target_link_libraries(studio_plain_threads PRIVATE
  gambol_studio gambol_test_base PkgConfig::httplib)

set_source_files_properties(${PROJECT_SOURCE_DIR}/src/core/parallel.cpp
  TARGET_DIRECTORY gambol_core PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
