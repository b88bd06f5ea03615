#include "client/modules/town/counter.h"

#include <fmt/format.h>

#include "client/modules/cards/primer.h"
#include "client/modules/cards/sherd.h"
#include "client/modules/match/words.h"
#include "client/ui/ornament.h"

namespace othismos {
namespace {

constexpr float deal_height = 54;

void paint_host(Canvas& canvas, Box box, const Visit& visit) {
  portrait(canvas, face_of(visit.host), Livery::ours, box.take(200));
  Box room = box.inset(12);
  room.take(8 + canvas.paragraph(visit.counter.words(), room, {17}));
  if (!visit.counter.rumour().empty())
    canvas.paragraph("“" + visit.counter.rumour() + "”", room, {17, palette::foam});
  const Box purse = box.part(12, box.height - 76, box.width - 24, 70);
  canvas.draw("icons/coins", Box::around(purse.at(15, 15), 30));
  canvas.text(visit.camp.worth().empty() ? "Nothing" : visit.camp.worth(), purse.at(38, 15),
              {20, palette::gold, Align::left, true, 0, purse.width - 38});
  canvas.text(describe(visit.camp.purse()), purse.at(0, 42),
              {.size = 14, .colour = palette::dust, .fit = purse.width});
  if (!visit.counter.till().empty())
    canvas.text("The shop has " + visit.counter.till(), purse.at(0, 60), {14, palette::dust});
}

bool draw_deal(Ui& ui, Box row, const wire::Deal& deal, const Lore& lore) {
  const wire::Trade& trade = deal.trade();
  const bool of_a_ware = trade.kind() == wire::Trade::BUY || trade.kind() == wire::Trade::SELL;
  const Lore::Entry& ware = lore.ware(of_a_ware ? trade.id() : "");
  const Box picture = Box::around(row.at(24, 26), 46);
  if (of_a_ware) {
    ui.canvas.draw(deal.art(), picture);
  } else {
    medallion(ui.canvas, deal.art().empty() ? "figures/hoplite-rest" : deal.art(), Livery::ours,
              picture);
  }
  const float width = row.width - 220;
  ui.canvas.text(deal.name(), row.at(56, 17), {.size = 18, .bold = true, .fit = width});
  const std::string& note = deal.note().empty() ? ware.figures() : deal.note();
  ui.canvas.text(deal.closed().empty() || deal.closed() == note ? note : deal.closed() + " " + note,
                 row.at(56, 38), {.size = 15, .colour = palette::clay, .fit = width});
  gain_arrow(ui.canvas, row.at(row.width - 148, 26), deal.gain());
  ui.canvas.fill(row.part(0, row.height - 1, row.width, 1), palette::umber);
  const char* sign = trade.kind() == wire::Trade::SELL ? "+" : "";
  const bool struck = ui.button(
      row.part(row.width - 130, 10, 124, 32),
      {.label = sign + deal.price(), .closed = deal.closed(), .lit = deal.gain() > 0, .size = 16});
  ui.tip_beside(row, of_a_ware ? describe(ware) + "\n" + deal.closed() : deal.closed());
  return struck;
}

}  // namespace

bool has_counter(const wire::Fixture& fixture) {
  return fixture.kind() >= wire::Fixture::SHOP && fixture.kind() <= wire::Fixture::TAVERN;
}

const char* name_of(wire::Fixture::Kind kind) {
  constexpr std::array kinds{"", "Shop", "Priest", "Barracks", "Tavern", "To be searched", "A foe"};
  return name_in(kinds, kind);
}

const char* kind_of(const wire::Fixture& fixture) {
  return fixture.emptied() ? "Searched" : name_of(fixture.kind());
}

std::string describe(const wire::Receipt& receipt) {
  if (receipt.paid().ByteSizeLong() == 0) return "Got " + describe(receipt.received()) + ".";
  const bool change = receipt.received().ByteSizeLong() > 0;
  return "Paid " + describe(receipt.paid()) +
         (change ? "; change " + describe(receipt.received()) : "") + ".";
}

Errand Counter::draw(Ui& ui, Box box, const Visit& visit) {
  constexpr float column = 250;
  panel(ui.canvas, box);
  paint_host(ui.canvas, box.part(2, 2, column - 2, box.height - 4), visit);
  Box room = titled_panel(ui.canvas, box.part(column, 0, box.width - column, box.height),
                          visit.host.name());
  if (visit.host.kind() == wire::Fixture::SHOP) choose_hero(ui, room.take(96), visit.camp);
  if (visit.host.kind() == wire::Fixture::BARRACKS) choose_soldier(ui, room.take(44), visit.camp);
  if (!visit.counter.has_gaming()) return draw_deals(ui, room, visit);
  const int hires = std::min(3, visit.counter.deals_size());
  const Errand hire =
      hires > 0 ? draw_deals(ui, room.take(deal_height * ratio(hires, 1) + 6), visit) : Errand();
  const Errand game = draw_gaming(ui, room, visit);
  return hire ? hire : game;
}

void Counter::choose_hero(Ui& ui, Box box, const wire::Camp& camp) {
  if (std::ranges::count(camp.heroes(), hero_, [](auto& one) { return one.hero().id(); }) == 0)
    hero_ = camp.heroes().empty() ? 0 : camp.heroes(0).hero().id();
  for (int index = 0; const auto& one : camp.heroes()) {
    const wire::Sheet& sheet = one.hero().sheet();
    const Box cell = box.part(0, 0, 76, 86).across(index++, 2);
    const auto [highlighted, chosen] = ui.touch(cell);
    if (chosen) hero_ = one.hero().id();
    if (highlighted || hero_ == one.hero().id()) ui.canvas.fill(cell, palette::umber);
    if (hero_ == one.hero().id()) ui.canvas.frame(cell, palette::gold);
    medallion(ui.canvas, sheet.art(), Livery::ours, Box::around(cell.at(38, 34), 60));
    ui.canvas.text(sheet.name(), cell.at(38, 73), {15, palette::cream, Align::centre, true, 0, 70});
    ui.tip(cell, fmt::format("{}. Armour class {}. {}.", sheet.title(), sheet.armour_class(),
                             sheet.melee()));
  }
  const Box page = box.part(box.width - 130, 6, 124, 34);
  if (ui.button(page, {"Buy", "", !selling_, Key::B, "B"})) selling_ = false;
  if (ui.button(page.down(1, 6), {"Sell", "", selling_, Key::S, "S"})) selling_ = true;
}

void Counter::choose_soldier(Ui& ui, Box box, const wire::Camp& camp) {
  soldier_ = std::clamp(soldier_, 0, std::max(0, camp.levy_size() - 1));
  if (camp.levy().empty())
    return ui.canvas.text("No hoplites march with you yet.", box.at(0, 18), {17, palette::dust});
  const auto& man = camp.levy(soldier_);
  ui.chooser(box.part(0, 0, box.width - 6, 36),
             fmt::format("{}, Arete {} ({} of {})", man.name(), man.arete(), soldier_ + 1,
                         camp.levy_size()),
             soldier_, camp.levy_size());
}

bool Counter::on_show(const wire::Trade& trade) const {
  switch (trade.kind()) {
    case wire::Trade::BUY: return !selling_ && trade.hero() == hero_;
    case wire::Trade::SELL: return selling_ && trade.hero() == hero_;
    case wire::Trade::TRAIN:
    case wire::Trade::ATTACH: return trade.soldier() == soldier_;
    default: return true;
  }
}

Errand Counter::draw_deals(Ui& ui, Box box, const Visit& visit) {
  std::vector<const wire::Deal*> deals;
  for (const wire::Deal& deal : visit.counter.deals()) {
    if (on_show(deal.trade())) deals.push_back(&deal);
  }
  if (deals.empty()) {
    const bool shop = visit.host.kind() == wire::Fixture::SHOP;
    ui.canvas.text(!shop      ? "Come back with wounds, a death or an injured hoplite."
                   : selling_ ? "Nothing in this bag will sell."
                              : "Sold out.",
                   box.at(box.width / 2, 80), {19, palette::dust, Align::centre});
  }
  const int rows = static_cast<int>(box.height / deal_height);
  const int total = static_cast<int>(deals.size());
  ui.scroll(box.part(0, 0, box.width + 8, box.height), first_deal_, rows, total);
  Errand errand;
  for (int index = first_deal_; index < std::min(total, first_deal_ + rows); ++index) {
    if (draw_deal(ui, box.part(0, 0, box.width, deal_height).down(index - first_deal_),
                  *deals[index], visit.lore))
      *errand.emplace().mutable_trade() = deals[index]->trade();
  }
  return errand;
}

Errand Counter::draw_gaming(Ui& ui, Box box, const Visit& visit) {
  const wire::Counter::Gaming& gaming = visit.counter.gaming();
  const Box heading = box.take(36);
  ui.canvas.text("Ostraka: " + rules_name(gaming.rules()), heading.at(0, 18),
                 {19, palette::gold, Align::left, true});
  ui.canvas.text(fmt::format("Your hand: {} of {}", hand_.size(), gaming.suggested_size()),
                 heading.at(box.width - 6, 18), {16, palette::cream, Align::right});
  ui.tip(heading, fmt::to_string(fmt::join(rules_in_words(gaming.rules()), " ")));
  draw_deck(ui, box.take(box.height - 44), visit);

  const auto unless = [&](const std::string& closed) {
    return closed.empty() && std::ssize(hand_) != gaming.suggested_size() ? "Choose a full hand."
                                                                          : closed;
  };
  const Box left = box.part(0, 4, box.width / 2 - 8, 38);
  const bool coins =
      ui.button(left, {"Play for " + gaming.stake(), unless(gaming.coins_closed()), true});
  const bool keeps =
      ui.button(left.across(1, 10), {.label = "Play for keeps",
                                     .closed = unless(gaming.keeps_closed()),
                                     .tip = "The winner takes the loser's best card."});
  if (!coins && !keeps) return std::nullopt;
  wire::TownCommand command;
  command.mutable_challenge()->set_for_keeps(keeps);
  for (const int card : hand_) command.mutable_challenge()->add_cards(deck_[card]);
  last_hand_ = {command.challenge().cards().begin(), command.challenge().cards().end()};
  return command;
}

void Counter::draw_deck(Ui& ui, Box box, const Visit& visit) {
  constexpr float side = 100;
  const auto& suggested = visit.counter.gaming().suggested();
  if (!std::ranges::equal(deck_, visit.camp.deck())) {
    deck_.assign(visit.camp.deck().begin(), visit.camp.deck().end());
    hand_.clear();
    std::multiset<std::string> wanted = last_hand_;
    if (wanted.empty() || !std::ranges::includes(std::multiset(deck_.begin(), deck_.end()), wanted))
      wanted = {suggested.begin(), suggested.end()};
    for (int card = 0; card < std::ssize(deck_); ++card) {
      if (wanted.extract(deck_[card])) hand_.push_back(card);
    }
  }
  const int columns = static_cast<int>(box.width / side);
  const int rows = static_cast<int>(box.height / side);
  const int total = static_cast<int>(deck_.size());
  ui.scroll(box.part(0, 0, box.width + 8, box.height), first_card_row_, rows,
            (total + columns - 1) / columns);
  for (int card = first_card_row_ * columns;
       card < std::min(total, (first_card_row_ + rows) * columns); ++card) {
    const Box cell = box.part(0, 0, side, side)
                         .across(card % columns)
                         .down(card / columns - first_card_row_)
                         .inset(2);
    if (ui.touch(cell).chosen && std::erase(hand_, card) == 0 &&
        std::ssize(hand_) < suggested.size())
      hand_.push_back(card);
    const bool held = std::ranges::count(hand_, card) > 0;
    if (held) ui.canvas.frame(cell, palette::gold);
    paint_sherd(ui.canvas, visit.lore.card(deck_[card]), Livery::ours, cell, held ? 1 : 0.5F);
    ui.tip(cell, visit.lore.card(deck_[card]).name());
  }
}

}  // namespace othismos
