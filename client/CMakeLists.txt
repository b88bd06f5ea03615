add_folder(link link shared nlohmann_json::nlohmann_json)
add_folder(bots bots link)

add_executable(othismos-bots bots/main.cpp)
target_link_libraries(othismos-bots PRIVATE bots CLI11::CLI11)
