// A screen, or a modal layer over one: its nodes in this frame, and what is kept of it between
// frames.
#pragma once

#include <set>

#include "client/ui/layout.h"

namespace othismos {

struct Layer {
  struct Memory {
    std::string focus;
    Box focus_box;
    std::string last_button;       // To have the focus, beside a board.
    std::set<std::string> takers;  // Those that take the focus, and were there in the last frame.
    Scrolling scrolling;
    bool reveal_focus = false;  // It has moved, so its lists must scroll to it.
  };

  // The first that passes the test. Null if none does.
  Node* find(const auto& passes) const {
    const auto found = std::ranges::find_if(nodes, [&](const Node* node) { return passes(*node); });
    return found == nodes.end() ? nullptr : *found;
  }
  Node* named(const std::string& name) const {
    return name.empty() ? nullptr : find([&](const Node& node) { return node.name == name; });
  }
  Node* focused() const { return named(memory->focus); }
  Node* board() const {
    return find([](const Node& node) { return node.behaviour.board; });
  }
  Node& root() const { return *nodes.front(); }
  bool modal() const { return root().is(Node::Kind::modal); }

  std::vector<Node*> nodes;  // Parents first.
  Memory* memory = nullptr;
};

}  // namespace othismos
