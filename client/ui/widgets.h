// The parts that screens are made of, in the game's own look.
#pragma once

#include "client/paint/ornament.h"
#include "client/ui/view.h"

namespace othismos {

namespace style {

inline constexpr TextStyle strong{.bold = true};
inline constexpr TextStyle small{.size = TextSize::small};
inline constexpr TextStyle faint{.size = TextSize::small, .colour = palette::dust};
inline constexpr TextStyle label{.colour = palette::clay};
inline constexpr TextStyle heading{.size = TextSize::heading, .bold = true};
inline constexpr TextStyle warning{.colour = palette::gold};

}  // namespace style

struct Button {
  std::string label;
  std::optional<Action> action;  // It presses the button, which shows its control.
  std::string closed;            // Why it can't be pressed, if it can't.
  bool lit = false;
  std::string tip;
  TextSize size = TextSize::body;
};

Element button(std::string name, const Button& button, Callback press);
// A row of a list that can be chosen, holding anything.
Element list_item(std::string name, Element content, bool chosen, Callback press);
// Shows one value of several. `step` is given -1 or 1. Its arrows are NAME:less and NAME:more.
Element chooser(const std::string& name, std::string value, const std::function<void(int)>& step);
// The same, for an index into some labels. It goes round.
Element chooser(const std::string& name, const std::vector<std::string>& labels, int& index);
// A label and its control, side by side or else one over the other.
Element labelled(std::string label, Element control, std::string tip = "");

Element panel(Element content);
// Its content has all the height that is left under the heading.
Element panel(std::string title, Element content);
// A modal panel. Its body scrolls if it must, and its buttons stay in sight.
Element dialog(const std::string& name, std::string title, Element body, Elements buttons,
               Callback dismiss, Em width = 28_em);

struct Pane {
  std::string title;
  Element content;
  Em least_width;  // They share the width in these proportions.
};

// Side by side if they fit. Otherwise one at a time, under tabs that are named NAME:0 and so on.
Element panes(const View& view, const std::string& name, int& shown, std::vector<Pane> all);

// A name on the left and its value on the right, over a fine rule.
Element ledger_row(std::string name, std::string value, Colour ink = palette::cream);
Element rule(Colour colour = palette::umber);
Element picture(std::string drawing, Em side, const Look& look = {});
Element medallion(std::string figure, Livery livery, Em side);
Element gauge(int value, int most, Colour colour);

}  // namespace othismos
