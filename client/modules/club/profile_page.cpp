// One player's record, and what can be done about them.
#include <fmt/format.h>

#include "client/modules/club/career_card.h"
#include "client/modules/club/challenge_form.h"
#include "client/modules/club/parts.h"
#include "client/modules/club/sanction_form.h"
#include "client/modules/club/screens.h"
#include "client/modules/common/report_form.h"

namespace othismos {
namespace {

Element past_match_row(const wire::Table& table, const std::string& account, Callback watch) {
  const auto seat = std::ranges::find(table.seats(), account, &wire::SeatView::account);
  if (seat == table.seats().end()) return {};
  const std::optional<int> winner = winner_in(table.outcome());
  const bool won = winner == seat->side();
  const char* result = !table.has_outcome() ? "Played" : !winner ? "Drew" : won ? "Won" : "Lost";
  const std::string details =
      fmt::format("{} · {}{}", game_name(table),
                  table.has_outcome() ? when_in_words(table.outcome().ended_at()) : table.title(),
                  seat->has_rating_change() ? " · " + change_in_words(seat->rating_change()) : "");
  const Element words =
      column({text(side_with_ratings(table, seat->side() == 0 ? 1 : 0), {.one_line = true}),
              text(details, style::faint)});
  return list_item("replay:" + table.match(),
                   row({text(result, {TextSize::small,
                                      won      ? palette::laurel
                                      : winner ? palette::ember
                                               : palette::dust,
                                      true})
                            .least_width(2.6_em),
                        Element(words).gap(Space::none).grow()}),
                   false, std::move(watch))
      .tip("Watch its replay.");
}

class ProfileModule : public Module {
 public:
  explicit ProfileModule(const Services& services)
      : services_(services), client_(services.client) {}

  void hear(const wire::ServerFrame& frame) override {
    if (frame.has_profile() && frame.profile().person().account() == account())
      profile_ = frame.profile();
    if (frame.has_docket()) poll_.hasten();
  }
  void appear() override { poll_.hasten(); }
  void update(float seconds) override {
    if (std::exchange(asked_, account()) != account()) poll_.hasten();
    if (poll_.due(seconds)) client_.send(profile_frame(account()));
  }
  Page page(const View& view) override;

 private:
  std::string account() const {
    const std::string& viewed = client_.club().viewed_account;
    return viewed.empty() ? client_.identity().account : viewed;
  }
  Element about(const View& view);
  Elements own_buttons();
  Elements others_buttons();
  Elements moderators_buttons();
  Element careers(const View& view) const;
  Element matches(const View& view) const;
  Element deletion_dialog();

