#include "client/ui/audit.h"

#include <fmt/format.h>

namespace othismos {
namespace {

// Less than this is lost in the rounding to pixels.
constexpr float slack = 0.6F;

void gather_words(const Node& node, std::string& all) {
  std::string words = node.words;
  if (node.is(Node::Kind::field))
    words =
        node.field.options.secret ? std::string(node.field.text->size(), '*') : *node.field.text;
  if (!words.empty()) all += (all.empty() ? "" : "\n") + words;
  for (const Element& child : node.children) gather_words(child.node(), all);
}

std::string words_in(const Node& node) {
  std::string all;
  gather_words(node, all);
  return all;
}

// Enough to find it by: its name or its first words, and the name of what it is in.
std::string identify(const Node& node) {
  const Node* holder =
      upwards(node.placed.parent, [](const Node& above) { return !above.name.empty(); });
  const std::string own = node.name.empty() ? fmt::format("{:.40?}", words_in(node)) : node.name;
  return holder ? fmt::format("{} in {}", own, holder->name) : own;
}

// By how much it sticks out of its parent, or its words out of it.
Point excess_of(const Node& node) {
  const Box box = node.placed.box;
  Point excess;
  if (const Node* parent = node.placed.parent) {
    const Point pad(Theme::space(parent->room.pad_across), Theme::space(parent->room.pad_down));
    const Box room = parent->placed.box;
    excess = {box.right() - room.right() + pad.x,
              parent->is(Node::Kind::scroll) ? 0 : box.bottom() - room.bottom() + pad.y};
  }
  if (!node.placed.text) return excess;
  return {std::max({excess.x, node.placed.width.least - box.width,
                    node.placed.text->size.x - box.width}),
          std::max(excess.y, node.placed.text->size.y - box.height)};
}

void find_clipping(const Layer& layer, std::vector<std::string>& faults) {
  for (const Node* node : layer.nodes) {
    const Point excess = excess_of(*node);
    if (excess.x > slack)
      faults.push_back(fmt::format("{} lacks {:.0f} of width.", identify(*node), excess.x));
    if (excess.y > slack)
      faults.push_back(fmt::format("{} lacks {:.0f} of height.", identify(*node), excess.y));
  }
}

bool is_solid(const Node* node) {
  return node->placed.text || node->pressable() || node->is(Node::Kind::field);
}

bool seen_to_meet(const Node& one, const Node& other) {
  const Box common = one.placed.seen.within(other.placed.seen);
  return common.width > slack && common.height > slack;
}

// A floating panel may hide some of a board, and nothing else.
void find_covered(const Layer& layer, std::vector<std::string>& faults) {
  for (const Node* panel : layer.nodes) {
    if (!panel->room.over_stage) continue;
    for (const Node* node : layer.nodes) {
      const bool matters = (is_solid(node) && !node->behaviour.board) || node->room.over_stage;
      if (matters && seen_to_meet(*panel, *node) && !node->within(*panel) && !panel->within(*node))
        faults.push_back(fmt::format("{} lies over {}.", identify(*panel), identify(*node)));
    }
  }
}

void find_overlaps(const Layer& layer, std::vector<std::string>& faults) {
  std::vector<Node*> solid;
  std::ranges::copy_if(layer.nodes, std::back_inserter(solid), is_solid);
  const auto floater = [](Node* node) {
    return upwards(node, [](const Node& above) { return above.room.floating; });
  };
  for (auto first = solid.begin(); first != solid.end(); ++first) {
    for (auto second = first + 1; second != solid.end(); ++second) {
      if (seen_to_meet(**first, **second) && !(*second)->within(**first) &&
          floater(*first) == floater(*second))
        faults.push_back(fmt::format("{} overlaps {}.", identify(**first), identify(**second)));
    }
  }
}

// It would leave a hole where the screen should be filled.
void find_stunted(const Layer& layer, std::vector<std::string>& faults) {
  for (const Node* node : layer.nodes) {
    if (node->room.grow == 0 || !node->placed.parent) continue;
    const auto [least, most] =
        node->placed.parent->is(Node::Kind::column) ? node->room.height : node->room.width;
    if (most.count > 0 && least.count == most.count)
      faults.push_back(identify(*node) + " is to grow, and has a fixed size.");
  }
}

void find_bad_names(const Layer& layer, std::vector<std::string>& faults) {
  std::set<std::string> names;
  for (const Node* node : layer.nodes) {
    if (node->name.empty() && (node->focusable() || node->pressable() || node->behaviour.pointer))
      faults.push_back(identify(*node) + " takes input, and has no name.");
    if (!node->name.empty() && !names.insert(node->name).second)
      faults.push_back("There are two of " + node->name + ".");
  }
}

void list_widgets(const Node& node, std::vector<Report::Widget>& widgets) {
  if (node.name.empty()) return;
  const Node* list = node.scroller();
  widgets.push_back({.name = node.name,
                     .text = words_in(node),
                     .tip = node.explanation(),
                     .box = node.placed.box,
                     .seen = node.placed.seen,
                     .scroll = list ? list->name : "",
                     .open = node.behaviour.closed.empty(),
                     .lit = node.behaviour.lit,
                     .focusable = node.focusable(),
                     .scrolled = node.placed.offset});
  if (!node.behaviour.spots) return;
  for (const Spot& spot : node.behaviour.spots(node.placed.box))
    widgets.push_back(
        {.name = spot.name, .box = spot.box, .seen = spot.box.within(node.placed.seen)});
}

}  // namespace

Report report_on(const std::vector<Layer>& all) {
  Report report;
  for (const Layer& layer : all) {
    gather_words(layer.root(), report.text);
    find_clipping(layer, report.faults);
    find_overlaps(layer, report.faults);
    find_covered(layer, report.faults);
    find_stunted(layer, report.faults);
    find_bad_names(layer, report.faults);
  }
  const Layer& top = all.back();
  for (const Node* node : top.nodes) list_widgets(*node, report.widgets);
  if (top.modal()) report.modal = top.root().name;
  report.focused = top.memory->focus;
  return report;
}

}  // namespace othismos
