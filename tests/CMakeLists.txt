find_package(Catch2 2 REQUIRED)
include(Catch)

add_library(test_main STATIC support/main.cpp)
target_link_libraries(test_main PUBLIC house_rules Catch2::Catch2 PkgConfig::sodium)

add_folder(support support tools bots test_main)
target_compile_definitions(support PUBLIC SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")

# A program of all the tests under some folders.
function(add_tests name)
  list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE patterns)
  file(GLOB sources CONFIGURE_DEPENDS ${patterns})
  add_executable(${name} ${sources})
  target_link_libraries(${name} PRIVATE support)
  catch_discover_tests(${name} PROPERTIES TIMEOUT 300 SKIP_REGULAR_EXPRESSION "Skipped:"
                       FAIL_REGULAR_EXPRESSION "No tests ran")
endfunction()

add_tests(unit-tests rules content ai store match shared)
add_tests(end-to-end-tests end_to_end)
add_dependencies(end-to-end-tests othismos-server othismos-bots othismos)
