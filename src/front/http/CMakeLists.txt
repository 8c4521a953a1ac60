find_package(Boost 1.81 REQUIRED COMPONENTS url)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
sekundant_module(http text)
target_link_libraries(http PUBLIC Threads::Threads PRIVATE Boost::url ZLIB::ZLIB)
target_compile_definitions(http PRIVATE BOOST_ASIO_NO_DEPRECATED)
# Beast is slow to compile, so it stays in a unit of its own.
set_source_files_properties(server.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
