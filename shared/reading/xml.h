#pragma once

#include <map>
#include <pugixml.hpp>
#include <vector>

#include "shared/reading/content_error.h"

namespace othismos {

// A parsed XML file whose nodes can say what line they are on.
class XmlFile {
 public:
  XmlFile(std::string_view bytes, std::string name, std::string_view root_name);

  // An empty one, to be filled by `add` from a file of another format.
  explicit XmlFile(std::string name) : name_(std::move(name)) {}
  // With no parent, it adds the root.
  pugi::xml_node add(pugi::xml_node parent, const std::string& tag, int line);

  pugi::xml_node root() const { return document_.document_element(); }
  Where where(pugi::xml_node node) const;

 private:
  Where at_offset(std::ptrdiff_t offset) const;

  std::string name_;
  std::vector<std::ptrdiff_t> line_ends_;
  std::map<pugi::xml_node, int> added_lines_;
  pugi::xml_document document_;
};

}  // namespace othismos
