sekundant_module(studio document fight_file http odds operations proof rules_page site state text)

if(EMSCRIPTEN)
  add_executable(studio_engine main_browser.cpp)
  target_link_libraries(studio_engine PRIVATE studio)
  set(imports "${PROJECT_SOURCE_DIR}/assets/studio/imports.js")
  # Above -O1 the link runs Binaryen, and conda-forge's is too old for this Emscripten.
  target_link_options(studio_engine PRIVATE -O1 -fwasm-exceptions -fexperimental-library --no-entry -Wl,--strip-all,--compress-relocations
    -Wno-version-check "--js-library=${imports}" -sMODULARIZE -sEXPORT_NAME=createEngine -sENVIRONMENT=worker -sDYNAMIC_EXECUTION=0
    -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=1GB -sSTACK_SIZE=8MB -sEXPORTED_FUNCTIONS=_studio_respond,_malloc,_free
    -sEXPORTED_RUNTIME_METHODS=FS,HEAPU8,stringToNewUTF8)
  set_target_properties(studio_engine PROPERTIES OUTPUT_NAME engine LINK_DEPENDS "${imports}")
  add_custom_target(studio_folder DEPENDS studio_engine
    COMMAND "${CMAKE_COMMAND}" "-DROOT=${PROJECT_SOURCE_DIR}" "-DENGINE=${CMAKE_CURRENT_BINARY_DIR}"
      "-DCODEMIRROR=${CODEMIRROR_DIR}" -P "${PROJECT_SOURCE_DIR}/cmake/studio_folder.cmake")
endif()
