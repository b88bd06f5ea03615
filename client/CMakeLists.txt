add_folder(link link shared nlohmann_json::nlohmann_json)
add_folder(art art staging)
add_folder(bots bots link)

add_executable(othismos-bots bots/main.cpp)
target_link_libraries(othismos-bots PRIVATE bots allocator CLI11::CLI11)
install(TARGETS othismos-bots COMPONENT server)

if(NOT OTHISMOS_WINDOW)
  return()
endif()

find_package(SFML 2.5 REQUIRED graphics audio)
find_package(X11 REQUIRED)
find_package(OpenGL REQUIRED COMPONENTS GLX)
find_package(spdlog REQUIRED)
pkg_check_modules(rsvg REQUIRED IMPORTED_TARGET librsvg-2.0)
pkg_check_modules(pango REQUIRED IMPORTED_TARGET pangocairo)
pkg_check_modules(sdl REQUIRED IMPORTED_TARGET sdl2)
pkg_check_modules(fluidsynth REQUIRED IMPORTED_TARGET fluidsynth)
pkg_check_modules(ebur128 REQUIRED IMPORTED_TARGET libebur128)

# Each links only to those above it, and none but `window` needs a display.
add_folder(paint paint)
target_link_libraries(paint PRIVATE PkgConfig::pango)
add_folder(input input fmt::fmt)
add_folder(ui ui paint input)
add_folder(figures figures paint art)
add_folder(audio audio art)
target_link_libraries(audio PRIVATE PkgConfig::fluidsynth PkgConfig::ebur128)
add_folder(state state link art input spdlog::spdlog)
add_subdirectory(modules)
add_folder(app app modules)
add_folder(window window app audio sfml-graphics sfml-audio X11::X11 OpenGL::GLX)
target_link_libraries(window PRIVATE PkgConfig::sdl ${CMAKE_DL_LIBS})
# Xlib's macros must reach no other file.
set_source_files_properties(window/display.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_executable(othismos-rasteriser art/main.cpp art/silhouette.cpp)
target_link_libraries(othismos-rasteriser PRIVATE house_rules PkgConfig::rsvg)
# A sanitizer's shadow memory would be far over the limit that it sets itself.
target_compile_options(othismos-rasteriser PRIVATE -fno-sanitize=all)
target_link_options(othismos-rasteriser PRIVATE -fno-sanitize=all)

add_folder(sheet sheet figures PkgConfig::rsvg)
add_executable(othismos-sheet sheet/main.cpp)
target_link_libraries(othismos-sheet PRIVATE sheet CLI11::CLI11)
add_dependencies(othismos-sheet othismos-rasteriser)

add_executable(othismos-render audio/main.cpp)
target_link_libraries(othismos-render PRIVATE audio CLI11::CLI11 nlohmann_json::nlohmann_json)

add_executable(othismos main.cpp)
target_link_libraries(othismos PRIVATE window CLI11::CLI11)
target_compile_definitions(othismos PRIVATE OTHISMOS_VERSION="${PROJECT_VERSION}")
add_dependencies(othismos othismos-rasteriser)
share_folder(assets assets client)
install(TARGETS othismos othismos-rasteriser othismos-sheet othismos-render COMPONENT client)
