// The way into a battle: the two sides march on, under the name of the ground. Meanwhile the map
// and the figures are drawn for the battle, so that it opens whole.
#include "client/link/phalanx_view.h"
#include "client/modules/battle/camera.h"
#include "client/modules/battle/effect_book.h"
#include "client/modules/battle/field.h"
#include "client/modules/battle/screens.h"
#include "client/modules/match/floating_layout.h"

namespace othismos {
namespace {

constexpr float transition_seconds = 3;
// It waits up to this long for drawings that are not ready.
constexpr float longest_transition = 6;
constexpr float marching_seconds = 1.3F;

void paint_name(Canvas& canvas, const std::string& name, Point at, float room, Colour ink) {
  Type type{canvas.theme.size(TextSize::body), ink, Align::centre, true};
  // In whole units, so that few sizes of glyph are made.
  const float width = canvas.measure(name, type).x;
  type.size = std::floor(type.size * std::min(1.F, ratio(room, width)));
  canvas.text(name, at, type);
}

// `half` is the side's half of the band.
void march_on(Canvas& canvas, Box half, const BattleContext& battle, int side, float seconds) {
  std::vector<const wire::Sheet*> rank;
  for (const auto& [unit, sheet] : battle.view.sheets) {
    if (sheet.side() == side) rank.push_back(&sheet);
  }
  const bool ours = side == our_side(battle.table);
  canvas.fill(half, ours ? palette::clay : palette::panel);
  const float spacing = std::min(half.height * 0.6F, ratio(half.width * 0.9F, rank.size()));
  const float stature =
      std::floor(std::clamp(spacing * 1.5F, 1.F, 1 + std::abs(half.height) * 0.62F));
  const float to_go = std::pow(std::max(0.F, 1 - seconds / marching_seconds), 2.F);
  const Point middle = half.at(side == 0 ? half.width : 0, half.height * 0.5F + stature * 0.52F);
  for (float out = half.width * (0.06F + to_go) + spacing / 2; const wire::Sheet* sheet : rank) {
    const FigurePointer figure = figure_of(*sheet, battle.lore);
    const float own_time = seconds + scatter(sheet->unit(), side);
    Posture posture = looping(figure->clip("idle"), own_time);
    posture.other = &figure->clip("walk");
    posture.other_share = looping(*posture.other, own_time).share;
    posture.blend = std::min(1.F, 25 * to_go);
    // A monster may be far larger than a man, and must keep within the band.
    const float fitting = ratio((middle.y - half.y) * mans_height, -figure->view.y);
    const Point feet = middle + Point(side == 0 ? -out : out, 0);
    paint_figure(canvas, *figure, posture,
                 {.feet = feet,
                  .stature = fitting > 1 ? std::min(stature, std::floor(fitting * 1.15F)) : stature,
                  .leftward = side == 1,
                  .ink = ours ? Ink::black : Ink::red});
    paint_name(canvas, sheet->name(), feet + Point(0, half.height * 0.08F), spacing * 0.94F,
               ours ? palette::glaze : palette::clay);
    out += spacing;
  }
}

// Returns whether all is ready.
bool prepare_battle(Canvas& canvas, const BattleContext& battle, const Board& board) {
  battle.lore.read_as<EffectBook>();
  bool ready = prepare_land(canvas, {board, battle.view.ground, battle.lore});
  for (const auto& [unit, sheet] : battle.view.sheets) {
    const Stance stance{.stature = board.stature(), .ink = ink_of(livery_in(battle, unit))};
    for (const Held held : {Held::melee, Held::missile})
      ready = prepare_figure(canvas, *figure_of(sheet, battle.lore, held), stance) && ready;
  }
  return ready;
}

void paint_meeting(Canvas& canvas, Box band, const BattleContext& battle, float seconds) {
  const Canvas::Clip clip(canvas, band);
  const float border = band.height / 14;
  for (const int side : {0, 1}) {
    march_on(canvas, band.part(0, border, band.width / 2, band.height - 2 * border).across(side),
             battle, side, seconds);
  }
  for (const float y : {band.y, band.bottom() - border}) {
    canvas.fill({band.x, y, band.width, border}, palette::terracotta);
    meander(canvas, Box(band.x, y, band.width, border).inset(1), palette::glaze);
  }
}

struct Introduction {
  std::string name;
  std::string text;
  std::string aim;
  Painter band;
};

class BattleTransition : public Module {
 public:
  BattleTransition(const Services& services, const JoinedMatch& joined)
      : services_(services), joined_(joined) {}

  void appear() override {
    seconds_ = 0;
    ready_ = true;
  }

  void update(float seconds) override {
    seconds_ += seconds;
    if (seconds_ > (ready_ ? transition_seconds : longest_transition)) go_on();
  }

  Page page(const View& view) override {
    const Feed* feed = joined_.bout();
    if (!feed) return {};
    const Introduction words = introduce(view, *feed);
    Element sides = row();
    for (const int side : {0, 1}) {
      const TextStyle look{TextSize::title, palette::cream, true, Align::centre, false, true};
      sides.add(column({text(side_name(feed->table, side), look)}).grow());
    }
    const TextSize size = view.cramped() ? TextSize::title : TextSize::display;
    Element body = column({text(words.name, {size, palette::clay, true, Align::centre, true}),
                           text(words.text, {.size = TextSize::heading, .align = Align::centre}),
                           painted(words.band).grow().most_height(24_em).name("band"), sides,
                           text(words.aim, {TextSize::title, palette::gold, true, Align::centre})});
    const Callback skip = [this] { go_on(); };
    body.gap(Space::loose).pad(Space::none, Space::wide).align(Anchor::stretch, Anchor::centre);
    body.grow().name("go-on").on_press(skip).unfocusable();
    for (const Action action : {Action::confirm, Action::back, Action::skip, Action::end_turn})
      body.on(action, skip);
    return {.body = body};
  }

 private:
  Introduction introduce(const View& view, const Feed& feed) {
    const float seconds = view.still ? transition_seconds : seconds_;
    if (feed.table.options().has_phalanx()) {
      const PhalanxView shown(feed.view);
      const bool puzzle = shown.pitch.has_puzzle();
      return {puzzle ? shown.pitch.puzzle().name() : shown.pitch.name(),
              puzzle ? shown.pitch.puzzle().text() : shown.pitch.text(),
              puzzle ? "" : "Break half of their line.", [seconds](Canvas& canvas, Box box) {
                frieze(canvas, box, 1 - eased(seconds / 1.5F));
              }};
    }
    const SkirmishView shown(feed.view);
    const Board board = BattleCamera().board(
        shown.ground, camera_frame(view, expected_stage(view), joined_.lesson() != nullptr));
    return {shown.ground.name(), shown.ground.text(), objective_of(shown.ground),
            [this, shown, board, seconds](Canvas& canvas, Box box) {
              if (!joined_.lore() || !joined_.bout()) return;
              const BattleContext battle{shown, joined_.bout()->table, *joined_.lore()};
              paint_meeting(canvas, box, battle, seconds);
              ready_ = prepare_battle(canvas, battle, board);
            }};
  }

  void go_on() const {
    const bool phalanx = joined_.bout() && joined_.bout()->table.options().has_phalanx();
    services_.navigation.open(phalanx ? Screen::phalanx : Screen::battle);
  }

  Services services_;
  const JoinedMatch& joined_;
  float seconds_ = 0;
  bool ready_ = true;
};

}  // namespace

std::unique_ptr<Module> make_transition(const Services& services, JoinedMatch& joined) {
  return std::make_unique<BattleTransition>(services, joined);
}

}  // namespace othismos
