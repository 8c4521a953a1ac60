find_library(CMARK_LIBRARY cmark REQUIRED)
find_library(SODIUM_LIBRARY sodium REQUIRED)
find_package(ZLIB REQUIRED)
sekundant_module(site actions builder chats design dice document embedded fight_file fight_protocol hosting http language markup memory odds
  odds_report operations pad program proof record_report referee report roster rule_check rules_page state text translation typed)
target_compile_definitions(site PRIVATE SEKUNDANT_VERSION="${PROJECT_VERSION}")
target_link_libraries(site PRIVATE "${CMARK_LIBRARY}" "${SODIUM_LIBRARY}" ZLIB::ZLIB)

# The rule editor's highlighting. Without it the editor is a plain box.
find_path(CODEMIRROR_DIR codemirror.js PATHS /usr/share/javascript/codemirror/lib)
if(CODEMIRROR_DIR)
  set(codemirror "assets/site/codemirror.js=${CODEMIRROR_DIR}/codemirror.js"
    "assets/site/codemirror.css=${CODEMIRROR_DIR}/codemirror.css")
endif()
sekundant_embed(site site_files assets/* docs/guides/* ${codemirror})
