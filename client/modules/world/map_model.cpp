#include "client/modules/world/map_model.h"

namespace othismos {

void MapModel::take(wire::Update update) {
  auto& cues = *update.mutable_cues();
  cues.erase(std::remove_if(cues.begin(), cues.end(),
                            [](auto& cue) { return cue.campaign().text().empty(); }),
             cues.end());
  scene_.push(update);
}

void MapModel::advance(float seconds, bool still, const wire::Table& table,
                       const Witness& witness) {
  dwelling_ -= seconds;
  scene_.advance(seconds, [&](const wire::CampaignCue& cue) {
    orders_.witness(cue);
    witness(cue);
  });
  const float share = still ? 1 : 1 - std::exp(-7 * seconds);
  walk(share);
  follow_company(table);
  camera_.glide(share);
  if (cursor_ && !point_of(world(), *cursor_)) cursor_.reset();
}

void MapModel::walk(float share) {
  std::map<int, Point> walkers;
  for (const auto& [id, force] : world().forces) {
    const Point goal = point_of(world(), force.spot());
    const Point* before = entry_in(walkers_, id);
    walkers[id] = before && share < 1 ? between(*before, goal, share) : goal;
  }
  walkers_ = std::move(walkers);
}

// Only when it moves, so that the player is free to look elsewhere.
void MapModel::follow_company(const wire::Table& table) {
  const Outlook outlook{world(), table, wire::CampaignPrompt::default_instance()};
  const wire::Force* company = outlook.own();
  for (const auto& [id, force] : world().forces) {
    if (!company && outlook.ours(force)) company = &force;
  }
  if (!company) return;
  const Point point = point_of(world(), company->spot());
  const std::optional<Point> before = std::exchange(followed_, point);
  if (!before || (before != point && frame_.stage.width == 0))
    camera_.centre_on(point);
  else if (before != point)
    camera_.reveal(frame_, point);
}

MapLayout MapModel::layout(Box stage) const {
  std::map<int, Point> lags;
  for (const auto& [id, point] : walkers_) {
    if (const wire::Force* force = entry_in(world().forces, id))
      lags[id] = point - point_of(world(), force->spot());
  }
  return {world(), camera_.project({stage, frame_.text_scale}), lags};
}

void MapModel::zoom(const Outlook& outlook, int by, std::optional<Point> about) {
  const MapProjection projection = camera_.project(frame_);
  const auto subject = point_of(world(), cursor_.value_or(home_target(outlook)));
  if (!about && subject && frame_.stage.holds(projection.to_screen(*subject))) {
    camera_.zoom(frame_, by, *subject);
    camera_.reveal(frame_, *subject);
  } else {
    camera_.zoom(frame_, by, projection.to_map(about.value_or(frame_.stage.centre())));
  }
}

void MapModel::look(const Outlook& outlook, Point way) {
  put_cursor(step_cursor(world(), cursor_.value_or(home_target(outlook)), way));
}

void MapModel::cycle(const Outlook& outlook, int by) {
  put_cursor(cycle_cursor(outlook, cursor_.value_or(home_target(outlook)), by));
}

void MapModel::put_cursor(const MapTarget& target) {
  cursor_ = target;
  if (const auto point = point_of(world(), target)) camera_.reveal(frame_, *point);
}

void MapModel::rest_mouse(std::optional<Point> at) {
  mouse_ = at;
  hovered_ = at && !dragging_ ? layout(frame_.stage).target_at(*at) : MapTarget();
}

void MapModel::move_mouse(Point at, bool held) {
  // A hand is never quite steady through a click.
  const float slack = layout(frame_.stage).marker() / 3;
  cursor_.reset();
  if (!held) grip_.reset();
  dragging_ = grip_ && (dragging_ || (at - *grip_).length() > slack);
  if (dragging_) camera_.drag(frame_, at - *std::exchange(grip_, at));
  rest_mouse(at);
}

void MapModel::press_mouse(Point at) {
  move_mouse(at, false);
  grip_ = at;
}

bool MapModel::release_mouse(Point at) {
  const bool clicked = grip_ && !dragging_;
  move_mouse(at, false);
  return clicked;
}

MapModel::Choice MapModel::choose(const Outlook& outlook, MapTarget target) {
  if (ruse_) return {use_ruse(outlook, target.place)};
  if (target.force) {
    if (auto order = give(outlook, wire::DayOrder::FOLLOW, target.force)) return {order};
  }
  if (!target.place) return {};
  if (outlook.stands_at(target.place))
    return {.door = world().place(*target.place).town().empty() ? Choice::Door::camp
                                                                : Choice::Door::town};
  const DayOrders::Order order = orders_.set_out(outlook, *target.place);
  if (order) cursor_.reset();
  return {order};
}

DayOrders::Order MapModel::give(const Outlook& outlook, wire::DayOrder::Kind kind,
                                std::optional<int> target) {
  DayOrders::Order order = orders_.give(outlook, kind, target);
  if (order) cursor_.reset();
  return order;
}

DayOrders::Order MapModel::march(const Outlook& outlook, Point way) {
  if (ruse_) {
    look(outlook, way);
    return std::nullopt;
  }
  const std::optional<int> place = march_towards(outlook, way);
  return place ? give(outlook, wire::DayOrder::MARCH, place) : std::nullopt;
}

DayOrders::Continued MapModel::go_on(const Outlook& outlook) {
  if (outlook.prompt.ruses().empty()) ruse_.reset();
  return orders_.go_on(outlook);
}

void MapModel::halt() {
  orders_.halt();
  ruse_.reset();
}

std::vector<int> MapModel::open_places(const Outlook& outlook) const {
  if (!ruse_) return outlook.targets(wire::DayOrder::MARCH);
  std::vector<int> places;
  for (const wire::Ruse& ruse : outlook.prompt.ruses()) {
    if (ruse.kind() == ruse_) places.push_back(ruse.place());
  }
  return places;
}

DayOrders::Order MapModel::use_ruse(const Outlook& outlook, std::optional<int> place) {
  for (const wire::Ruse& ruse : outlook.prompt.ruses()) {
    if (ruse.kind() != ruse_ || ruse.place() != place) continue;
    ruse_.reset();
    cursor_.reset();
    wire::CampaignCommand command;
    *command.mutable_ruse() = ruse;
    return command;
  }
  return std::nullopt;
}

}  // namespace othismos
