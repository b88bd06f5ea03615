# Two Debian packages: othismos-server, and othismos, which needs it to host a game.
set(deploy ${CMAKE_CURRENT_LIST_DIR})
install(FILES ${deploy}/othismos.service DESTINATION lib/systemd/system COMPONENT server)
install(FILES ${deploy}/othismos.toml DESTINATION share/othismos COMPONENT server)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION share/doc/othismos COMPONENT server
        FILES_MATCHING PATTERN *.md PATTERN *.png)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/proto/othismos/wire DESTINATION share/othismos/proto/othismos
        COMPONENT server)
set(CPACK_COMPONENTS_ALL server)
if(OTHISMOS_WINDOW)
  list(APPEND CPACK_COMPONENTS_ALL client)
  install(FILES ${deploy}/othismos.desktop DESTINATION share/applications COMPONENT client)
  install(FILES ${PROJECT_SOURCE_DIR}/client/assets/wreath.svg RENAME othismos.svg
          DESTINATION share/icons/hicolor/scalable/apps COMPONENT client)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Othismos project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "A networked tactics game set in mythic Greece")
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_CLIENT_PACKAGE_NAME othismos)
set(CPACK_DEBIAN_CLIENT_PACKAGE_DEPENDS
    "othismos-server (= ${PROJECT_VERSION}), fonts-linuxlibertine, timgm6mb-soundfont")
# For names and talk in other scripts. The game's own words need neither.
set(CPACK_DEBIAN_CLIENT_PACKAGE_RECOMMENDS "fonts-noto-core, fonts-noto-cjk")
include(CPack)
