// The whole client but for its window: it takes time and events, and paints on any canvas.
#pragma once

#include "client/art/art.h"
#include "client/link/keyring.h"
#include "client/modules/front/start.h"
#include "client/state/preferences_file.h"
#include "client/state/sounds.h"
#include "client/ui/ui.h"

namespace othismos {

class Handler;

class App {
 public:
  // All that it is given by reference must outlive it.
  App(Typesetter& typesetter, PreferencesFile& preferences, const Keyring& keyring, Sounds& sounds,
      const Clipboard& clipboard, const Start& start);
  ~App();

  // Hears the server, and lets time pass.
  void update(float seconds);
  // Lays out the screen, gives it the event if there is one, and paints it. The typesetter's frame
  // must have begun.
  void show(const Ui::Frame& frame, const std::optional<Event>& event, Canvas& canvas);
  // Of what show() has just painted, with no update between.
  Report report() const;

  // The name of the Screen that is shown, as the enum spells it.
  std::string screen() const;
  // For the window's title bar.
  std::string title() const;
  // The server's drawings that the screen needs. Null if there are none.
  std::shared_ptr<const Art> art() const;
  bool wants_to_quit() const;

 private:
  Ui ui_;
  std::unique_ptr<Handler> handler_;
};

}  // namespace othismos
