// A piece of a screen: what it holds, how it shares out room, and what the player can do with it.
// A screen builds all of its elements afresh for each frame, and the Ui lays them out, gives them
// the input and paints them. So a callback may refer to anything that lasts to the frame's end.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client/input/actions.h"
#include "client/input/events.h"
#include "client/paint/canvas.h"

namespace othismos {

using Callback = std::function<void()>;
using Painter = std::function<void(Canvas& canvas, Box box)>;

// Where a thing sits in more room than it needs.
enum class Anchor : std::uint8_t { stretch, start, centre, end };

struct TextStyle {
  TextSize size = TextSize::body;
  Colour colour = palette::cream;
  bool bold = false;
  Align align = Align::left;
  bool capitals = false;  // And spaced out, as an inscription.
  // For a user's own words in a tight place: they are shortened, and a tip gives them whole.
  bool one_line = false;
};

// What the mouse does over an element that follows it for itself.
struct Pointer {
  // `rest` comes in each frame in which the mouse lies still there. After a `press`, `move` and
  // `release` come wherever the mouse goes. The second press of a double click never comes.
  enum class Kind : std::uint8_t { move, rest, press, release, wheel, leave };

  Kind kind = Kind::move;
  Point at;
  Box box;  // The element's.
  bool held = false;
  int wheel = 0;  // Notches, downwards.
};

// A named place on a board, for a test or a script to aim at.
struct Spot {
  std::string name;
  Box box;
};

struct Node;

// A handle: a copy is the same element. An empty one takes no room and no gap, so
// `shown ? thing() : Element()` leaves a thing out, and it ignores all of these calls.
class Element {
 public:
  Element();
  explicit Element(std::shared_ptr<Node> node);
  Element(const Element& other);
  Element(Element&& other) noexcept;
  Element& operator=(const Element& other);
  Element& operator=(Element&& other) noexcept;
  ~Element();

  explicit operator bool() const { return node_ != nullptr; }
  Node& node() const { return *node_; }

  // Room. It has what its content needs. In a row that is short of room, text wraps.
  Element& add(Element child);
  // A share of what its row or column has to spare.
  Element& grow(float weight = 1);
  // In a column that is short of height, it shrinks before any of the others do.
  Element& gives_way_first();
  Element& width(Em exact);
  Element& height(Em exact);
  Element& size(Em side);
  Element& least_width(Em least);
  Element& least_height(Em least);
  Element& most_width(Em most);
  Element& most_height(Em most);
  // Its height follows from its width.
  Element& aspect(float width_over_height);
  Element& gap(Space between_children);
  Element& pad(Space all_round);
  Element& pad(Space across, Space down);
  // Of a row or a column: where its children sit across it, and along it if none grows.
  Element& align(Anchor across, Anchor along = Anchor::start);
  // Where it sits in its layers, or across its row or column.
  Element& anchor(Anchor across, Anchor down);

  // Paint.
  Element& fill(Colour colour);
  Element& border(Colour colour, float thickness = 1);
  // In place of its fill, while it is pointed at or has the focus.
  Element& highlight(Colour colour);
  Element& behind(Painter painter);
  Element& in_front(Painter painter);

  // Input. Whatever takes any needs a name that nothing else on its screen has, such as
  // "end-turn" or "hero:2": the focus is kept by it, and tests find it so.
  Element& name(std::string name);
  // By a click, or by `confirm` while it has the focus. This puts it in the order of focus.
  Element& on_press(Callback callback);
  // That action presses it too, wherever the focus is.
  Element& pressed_by(Action action);
  // It can't be pressed, and its tip says why. With no reason it is open.
  Element& closed(std::string reason);
  // Marks it, for tests, as the one that is chosen or switched on.
  Element& lit(bool lit);
  // Every click counts, even the second of a double one. For what can do no harm.
  Element& repeats();
  Element& tip(std::string words);
  // Wherever the focus is. Children are asked before their parents, and the first one takes it.
  Element& on(Action action, Callback callback);
  // Only while it, or something in it, has the focus.
  Element& while_focused(Action action, Callback callback);
  // Even under a modal layer.
  Element& always(Action action, Callback callback);
  // It has every press of a key or a button, before anything else: for choosing a new binding.
  Element& on_control(std::function<void(const Control&)> callback);
  // In each frame in which it is pointed at or has the focus. It must change no list on the screen.
  Element& on_highlight(Callback callback);
  // The wheel goes no further. Rests, like highlights, must change no list on the screen.
  Element& on_pointer(std::function<void(const Pointer&)> callback);

  // It can have the focus with nothing to press, so that its tip can be read without a mouse.
  Element& focusable();
  // Once it has been read to its end, down and right go to the next in order, wherever that lies.
  Element& leads_on();
  // Only the mouse and its own action reach it.
  Element& unfocusable();
  // It has the focus when nothing else has.
  Element& first_focus();
  // It takes the focus in the frame in which it appears.
  Element& takes_focus();
  // A first focus that shows a cursor of its own, in place of a ring. `buttons` takes the focus
  // away, and brings it back, as do `back` and a click. Its painting is clipped to it.
  Element& board(std::function<std::vector<Spot>(Box box)> spots);
  // In layers: it may lie over the others, and keeps the mouse from them.
  Element& floating();

 private:
  std::shared_ptr<Node> node_;
};

using Elements = std::vector<Element>;

// Rows centre their children's heights, and columns stretch their widths. Gaps are `normal`.
Element row(Elements children = {});
Element column(Elements children = {});
// A row that goes on to further lines. On each, those that grow share the rest.
Element flow(Elements children = {});
// As many equal columns as fit with that width each, up to `most_columns`.
Element grid(Em least_width, int most_columns, Elements children = {});
// One over another, the last on top.
Element layers(Elements children = {});

enum class ScrollFrom : std::uint8_t { top, bottom };

// It gives way when its column is short of height, and then scrolls by the wheel, the page keys and
// the focus. One that starts from the bottom stays there as it grows, unless it has been moved.
Element scroll(std::string name, Element content, ScrollFrom from = ScrollFrom::top);
// It lies over the whole dimmed screen wherever it is declared, and has all the input and a focus
// of its own. `back`, or a click beside it, dismisses it.
Element modal(std::string name, Element content, Callback dismiss);

// It wraps. With no words it is an empty element.
Element text(std::string words, const TextStyle& style = {});
// It has no size of its own.
Element painted(Painter painter);
// Takes up what a row or a column has to spare.
Element spacer();
// The control that is bound to the action on the device in use. It takes no room if there is none.
Element key_cap(Action action, Colour colour = palette::clay);

struct Field {
  std::string hint;  // Shown while it is empty.
  int longest = 64;  // In characters.
  bool secret = false;
  Callback on_enter;
};

// A line to type in. With a gamepad, it brings a keyboard on to the screen.
Element field(std::string name, std::string& text, Field options);

}  // namespace othismos
