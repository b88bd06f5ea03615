// Passes time to the module that is shown, carries out what the modules ask of their Navigation,
// and builds the whole screen round the module's page.
#pragma once

#include <set>

#include "client/app/chrome.h"
#include "client/app/notices.h"
#include "client/modules/front/start.h"
#include "client/state/folder_watch.h"
#include "client/state/preferences_file.h"

namespace othismos {

class Handler : private Navigation {
 public:
  Handler(PreferencesFile& preferences, const Keyring& keyring, Sounds& sounds, Client::Copy copy,
          const Start& start);

  void update(float seconds);
  // Carries out what was asked for, and updates the module that is then shown. Call it after any
  // input, before the screen is built again.
  void settle(float seconds = 0);
  Element screen(const View& view);

  const Router& router() const { return router_; }
  // The same screen of another match has another.
  std::string screen_key() const;
  std::string title() const;
  bool wants_to_quit() const { return quit_; }

 private:
  struct Switcher {};
  struct Talk {
    std::string draft;
  };
  using Layer = std::variant<std::monostate, Question, Switcher, Talk>;

  void open(Screen screen) override;
  void back() override;
  void resume() override;
  void ask(Question question) override;
  void tell(std::string words, Tone tone) override;

  Services services() { return {client_, *this, sounds_}; }
  void hear(const wire::ServerFrame& frame);
  void leave_ended_matches();
  void follow_the_maker(float seconds);
  void follow_the_club(float seconds);
  void chime_for_new_turns();
  void follow_with_sound();
  void carry_out_requests();
  void set_layer(Layer layer);
  std::string shown_match() const;
  std::optional<Notice> notice(const View& view) const;
  Chrome chrome_for(const View& view, const Page& page);
  Element modal_layer(const View& view, const Page& page, const Chrome& chrome);
  void bind_actions(Element& root, const Chrome& chrome);

  Preferences& preferences_;
  Sounds& sounds_;
  std::vector<Callback> requests_;
  NoticeLine notices_;
  Client client_;
  Router router_;
  std::optional<FolderWatch> makers_folder_;  // While a file is being tried.
  Layer layer_;
  std::string layer_screen_;        // The key of the screen that it lies over.
  std::set<std::string> awaiting_;  // The matches that awaited the player in the last frame.
  bool reads_chat_ = false;
  bool arming_ = false;  // The way into a battle was shown in the last frame.
  bool quit_ = false;
};

}  // namespace othismos
