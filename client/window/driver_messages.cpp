#include "client/window/driver_messages.h"

#include <nlohmann/json.hpp>

namespace othismos {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Point, x, y)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Box, x, y, width, height)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Report::Widget, name, text, tip, box, seen, scroll, open, lit,
                                   focusable, scrolled)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Report, widgets, modal, focused, text, faults)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(DriverAnswer, report, screen, title, size, pixels_per_unit,
                                   clock, drawn, clipboard, display, window, has_focus)

namespace {

// A screen may show bytes that are no UTF-8, such as a file's name.
std::string json_line(const nlohmann::json& json) {
  return json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace

std::string encode(const DriverRequest& request) {
  nlohmann::json json{{"paste", request.paste}};
  if (request.tap) json["tap"] = *request.tap;
  if (request.copy) json["copy"] = *request.copy;
  return json_line(json);
}

std::string encode(const DriverAnswer& answer) { return json_line(answer); }

DriverRequest decode_driver_request(const std::string& line) {
  const auto json = nlohmann::json::parse(line);
  DriverRequest request{.paste = json.value("paste", false)};
  if (json.contains("tap")) request.tap = json.at("tap").get<PadButton>();
  if (json.contains("copy")) request.copy = json.at("copy").get<std::string>();
  return request;
}

DriverAnswer decode_driver_answer(const std::string& line) { return nlohmann::json::parse(line); }

}  // namespace othismos
