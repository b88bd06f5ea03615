// Who is online, friends, and whispers.
#include <fmt/format.h>

#include "client/modules/club/challenge_form.h"
#include "client/modules/club/parts.h"
#include "client/modules/club/screens.h"
#include "client/modules/common/chat.h"
#include "shared/text.h"

namespace othismos {
namespace {

class PeopleModule : public Module {
 public:
  explicit PeopleModule(const Services& services)
      : services_(services), club_(services.client.club()) {}

  void hear(const wire::ServerFrame& frame) override {
    if (frame.has_welcome() ||
        (frame.has_whisper() && frame.whisper().account() == club_.confidant.account()))
      read_up_ = false;
  }
  void appear() override {
    club_.refresh_soon();
    read_up_ = false;
    pane_ = club_.confidant.account().empty() ? 0 : 1;
  }
  void update(float /*seconds*/) override;
  Page page(const View& view) override;

 private:
  void add_group(Element& list, std::set<std::string>& shown, const std::string& title,
                 const wire::List<wire::Person>& people);
  Element everyone();
  Element whispers(const View& view);

  Services services_;
  Club& club_;
  Chat chat_;
  ChallengeForm challenge_;
  std::string typed_;
  bool searched_ = false;
  bool read_up_ = false;  // The server knows that the confidant's whispers have been read.
  int pane_ = 0;
};

void PeopleModule::update(float /*seconds*/) {
  club_.keep_fresh();
  if (club_.confidant.account().empty() || std::exchange(read_up_, true)) return;
  club_.send_unasked(talk_frame("", club_.confidant.account()));
  club_.refresh_soon();
}

Page PeopleModule::page(const View& view) {
  const Element both = panes(view, "people", pane_,
                             {titled_pane(view, "People", everyone(), 22_em),
                              titled_pane(view, "Whispers", whispers(view), 32_em)});
  return {.title = "People",
          .subtitle = fmt::format("{} online", club_.circle().all_online()),
          .middle = club_tabs(view, services_, Screen::people),
          .body = column({both, challenge_.layer(services_)}),
          .has_chat = true};
}

// Each is shown once, in the first group that has them.
void PeopleModule::add_group(Element& list, std::set<std::string>& shown, const std::string& title,
                             const wire::List<wire::Person>& people) {
  std::vector<wire::Person> sorted(people.begin(), people.end());
  std::erase_if(sorted,
                [&](const wire::Person& one) { return !shown.insert(one.account()).second; });
  std::ranges::sort(sorted, {}, [](const wire::Person& one) {
    return std::tuple(!one.online(), one.bot(), one.name(), one.account());
  });
  if (!sorted.empty()) list.add(text(title, {TextSize::small, palette::clay, true}));
  for (const wire::Person& person : sorted) {
    list.add(list_item("person:" + person.account(),
                       person_line(person, person.playing().empty() ? "" : "playing"),
                       person.account() == club_.confidant.account(), [this, person] {
                         club_.confidant = person;
                         read_up_ = false;
                         pane_ = 1;
                       }));
  }
}

Element PeopleModule::everyone() {
  const wire::Circle& circle = club_.circle();
  Element list = column().gap(Space::hair);
  std::set<std::string> shown{services_.client.identity().account};
  if (searched_ && circle.found().empty()) list.add(text("Nobody has that name.", style::faint));
  add_group(list, shown, "Of that name", circle.found());
  add_group(list, shown, "Would be your friends", circle.askers());
  add_group(list, shown, "Have whispered to you", circle.unread());
  add_group(list, shown, "Friends", circle.friends());
  std::set<std::string> blocked = shown;
  for (const wire::Person& one : circle.blocked()) shown.insert(one.account());
  add_group(list, shown, "Online", circle.online());
  add_group(list, blocked, "Blocked", circle.blocked());
  if (shown.size() == 1) list.add(text("Nobody else is here just now.", style::faint));
  const auto search = [this] {
    searched_ = !trimmed(typed_).empty();
    club_.look_up(trimmed(typed_));
  };
  return column({scroll("people-list", list).grow(),
                 field("look-up", typed_,
                       {.hint = "Look up a name", .longest = longest_name, .on_enter = search})});
}

Element PeopleModule::whispers(const View& view) {
  const wire::Circle& circle = club_.circle();
  wire::Person person = club_.confidant;
  const std::string account = person.account();
  if (account.empty()) return nothing_yet(view, "Choose someone, to whisper or to challenge them.");
  const auto among = [&](const wire::List<wire::Person>& people) {
    const auto found = std::ranges::find(people, account, &wire::Person::account);
    if (found != people.end()) person = *found;
    return found != people.end();
  };
  among(circle.online());
  const bool asks = among(circle.askers());
  among(circle.friends());
  Element buttons =
      flow({small_button(
                "challenge", "Challenge", [this, person] { challenge_.open(person); }, !asks),
            small_button("profile", "Profile", [this, account] {
              open_profile(services_.client, services_.navigation, account);
            })});
  if (asks) {
    buttons.add(small_button(
        "befriend", "Accept as a friend",
        [this, account] { club_.set_bond(account, wire::SetBond::FRIEND); }, true));
    buttons.add(small_button("turn-down", "Decline",
                             [this, account] { club_.set_bond(account, wire::SetBond::NONE); }));
  }
  if (const std::string& match = person.playing(); !match.empty())
    buttons.add(small_button("watch", "Watch", [this, match] {
      look_in_on_match(services_.client, services_.navigation, match);
    }));
  return column({flow({person_line(person).least_width(8_em).grow(), buttons.gap(Space::tight)}),
                 rule(), chat_.shown(view, services_.client, {"", account}).grow()})
      .gap(Space::tight);
}

}  // namespace

std::unique_ptr<Module> make_people(const Services& services) {
  return std::make_unique<PeopleModule>(services);
}

}  // namespace othismos
