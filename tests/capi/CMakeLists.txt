# The C example, and the native half of the test that holds a browser's poses to
# this build's. C has a folder to itself, because enabling another compiler
# renames the precompiled headers of the folder that does it.
enable_language(C)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/tests)
foreach(source ../../examples/c/stairs.c print_walk.c)
  cmake_path(GET source STEM program)
  add_executable(${program} ${source})
  target_link_libraries(${program} PRIVATE gambol_capi)
endforeach()
