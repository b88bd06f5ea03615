// Money as pictures of its coins. For a sum within a sentence, see spell_coins().
#pragma once

#include "client/modules/common/money.h"
#include "client/ui/widgets.h"

namespace othismos {

// What it comes to in gold, and each coin with its count. It can have the focus, so that all that
// its coins' tips say, and the note, can be read without a mouse.
Element purse_of_coins(const std::string& name, const wire::Purse& purse,
                       const std::string& note = "", Colour ink = palette::gold);

// A price that the server quotes, such as "13 gp 10 sp", as one round figure, with the whole of it
// in a tip. Anything else is shown as words.
Element price_in_coins(const std::string& price, Colour ink = palette::cream);

}  // namespace othismos
