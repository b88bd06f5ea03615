#include "client/modules/battle/battle_model.h"

#include "client/modules/battle/context.h"
#include "client/modules/ground/board.h"

namespace othismos {

void BattleModel::advance(float seconds, const Feed& feed,
                          const std::function<void(const wire::SkirmishCue&)>& witness) {
  scene_.advance(seconds, [&](const wire::SkirmishCue& cue) {
    if (cue.has_turn_began()) {
      last_studied_.reset();
      if (!follows_mouse_) cursor_.reset();
    }
    witness(cue);
  });
  const auto& offered = feed.prompt ? feed.prompt : feed.ahead;
  const wire::SkirmishPrompt& prompt =
      offered ? offered->skirmish() : wire::SkirmishPrompt::default_instance();
  // An arrangement outlives the updates that others' deployments bring.
  const bool deploys = prompt.has_deploy() && prompt.deploy().choices().empty();
  if (!deploys) deployment_.reset();
  const bool outdated = std::exchange(prompted_, feed.view.sequence()) != feed.view.sequence();
  // A plan changes nothing in a campaign's battle but the prompt, so its view has no new sequence.
  const bool replanned = planning() && orders_->prompt().planned().SerializeAsString() !=
                                           prompt.turn().planned().SerializeAsString();
  if (!prompt.has_turn() || !scene_.caught_up() || outdated || replanned) drop_orders();
  if (feed.pending) half_planned_.reset();
  ahead_ = !feed.prompt;
  if (!scene_.caught_up()) return;
  if (deploys) follow_deployment(prompt.deploy());
  if (!prompt.has_turn() || !view().units.contains(prompt.turn().unit())) return;
  if (!orders_) begin_orders(prompt.turn());
}

void BattleModel::drop_orders() {
  if (planning()) half_planned_ = {orders_->prompt().unit(), orders_->mode(), orders_->index()};
  orders_.reset();
}

void BattleModel::follow_deployment(const wire::DeployPrompt& prompt) {
  allies_.clear();
  for (const wire::Placement& one : prompt.allies()) allies_[one.unit()] = one.cell();
  if (deployment_) return deployment_->follow(prompt);
  deployment_.emplace(prompt);
  put_cursor(home(), false);
}

void BattleModel::begin_orders(const wire::TurnPrompt& prompt) {
  orders_.emplace(prompt, view());
  if (const auto before = std::exchange(half_planned_, std::nullopt);
      before && std::get<0>(*before) == prompt.unit())
    return orders_->resume(std::get<1>(*before), std::get<2>(*before));
  // A resting mouse must not hide whose turn has come.
  const bool new_turn = !prompt.acted() && prompt.closed().move().empty();
  if (new_turn || !follows_mouse_) put_cursor(home(), false);
}

SkirmishDeployment::Places BattleModel::intended_places() const {
  SkirmishDeployment::Places places;
  if (view().zones.empty()) return places;
  if (deployment_) places = deployment_->places();
  for (const auto& [id, cell] : allies_) {
    const bool taken = view().unit_at(cell) || (deployment_ && deployment_->unit_on(cell));
    const wire::Unit& unit = unit_in(view(), id);
    if (!taken && !unit.has_cell() && unit.status() == wire::Unit::STANDING) places[id] = cell;
  }
  return places;
}

std::optional<int> BattleModel::home() const {
  if (deployment_ && !deployment_->places().empty()) return deployment_->places().begin()->second;
  const wire::Unit& active =
      unit_in(view(), orders_ ? orders_->prompt().unit() : view().battle.active());
  return active.has_cell() ? std::optional(active.cell()) : std::nullopt;
}

std::vector<int> BattleModel::cells_of_interest() const {
  std::vector<int> cells;
  const auto add_unit = [&](int id) {
    if (const wire::Unit& unit = unit_in(view(), id); unit.has_cell()) cells.push_back(unit.cell());
  };
  if (const auto cell = home()) cells.push_back(*cell);
  const auto& beat = scene_.beat();
  if (!beat) {
    if (cursor_ && !follows_mouse_) cells.push_back(*cursor_);
    return cells;
  }
  const wire::SkirmishCue& cue = beat->cue;
  if (cue.has_struck()) add_unit(cue.struck().target());
  if (cue.has_harmed()) add_unit(cue.harmed().unit());
  if (cue.has_fell()) add_unit(cue.fell().unit());
  if (cue.has_crashed()) cells.push_back(cue.crashed().against());
  if (cue.has_warned() && !cue.warned().omen().area().empty())
    cells.push_back(cue.warned().omen().area(0));
  if (cue.has_power_used()) cells.push_back(cue.power_used().cell());
  if (const auto& path = cue.moved().path(); !path.empty()) {
    const auto reached = static_cast<int>(beat->share() * ratio(path.size(), 1));
    cells = {*path.rbegin(), path[std::min(reached, path.size() - 1)]};
  }
  return cells;
}

std::optional<int> BattleModel::unit_under_cursor() const {
  if (const wire::Unit* unit = view().unit_at(cursor_.value_or(-1))) return unit->id();
  for (const auto& [unit, cell] : intended_places()) {
    if (cell == cursor_) return unit;
  }
  return std::nullopt;
}

int BattleModel::studied() const {
  if (const auto unit = unit_under_cursor()) return *unit;
  // The card stays while the mouse is off the board, so that its tips can be read.
  if (!cursor_ && last_studied_) return *last_studied_;
  if (orders_) return orders_->prompt().unit();
  if (!deployment_ || deployment_->places().empty()) return view().battle.active();
  return deployment_->lifted().value_or(deployment_->places().begin()->first);
}

std::set<int> BattleModel::choices() const {
  return orders_ ? orders_->choices() : deployment_ ? deployment_->choices() : std::set<int>();
}

std::vector<int> BattleModel::targets() const {
  if (!deployment_) return orders_ ? orders_->targets() : std::vector<int>();
  const std::set<int> cells = deployment_->choices();
  return {cells.begin(), cells.end()};
}

void BattleModel::put_cursor(std::optional<int> cell, bool by_mouse) {
  follows_mouse_ = by_mouse;
  if (std::exchange(cursor_, cell) != cell && orders_) orders_->forget_stand();
  if (const auto unit = unit_under_cursor()) last_studied_ = unit;
}

void BattleModel::point_at(std::optional<int> cell) {
  put_cursor(cell, true);
  if (cell && orders_ && orders_->mode() == TurnOrders::Mode::face) orders_->face_towards(*cell);
}

void BattleModel::step(wire::Facing way) {
  if (orders_ && orders_->mode() == TurnOrders::Mode::face) return orders_->face(way);
  const int from = cursor_.value_or(home().value_or(0));
  put_cursor(Board::fitted(view().ground, {}).beside(from, way).value_or(from), false);
}

void BattleModel::go_round(int way) {
  const std::vector<int> cells = targets();
  const auto count = static_cast<int>(cells.size());
  const auto at = static_cast<int>(std::ranges::find(cells, cursor_.value_or(-1)) - cells.begin());
  if (count == 0) return;
  if (count == 1 && at == 0) return change_stand(way);
  const int first = way > 0 ? 0 : count - 1;
  put_cursor(cells[at == count ? first : (at + way + count) % count], false);
}

void BattleModel::change_stand(int way) {
  if (orders_) orders_->change_stand(way);
}

SkirmishOrder BattleModel::confirm() {
  if (deployment_ && cursor_) deployment_->choose(*cursor_);
  if (orders_ && orders_->listing()) {
    orders_->go_back();
    return std::nullopt;
  }
  return plan().command;
}

bool BattleModel::can_go_back() const {
  return orders_ ? orders_->can_go_back() : deployment_ && deployment_->carrying();
}

void BattleModel::go_back() {
  if (orders_) orders_->go_back();
  if (deployment_) deployment_->put_back();
}

void BattleModel::enter(TurnOrders::Mode mode, int index) {
  using Mode = TurnOrders::Mode;
  if (!orders_) return;
  if (orders_->listing() && orders_->mode() == mode) return orders_->go_back();
  if (mode == Mode::spells || mode == Mode::deeds) {
    const auto& all = mode == Mode::spells ? orders_->prompt().spells() : orders_->prompt().deeds();
    const auto open = std::ranges::find(all, "", &wire::PowerOption::closed);
    index = open == all.end() ? 0 : static_cast<int>(open - all.begin());
  }
  orders_->enter(mode, index);
  if (mode == Mode::attack) return go_round(1);
  const std::vector<int> cells = targets();
  if (mode != Mode::move && !cells.empty()) put_cursor(cells.front(), false);
}

void BattleModel::highlight(int index) {
  if (orders_ && orders_->listing()) orders_->highlight(index);
}

SkirmishOrder BattleModel::finish() {
  if (deployment_) return deployment_->command();
  if (orders_ && orders_->mode() == TurnOrders::Mode::face) return plan().command;
  enter(TurnOrders::Mode::face);
  return std::nullopt;
}

bool BattleModel::wants_danger(const Feed& feed) {
  return scene_.caught_up() &&
         std::exchange(danger_asked_, feed.view.sequence()) != feed.view.sequence();
}

const wire::Danger* BattleModel::danger() const {
  const bool fresh = danger_asked_ > 0 && danger_.sequence() >= danger_asked_;
  return fresh && scene_.caught_up() ? &danger_ : nullptr;
}

const wire::Danger::Threat* BattleModel::pointed_threat() const {
  const wire::Unit* unit = view().unit_at(cursor_.value_or(-1));
  if (!danger() || !unit) return nullptr;
  const auto found = std::ranges::find(danger_.threats(), unit->id(), &wire::Danger::Threat::unit);
  return found == danger_.threats().end() ? nullptr : &*found;
}

std::optional<int> BattleModel::tile_at_risk() const {
  const TurnPlan planned = plan();
  if (!danger() || planned.power) return std::nullopt;
  if (planned.move) return planned.move->cell;
  if (planned.attack || planned.facing) return home();
  return pointed_threat() ? std::nullopt : cursor_;
}

std::vector<BattleModel::Threat> BattleModel::threats_to(int cell) const {
  std::vector<Threat> threats;
  for (const wire::Danger::Threat& threat : danger_.threats()) {
    const auto reaches = [&](const auto& cells) { return std::ranges::count(cells, cell) > 0; };
    if (reaches(threat.melee())) {
      threats.push_back({threat.unit(), Threat::By::melee});
    } else if (reaches(threat.missile())) {
      threats.push_back({threat.unit(), Threat::By::missile});
    } else if (reaches(threat.power())) {
      threats.push_back({threat.unit(), Threat::By::power});
    }
  }
  return threats;
}

}  // namespace othismos