  Services services_;
  Client& client_;
  wire::Profile profile_;
  std::string asked_;
  Poll poll_{10};
  ChallengeForm challenge_;
  ReportForm report_;
  SanctionForm sanction_;
  std::optional<std::string>
      proof_;  // As typed, while the account's deletion is being asked about.
  int pane_ = 0;
};

Page ProfileModule::page(const View& view) {
  const bool own = account() == client_.identity().account;
  Page page{.title = "Profile",
            .middle = club_tabs(view, services_, own ? Screen::profile : Screen::menu)};
  if (profile_.person().account() != account()) {
    page.body = panel(nothing_yet(view, "Asking the server…"));
    return page;
  }
  page.subtitle = isolated(profile_.person().name());
  const Element all = panes(view, "profile", pane_,
                            {titled_pane(view, "Player", about(view), 16_em),
                             titled_pane(view, "Ratings", careers(view), 26_em),
                             titled_pane(view, "Matches", matches(view), 21_em)});
  page.body = column({all, challenge_.layer(services_), report_.layer(client_),
                      sanction_.layer(client_), deletion_dialog()});
  return page;
}

Element ProfileModule::about(const View& view) {
  const wire::Person& person = profile_.person();
  const bool own = person.account() == client_.identity().account;
  const auto played = [](const wire::Career& one) {
    return one.wins() + one.draws() + one.losses();
  };
  const auto most = std::ranges::max_element(profile_.careers(), {}, played);
  const char* figure =
      most == profile_.careers().end() ? "figures/hoplite-spear" : duel_mode(most->mode()).figure;
  Elements buttons = own ? own_buttons() : others_buttons();
  if (!own && client_.club().circle().moderator())
    std::ranges::move(moderators_buttons(), std::back_inserter(buttons));
  const bool friends = profile_.asks() && profile_.bond() == wire::SetBond::FRIEND;
  const std::string standing =
      sentences({person.online() ? "Online." : "Not online.",
                 friends           ? "Your friend."
                 : profile_.asks() ? "Would be your friend."
                                   : "",
                 profile_.muted() ? "Muted." : "", profile_.banned() ? "Banned." : ""});
  Element details = scroll(
      "profile-details", column({person_line(person), text(standing, style::faint).name("standing"),
                                 grid(6.4_em, view.cramped() ? 4 : 2, buttons).gap(Space::tight)}));
  if (view.cramped()) return details;
  Element likeness = painted([figure, own](Canvas& canvas, Box box) {
    portrait(canvas, figure, own ? Livery::ours : Livery::theirs, box);
  });
  return column({likeness.grow(), details});
}

Elements ProfileModule::own_buttons() {
  wire::ClientFrame frame;
  frame.mutable_get_own_data();
  return {small_button("download-data", "Save your data", [this, frame] { client_.send(frame); })
              .tip("All that this server keeps about you, as a file."),
          small_button("delete-account", "Delete account", [this] { proof_.emplace(); })};
}

Elements ProfileModule::others_buttons() {
  const wire::Person& person = profile_.person();
  const auto bonding = [this, account = person.account()](wire::SetBond::Kind kind) {
    return [this, account, kind] { client_.club().set_bond(account, kind); };
  };
  const Element report =
      small_button("report", "Report", [this] { report_.open_for_name(profile_.person()); });
  if (profile_.bond() == wire::SetBond::BLOCK)
    return {small_button("block", "Unblock", bonding(wire::SetBond::NONE)), report};
  const bool asked = profile_.bond() == wire::SetBond::FRIEND;
  const char* friendship = asked             ? (profile_.asks() ? "Unfriend" : "Asked")
                           : profile_.asks() ? "Accept"
                                             : "Befriend";
  Elements buttons{
      small_button(
          "challenge", "Challenge", [this] { challenge_.open(profile_.person()); }, true),
      small_button("whisper", "Whisper",
                   [this] {
                     client_.club().confidant = profile_.person();
                     services_.navigation.open(Screen::people);
                   }),
      small_button("befriend", friendship,
                   bonding(asked ? wire::SetBond::NONE : wire::SetBond::FRIEND))
          .tip(asked ? "Press to take it back." : ""),
      small_button("block", "Block", bonding(wire::SetBond::BLOCK))
          .tip("You hear nothing of them, and they can't challenge you or be paired with you."),
      report};
  if (const std::string& match = person.playing(); !match.empty())
    buttons.push_back(small_button("watch", "Watch", [this, match] {
      look_in_on_match(client_, services_.navigation, match);
    }));
  return buttons;
}

Elements ProfileModule::moderators_buttons() {
  const auto lifting = [this](wire::Moderate::Deed deed) {
    return [this, deed] {
      wire::ClientFrame frame;
      frame.mutable_moderate()->set_deed(deed);
      frame.mutable_moderate()->set_account(account());
      client_.send(frame);
    };
  };
  Elements buttons{small_button("moderate", "Keep order", [this] {
    sanction_.open({profile_.person(), profile_.address()});
  })};
  if (profile_.muted())
    buttons.push_back(small_button("unmute", "Unmute", lifting(wire::Moderate::UNMUTE)));
  if (profile_.banned())
    buttons.push_back(small_button("unban", "Unban", lifting(wire::Moderate::UNBAN)));
  return buttons;
}

Element ProfileModule::careers(const View& view) const {
  if (profile_.careers().empty()) return nothing_yet(view, "No rated match yet.");
  Element all = column();
  for (const wire::Career& career : profile_.careers())
    all.add(career_card(career).most_height(22_em));
  return scroll("careers", all);
}

Element ProfileModule::matches(const View& view) const {
  if (profile_.matches().empty()) return nothing_yet(view, "No public match yet.");
  Element list = column().gap(Space::hair);
  for (const wire::Table& table : profile_.matches())
    list.add(past_match_row(table, account(),
                            [this, match = table.match()] { client_.send(replay_frame(match)); }));
  return scroll("past-matches", list);
}

// Something must be typed, so that no run of presses can do it.
Element ProfileModule::deletion_dialog() {
  if (!proof_) return {};
  const Identity& own = client_.identity();
  const bool proved = own.has_password ? !proof_->empty() : *proof_ == "delete";
  wire::ClientFrame frame;
  frame.mutable_delete_account()->set_password(own.has_password ? *proof_ : "");
  const Callback close = [this] { proof_.reset(); };
  const char* hint = own.has_password ? "Type your password" : "Type the word delete";
  return dialog(
      "deletion-form", "Delete your account?",
      column({text("Your heroes, levies, ratings, friends and words on this server are erased for "
                   "good. You concede your matches, and your name is taken off them all."),
              field("proof", *proof_, {.hint = hint, .longest = 128, .secret = own.has_password})}),
      {button("cancel", {.label = "Keep it"}, close).first_focus(),
       button("delete",
              {.label = "Delete it", .closed = proved ? "" : hint + std::string(" first.")},
              [this, frame, close] {
                client_.send(frame);
                close();
              })},
      close);
}

}  // namespace

std::unique_ptr<Module> make_profile(const Services& services) {
  return std::make_unique<ProfileModule>(services);
}

}  // namespace othismos
