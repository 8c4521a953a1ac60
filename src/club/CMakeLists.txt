find_package(SQLite3 REQUIRED)
find_library(SQLITECPP_LIBRARY SQLiteCpp REQUIRED)
sekundant_module(club proof pages protocol "${SQLITECPP_LIBRARY}" SQLite::SQLite3)
