find_package(SQLite3 REQUIRED)
find_library(SQLITECPP_LIBRARY SQLiteCpp REQUIRED)
sekundant_module(storage document text)
target_link_libraries(storage PRIVATE "${SQLITECPP_LIBRARY}" SQLite::SQLite3)
