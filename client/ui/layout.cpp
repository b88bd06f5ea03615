#include "client/ui/layout.h"

#include <numeric>

namespace othismos {
namespace {

// How much of the spare room goes before a thing. What can't stretch any further is centred.
float lead_of(Anchor anchor, float spare) {
  const float share = anchor == Anchor::start ? 0 : anchor == Anchor::end ? 1 : 0.5F;
  return std::max(0.F, spare) * share;
}

float lead_along(const Node& node, float spare) {
  const Anchor along = node.room.children_along;
  return lead_of(along == Anchor::stretch ? Anchor::start : along, spare);
}

float run_of(const std::vector<float>& lengths, float gap) {
  return std::accumulate(lengths.begin(), lengths.end(), -gap,
                         [&](float run, float length) { return run + length + gap; });
}

class Placer {
 public:
  Placer(const Measure& measure, const Scrolling& scrolling)
      : measure_(measure), scrolling_(scrolling) {}

  void place(Node& node, Box box, Box window) const {
    node.placed.box = box;
    node.placed.seen = box.within(window);
    const Point pad = measure_.padding(node);
    const Box inner =
        box.part(pad.x, pad.y, std::max(1.F, box.width - 2 * pad.x), box.height - 2 * pad.y);
    switch (node.kind) {
      case Node::Kind::row:
      case Node::Kind::flow:
      case Node::Kind::grid: return place_ranks(node, inner, window);
      case Node::Kind::column: return place_column(node, inner, window);
      case Node::Kind::layers:
      case Node::Kind::modal: return place_layers(node, inner, window);
      case Node::Kind::scroll: return place_scroll(node, inner, window);
      case Node::Kind::text:
      case Node::Kind::key_cap: return place_text(node, inner);
      case Node::Kind::painted:
      case Node::Kind::field: return;
    }
  }

 private:
  // In a slot that is as wide as it is to be.
  void place_down(Node& child, Box slot, Anchor usual, Box window) const {
    const Anchor anchor = child.room.anchor_down.value_or(usual);
    const float natural = measure_.height(child, slot.width).natural;
    const bool stretched = anchor == Anchor::stretch || natural == 0;
    const float height = std::min(slot.height, stretched ? measure_.largest(child).y : natural);
    place(child, slot.part(0, lead_of(anchor, slot.height - height), slot.width, height), window);
  }

  Box slot_across(const Node& parent, const Node& child, Box room) const {
    const Anchor anchor = anchor_across(parent, child);
    const float width = measure_.width_in(child, room.width, anchor);
    return room.part(lead_of(anchor, room.width - width), 0, width, room.height);
  }

  void place_ranks(Node& node, Box inner, Box window) const {
    const float gap = Theme::space(node.room.gap);
    const std::vector<Rank> ranks = measure_.ranks(node, inner.width);
    std::vector<Claim> claims;
    for (const Rank& rank : ranks) {
      const auto [least, natural] = measure_.height(rank);
      // The lines of a flow or a grid keep together, unless it is told to stretch them.
      const bool fills = node.is(Node::Kind::row) || node.room.children_along == Anchor::stretch;
      claims.push_back(
          {.least = least, .natural = natural, .grow = fills ? 1.F : 0, .before_growing = least});
    }
    const std::vector<float> heights =
        share_out(claims, inner.height - gap * (ratio(ranks.size(), 1) - 1));
    float y = inner.y;
    for (std::size_t line = 0; line < ranks.size(); y += heights[line++] + gap) {
      const auto& [children, widths] = ranks[line];
      float x = inner.x + lead_along(node, inner.width - run_of(widths, gap));
      for (std::size_t index = 0; index < children.size(); x += widths[index++] + gap)
        place_down(children[index].node(), {x, y, widths[index], heights[line]},
                   node.room.children_across, window);
    }
  }

