#include "client/modules/party/party.h"

#include "client/modules/party/hero_page.h"
#include "client/ui/ornament.h"

namespace othismos {
namespace {

constexpr Box party_page(308, 100, 956, 606);

void paint_invitation(Canvas& canvas, wire::PartyKind kind) {
  panel(canvas, party_page);
  canvas.draw("wreath", Box::around(party_page.at(478, 200), 256));
  canvas.paragraph(kind == wire::COOP_PARTY
                       ? "Co-op heroes are rolled by the dice, fight monsters, and keep the "
                         "experience and loot that they win."
                       : "Versus heroes all start from the same scores and the same purse, so "
                         "only your choices tell them apart.",
                   party_page.part(178, 360, 600, 90), {22, palette::cream, Align::centre});
  canvas.text("Ready-made heroes fill any place that you leave empty.", party_page.at(478, 470),
              {18, palette::dust, Align::centre});
}

}  // namespace

void Party::hear(const wire::ServerFrame& frame) {
  if (frame.has_welcome() && view_.classes().empty()) send({});
  if (!frame.has_party() || frame.party().party() != kind_) return;
  const bool grew = view_.party() == kind_ && view_.classes_size() > 0 &&
                    frame.party().heroes_size() > view_.heroes_size();
  view_ = frame.party();
  dismissing_ = false;
  creation_.deal(view_.draft());
  if (grew) {
    hero_ = view_.heroes().rbegin()->id();
    page_ = Page::hero;
  }
  if (!chosen() && !view_.heroes().empty()) hero_ = view_.heroes(0).id();
}

std::optional<Screen> Party::draw(Ui& ui) {
  masthead(ui.canvas, "Party", "Kept on " + client_.address());
  for (const auto kind : {wire::COOP_PARTY, wire::VERSUS_PARTY}) {
    const Button tab{.label = kind == wire::COOP_PARTY ? "Co-op" : "Versus", .lit = kind == kind_};
    if (!ui.button(Box(16, 100, 136, 34).across(kind, 8), tab)) continue;
    // Heroes are numbered within a party, so the other one's must not stay on show.
    if (std::exchange(kind_, kind) != kind) view_.Clear();
    page_ = Page::hero;
    send({});
  }
  draw_roster(ui, {16, 144, 280, 472});
  draw_additions(ui, {16, 626, 280, 36});
  if (const Change change = draw_page(ui)) send(*change);
  return ui.pressed(Key::Escape) ? std::optional(Screen::menu) : std::nullopt;
}

void Party::send(wire::PartyCommand command) {
  command.set_party(kind_);
  command.set_hero(hero_);
  wire::ClientFrame frame;
  *frame.mutable_party() = std::move(command);
  client_.send(frame);
}

const wire::HeroView* Party::chosen() const {
  const auto found = std::ranges::find(view_.heroes(), hero_, &wire::HeroView::id);
  return found == view_.heroes().end() ? nullptr : &*found;
}

void Party::draw_roster(Ui& ui, Box box) {
  constexpr int rows = 7;
  const Box room = titled_panel(ui.canvas, box, "Heroes");
  ui.scroll(room.part(0, 0, room.width + 10, room.height), first_row_, rows, view_.heroes_size());
  for (int index = 0; index < rows && first_row_ + index < view_.heroes_size(); ++index) {
    const wire::HeroView& hero = view_.heroes(first_row_ + index);
    const Box row = room.part(-4, 0, room.width + 6, 58).down(index, 3);
    const auto [highlighted, taken] = ui.touch(row);
    if (taken) {
      hero_ = hero.id();
      dismissing_ = false;
      page_ = Page::hero;
    }
    if (highlighted || (hero.id() == hero_ && page_ == Page::hero))
      ui.canvas.fill(row, palette::umber);
    medallion(ui.canvas, hero.sheet().art(), Livery::ours, Box::around(row.at(30, 29), 56));
    ui.canvas.text(hero.sheet().name(), row.at(66, 19), {.size = 19, .bold = true, .fit = 184});
    ui.canvas.text(hero.sheet().title(), row.at(66, 41), {15, palette::clay});
  }
}

void Party::draw_additions(Ui& ui, Box box) {
  if (ui.button(box, {"Create a hero", view_.full(), page_ == Page::creation})) {
    page_ = Page::creation;
    wire::PartyCommand roll;
    roll.mutable_roll();
    if (!view_.has_draft()) send(roll);
  }
  if (ui.button(box.down(1, 8),
                {"Recruit a ready-made one", view_.full(), page_ == Page::recruits})) {
    page_ = Page::recruits;
  }
}

Change Party::draw_page(Ui& ui) {
  if (page_ == Page::creation) return creation_.draw(ui, party_page, view_);
  if (page_ == Page::recruits) return draw_recruits(ui, party_page, view_);
  const wire::HeroView* hero = chosen();
  if (!hero) {
    paint_invitation(ui.canvas, kind_);
    return std::nullopt;
  }
  const Lore& lore = *client_.home_lore();
  paint_hero(ui, party_page.part(0, 0, 520, 560), *hero, lore);
  const Change change = outfitter_.draw(ui, party_page.part(532, 0, 424, 606), *hero, lore);

  const Box button = party_page.part(0, 570, 254, 36);
  wire::PartyCommand command;
  if (ui.button(button,
                {.label = "Put at the head", .tip = "The first heroes are those who fight."})) {
    command.mutable_lead();
  }
  if (ui.button_twice(button.across(1, 12), {"Dismiss"}, "For good? Press again", dismissing_))
    command.mutable_dismiss();
  return command.change_case() == wire::PartyCommand::CHANGE_NOT_SET ? change : command;
}

}  // namespace othismos
