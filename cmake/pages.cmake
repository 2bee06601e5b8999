option(GAMBOL_PAGES "Build the browser pages in, which needs npm" OFF)

if(GAMBOL_PAGES)
  find_program(NPM npm REQUIRED)
  set(GAMBOL_NODE_MODULES ${PROJECT_SOURCE_DIR}/node_modules/.package-lock.json)
  add_custom_command(OUTPUT ${GAMBOL_NODE_MODULES}
    COMMAND ${NPM} ci --include=dev --loglevel=error
    DEPENDS package-lock.json WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  add_custom_target(gambol_node_modules DEPENDS ${GAMBOL_NODE_MODULES})
endif()

# gambol_page(LAYER FUNCTION PAGE [FILES file...])
# bundles web/PAGE/main.ts and main.css, and embeds them as main.js and main.css
# with index.html and the FILES. Without GAMBOL_PAGES, FUNCTION returns no file.
function(gambol_page layer function page)
  cmake_parse_arguments(PARSE_ARGV 3 page "" "" FILES)
  if(NOT GAMBOL_PAGES)
    gambol_embed(${layer} ${function})
    return()
  endif()
  set(out ${PROJECT_BINARY_DIR}/web/${page})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS web/*.ts web/*.css)
  add_custom_command(OUTPUT ${out}/main.js ${out}/main.css
    COMMAND node_modules/.bin/esbuild web/${page}/main.ts web/${page}/main.css
      --bundle --minify --format=esm --target=es2022 --log-level=warning
      --outdir=${out}
    DEPENDS ${sources} ${GAMBOL_NODE_MODULES}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  add_dependencies(gambol_${layer} gambol_node_modules gambol_wasm)
  gambol_embed(${layer} ${function}
    FILES web/${page}/index.html ${out}/main.js ${out}/main.css ${page_FILES})
endfunction()
