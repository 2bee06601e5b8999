find_package(benchmark REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(gambol_bench EXCLUDE_FROM_ALL
  ${sources} ${CMAKE_BINARY_DIR}/precompiled.cpp)
target_link_libraries(gambol_bench PRIVATE gambol_job benchmark::benchmark_main)
target_include_directories(gambol_bench PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(gambol_bench PRIVATE
  GAMBOL_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# What the table of whole jobs runs besides gambol.
add_executable(coding_cost EXCLUDE_FROM_ALL table/coding_cost.cpp)
target_link_libraries(coding_cost PRIVATE gambol_media)
add_executable(walk_crowd EXCLUDE_FROM_ALL table/walk_crowd.cpp)
target_link_libraries(walk_crowd PRIVATE gambol::runtime)
