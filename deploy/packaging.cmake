# Two Debian packages: othismos-server, and othismos, which needs it to host a game.
set(deploy ${CMAKE_CURRENT_LIST_DIR})
install(FILES ${deploy}/othismos.service DESTINATION lib/systemd/system COMPONENT server)
install(FILES ${deploy}/othismos.toml DESTINATION share/othismos COMPONENT server)
# As they lie in the project, so that their links hold.
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION share/doc/othismos COMPONENT server
        FILES_MATCHING PATTERN *.md PATTERN *.png PATTERN *.gif)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/examples DESTINATION share/doc/othismos COMPONENT server)
install(FILES README.md CHANGELOG.md DESTINATION share/doc/othismos COMPONENT server)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/proto/othismos/wire DESTINATION share/othismos/proto/othismos
        COMPONENT server)

# From the program's own --help, so that the two can't differ.
find_program(help2man help2man REQUIRED)
function(add_manual_page program section component summary)
  set(page ${PROJECT_BINARY_DIR}/man/${program}.${section})
  add_custom_command(
    OUTPUT ${page}
    COMMAND ${CMAKE_COMMAND} -E make_directory ${PROJECT_BINARY_DIR}/man
    COMMAND ${help2man} --no-info --section ${section} --name ${summary} --source Othismos
            --version-string ${PROJECT_VERSION} --include ${deploy}/manual-page.h2m --output ${page}
            $<TARGET_FILE:${program}>
    DEPENDS ${program} ${deploy}/manual-page.h2m
    VERBATIM)
  add_custom_target(${program}-manual ALL DEPENDS ${page})
  install(FILES ${page} DESTINATION share/man/man${section} COMPONENT ${component})
endfunction()
add_manual_page(othismos-server 6 server "host Othismos, and check its content and mods")
add_manual_page(othismos-bots 6 server "load an Othismos server with headless players")

set(CPACK_COMPONENTS_ALL server)
if(OTHISMOS_WINDOW)
  list(APPEND CPACK_COMPONENTS_ALL client)
  add_manual_page(othismos 6 client "a tactics game set in mythic Greece")
  add_manual_page(othismos-sheet 6 client "draw an Othismos figure in each of its clips")
  add_manual_page(othismos-render 6 client "render Othismos music and sounds to a file")
  set(desktop ${deploy}/desktop)
  install(FILES ${desktop}/othismos.desktop ${desktop}/othismos-invite.desktop
          DESTINATION share/applications COMPONENT client)
  install(FILES ${desktop}/othismos.svg DESTINATION share/icons/hicolor/scalable/apps COMPONENT client)
  install(FILES ${desktop}/othismos.xml DESTINATION share/mime/packages COMPONENT client)
  install(FILES ${desktop}/org.othismos.othismos.metainfo.xml DESTINATION share/metainfo
          COMPONENT client)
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
