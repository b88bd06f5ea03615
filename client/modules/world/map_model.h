// A campaign's map as it is shown: it trails the server's, and has a cursor and a camera.
#pragma once

#include "client/modules/match/scene.h"
#include "client/modules/world/map_layout.h"

namespace othismos {

class MapModel {
 public:
  using Witness = std::function<void(const wire::CampaignCue&)>;

  // What comes of choosing something on the map.
  struct Choice {
    enum class Door : std::uint8_t { none, camp, town };

    DayOrders::Order order;
    Door door = Door::none;
  };

  void take(wire::Update update);
  // Under reduced motion, tokens and the camera are at once where they belong.
  void advance(float seconds, bool still, const wire::Table& table, const Witness& witness);
  // Holds the day in view for a moment.
  void dwell() { dwelling_ = 0.9F; }
  bool caught_up() const { return scene_.caught_up() && dwelling_ <= 0; }
  const WorldView& world() const { return scene_.view(); }

  // The camera works in the stage that it was last given.
  void set_frame(const MapCamera::Frame& frame) { frame_ = frame; }
  MapLayout layout(Box stage) const;
  bool can_zoom(int by) const { return camera_.can_zoom(frame_, by); }
  // About a point of the screen; or else about the cursor, or the player's company.
  void zoom(const Outlook& outlook, int by, std::optional<Point> about = {});

  // That of the keys and the gamepad. It is put away when the mouse moves.
  const std::optional<MapTarget>& cursor() const { return cursor_; }
  void look(const Outlook& outlook, Point way);
  void cycle(const Outlook& outlook, int by);

  const MapTarget& hovered() const { return hovered_; }
  // Where the mouse is, if it is on the map.
  std::optional<Point> mouse() const { return mouse_; }
  void rest_mouse(std::optional<Point> at);
  void move_mouse(Point at, bool held);
  void press_mouse(Point at);
  // Whether that was a click, and not the end of a drag.
  bool release_mouse(Point at);

  const DayOrders& orders() const { return orders_; }
  Choice choose(const Outlook& outlook, MapTarget target);
  DayOrders::Order give(const Outlook& outlook, wire::DayOrder::Kind kind,
                        std::optional<int> target = {});
  DayOrders::Order march(const Outlook& outlook, Point way);
  DayOrders::Order wait(const Outlook& outlook) { return orders_.wait(outlook); }
  DayOrders::Continued go_on(const Outlook& outlook);
  void halt();

  // Until a place is chosen for it, or halt(), the map is for that ruse and not for marching.
  void aim(wire::Ruse::Kind ruse) { ruse_ = ruse; }
  std::optional<wire::Ruse::Kind> ruse() const { return ruse_; }
  // Those that are lit for choosing.
  std::vector<int> open_places(const Outlook& outlook) const;

 private:
  struct Script {
    using Cue = wire::CampaignCue;
    using Shown = WorldView;

    static const Cue& cue_in(const wire::Cue& cue) { return cue.campaign(); }
    static Timing begin(const Cue& cue, Shown&) {
      return {cue.kind() == Cue::DAY_BEGAN ? 0.45F : 0.25F};
    }
    static void land(const Cue&, Shown& view, Shown& next) { view = next; }
  };

  DayOrders::Order use_ruse(const Outlook& outlook, std::optional<int> place);
  void walk(float share);
  void follow_company(const wire::Table& table);
  void put_cursor(const MapTarget& target);

  Scene<Script> scene_;
  float dwelling_ = 0;
  DayOrders orders_;
  std::optional<wire::Ruse::Kind> ruse_;
  MapCamera camera_;
  MapCamera::Frame frame_;
  std::map<int, Point> walkers_;  // Where each force has got to, on the map.
  std::optional<Point> followed_;
  std::optional<MapTarget> cursor_;
  MapTarget hovered_;
  std::optional<Point> mouse_;
  std::optional<Point> grip_;  // Where the button went down, or where a drag has got to.
  bool dragging_ = false;
};

}  // namespace othismos
