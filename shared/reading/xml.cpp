#include "shared/reading/xml.h"

#include <algorithm>

namespace othismos {

XmlFile::XmlFile(std::string_view bytes, std::string name, std::string_view root_name)
    : name_(std::move(name)) {
  for (std::ptrdiff_t offset = 0; offset < std::ssize(bytes); ++offset) {
    if (bytes[offset] == '\n') line_ends_.push_back(offset);
  }
  const auto parsed = document_.load_buffer(bytes.data(), bytes.size());
  if (!parsed) at_offset(parsed.offset).fail("this is not XML: {}", parsed.description());
  if (root().name() != root_name) where(root()).fail("expected <{}>", root_name);
}

pugi::xml_node XmlFile::add(pugi::xml_node parent, const std::string& tag, int line) {
  const auto node = (parent ? parent : document_.root()).append_child(tag.c_str());
  added_lines_[node] = line;
  return node;
}

Where XmlFile::where(pugi::xml_node node) const {
  const auto added = added_lines_.find(node);
  return added == added_lines_.end() ? at_offset(node.offset_debug()) : Where{name_, added->second};
}

Where XmlFile::at_offset(std::ptrdiff_t offset) const {
  const auto lines_before = std::ranges::lower_bound(line_ends_, offset) - line_ends_.begin();
  return {name_, static_cast<int>(lines_before) + 1};
}

}  // namespace othismos
