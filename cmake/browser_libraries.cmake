# The targets of native_libraries.cmake for WebAssembly, from the Debian sources that scripts/make-studio unpacks.
# Their own build scripts are not used, since under Emscripten each `configure` takes longer than its library.
enable_language(C)

set(sources "${PROJECT_BINARY_DIR}/sources")
set(generated "${PROJECT_BINARY_DIR}/generated")
file(MAKE_DIRECTORY "${generated}")
foreach(package cmark gmp icu libcsv libsodium minizip pugixml sqlite3 sqlitecpp zlib)
  file(GLOB ${package} "${sources}/${package}-*")
endforeach()

# source_library(NAME FOLDER FILES patterns... [EXCEPT regex] [HEADERS folders...] [DEFINES ...] [USES targets...])
function(source_library name folder)
  cmake_parse_arguments(arg "" EXCEPT "FILES;HEADERS;DEFINES;USES" ${ARGN})
  list(TRANSFORM arg_FILES PREPEND "${folder}/")
  file(GLOB files RELATIVE "${folder}" ${arg_FILES})
  if(arg_EXCEPT)
    list(FILTER files EXCLUDE REGEX "${arg_EXCEPT}")
  endif()
  list(TRANSFORM files PREPEND "${folder}/")
  add_library(${name} STATIC ${files})
  target_include_directories(${name} SYSTEM PUBLIC "${folder}" "${generated}" ${arg_HEADERS})
  target_compile_definitions(${name} PUBLIC ${arg_DEFINES})
  target_compile_options(${name} PRIVATE -w)
  target_link_libraries(${name} PUBLIC ${arg_USES})
  set_target_properties(${name} PROPERTIES UNITY_BUILD OFF CXX_STANDARD 17)
endfunction()

# These two are headers alone. They are linked to, since the rest of /usr/include is for this machine.
foreach(folder boost toml++)
  file(CREATE_LINK "/usr/include/${folder}" "${generated}/${folder}" SYMBOLIC)
endforeach()
foreach(name boost threads tls toml)
  add_library(lib_${name} INTERFACE)
  target_include_directories(lib_${name} SYSTEM INTERFACE "${generated}")
endforeach()
file(CONFIGURE OUTPUT "${generated}/boost_url.cpp" CONTENT "#include <boost/url/src.hpp>\n")
source_library(lib_boost_url "${generated}" FILES boost_url.cpp)

source_library(lib_csv "${libcsv}" FILES libcsv.c)
source_library(lib_pugixml "${pugixml}/src" FILES pugixml.cpp DEFINES PUGIXML_NO_XPATH)
source_library(lib_zlib "${zlib}" FILES adler32.c compress.c crc32.c deflate.c inf*.c trees.c uncompr.c zutil.c)
file(CREATE_LINK "${minizip}" "${generated}/minizip" SYMBOLIC)
source_library(lib_minizip "${minizip}" FILES ioapi.c unzip.c USES lib_zlib)

set(HAVE_STDBOOL_H ON)
configure_file("${cmark}/src/config.h.in" "${generated}/cmark/config.h")
file(COPY /usr/include/cmark_export.h /usr/include/cmark_version.h DESTINATION "${generated}")
source_library(lib_cmark "${cmark}/src" FILES [b-l]*.c [n-u]*.c)
target_include_directories(lib_cmark PRIVATE "${generated}/cmark")

