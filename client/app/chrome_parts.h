// The rows that chrome.cpp puts together.
#pragma once

#include "client/app/chrome.h"

namespace othismos {

Element tab_strip(const View& view, const Page& page, const Chrome& chrome);
Element footer_line(const View& view, const Page& page, const Chrome& chrome);
// Empty unless it is the player's turn elsewhere.
Element summons_banner(const View& view, const Chrome& chrome, bool with_title);
// Empty unless the AI is standing in.
Element stand_in_row(const View& view, const Chrome& chrome);
Element notice_words(const View& view, const Notice& notice);
Colour ground_of(Tone tone);
// What the keys or the gamepad can do where the focus is. None for a mouse.
Elements control_hints(const View& view);
// Marks the way to a screen on which it is the player's turn.
void paint_turn_dot(Canvas& canvas, Box box);

// Fills the slots of a page that has them, and so needs nothing round it. Returns whether it has.
bool float_chrome(const View& view, const Page& page, const Chrome& chrome);

}  // namespace othismos
