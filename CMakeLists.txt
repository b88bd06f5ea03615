cmake_minimum_required(VERSION 3.25)
project(Othismos VERSION 0.2.0 LANGUAGES CXX)

option(OTHISMOS_WINDOW "Build the graphical client" ON)
option(OTHISMOS_TESTS "Build the tests" ON)
set(OTHISMOS_SANITIZE "" CACHE STRING "What to give -fsanitize, such as address,undefined")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
# Most of the compiler's and the linter's time goes on the message headers, so files go in batches.
set(CMAKE_UNITY_BUILD ON CACHE BOOL "Compile sources in batches")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 24)

if(OTHISMOS_SANITIZE)
  add_compile_options(-fsanitize=${OTHISMOS_SANITIZE} -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${OTHISMOS_SANITIZE})
endif()

find_program(CMAKE_CXX_COMPILER_LAUNCHER ccache)
# With no clone's own path in __FILE__, the cache serves them all.
add_compile_options(-fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(Protobuf REQUIRED)
find_package(OpenSSL REQUIRED)
find_package(fmt REQUIRED)
find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)

add_library(house_rules INTERFACE)
target_include_directories(house_rules INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_options(house_rules INTERFACE
  -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
  $<$<BOOL:${OTHISMOS_WERROR}>:-Werror>)

# A command makes and frees many small messages, at both ends. This allocator hands back the block
# last freed, which is still in the cache. A sanitizer brings its own.
add_library(allocator INTERFACE)
if(NOT OTHISMOS_SANITIZE)
  find_library(tcmalloc tcmalloc_minimal REQUIRED)
  target_link_libraries(allocator INTERFACE ${tcmalloc})
endif()

# A library of all the sources under a folder, linked to the rest of the arguments.
function(add_folder name folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(${name} STATIC ${sources})
  target_link_libraries(${name} PUBLIC house_rules ${ARGN})
endfunction()

# Programs find their files in ../share/othismos, in the build as once installed.
function(share_folder name folder component)
  install(DIRECTORY ${folder}/ DESTINATION share/othismos/${name} COMPONENT ${component})
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/othismos)
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/${folder}
       ${PROJECT_BINARY_DIR}/share/othismos/${name} SYMBOLIC)
endfunction()

add_subdirectory(proto)
add_subdirectory(shared)
add_subdirectory(server)
add_subdirectory(client)
include(deploy/packaging.cmake)
if(OTHISMOS_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_executable(day-benchmark benchmarks/day.cpp)
  target_link_libraries(day-benchmark PRIVATE content)
  add_executable(shards-benchmark benchmarks/shards.cpp)
  target_link_libraries(shards-benchmark PRIVATE net bots allocator)
  add_executable(club-benchmark benchmarks/club.cpp)
  target_link_libraries(club-benchmark PRIVATE net link)
  file(GLOB sources CONFIGURE_DEPENDS benchmarks/heroes/*.cpp)
  add_executable(heroes-benchmark ${sources})
  target_link_libraries(heroes-benchmark PRIVATE content ai CLI11::CLI11 allocator)
endif()
