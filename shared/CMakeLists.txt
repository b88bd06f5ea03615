find_package(tomlplusplus REQUIRED)
find_package(pugixml REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp system/*.cpp)
add_library(shared STATIC ${sources})
target_link_libraries(shared PUBLIC house_rules wire fmt::fmt Threads::Threads OpenSSL::SSL
                      PkgConfig::utf8proc PkgConfig::sodium)

add_folder(reading reading shared tomlplusplus::tomlplusplus pugixml::pugixml)
add_folder(staging staging reading)
