// The ladder of each mode.
#include <fmt/format.h>

#include "client/modules/club/parts.h"
#include "client/modules/club/screens.h"

namespace othismos {
namespace {

Element place_mark(const wire::Career& rung) {
  constexpr std::array metals{palette::gold, palette::cream, palette::terracotta};
  const bool crowned = rung.place() >= 1 && rung.place() <= metals.size();
  const Colour ink = crowned ? metals.at(rung.place() - 1) : palette::dust;
  const std::string place = rung.place() == 0 ? "–" : std::to_string(rung.place());
  return row({text(place, {TextSize::body, ink, crowned, Align::right}).least_width(2.4_em),
              crowned ? picture("wreath", 1.3_em, {ink})
                      : painted([](Canvas&, Box) {}).size(1.3_em)})
      .gap(Space::tight);
}

Element rung_line(const View& view, const wire::Career& rung, const std::string& name) {
  const std::string record =
      fmt::format("{} won · {} drawn · {} lost", rung.wins(), rung.draws(), rung.losses());
  return row(
      {place_mark(rung), text(name, {.bold = true, .one_line = true}).grow(),
       view.cramped() ? Element() : text(record, style::faint),
       text(rating_in_words(rung.rating()), {TextSize::body, palette::gold, true, Align::right})
           .least_width(3.2_em)});
}

class LadderModule : public Module {
 public:
  explicit LadderModule(const Services& services) : services_(services) {}

  void hear(const wire::ServerFrame& frame) override {
    if (frame.has_welcome()) ladder_.reset();
    if (frame.has_ladder()) ladder_ = frame.ladder();
  }
  void appear() override { poll_.hasten(); }
  void update(float seconds) override {
    if (poll_.due(seconds))
      services_.client.send(ladder_frame(duel_modes.at(mode_).id, bots_, page_));
  }
  Page page(const View& view) override;

 private:
  Callback turning_to(std::size_t mode, bool bots, int page) {
    return [=, this] {
      std::tie(mode_, bots_, page_) = std::tuple(mode, bots, page);
      poll_.hasten();
    };
  }
  Element choices(const View& view);
  Element rungs(const View& view);

  Services services_;
  std::optional<wire::Ladder> ladder_;
  Poll poll_{15};
  std::size_t mode_ = 0;
  int page_ = 0;
  bool bots_ = false;
};

Page LadderModule::page(const View& view) {
  Element list = panel(rungs(view)).grow();
  Element body =
      view.cramped()
          ? column({choices(view), list}).gap(Space::tight)
          : row({panel("Ladders", choices(view)).width(17_em), list}).align(Anchor::stretch);
  return {.title = "Ladder",
          .subtitle = duel_modes.at(mode_).name + std::string(bots_ ? ", among bots" : ""),
          .middle = club_tabs(view, services_, Screen::ladder),
          .body = body};
}

Element LadderModule::choices(const View& view) {
  Element all = (view.cramped() ? flow() : column()).gap(Space::tight);
  for (std::size_t index = 0; index < duel_modes.size(); ++index) {
    const DuelMode& mode = duel_modes.at(index);
    const std::string name = std::string("ladder:") + mode.id;
    const Callback turn = turning_to(index, bots_, 0);
    all.add(view.cramped() ? small_button(name, mode.name, turn, index == mode_).grow()
                           : list_item(name,
                                       row({medallion(mode.figure, Livery::ours, 2.6_em),
                                            text(mode.name, style::heading)}),
                                       index == mode_, turn));
  }
  all.add(small_button("bots", "Bots", turning_to(mode_, !bots_, 0), bots_));
  if (view.cramped()) return all;
  return scroll("ladders", all.add(text("Everyone starts at 1500. A rating with a question mark "
                                        "rests on under five matches, and comes after the others.",
                                        style::faint)));
}

Element LadderModule::rungs(const View& view) {
  if (!ladder_) return nothing_yet(view, "Asking the server…");
  if (ladder_->rungs().empty())
    return nothing_yet(view, "Nobody has played a rated match yet. Find a rival, in the lobby.");
  const Identity& own = services_.client.identity();
  Element list = column().gap(Space::hair);
  bool own_is_listed = false;
  for (const wire::Career& rung : ladder_->rungs()) {
    const std::string& account = rung.person().account();
    own_is_listed = own_is_listed || account == own.account;
    list.add(list_item(
        fmt::format("rung:{}", rung.place()), rung_line(view, rung, rung.person().name()),
        account == own.account,
        [this, account] { open_profile(services_.client, services_.navigation, account); }));
  }
  Element foot = row({ladder_->has_own() && !own_is_listed
                          ? rung_line(view, ladder_->own(), "You").name("own-rung").grow()
                          : spacer()});
  if (page_ > 0) foot.add(small_button("higher", "Higher", turning_to(mode_, bots_, page_ - 1)));
  if (ladder_->more())
    foot.add(small_button("lower", "Lower", turning_to(mode_, bots_, page_ + 1)));
  return column({scroll(fmt::format("rungs:{}", page_), list).grow(), foot}).gap(Space::tight);
}

}  // namespace

std::unique_ptr<Module> make_ladder(const Services& services) {
  return std::make_unique<LadderModule>(services);
}

}  // namespace othismos