  void place_column(Node& node, Box inner, Box window) const {
    if (node.children.empty()) return;
    const float gap = Theme::space(node.room.gap);
    std::vector<float> heights = share_out(measure_.claims_down(node, inner.width),
                                           inner.height - gap * ratio(node.children.size() - 1, 1));
    const float spare = std::max(0.F, inner.height - run_of(heights, gap));
    if (node.room.children_along == Anchor::stretch) heights.back() += spare;
    float y = inner.y + lead_along(node, spare);
    for (std::size_t index = 0; index < heights.size(); y += heights[index++] + gap) {
      Node& child = node.children[index].node();
      place(child, slot_across(node, child, {inner.x, y, inner.width, heights[index]}), window);
    }
  }

  void place_layers(Node& node, Box inner, Box window) const {
    const Anchor usual = node.is(Node::Kind::modal) ? Anchor::centre : Anchor::stretch;
    for (const Element& child : node.children)
      place_down(child.node(), slot_across(node, child.node(), inner), usual, window);
  }

  // What grows in a column takes what is left in sight, so a list in a list does not unroll.
  float scrolled_height(Node& content, float width) const {
    const Node::Need need = measure_.height(content, width);
    if (!content.is(Node::Kind::column)) return need.natural;
    float given_up = 0;
    for (const Claim& claim :
         measure_.claims_down(content, width - 2 * measure_.padding(content).x))
      given_up += claim.grow > 0 ? claim.natural - claim.least : 0;
    return std::max(need.least, need.natural - given_up);
  }

  void place_scroll(Node& node, Box inner, Box window) const {
    if (node.children.empty()) return;
    Node& content = node.children.front().node();
    Box slot = slot_across(node, content, inner);
    if (scrolled_height(content, slot.width) > inner.height + 0.5F) {
      inner.width -= Measure::scroll_bar;
      slot = slot_across(node, content, inner);
    }
    const float height = scrolled_height(content, slot.width);
    const float overflow = height > inner.height + 0.5F ? height - inner.height : 0;
    const auto kept = scrolling_.find(node.name);
    const float moved = kept == scrolling_.end() ? 0 : std::min(kept->second, overflow);
    node.placed.overflow = overflow;
    node.placed.offset = node.room.from == ScrollFrom::top ? moved : overflow - moved;
    place(content, slot.part(0, -node.placed.offset, slot.width, std::max(height, inner.height)),
          node.placed.box.within(window));
  }

  void place_text(Node& node, Box inner) const {
    const SetText& set = measure_.words(node, inner.width);
    // Text that was broken into lines has been aligned within the width already.
    const bool whole = &set == &measure_.words(node, 0);
    const float spare = whole ? std::max(0.F, inner.width - set.size.x) : 0;
    node.placed.text = &set;
    node.placed.text_corner = inner.at(spare * ratio(static_cast<int>(node.style.align), 2), 0);
  }

  const Measure& measure_;
  const Scrolling& scrolling_;
};

}  // namespace

bool scroll_to(Scrolling& scrolling, const Node& list, float offset) {
  offset = std::clamp(offset, 0.F, list.placed.overflow);
  scrolling[list.name] = list.room.from == ScrollFrom::top ? offset : list.placed.overflow - offset;
  return std::abs(offset - list.placed.offset) > 0.5F;
}

Box scroll_track(const Node& list) {
  const Box box = list.placed.box;
  return box.part(box.width - Measure::scroll_bar / 2, 0, Measure::scroll_bar / 2, box.height);
}

Box scroll_thumb(const Node& list) {
  const Box track = scroll_track(list);
  const float share = track.height / (track.height + list.placed.overflow);
  const float length = std::max(track.height * share, std::min(track.height / 2, 4 * track.width));
  return track.part(0, (track.height - length) * ratio(list.placed.offset, list.placed.overflow),
                    track.width, length);
}

void place(Node& root, Box box, const Measure& measure, const Scrolling& scrolling) {
  Placer(measure, scrolling).place(root, box, box);
}

}  // namespace othismos
