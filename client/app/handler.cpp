#include "client/app/handler.h"

#include "client/app/screen_sounds.h"
#include "client/link/seats.h"
#include "client/modules/cards/screens.h"
#include "client/modules/club/screens.h"
#include "client/modules/common/chat.h"
#include "client/modules/common/club_words.h"
#include "client/modules/front/screens.h"
#include "client/modules/levy/screens.h"
#include "client/modules/library/screens.h"
#include "client/modules/lobby/screens.h"
#include "client/modules/party/screens.h"
#include "client/modules/settings/screens.h"
#include "client/state/soundscapes.h"
#include "shared/tried_file.h"

namespace othismos {
namespace {

Router::Modules make_own_modules(const Services& services, PreferencesFile& preferences,
                                 const Start& start, Callback quit) {
  Router::Modules modules;
  modules[Screen::overture] = make_overture(services);
  modules[Screen::menu] = make_menu(services, start, std::move(quit));
  modules[Screen::servers] = make_servers(services, start);
  modules[Screen::settings] = make_settings(services, preferences);
  modules[Screen::replays] = make_replays(services);
  modules[Screen::trial] = make_trial(services);
  modules[Screen::school] = make_school(services);
  modules[Screen::reference] = make_reference(services);
  modules[Screen::lobby] = make_lobby(services);
  modules[Screen::people] = make_people(services);
  modules[Screen::ladder] = make_ladder(services);
  modules[Screen::profile] = make_profile(services);
  modules[Screen::tournaments] = make_tournaments(services);
  modules[Screen::bracket] = make_bracket(services);
  modules[Screen::docket] = make_docket(services);
  modules[Screen::party] = make_party(services);
  modules[Screen::levy] = make_levy(services);
  modules[Screen::parlour] = make_parlour(services);
  return modules;
}

Screen first_screen(const Start& start, const Preferences& preferences) {
  if (!start.venue.tried.empty()) return Screen::trial;
  const bool has_business =
      !start.quick.empty() || !start.watched.empty() || find_invite(start.venue.address);
  return has_business || preferences.still ? Screen::menu : Screen::overture;
}

bool stood_in_for(const MatchScreens* screens) {
  const Feed* feed = screens ? screens->joined().feed() : nullptr;
  return feed && own_seat(feed->table).stood_in_for() && !feed->over;
}

// The harmless answer has the focus, so that one press too many does nothing.
Element question_dialog(const Question& question, Callback agree, const Callback& decline) {
  return dialog("question", question.title, text(question.text),
                {button("decline", {.label = "Cancel"}, decline).first_focus(),
                 button("agree", {.label = question.agree, .lit = true}, std::move(agree))},
                decline);
}

}  // namespace

Handler::Handler(PreferencesFile& preferences, const Keyring& keyring, Sounds& sounds,
                 Client::Copy copy, const Start& start)
    : preferences_(preferences.chosen),
      sounds_(sounds),
      client_(
          keyring, preferences_, [this](const auto& frame) { hear(frame); }, std::move(copy)),
      router_(services(),
              make_own_modules(services(), preferences, start, [this] { quit_ = true; }),
              first_screen(start, preferences_)) {
  if (!preferences.trouble().empty()) notices_.post({preferences.trouble(), Tone::trouble});
  if (!start.replay.empty()) client_.open_replay(start.replay);
  if (start.venue.tried.empty()) return;
  const TriedFile tried = tried_file(start.venue.tried);
  makers_folder_.emplace(tried.folder.empty() ? absolute(tried.file).parent_path() : tried.folder);
}

void Handler::update(float seconds) {
  notices_.pass(seconds);
  // The last painting may have asked for something, which must not wait on the server's news.
  carry_out_requests();
  follow_the_maker(seconds);
  client_.poll();
  leave_ended_matches();
  follow_the_club(seconds);
  router_.follow(seconds);
  chime_for_new_turns();
  settle(seconds);
  router_.pace_autoplay(seconds);
  follow_with_sound();
}

void Handler::follow_the_maker(float seconds) {
  if (!makers_folder_ || client_.venue().tried.empty() || !makers_folder_->changed(seconds)) return;
  client_.start_again();
  router_.refresh();
  router_.open(Screen::trial);
}

void Handler::follow_the_club(float seconds) {
  Club& club = client_.club();
  club.update(seconds);
  if (club.take_hail()) sounds_.play(Noise{{"hail"}});
  const Feed* shown = client_.feed(shown_match());
  const bool playing = shown && shown->table.has_your_seat() && !shown->over;
  if (club.take_summons() && !playing) router_.open(Screen::lobby);
}

void Handler::follow_with_sound() {
  if (auto* all = dynamic_cast<Soundscapes*>(&sounds_))
    all->soundscape = soundscape_on(router_, all->soundscape);
  const bool arming = router_.shown() == Screen::transition;
  if (!std::exchange(arming_, arming) && arming) sounds_.play(Noise{{"to-arms"}});
}

void Handler::settle(float seconds) {
  // An update may hand over to another screen, and that to a third.
  constexpr int most_handovers = 4;
  carry_out_requests();
  for (int handover = 0; handover < most_handovers; ++handover) {
    const std::string updated = screen_key();
    router_.module().update(std::exchange(seconds, 0));
    carry_out_requests();
    if (screen_key() == updated) break;
  }
  if (MatchScreens* screens = router_.shown_match()) screens->note_shown(router_.shown());
  for (Notice& told : client_.take_told()) notices_.post(std::move(told));
}

void Handler::carry_out_requests() {
  while (!requests_.empty()) {
    for (const Callback& request : std::exchange(requests_, {})) request();
  }
  router_.refresh();
  if (layer_screen_ != screen_key()) layer_ = {};
}

void Handler::open(Screen screen) {
  requests_.emplace_back([this, screen] { router_.open(screen); });
}

void Handler::back() {
  requests_.emplace_back([this] { router_.back(); });
}

void Handler::resume() {
  requests_.emplace_back([this] { router_.resume(); });
}

void Handler::ask(Question question) { set_layer(std::move(question)); }

void Handler::tell(std::string words, Tone tone) { notices_.post({std::move(words), tone}); }

// Not at once, since the elements of the old one are still at work.
void Handler::set_layer(Layer layer) {
  requests_.emplace_back([this, next = std::move(layer)] {
    layer_ = next;
    layer_screen_ = screen_key();
  });
}

void Handler::hear(const wire::ServerFrame& frame) {
  const bool whispering = router_.shown() == Screen::people;
  const Attention attention{shown_match(), reads_chat_,
                            whispering ? client_.club().confidant.account() : ""};
  if (auto told = notice_of(frame, client_, attention)) notices_.post(std::move(*told));
  const auto is_receipt = [](const wire::Cue& cue) { return cue.campaign().has_receipt(); };
  const Projector* replay = client_.projector(frame.update().match());
  if (std::ranges::any_of(frame.update().cues(), is_receipt) && (!replay || !replay->rushing()))
    sounds_.play(Noise{{"coins"}});
  router_.hear(frame);
}

void Handler::leave_ended_matches() {
  for (const std::string& match : std::vector(client_.matches())) {
    const wire::Table& table = client_.feed(match)->table;
    if (!table.abandoned()) continue;
    notices_.post({why_abandoned(table)});
    client_.leave(match);
  }
}

void Handler::chime_for_new_turns() {
  const std::set<std::string> before = std::exchange(awaiting_, {});
  for (const MatchScreens* screens : router_.begun_matches()) {
    if (screens->summons()) awaiting_.insert(screens->joined().match());
  }
  const auto fresh = [&](const MatchScreens* screens) {
    return !before.contains(screens->joined().match());
  };
  if (std::ranges::any_of(router_.callers(), fresh)) sounds_.play(Noise{{"chime"}});
}

std::string Handler::shown_match() const {
  return router_.shown_match() ? router_.shown_match()->joined().match() : "";
}

std::string Handler::screen_key() const {
  return std::string(traits_of(router_.shown()).name) + " " + shown_match();
}

std::string Handler::title() const {
  const std::string name = traits_of(router_.shown()).title;
  return "Othismos" + (name.empty() ? "" : ": " + name) + (awaiting_.empty() ? "" : ", your turn");
}

Element Handler::screen(const View& view) {
  const Page page = router_.module().page(view);
  reads_chat_ = page.has_chat;
  const Chrome chrome = chrome_for(view, page);
  Element root = layers({with_chrome(view, page, chrome), modal_layer(view, page, chrome)});
  bind_actions(root, chrome);
  return root;
}

std::optional<Notice> Handler::notice(const View& view) const {
  if (notices_.shown()) return notices_.shown();
  if (client_.reconnecting())
    return Notice{"The link is down. Trying again; the match is safe.", Tone::trouble};
  if (router_.shown_match() && router_.shown_match()->recapping())
    return Notice{"Here is what you missed. " + view.hint(Action::skip, "skips it")};
  return std::nullopt;
}

Chrome Handler::chrome_for(const View& view, const Page& page) {
  const Screen shown = router_.shown();
  Chrome chrome{shortcuts_in(router_), notice(view), is_interlude(shown), sounds_.muted};
  chrome.go = [this](const Destination& to) {
    set_layer({});
    if (to.screen == Screen::profile) client_.club().viewed_account.clear();
    requests_.emplace_back([this, to] { take_shortcut(router_, to); });
  };
  chrome.open_switcher = [this] {
    set_layer(std::holds_alternative<Switcher>(layer_) ? Layer() : Switcher());
  };
  if (router_.connected()) chrome.club = club_tabs_for(client_);
  chrome.toggle_sound = [this] {
    sounds_.muted = !sounds_.muted;
    notices_.post({sounds_.muted ? "Sound is off." : "Sound is on."});
  };
  // In a match, the same key opens the match's menu.
  if (!of_a_match(shown) && shown != Screen::menu) chrome.back = [this] { back(); };
  if (!page.has_chat && !chrome.interlude && router_.connected() &&
      !client_.is_replay(shown_match()))
    chrome.talk = [this] { set_layer(Talk()); };
  if (stood_in_for(router_.shown_match()))
    chrome.take_seat_back = [this] { router_.shown_match()->joined().set_autoplay(false); };
  return chrome;
}

Element Handler::modal_layer(const View& view, const Page& page, const Chrome& chrome) {
  const Callback close = [this] { set_layer({}); };
  if (const auto* question = std::get_if<Question>(&layer_)) {
    const auto agree = [close, then = question->then] {
      close();
      if (then) then();
    };
    return question_dialog(*question, agree, close);
  }
  if (auto* talk = std::get_if<Talk>(&layer_)) {
    return dialog("talk-dialog", shown_match().empty() ? "To the agora" : "To the table",
                  say_field(talk->draft, client_, {shown_match(), ""}, false, close).takes_focus(),
                  {}, close);
  }
  if (std::holds_alternative<Switcher>(layer_)) return screen_switcher(view, page, chrome, close);
  return {};
}

void Handler::bind_actions(Element& root, const Chrome& chrome) {
  const auto bind = [&](Action action, const Destination& to) {
    root.always(action, [go = chrome.go, to] { go(to); });
  };
  for (const Shortcut& tab : chrome.shortcuts.tabs) {
    if (tab.closed.empty()) bind(tab.action.value(), tab.destination);
  }
  if (const auto& next = chrome.shortcuts.next_match) bind(Action::next_match, next->destination);
  bind(Action::reference, {Screen::reference});
  bind(Action::settings, {Screen::settings});
  root.always(Action::screens, chrome.open_switcher);
  root.always(Action::mute, chrome.toggle_sound);
  root.always(Action::full_screen,
              [this] { preferences_.full_screen = !preferences_.full_screen; });
  if (chrome.back) root.on(Action::back, chrome.back);
  if (chrome.talk) root.on(Action::talk, chrome.talk);
}

}  // namespace othismos
