add_folder(link link shared nlohmann_json::nlohmann_json)
add_folder(art art shared)
add_folder(bots bots link)

add_executable(othismos-bots bots/main.cpp)
target_link_libraries(othismos-bots PRIVATE bots allocator CLI11::CLI11)
install(TARGETS othismos-bots COMPONENT server)

if(NOT OTHISMOS_WINDOW)
  return()
endif()

find_package(SFML 2.5 REQUIRED graphics audio)
find_package(Fontconfig REQUIRED)
find_package(Freetype REQUIRED)
find_package(X11 REQUIRED)
find_package(OpenGL REQUIRED COMPONENTS GLX)
find_package(spdlog REQUIRED)
pkg_check_modules(rsvg REQUIRED IMPORTED_TARGET librsvg-2.0)

add_folder(ui ui sfml-graphics sfml-audio Fontconfig::Fontconfig Freetype::Freetype art)
add_folder(state state link ui spdlog::spdlog)
add_folder(modules modules state ui)

add_executable(othismos-rasteriser art/main.cpp)
target_link_libraries(othismos-rasteriser PRIVATE house_rules PkgConfig::rsvg)
# A sanitizer's shadow memory would be far over the limit that it sets itself.
target_compile_options(othismos-rasteriser PRIVATE -fno-sanitize=all)
target_link_options(othismos-rasteriser PRIVATE -fno-sanitize=all)

add_executable(othismos main.cpp display.cpp)
# Xlib's macros must reach no other file.
set_target_properties(othismos PROPERTIES UNITY_BUILD OFF)
target_link_libraries(othismos PRIVATE modules X11::X11 OpenGL::GLX CLI11::CLI11)
add_dependencies(othismos othismos-rasteriser)
share_folder(assets assets client)
install(TARGETS othismos othismos-rasteriser COMPONENT client)
