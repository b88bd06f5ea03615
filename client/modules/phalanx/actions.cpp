#include "client/modules/phalanx/actions.h"

#include "client/modules/phalanx/forecast.h"
#include "client/modules/phalanx/script.h"

namespace othismos {
namespace {

constexpr Box first_button(15, 688, 297, 27);

std::array<Button, 3> action_buttons(const std::string& closed) {
  return {
      {{"Othismos", closed, false, Key::O, "O", "Shove one enemy file back with all your weight."},
       {"Hold", closed, false, Key::H, "H"},
       {"Hold with all who are left", closed, false, Key::A, "A",
        "Each of your turns is a hold, until all are ready again."}}};
}

}  // namespace

void Actions::paint_selection(const Stage& stage) const {
  for (const int man : ready_men()) {
    const bool lit = man == chosen_ || (!chosen_ && !shoving_ && man == pointed_);
    stage.canvas.fill(Stage::reach_of(stage.spot(man)).moved({0, 4}).inset(2),
                      man == chosen_ ? palette::gold : palette::cream.faded(lit ? 0.8F : 0.3F));
  }
}

PhalanxOrder Actions::draw(const Stage& stage) {
  Ui& ui = stage.ui;
  if (ui.input().moved || ui.input().click) marker_.reset();
  if ((chosen_ || shoving_) && ui.cancelled()) choose(std::nullopt, false);
  const bool committed = chosen_ || shoving_;
  point_at_man(stage, committed);
  const std::vector<Chip> chips = chips_for(stage, chosen_ ? chosen_ : pointed_);
  const Chip* pointed = committed ? pointed_chip(stage, chips) : nullptr;
  paint_chips(stage, chips, pointed);
  explain(stage, pointed);

  if (!confirmed(ui)) return draw_bar(ui);
  PhalanxOrder order;
  if (pointed && pointed->act) *order.emplace().mutable_act() = pointed->act->act();
  if (pointed && pointed->shove) order.emplace().mutable_shove()->set_file(pointed->shove->file());
  if (!pointed)
    choose(std::ranges::count(ready_men(), pointed_) > 0 && pointed_ != chosen_ ? pointed_
                                                                                : std::nullopt,
           false);
  draw_bar(ui);
  return order;
}

void Actions::point_at_man(const Stage& stage, bool committed) {
  const std::vector<int> ready = ready_men();
  std::vector<Point> spots;
  std::ranges::transform(ready, std::back_inserter(spots),
                         [&](int man) { return stage.spot(man); });
  if (const auto step = committed ? std::nullopt : stage.ui.stepped(marker_, spots)) {
    marker_ = step;
    pointed_ = ready[std::ranges::find(spots, *step) - spots.begin()];
  }
  if (!marker_) pointed_ = stage.man_under_pointer();
}

void Actions::paint_chips(const Stage& stage, const std::vector<Chip>& chips, const Chip* pointed) {
  for (const Chip& chip : chips) {
    const bool lit = &chip == pointed;
    const bool hostile = chip.shove || chip.act->has_strike();
    stage.canvas.fill(chip.tag, lit ? palette::gold : hostile ? palette::wine : palette::sea);
    stage.canvas.frame(chip.tag, palette::cream, 1);
    stage.canvas.text(chip.label, chip.tag.centre(),
                      {14, lit ? palette::glaze : palette::cream, Align::centre, true});
  }
}

void Actions::explain(const Stage& stage, const Chip* pointed) {
  subject_ = pointed && pointed->act && pointed->act->has_strike() ? pointed->act->act().target()
             : pointed_                                            ? pointed_
                                                                   : chosen_;
  if (pointed && pointed->act) paint_forecast(stage, *pointed->act);
  if (pointed && pointed->shove) paint_forecast(stage, *pointed->shove);
  if (!pointed) {
    paint_situation(stage, shoving_  ? "Choose the file to shove."
                           : chosen_ ? "Choose a tag. Esc goes back."
                                     : "Choose a lit man. The number on each shield is his Arete.");
  }
}

std::vector<Actions::Chip> Actions::chips_for(const Stage& stage, std::optional<int> man) const {
  std::vector<Chip> chips;
  for (const wire::ShoveOption& option : prompt_.shoves()) {
    if (!shoving_) break;
    const Point seam = stage.seam(option.file());
    chips.push_back({{seam.x - 44, seam.y - 32, 88, 22},
                     {seam.x - 110, seam.y - 35, 220, file_height},
                     "Shove " + percent_of(option.success()),
                     nullptr,
                     &option});
  }
  for (const wire::ActOption& option : prompt_.acts()) {
    const wire::Act& act = option.act();
    if (shoving_ || act.hoplite() != man) continue;
    Point spot = stage.spot(act.deed() == wire::Act::HOLD ? act.hoplite() : act.target());
    if (act.deed() == wire::Act::MANOEUVRE) {
      spot = stage.place(true, act.target(),
                         stage.view.walls[stage.side()].order().files(act.target()).men_size());
    }
    // A heal shares its man with a swap or a hold, so its tag sits lower.
    const bool low = act.deed() == wire::Act::HEAL;
    Chip chip{{spot.x - 24, spot.y + (low ? 12.F : -36.F), 48, 20},
              Stage::reach_of(spot),
              option.has_strike() ? fmt::format("{}%", option.strike().hit_percent())
                                  : name_in(deed_names, act.deed()),
              &option};
    // A second click on the man himself must not spend his turn.
    if (spot == stage.spot(act.hoplite())) chip.reach = chip.tag;
    chips.push_back(chip);
  }
  return chips;
}

std::vector<int> Actions::ready_men() const {
  std::vector<int> men;
  for (const wire::ActOption& option : prompt_.acts()) {
    if (option.act().deed() == wire::Act::HOLD) men.push_back(option.act().hoplite());
  }
  return men;
}

const Actions::Chip* Actions::pointed_chip(const Stage& stage, const std::vector<Chip>& chips) {
  std::vector<Point> tags;
  std::ranges::transform(chips, std::back_inserter(tags),
                         [](const Chip& chip) { return chip.tag.centre(); });
  if (const auto step = stage.ui.stepped(marker_, tags)) marker_ = step;
  for (const Box Chip::*part : {&Chip::tag, &Chip::reach}) {
    for (const Chip& chip : chips) {
      if (marker_ ? marker_ == chip.tag.centre() : stage.ui.over(chip.*part)) return &chip;
    }
  }
  return nullptr;
}

void Actions::choose(std::optional<int> man, bool shoving) {
  chosen_ = man;
  shoving_ = shoving;
  holding_all_ = false;
}

PhalanxOrder Actions::draw_bar(Ui& ui) {
  auto [shove, hold, hold_all] = action_buttons("");
  shove.closed = prompt_.shove_closed();
  shove.lit = !prompt_.shoves().empty();
  hold.closed = chosen_ ? "" : "Choose a man first.";
  PhalanxOrder order;
  if (ui.button(first_button, shove)) choose(std::nullopt, !shoving_);
  if (ui.button(first_button.across(1, 7.5F), hold) && chosen_) {
    wire::Act& act = *order.emplace().mutable_act();
    act.set_hoplite(*chosen_);
    act.set_deed(wire::Act::HOLD);
  }
  if (ui.button_twice(first_button.across(2, 7.5F), hold_all, "Sure? Press again", holding_all_)) {
    order.emplace().mutable_hold_all();
  }
  return order;
}

void Actions::draw_closed_bar(Ui& ui, const std::string& why) {
  for (int index = 0; const Button& button : action_buttons(why))
    ui.button(first_button.across(index++, 7.5F), button);
}

}  // namespace othismos
