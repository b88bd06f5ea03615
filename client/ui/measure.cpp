#include "client/ui/measure.h"

namespace othismos {
namespace {

using Kind = Node::Kind;
using Need = Node::Need;

// A list shows at least this much of itself.
constexpr Em least_scroll = 3_em;
// A word of more than this many times its own size may be broken, or a name could burst any panel.
constexpr float longest_whole_word = 9;

float gaps_of(const Node& node, std::size_t count) {
  return count < 2 ? 0 : Theme::space(node.room.gap) * ratio(count - 1, 1);
}

Need sum(Need a, Need b) { return {a.least + b.least, a.natural + b.natural}; }
Need larger(Need a, Need b) { return {std::max(a.least, b.least), std::max(a.natural, b.natural)}; }

// How many children go on each line, if each has its natural width.
std::vector<std::size_t> line_lengths(const Node& node, float width) {
  const float gap = Theme::space(node.room.gap);
  std::vector<std::size_t> lengths;
  float used = 0;
  for (const Element& child : node.children) {
    const float natural = child.node().placed.width.natural;
    if (lengths.empty() || used + natural > width + 0.01F) {
      lengths.push_back(0);
      used = 0;
    }
    ++lengths.back();
    used += natural + gap;
  }
  return lengths;
}

}  // namespace

Anchor anchor_across(const Node& parent, const Node& child) {
  const Anchor usual = parent.is(Kind::modal) ? Anchor::centre : parent.room.children_across;
  return child.room.anchor_across.value_or(usual);
}

void Measure::find_widths(Node& node) const {
  for (const Element& child : node.children) find_widths(child.node());
  const float pad = 2 * padding(node).x;
  node.placed.width = limited(sum(content_width(node), {pad, pad}), node.room.width);
  node.placed.height_is_for = -1;
}

Need Measure::content_width(Node& node) const {
  Need total;
  Need widest;
  for (const Element& child : node.children) {
    if (child.node().room.floating) continue;
    total = sum(total, child.node().placed.width);
    widest = larger(widest, child.node().placed.width);
  }
  const float gaps = gaps_of(node, node.children.size());
  switch (node.kind) {
    case Kind::row: return sum(total, {gaps, gaps});
    case Kind::flow: return {widest.least, total.natural + gaps};
    case Kind::grid: {
      const auto columns = std::min<std::size_t>(node.room.most_columns, node.children.size());
      const float each = std::max(widest.natural, theme_.length(node.room.least_column));
      return {widest.least, each * ratio(columns, 1) + gaps_of(node, columns)};
    }
    case Kind::scroll:
      return larger(widest, {widest.least + scroll_bar, widest.least + scroll_bar});
    case Kind::column:
    case Kind::layers:
    case Kind::modal: return widest;
    case Kind::text:
    case Kind::key_cap: return text_width(node);
    case Kind::field: return {theme_.length(4_em), theme_.length(12_em)};
    case Kind::painted: {
      const float width = theme_.length(node.room.height.least) * node.room.aspect;
      return {width, width};
    }
  }
  return {};
}

Need Measure::text_width(const Node& node) const {
  const SetText& whole = words(node, 0);
  const float size = theme_.size(node.style.size);
  if (node.is(Kind::key_cap)) return {whole.size.x, whole.size.x};
  const float least =
      node.style.one_line ? 3 * size : std::min(whole.longest_word, longest_whole_word * size);
  return {std::min(least, whole.size.x), whole.size.x};
}

Need Measure::height(Node& node, float width) const {
  if (std::exchange(node.placed.height_is_for, width) == width) return node.placed.height;
  const Point pad = padding(node) * 2;
  Need need = sum(content_height(node, std::max(1.F, width - pad.x)), {pad.y, pad.y});
  if (node.room.aspect > 0) {
    const float shaped = width / node.room.aspect;
    // A picture that may grow may also shrink.
    need = larger(need, {node.room.grow > 0 ? 0 : shaped, shaped});
  }
  return node.placed.height = limited(need, node.room.height);
}

Need Measure::content_height(Node& node, float width) const {
  Need total;
  switch (node.kind) {
    case Kind::row:
    case Kind::flow:
    case Kind::grid: {
      const std::vector<Rank> lines = ranks(node, width);
      for (const Rank& line : lines) total = sum(total, height(line));
      return sum(total, {gaps_of(node, lines.size()), gaps_of(node, lines.size())});
    }
    case Kind::column: {
      for (const Claim& claim : claims_down(node, width))
        total = sum(total, {claim.least, claim.natural});
      const float gaps = gaps_of(node, node.children.size());
      return sum(total, {gaps, gaps});
    }
    case Kind::layers:
    case Kind::modal:
    case Kind::scroll:
      for (const Element& element : node.children) {
        Node& child = element.node();
        if (!child.room.floating)
          total = larger(total, height(child, width_in(child, width, anchor_across(node, child))));
      }
      if (node.is(Kind::scroll)) total.least = std::min(total.least, theme_.length(least_scroll));
      return total;
    case Kind::text:
    case Kind::key_cap: return {words(node, width).size.y, words(node, width).size.y};
    case Kind::field: {
      const float line = typesetter_.set("X", {.size = theme_.size(TextSize::body)}).size.y;
      return {line, line};
    }
    case Kind::painted: return {};
  }
  return {};
}

Need Measure::limited(Need need, const Node::Limits& limits) const {
  const float least = theme_.length(limits.least);
  need = larger(need, {least, least});
  if (limits.most.count == 0) return need;
  const float most = theme_.length(limits.most);
  return {std::min(need.least, most), std::min(need.natural, most)};
}

Point Measure::padding(const Node& node) const {
  // A key cap's frame needs room that grows with its letters.
  if (node.is(Kind::key_cap)) return {theme_.length(0.25_em), 0};
  return {Theme::space(node.room.pad_across), Theme::space(node.room.pad_down)};
}

Point Measure::largest(const Node& node) const {
  const auto most = [&](Em limit) {
    return limit.count == 0 ? Claim().most : theme_.length(limit);
  };
  return {most(node.room.width.most), most(node.room.height.most)};
}

float Measure::width_in(const Node& child, float room, Anchor anchor) const {
  const float natural = child.placed.width.natural;
  const bool stretched = anchor == Anchor::stretch || (natural == 0 && !child.is(Kind::text));
  return std::min(room, stretched ? largest(child).x : natural);
}

std::vector<Rank> Measure::ranks(const Node& node, float width) const {
  if (node.is(Kind::flow)) return flowed(node, width);
  if (node.is(Kind::grid)) return gridded(node, width);
  return {shared(node.children, Theme::space(node.room.gap), width)};
}

Need Measure::height(const Rank& rank) const {
  Need tallest;
  for (std::size_t index = 0; index < rank.children.size(); ++index)
    tallest = larger(tallest, height(rank.children[index].node(), rank.widths[index]));
  return tallest;
}

Rank Measure::shared(std::span<const Element> children, float gap, float width) const {
  std::vector<Claim> claims;
  for (const Element& element : children) {
    const Node& child = element.node();
    const auto [least, natural] = child.placed.width;
    // A panel's share must not depend on what is in it, but a label should not wrap for nothing.
    const bool label = child.is(Kind::text) || child.pressable();
    claims.push_back({least, natural, largest(child).x, child.room.grow, label ? natural : least});
    width -= gap;
  }
  return {children, share_out(claims, width + gap)};
}

std::vector<Rank> Measure::flowed(const Node& node, float width) const {
  std::vector<std::size_t> lengths = line_lengths(node, width);
  // Things that stretch are spread evenly over the lines, or a last one alone would be huge.
  const auto grows = [](const Element& child) { return child.node().room.grow > 0; };
  if (lengths.size() > 1 && std::ranges::all_of(node.children, grows)) {
    for (int percent = 97; percent > 50; percent -= 3) {
      std::vector<std::size_t> evener = line_lengths(node, width * ratio(percent, 100));
      if (evener.size() > lengths.size()) break;
      lengths = std::move(evener);
    }
  }
  std::vector<Rank> lines;
  std::span<const Element> rest = node.children;
  for (const std::size_t length : lengths) {
    lines.push_back(shared(rest.first(length), Theme::space(node.room.gap), width));
    rest = rest.subspan(length);
  }
  return lines;
}

std::vector<Rank> Measure::gridded(const Node& node, float width) const {
  const float gap = Theme::space(node.room.gap);
  float least = std::max(1.F, theme_.length(node.room.least_column));
  for (const Element& child : node.children)
    least = std::max(least, child.node().placed.width.least);
  const int columns = std::clamp(static_cast<int>((width + gap + 0.01F) / (least + gap)), 1,
                                 node.room.most_columns);
  const float each = (width + gap) / ratio(columns, 1) - gap;
  std::vector<Rank> lines;
  for (std::span<const Element> rest = node.children; !rest.empty();) {
    const std::size_t length = std::min<std::size_t>(columns, rest.size());
    lines.push_back({rest.first(length), std::vector(length, each)});
    rest = rest.subspan(length);
  }
  return lines;
}

std::vector<Claim> Measure::claims_down(const Node& column, float width) const {
  std::vector<Claim> claims;
  for (const Element& element : column.children) {
    Node& child = element.node();
    const auto [least, natural] =
        height(child, width_in(child, width, anchor_across(column, child)));
    claims.push_back(
        {least, natural, largest(child).y, child.room.grow, least, child.room.gives_way_first});
  }
  return claims;
}

const SetText& Measure::words(const Node& node, float width) const {
  const float size = theme_.size(node.style.size);
  Setting setting{.size = size,
                  .bold = node.style.bold,
                  .spacing = node.style.capitals ? size / 16 : 0,
                  .align = node.style.align};
  const SetText& whole = typesetter_.set(node.words, setting);
  if (width == 0 || whole.size.x <= width + 0.1F) return whole;
  setting.width = width;
  setting.one_line = node.style.one_line;
  return typesetter_.set(node.words, setting);
}

}  // namespace othismos
