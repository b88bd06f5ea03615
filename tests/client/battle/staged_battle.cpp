#include "tests/client/battle/staged_battle.h"

#include "client/modules/battle/battle_sound.h"
#include "client/modules/battle/narration.h"
#include "server/rules/library.h"
#include "server/rules/skirmish/skirmish.h"
#include "tests/harness/files.h"

namespace othismos {

StagedBattle::StagedBattle(const std::string& position)
    : scenario_(shipped_edition()->content, "position"),
      lore_(library_of(shipped_edition()->content), nullptr) {
  scenario_.read(position);
  scenario_.begin();
  feed_.table.add_seats()->set_side(0);
  feed_.table.add_seats()->set_side(1);
  feed_.table.set_your_seat(0);
  show(nullptr);
}

void StagedBattle::play(const std::string& lines) {
  const skirmish::State before = scenario_.state();
  scenario_.read(lines);
  show(&before);
}

void StagedBattle::survey() {
  if (!model.wants_danger(feed_)) return;
  wire::Danger danger = skirmish::danger_to(scenario_.state(), {0});
  danger.set_sequence(feed_.view.sequence());
  model.take(danger);
}

void StagedBattle::choose_spell(const std::string& spell) {
  const auto& spells = model.orders()->prompt().spells();
  const auto index = std::ranges::find(spells, spell, &wire::PowerOption::id) - spells.begin();
  if (index == spells.size()) throw std::invalid_argument("there is no spell " + spell);
  model.enter(TurnOrders::Mode::cast, static_cast<int>(index));
}

void StagedBattle::choose_deed(const std::string& talent) {
  const auto& deeds = model.orders()->prompt().deeds();
  const auto index = std::ranges::find(deeds, talent, &wire::PowerOption::id) - deeds.begin();
  if (index == deeds.size()) throw std::invalid_argument("there is no deed " + talent);
  model.enter(TurnOrders::Mode::perform, static_cast<int>(index));
}

void StagedBattle::choose_thing(const std::string& ware, TurnOrders::Mode mode) {
  const auto& bag = model.orders()->prompt().bag();
  const auto index = std::ranges::find(bag, ware, &wire::BagOption::ware) - bag.begin();
  if (index == bag.size()) throw std::invalid_argument("there is no " + ware);
  model.enter(mode, static_cast<int>(index));
}

void StagedBattle::show(const skirmish::State* before) {
  const skirmish::State& state = scenario_.state();
  wire::Update update;
  update.set_snapshot(before == nullptr);
  update.set_sequence(feed_.view.sequence() + 1);
  skirmish::project(before, state, Side::first, update);
  for (; cues_shown_ < scenario_.cues().size(); ++cues_shown_)
    *update.add_cues() = scenario_.cues()[cues_shown_];
  feed_.view.patch(update);
  feed_.prompt.reset();
  if (skirmish::awaits(state, {0})) feed_.prompt = prompt_for(state, {0});
  model.push(update);
  model.advance(1000, feed_, [&](const wire::SkirmishCue& cue) {
    if (const auto wound = tally.note(cue, model.view())) wounds.push_back(*wound);
    for (const Telling& line : narrate(cue, model.view(), feed_.table, lore_))
      told.push_back(line.text);
    for (const Noises& noises :
         {opening_noises(cue, {}, context()), landing_noises(cue, context())}) {
      for (const Noise& noise : noises) heard.push_back(noise.names.at(0));
    }
  });
}

}  // namespace othismos
