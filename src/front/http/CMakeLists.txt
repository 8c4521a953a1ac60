find_package(Boost 1.81 REQUIRED COMPONENTS url)
find_package(OpenSSL 3 REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
sekundant_module(http text)
target_link_libraries(http PUBLIC Threads::Threads PRIVATE Boost::url OpenSSL::SSL ZLIB::ZLIB)
target_compile_definitions(http PRIVATE BOOST_ASIO_NO_DEPRECATED)
# Beast is slow to compile, so it stays in units of its own.
set_source_files_properties(client.cpp internal/connection.cpp server.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
