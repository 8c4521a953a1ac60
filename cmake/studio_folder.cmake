# Gathers the studio's files in build/studio/. It is run as a script, with ROOT, ENGINE and CODEMIRROR set.
set(folder "${ROOT}/build/studio")
file(REMOVE_RECURSE "${folder}")
file(COPY "${ROOT}/assets/studio/" "${ENGINE}/engine.js" "${ENGINE}/engine.wasm" DESTINATION "${folder}"
  PATTERN imports.js EXCLUDE PATTERN *.d.ts EXCLUDE PATTERN offline.js EXCLUDE)
file(COPY "${ROOT}/assets/site/" "${ROOT}/assets/page.css" DESTINATION "${folder}/assets"
  REGEX "/(card.png|demo.toml|drafts.js|memory.js|schemas.json|verify.js)$" EXCLUDE)
file(COPY "${CODEMIRROR}/codemirror.js" "${CODEMIRROR}/codemirror.css" DESTINATION "${folder}/assets")

# A browser looks for an update by comparing offline.js, so that file holds a hash of all the others.
file(GLOB_RECURSE FILES RELATIVE "${folder}" "${folder}/*")
foreach(file IN LISTS FILES)
  file(SHA256 "${folder}/${file}" hash)
  string(SHA256 EDITION "${EDITION}${hash}")
endforeach()
list(TRANSFORM FILES REPLACE "^index.html$" "./")
configure_file("${ROOT}/assets/studio/offline.js" "${folder}/offline.js" @ONLY)
