// What each node needs: first its width, and then its height at the width that it is given.
#pragma once

#include <span>

#include "client/ui/node.h"
#include "client/ui/sharing.h"

namespace othismos {

// Some children that lie side by side, with the width of each.
struct Rank {
  std::span<const Element> children;
  std::vector<float> widths;
};

class Measure {
 public:
  static constexpr float scroll_bar = 12;

  Measure(Typesetter& typesetter, const Theme& theme) : typesetter_(typesetter), theme_(theme) {}

  // Of the node and all under it. It must come before the rest.
  void find_widths(Node& node) const;
  Node::Need height(Node& node, float width) const;

  Point padding(const Node& node) const;
  // The largest that it may be stretched to.
  Point largest(const Node& node) const;
  // The width of a child that is alone across that room.
  float width_in(const Node& child, float room, Anchor anchor) const;
  // The lines of a row, a flow or a grid, within that inner width.
  std::vector<Rank> ranks(const Node& node, float width) const;
  Node::Need height(const Rank& rank) const;
  // What each child of a column asks of its height, within that inner width.
  std::vector<Claim> claims_down(const Node& column, float width) const;
  const SetText& words(const Node& node, float width) const;

 private:
  Node::Need content_width(Node& node) const;
  Node::Need text_width(const Node& node) const;
  Node::Need content_height(Node& node, float width) const;
  Node::Need limited(Node::Need need, const Node::Limits& limits) const;
  Rank shared(std::span<const Element> children, float gap, float width) const;
  std::vector<Rank> flowed(const Node& node, float width) const;
  std::vector<Rank> gridded(const Node& node, float width) const;

  Typesetter& typesetter_;
  Theme theme_;
};

// How a column, or layers, place the child across their width.
Anchor anchor_across(const Node& parent, const Node& child);

}  // namespace othismos
