// Small things that the club's screens share.
#pragma once

#include "client/modules/common/club_tabs.h"
#include "client/modules/common/club_words.h"
#include "client/modules/common/poll.h"
#include "client/modules/common/words.h"
#include "client/paint/unicode.h"

namespace othismos {

// A name, after a light that shows whether they are online.
Element person_line(const wire::Person& person, const std::string& note = "");
// In the middle of an empty panel.
Element nothing_yet(const View& view, const std::string& words);
Element small_button(std::string name, std::string label, Callback press, bool lit = false);
// With large text, the tabs have the titles.
Pane titled_pane(const View& view, const std::string& title, const Element& content, Em width);

}  // namespace othismos
