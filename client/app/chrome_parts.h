// The rows that chrome.cpp puts together.
#pragma once

#include "client/app/chrome.h"

namespace othismos {

Element tab_strip(const View& view, const Page& page, const Chrome& chrome);
Element footer_line(const View& view, const Page& page, const Chrome& chrome);
// Empty unless it is the player's turn elsewhere.
Element summons_banner(const View& view, const Chrome& chrome, bool with_title);

}  // namespace othismos
