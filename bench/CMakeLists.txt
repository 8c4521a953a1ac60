# The harness compiles the peers by itself. They are declared here so that the linter sees them.
file(GLOB peers CONFIGURE_DEPENDS peers/*.cpp)
foreach(peer IN LISTS peers)
  get_filename_component(name "${peer}" NAME_WE)
  add_executable(${name} "${peer}")
endforeach()
