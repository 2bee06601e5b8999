# gambol_embed(LAYER FUNCTION [BASE folder] [FILES file...])
# builds files into a layer. Declare `EmbeddedFiles FUNCTION();` to get them
# (core/embedded.h). Each is named by its path from BASE if it lies there, and
# otherwise by its file name. They may be outputs of the build.
function(gambol_embed layer function)
  cmake_parse_arguments(PARSE_ARGV 2 embed "" BASE FILES)
  if(embed_BASE)
    cmake_path(ABSOLUTE_PATH embed_BASE)
  endif()
  set(paths "")
  set(data "")
  set(entries "")
  foreach(path IN LISTS embed_FILES)
    cmake_path(ABSOLUTE_PATH path)
    cmake_path(GET path FILENAME name)
    if(embed_BASE)
      cmake_path(IS_PREFIX embed_BASE ${path} inside)
      if(inside)
        file(RELATIVE_PATH name ${embed_BASE} ${path})
      endif()
    endif()
    list(LENGTH paths index)
    list(APPEND paths ${path})
    set(start gambol_${function}_${index})
    string(APPEND data
      "asm(R\"(.pushsection .rodata\n${start}: .incbin \"${path}\"\n"
      "${start}_end:\n.popsection)\");\n"
      "extern \"C\" const char ${start}[], ${start}_end[];\n")
    string(APPEND entries "    {\"${name}\", {${start}, ${start}_end}},\n")
  endforeach()

  set(source ${PROJECT_BINARY_DIR}/embedded/${function}.cpp)
  # A compiler cache does not see what .incbin reads, but it does see this.
  set(sums ${PROJECT_BINARY_DIR}/embedded/${function}.h)
  add_custom_command(OUTPUT ${sums}
    COMMAND ${CMAKE_COMMAND} -E echo "/*" > ${sums}
    COMMAND ${CMAKE_COMMAND} -E md5sum ${source} ${paths} >> ${sums}
    COMMAND ${CMAKE_COMMAND} -E echo "*/" >> ${sums}
    DEPENDS ${paths} VERBATIM)
  file(CONFIGURE OUTPUT ${source} @ONLY CONTENT [[
#include "@function@.h"
#include "core/embedded.h"
@data@
namespace gambol {
EmbeddedFiles @function@() {
  return {
@entries@  };
}
}
]])
  target_sources(gambol_${layer} PRIVATE ${source})
  set_source_files_properties(${source} PROPERTIES
    OBJECT_DEPENDS ${sums} SKIP_PRECOMPILE_HEADERS ON)
endfunction()
