# Compiles every message of one package into a library of the same name.
function(add_messages package)
  file(GLOB protos CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
       othismos/${package}/v1/*.proto)
  file(GLOB_RECURSE all_protos CONFIGURE_DEPENDS *.proto)
  list(TRANSFORM protos REPLACE "\\.proto$" ".pb.cc" OUTPUT_VARIABLE sources)
  list(TRANSFORM protos REPLACE "\\.proto$" ".pb.h" OUTPUT_VARIABLE headers)
  add_custom_command(
    OUTPUT ${sources} ${headers}
    COMMAND protobuf::protoc --cpp_out=${CMAKE_CURRENT_BINARY_DIR} ${protos}
    DEPENDS ${all_protos}
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  add_library(${package} STATIC ${sources})
  # Generated files reuse private names, so they can't share a translation unit.
  set_target_properties(${package} PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
  target_include_directories(${package} SYSTEM PUBLIC ${CMAKE_CURRENT_BINARY_DIR})
  target_link_libraries(${package} PUBLIC protobuf::libprotobuf ${ARGN})
endfunction()

add_messages(wire)
add_messages(stored wire)
add_messages(cluster wire)
