find_package(tomlplusplus REQUIRED)
find_package(pugixml REQUIRED)
find_package(ZLIB REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(spdlog REQUIRED)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib)

add_folder(rules rules wire fmt::fmt PkgConfig::sodium)
add_folder(content content rules shared
           tomlplusplus::tomlplusplus pugixml::pugixml ZLIB::ZLIB PkgConfig::zstd)
add_folder(ai ai rules shared)
add_folder(store store rules stored SQLite::SQLite3)
add_folder(match match ai content store)
add_folder(net net match spdlog::spdlog OpenSSL::Crypto PkgConfig::httplib)
add_folder(tools tools net nlohmann_json::nlohmann_json)
add_folder(cli cli tools CLI11::CLI11)

add_executable(othismos-server main.cpp)
target_link_libraries(othismos-server PRIVATE cli)
target_compile_definitions(othismos-server PRIVATE OTHISMOS_VERSION="${PROJECT_VERSION}")
share_folder(content data server)
install(TARGETS othismos-server COMPONENT server)

# A command makes and frees some hundreds of small messages. A sanitizer brings its own allocator.
if(NOT OTHISMOS_SANITIZE)
  find_library(mimalloc mimalloc REQUIRED)
  target_link_libraries(othismos-server PRIVATE ${mimalloc})
endif()
