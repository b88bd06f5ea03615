find_package(Catch2 REQUIRED)
include(Catch)

add_library(test_main STATIC support/main.cpp)
target_link_libraries(test_main PUBLIC shared Catch2::Catch2)

# The harness is what needs no Catch2, so that the fuzzer can use it too.
add_folder(harness harness tools bots)
target_compile_definitions(harness PRIVATE SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
add_folder(support support harness test_main art)

# A program of all the tests under some folders.
function(add_tests name)
  list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE patterns)
  file(GLOB sources CONFIGURE_DEPENDS ${patterns})
  add_executable(${name} ${sources})
  target_link_libraries(${name} PRIVATE support)
  # Optimising assertions takes far longer than it saves.
  target_compile_options(${name} PRIVATE -O0)
  catch_discover_tests(${name} PROPERTIES LABELS ${name} TIMEOUT 300 SKIP_REGULAR_EXPRESSION "Skipped:"
                       FAIL_REGULAR_EXPRESSION "No tests ran")
endfunction()

add_tests(unit-tests rules content ai store club match net shared link fuzz)
add_tests(end-to-end-tests end_to_end)
add_executable(othismos-testimony faults/main.cpp)
target_link_libraries(othismos-testimony PRIVATE harness)
add_dependencies(end-to-end-tests othismos-server othismos-bots othismos-testimony)
if(OTHISMOS_WINDOW)
  add_folder(driver driver window)
  # Xlib's macros must reach no other file.
  set_source_files_properties(driver/borrowed_key.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  add_executable(othismos-drive driver/main.cpp)
  target_link_libraries(othismos-drive PRIVATE driver)
  add_folder(player player driver support)
  file(GLOB client_folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} client/*)
  add_tests(client-tests ${client_folders})
  target_link_libraries(client-tests PRIVATE player sheet)
  add_dependencies(client-tests othismos othismos-server othismos-drive)
endif()

# Compiled in every build, so that it is linted; linked only where there is a libFuzzer.
add_library(fuzz_entry OBJECT fuzz/guided/entry.cpp)
target_link_libraries(fuzz_entry PUBLIC harness)
if(OTHISMOS_SANITIZE MATCHES fuzzer)
  add_executable(fuzzer fuzz/targets.cpp)
  target_link_libraries(fuzzer PRIVATE fuzz_entry -fsanitize=fuzzer)
endif()
