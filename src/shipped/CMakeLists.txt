include("${PROJECT_SOURCE_DIR}/cmake/embed.cmake")
file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}"
  "${PROJECT_SOURCE_DIR}/assets/*" "${PROJECT_SOURCE_DIR}/docs/guides/*" "${PROJECT_SOURCE_DIR}/examples/*"
  "${PROJECT_SOURCE_DIR}/locale/*" "${PROJECT_SOURCE_DIR}/rules/*")
# The rule editor's highlighting. Without it the editor is a plain box.
find_path(CODEMIRROR_DIR codemirror.js PATHS /usr/share/javascript/codemirror/lib)
if(CODEMIRROR_DIR)
  list(APPEND files "assets/site/codemirror.js=${CODEMIRROR_DIR}/codemirror.js"
    "assets/site/codemirror.css=${CODEMIRROR_DIR}/codemirror.css")
  list(SORT files)
endif()
sekundant_embed("${CMAKE_CURRENT_BINARY_DIR}/files.cpp" "${PROJECT_SOURCE_DIR}" ${files})
sekundant_module(shipped)
target_sources(shipped PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/files.cpp")
# A compiler cache cannot see the files that the assembler reads.
set_target_properties(shipped PROPERTIES CXX_COMPILER_LAUNCHER "")
