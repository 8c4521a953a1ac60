# `cmake --install`, and the .deb that `cpack` makes of the same files.
include(GNUInstallDirs)

configure_file(packaging/sekundant.service.in sekundant.service @ONLY)

install(TARGETS sekundant)
install(FILES "${PROJECT_BINARY_DIR}/sekundant.1" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
install(FILES "${PROJECT_BINARY_DIR}/sekundant.bash" RENAME sekundant
  DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions")
install(FILES "${PROJECT_BINARY_DIR}/sekundant.service" DESTINATION lib/systemd/system)
install(FILES packaging/sysusers.conf RENAME sekundant.conf DESTINATION lib/sysusers.d)
install(FILES README.md DESTINATION "${CMAKE_INSTALL_DOCDIR}")
install(DIRECTORY docs examples rules DESTINATION "${CMAKE_INSTALL_DOCDIR}")

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGING_INSTALL_PREFIX "${CMAKE_INSTALL_PREFIX}")
set(CPACK_PACKAGE_CONTACT "The Sekundant maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Referee for fights in forum role-playing games")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Runs a game's own rules, with provable dice, a club site and exact odds.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA "${PROJECT_SOURCE_DIR}/packaging/postinst")
set(CPACK_DEBIAN_PACKAGE_DEPENDS ca-certificates)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS caddy)
set(CPACK_STRIP_FILES ON)
include(CPack)
