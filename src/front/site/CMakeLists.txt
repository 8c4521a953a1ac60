sekundant_module(site actions builder chats design dice document embedded fight_file fight_protocol hosting http language markup memory odds
  odds_report operations pad program proof record_report referee report roster rule_check rules_page state text translation typed)
target_compile_definitions(site PRIVATE SEKUNDANT_VERSION="${PROJECT_VERSION}")
target_link_libraries(site PRIVATE lib_cmark lib_sodium lib_zlib)

if(CODEMIRROR_DIR)
  set(codemirror "assets/site/codemirror.js=${CODEMIRROR_DIR}/codemirror.js"
    "assets/site/codemirror.css=${CODEMIRROR_DIR}/codemirror.css")
endif()
if(EMSCRIPTEN)
  # The studio's styles and scripts are files of its folder, and it has no use for the guides to clubs and chats.
  set(guides language pad recipes studio tutorial)
  list(TRANSFORM guides REPLACE ".+" "docs/guides/\\0.*")
  sekundant_embed(site site_files ${guides})
else()
  sekundant_embed(site site_files assets/page.css assets/site/* docs/guides/* ${codemirror})
endif()
sekundant_native_only(site all applications backup bestiary bots challenges chances club_list demo encounters entrance fights
  founding front_page host invitations joining keeper latecomers links lobby moves new_fight news own_link publish rates rolls
  service static_files)
