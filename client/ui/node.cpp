#include "client/ui/node.h"

namespace othismos {
namespace {

void gather_nodes(Node& node, std::vector<Node*>& found) {
  found.push_back(&node);
  for (const Element& child : node.children) gather_nodes(child.node(), found);
}

}  // namespace

bool Node::within(const Node& other) const {
  return this == &other || (placed.parent && placed.parent->within(other));
}

const std::string& Node::explanation() const {
  if (!behaviour.closed.empty()) return behaviour.closed;
  return behaviour.tip.empty() && placed.text && placed.text->shortened ? words : behaviour.tip;
}

Node* Node::scroller() const {
  return upwards(placed.parent, [](const Node& above) { return above.is(Kind::scroll); });
}

std::vector<Node*> nodes_under(Node& root) {
  std::vector<Node*> found;
  gather_nodes(root, found);
  return found;
}

}  // namespace othismos
