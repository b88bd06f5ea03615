// A town as a company's side is shown it. A chest's contents and the house's cards are never here.
#include "server/rules/campaign/bands.h"
#include "server/rules/library.h"
#include "server/rules/story/events.h"
#include "server/rules/town/streets.h"
#include "server/rules/town/town.h"
#include "server/rules/town/trade.h"
#include "server/rules/town/wager.h"

namespace othismos::campaign {
namespace {

void show_fixture(const Realm& realm, const Company& company, Stand stand, wire::Fixture& shown) {
  const Fixture& fixture = realm.fixture(stand);
  const Stall& stall = realm.stall(stand);
  shown.set_number(stand.fixture);
  shown.set_kind(fixture.kind);
  shown.set_name(fixture.name);
  shown.set_art(fixture.art);
  shown.set_face(fixture.face);
  if (fixture.tile) shown.set_cell(realm.streets(company)->map->cell(*fixture.tile));
  if (fixture.foe) {
    const Forces present = realm.together_with(realm.company_of(company.seat).value());
    shown.set_note(
        fixture.text + " " +
        describe_band(band_against(realm, band_of(realm, {.breed = fixture.foe}), present)));
  }
  shown.set_news(news_from(realm, company, fixture) != nullptr);
  shown.set_emptied(stall.spent && stall.stock.empty());
}

void show_gaming(const Realm& realm, const Company& company, const Fixture& tavern,
                 wire::Counter::Gaming& gaming) {
  *gaming.mutable_rules() = to_wire(tavern.card_rules);
  gaming.set_stake(describe(tavern.stake));
  Challenge challenge;
  add_ids(best_hand(company.deck), *challenge.mutable_cards());
  *gaming.mutable_suggested() = challenge.cards();
  gaming.set_coins_closed(reason_of(check_challenge(realm, company, challenge)));
  challenge.set_for_keeps(true);
  gaming.set_keeps_closed(reason_of(check_challenge(realm, company, challenge)));
}

}  // namespace

void show_stay(const Realm& realm, ForceId id, wire::Entity& entity) {
  const Company& company = *realm.company(id);
  if (company.spot.route || realm.below(company.spot) ||
      realm.place(company.spot.place).fixtures.empty())
    return;
  wire::Stay& stay = *entity.mutable_stay();
  stay.set_company(id.value);
  stay.set_place(company.spot.place);
  const Streets streets(realm, company);
  for (const Stand stand : stands_around(realm, company)) {
    wire::Fixture& shown = *stay.add_fixtures();
    show_fixture(realm, company, stand, shown);
    if (!streets.doorstep_of(realm.fixture(stand)))
      shown.set_closed(reason_of(check_visit(realm, company, stand.fixture)));
  }
  const Town* town = realm.streets(company);
  if (!town) return;
  if (company.indoors) stay.set_indoors(town->map->id);
  stay.set_name(town->name);
  stay.set_text(town->text);
  for (int cell = 0; cell < town->map->terrain.size(); ++cell) {
    if (streets.lead_to(town->map->tile(cell))) stay.add_walks(cell);
  }
}

void show_counter(const Realm& realm, ForceId id, wire::Entity& entity) {
  const Company& company = *realm.company(id);
  if (!company.visiting) return;
  const Stand stand{company.spot.place, *company.visiting};
  const Fixture& fixture = realm.fixture(stand);
  wire::Counter& counter = *entity.mutable_counter();
  counter.set_company(id.value);
  counter.set_fixture(stand.fixture);
  counter.set_words(fixture.text);
  if (!fixture.rumours.empty())
    counter.set_rumour(fixture.rumours[(realm.day - 1) % count(fixture.rumours)]);
  for (wire::Deal& deal : deals_at(realm, company, stand)) *counter.add_deals() = std::move(deal);
  if (fixture.kind == wire::Fixture::SHOP && realm.stall(stand).till > Money{})
    counter.set_till(describe(realm.stall(stand).till));
  if (fixture.kind == wire::Fixture::TAVERN && !fixture.stall.cards.empty())
    show_gaming(realm, company, fixture, *counter.mutable_gaming());
}

void show_wager(const Realm& realm, ForceId id, wire::Entity& entity) {
  const Company& company = *realm.company(id);
  if (!company.wager) return;
  const Wager& wager = *company.wager;
  wire::Wager& shown = *entity.mutable_wager();
  shown.set_company(id.value);
  shown.set_number(wager.number);
  shown.set_opponent(realm.fixture(wager.tavern).name);
  shown.set_stakes(stakes_of(wager));
  *shown.mutable_table() = table_of(wager.game, Side::first);
  if (!wager.game.over()) *shown.mutable_moves() = prompt_for(wager.game, company.seat).cards();
}

}  // namespace othismos::campaign
