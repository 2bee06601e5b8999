option(GAMBOL_UNITY "Compile some folders as one file each" OFF)

# Most of the time to compile a file that uses JSON or GoogleTest goes on their
# templates, which a folder compiled as one file pays for once. The files of
# such a folder must differ even in their private names.
function(gambol_unity target)
  set_target_properties(${target} PROPERTIES
    UNITY_BUILD ${GAMBOL_UNITY} UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(IS_PREFIX PROJECT_BINARY_DIR ${source} generated)
    if(NOT generated)
      cmake_path(GET source PARENT_PATH folder)
      cmake_path(GET folder FILENAME group)
      set_property(SOURCE ${source} PROPERTY UNITY_GROUP ${group})
    endif()
  endforeach()
endfunction()
