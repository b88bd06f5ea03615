#include "client/app/app.h"

#include "client/app/handler.h"

namespace othismos {

App::App(Typesetter& typesetter, PreferencesFile& preferences, const Keyring& keyring,
         Sounds& sounds, const Clipboard& clipboard, const Start& start)
    : ui_(typesetter, preferences.chosen.bindings, clipboard),
      handler_(std::make_unique<Handler>(preferences, keyring, sounds, clipboard.write, start)) {
  handler_->update(0);
}

App::~App() = default;

void App::update(float seconds) { handler_->update(seconds); }

void App::show(const Ui::Frame& frame, const std::optional<Event>& event, Canvas& canvas) {
  const auto lay_out = [this] {
    ui_.lay_out(handler_->screen_key(), handler_->screen(ui_.view()));
  };
  ui_.begin(frame);
  lay_out();
  if (event) {
    ui_.give(*event);
    handler_->settle();
    lay_out();
  }
  ui_.paint(canvas);
}

Report App::report() const { return ui_.report(); }

std::string App::screen() const { return traits_of(handler_->router().shown()).name; }

std::string App::title() const { return handler_->title(); }

std::shared_ptr<const Art> App::art() const {
  const Lore* lore = handler_->router().lore_in_view();
  return lore ? lore->art() : nullptr;
}

bool App::wants_to_quit() const { return handler_->wants_to_quit(); }

}  // namespace othismos
