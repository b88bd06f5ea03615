#pragma once

#include <pugixml.hpp>
#include <vector>

#include "server/content/content_error.h"

namespace othismos {

// A parsed XML file whose nodes can say what line they are on.
class XmlFile {
 public:
  XmlFile(std::string_view bytes, std::string name, std::string_view root_name);

  pugi::xml_node root() const { return document_.document_element(); }
  Where where(pugi::xml_node node) const { return at_offset(node.offset_debug()); }

 private:
  Where at_offset(std::ptrdiff_t offset) const;

  std::string name_;
  std::vector<std::ptrdiff_t> line_ends_;
  pugi::xml_document document_;
};

}  // namespace othismos
