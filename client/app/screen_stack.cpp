#include "client/app/screen_stack.h"

#include <algorithm>

namespace othismos {

void ScreenStack::open(Screen screen) {
  if (is_interlude(top())) pop();
  const auto is_match_place = [](Screen one) { return of_a_match(one) && !is_aside(one); };
  const auto gives_way = [&](Screen one) {
    return one == screen || (is_match_place(screen) && of_a_match(one));
  };
  screens_.erase(std::ranges::find_if(screens_, gives_way), screens_.end());
  screens_.push_back(screen);
}

void ScreenStack::pop() {
  if (screens_.size() > 1) screens_.pop_back();
}

void ScreenStack::drop(ScreenNeed need) {
  std::erase_if(screens_,
                [&](Screen one) { return one != Screen::menu && traits_of(one).needs == need; });
}

}  // namespace othismos