file(COPY /usr/include/sodium/version.h DESTINATION "${libsodium}/src/libsodium/include/sodium")
source_library(lib_sodium "${libsodium}/src/libsodium"
  FILES sodium/*.c randombytes/*.c crypto_auth/hmacsha256/*.c crypto_hash/sha*/cp/*.c crypto_shorthash/*/ref/*24_ref.c
        crypto_sign/*.c crypto_sign/ed25519/*.c crypto_sign/ed25519/ref10/*.c crypto_core/ed25519/ref10/*.c
        crypto_verify/sodium/*.c
        # sodium_init() names these.
        crypto_generichash/blake2b/ref/*.c crypto_onetimeauth/poly1305/*.c crypto_onetimeauth/poly1305/donna/*.c
        crypto_pwhash/argon2/argon2-core.c crypto_pwhash/argon2/*-ref.c crypto_pwhash/argon2/blake2b-long.c
        crypto_scalarmult/curve25519/*.c crypto_scalarmult/curve25519/ref10/*.c crypto_core/salsa/ref/*.c
        crypto_stream/*20/*.c crypto_stream/*20/ref/*.c
  HEADERS "${libsodium}/src/libsodium/include")
target_include_directories(lib_sodium PRIVATE "${libsodium}/src/libsodium/include/sodium")
target_compile_definitions(lib_sodium PRIVATE CONFIGURED=1 NATIVE_LITTLE_ENDIAN)
# Its source of random bytes is inline JavaScript, which needs the extensions.
set_target_properties(lib_sodium PROPERTIES C_EXTENSIONS ON)

if(NOT EXISTS "${sqlite3}/sqlite3.c")
  execute_process(COMMAND make -f Makefile.linux-gcc TOP=. sqlite3.c WORKING_DIRECTORY "${sqlite3}"
    OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
endif()
source_library(lib_sqlite3 "${sqlite3}" FILES sqlite3.c
  DEFINES SQLITE_THREADSAFE=0 SQLITE_OMIT_LOAD_EXTENSION SQLITE_OMIT_DEPRECATED SQLITE_OMIT_SHARED_CACHE
          SQLITE_OMIT_WAL SQLITE_TEMP_STORE=3)
source_library(lib_sqlite "${sqlitecpp}/src" FILES Backup.cpp Column.cpp Database.cpp Exception.cpp Statement.cpp
  HEADERS "${sqlitecpp}/include" USES lib_sqlite3)

# Of ICU, only the characters' properties, which are in its code, and the table of NFKC case folding.
execute_process(COMMAND /usr/sbin/icupkg -s "${icu}/source/data/in" -a nfkc_cf.nrm new "${generated}/icudt72l.dat"
  COMMAND_ERROR_IS_FATAL ANY)
file(CONFIGURE OUTPUT "${generated}/icu_data.c"
  CONTENT "_Alignas(16) const unsigned char icudt72_dat[] = {\n#embed \"icudt72l.dat\"\n};\n")
set(icu_files appendable bmpset bytesinkutil bytestream charstr cmemory cstring edits emojiprops loadednormalizer2impl
  normalizer2 normalizer2impl patternprops putil stringpiece uarrsort ubidi_props ucase uchar ucharstrie
  ucharstrieiterator ucln_cmn ucmndata ucptrie udata udatamem uhash uinvchar umapfile umath umutablecptrie umutex
  unifilt unifunct uniset unisetspan unistr uobject uprops ustrcase ustring ustrtrns utf_impl util utrie2 uvector)
list(TRANSFORM icu_files APPEND .cpp)
source_library(lib_icu "${icu}/source/common" FILES ${icu_files}
  DEFINES UCONFIG_NO_CONVERSION=1 UCONFIG_NO_FILE_IO=1 U_STATIC_IMPLEMENTATION)
target_sources(lib_icu PRIVATE "${generated}/icu_data.c")
target_compile_definitions(lib_icu PRIVATE U_COMMON_IMPLEMENTATION)

# GMP's portable C. Its limbs have 64 bits as in a native build, because work is metered by counting them.
set(GMP_LIMB_BITS 64)
set(DEFN_LONG_LONG_LIMB "#define _LONG_LONG_LIMB 1")
foreach(setting GMP_NAIL_BITS HAVE_HOST_CPU_FAMILY_power HAVE_HOST_CPU_FAMILY_powerpc LIBGMP_DLL)
  set(${setting} 0)
endforeach()
configure_file("${gmp}/gmp-h.in" "${generated}/gmp.h" @ONLY)
file(CONFIGURE OUTPUT "${generated}/gmp/config.h" CONTENT "")
foreach(table "fac_table.h fac 64 0" "fib_table.h fib header 64 0" "fib_table.c fib table 64 0" "mp_bases.h bases header 64 0"
              "mp_bases.c bases table 64 0" "jacobitab.h jacobitab" "perfsqr.h psqr 64 0")
  separate_arguments(table)
  list(POP_FRONT table file generator)
  if(NOT EXISTS "${generated}/gmp/${file}")
    execute_process(COMMAND gcc "${gmp}/gen-${generator}.c" -lm -o "${generated}/generator" COMMAND_ERROR_IS_FATAL ANY)
    execute_process(COMMAND "${generated}/generator" ${table} OUTPUT_FILE "${generated}/gmp/${file}")
  endif()
endforeach()
source_library(lib_gmp "${gmp}"
  FILES assert.c errno.c extract-dbl.c invalid.c memory.c mp_*.c primesieve.c tal-reent.c mpn/generic/*.c mpq/*.c mpz/*.c
  # These need a macro for each function that they hold, or a table that is not made. Nothing calls them.
  EXCEPT "logops_n|sec_|trialdiv|udiv_w_sdiv|div_qr_1[nu]_pi2|rand|inp_|out_")
target_sources(lib_gmp PRIVATE "${generated}/gmp/fib_table.c" "${generated}/gmp/mp_bases.c")
target_include_directories(lib_gmp PRIVATE "${generated}/gmp" "${gmp}/mpn/generic")
target_compile_definitions(lib_gmp PRIVATE __GMP_WITHIN_GMP NO_ASM HAVE_ALLOCA_H HAVE_DOUBLE_IEEE_LITTLE_ENDIAN HAVE_INTPTR_T
  HAVE_LIMB_LITTLE_ENDIAN HAVE_MEMSET HAVE_STDINT_H HAVE_UINT_LEAST32_T HAVE_RAISE SIZEOF_MP_LIMB_T=8 SIZEOF_UNSIGNED_LONG=4
  SIZEOF_UNSIGNED=4 SIZEOF_UNSIGNED_SHORT=2 SIZEOF_VOID_P=4 WANT_FFT WANT_TMP_ALLOCA)
set_source_files_properties("${gmp}/mpn/generic/popham.c" PROPERTIES COMPILE_DEFINITIONS OPERATION_popcount)
target_compile_options(lib_gmp PRIVATE -O2)
