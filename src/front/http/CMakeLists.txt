sekundant_module(http text)
target_link_libraries(http PUBLIC lib_threads PRIVATE lib_boost_url lib_tls lib_zlib)
target_compile_definitions(http PRIVATE BOOST_ASIO_NO_DEPRECATED)
# Beast is slow to compile, so it stays in units of its own.
set_source_files_properties(client.cpp internal/connection.cpp server.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
sekundant_native_only(http client compression connection rate server workers)
