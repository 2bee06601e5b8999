# A sanitized library cannot be linked into a plain program.
if(CMAKE_BUILD_TYPE STREQUAL Release)
  foreach(way Prefix Deb FetchContent)
    add_test(NAME SlowInstall.${way}
      COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check ${way} ${PROJECT_BINARY_DIR})
    # Installing writes in the build folder.
    set_tests_properties(SlowInstall.${way} PROPERTIES RESOURCE_LOCK install)
  endforeach()
endif()

# Never built. It tells clang-tidy how the game is compiled.
add_library(game_bake OBJECT EXCLUDE_FROM_ALL game/bake.cpp)
target_link_libraries(game_bake PRIVATE gambol_job)
