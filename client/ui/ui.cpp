#include "client/ui/ui.h"

#include "client/ui/audit.h"
#include "client/ui/dispatch.h"
#include "client/ui/focus.h"
#include "client/ui/mouse.h"
#include "client/ui/painting.h"

namespace othismos {
namespace {

// A tip waits, so as not to flash up over everything that the pointer or the focus passes.
constexpr float tip_delay = 0.3F;
constexpr float refusal_seconds = 2.5F;

bool is_field(const Node* node) { return node && node->is(Node::Kind::field); }

}  // namespace

class Ui::State {
 public:
  State(Typesetter& typesetter, const Bindings& bindings, Clipboard clipboard)
      : typesetter_(typesetter), typing_(typesetter, std::move(clipboard)) {
    view.bindings = &bindings;
  }

  void begin(const Frame& frame) {
    seconds_ += frame.seconds;
    view.size = frame.size;
    view.theme = frame.theme;
    view.still = frame.still;
    view.time = frame.still ? 0 : seconds_;
    view.lettering = frame.lettering;
  }

  void lay_out(const std::string& screen, Element root) {
    layers_.clear();
    roots_ = {layers({std::move(root)})};
    // Each layer may add the roots of modal ones.
    while (layers_.size() < roots_.size()) add_layer(screen, roots_[layers_.size()].node());
    follow_focus_into_field(screen);
    forget_closed_modals(screen);
    const Node* focus = layers_.back().focused();
    view.has_board = layers_.back().board() != nullptr;
    view.on_board = focus && focus->behaviour.board;
    view.can_choose = view.on_board || is_field(focus) || (focus && focus->pressable());
    view.can_scroll =
        layers_.back().find([](const Node& node) { return node.placed.overflow > 0; });
    view.on_chooser = focus && layers_.back().named(focus->name + ":less");
  }

  void take(const Pointed& pointed, double seconds) {
    view.device = Device::mouse;
    mouse_.take(layers_.back(), pointed, seconds, view.theme);
  }

  void take(const Typed& typed, double /*seconds*/) {
    const Node* focus = layers_.back().focused();
    if (!std::exchange(letter_is_spent_, false) && is_field(focus))
      typing_.type(focus->field, typed.text);
  }

  void take(const Pressed& pressed, double /*seconds*/) {
    view.device = device_of(pressed.control);
    const Layer& top = layers_.back();
    const Chord* chord = std::get_if<Chord>(&pressed.control);
    letter_is_spent_ = false;
    if (chord && is_field(top.focused()) && typing_.press(top.focused()->field, *chord)) return;
    // The key that opens a field must not also write in it.
    letter_is_spent_ = chord && writes(*chord);
    if (const Node* eager = top.find([](const Node& node) { return !!node.behaviour.control; })) {
      if (!pressed.repeated) eager->behaviour.control(pressed.control);
      return;
    }
    std::vector<Action> actions = view.bindings->actions_of(pressed.control);
    if (pressed.repeated) std::erase_if(actions, std::not_fn(repeats_when_held));
    if (offer_to_field(actions)) return;
    const auto [taken, refused] = dispatch(layers_, actions);
    if (refused && (!taken || refused == top.focused())) refusal_ = {refused->name, seconds_};
  }

  void paint(Canvas& canvas) {
    canvas.theme = view.theme;
    const Layer& top = layers_.back();
    if (view.device == Device::mouse) mouse_.rest(top);
    if (const Node* node =
            upwards(highlighted(), [](const Node& one) { return !!one.behaviour.highlighted; }))
      node->behaviour.highlighted();
    const bool ringed = view.device != Device::mouse && !view.on_board;
    const Emphasis emphasis{
        highlighted(), ringed ? top.focused() : nullptr, field_,
        [&](Canvas& on, Box box) { typing_.paint(on, box, field_->field, view.time); }};
    for (const Layer& layer : layers_) paint_node(canvas, layer.root(), emphasis);
    choose_tip();
    if (tipped_) paint_tip(canvas, *tipped_, screen_box());
  }

  Report report() const {
    Report report = report_on(layers_);
    if (tipped_) report.text += "\n" + tipped_->explanation();
    return report;
  }

  View view;

 private:
  // Some words or a name, and when they came.
  struct Since {
    std::string what;
    float seconds = 0;
  };

  Box screen_box() const { return {0, 0, view.size.x, view.size.y}; }

  // Links each node to its parent, fills in the key caps, and sets the modal layers aside.
  void prepare(Node& node) {
    std::erase_if(node.children, [&](const Element& element) {
      Node& child = element.node();
      if (child.is(Node::Kind::key_cap)) child.words = view.hint(child.action);
      return child.is(Node::Kind::key_cap) && child.words.empty();
    });
    for (const Element& child : node.children) {
      child.node().placed.parent = &node;
      prepare(child.node());
    }
    roots_.insert(roots_.end(), node.modals.begin(), node.modals.end());
  }

  void add_layer(const std::string& screen, Node& root) {
    prepare(root);
    const Layer& layer = layers_.emplace_back(nodes_under(root), &memories_[screen][root.name]);
    const Measure measure(typesetter_, view.theme);
    measure.find_widths(root);
    place(root, screen_box(), measure, layer.memory->scrolling);
    settle_focus(layer, view.device);
    if (reveal_focus(layer)) place(root, screen_box(), measure, layer.memory->scrolling);
    tipped_ = nullptr;
  }

  void follow_focus_into_field(const std::string& screen) {
    const Layer& top = layers_.back();
    field_ = is_field(top.focused()) ? top.focused() : nullptr;
    const std::string key = field_ ? screen + '\n' + top.root().name + '\n' + field_->name : "";
    const bool fresh = std::exchange(field_key_, key) != key;
    if (!field_) return;
    if (fresh) typing_.begin(field_->field);
    // A field that appears for the purpose, such as one to say something, is wanted at once.
    if (fresh && view.device == Device::gamepad && field_->behaviour.takes_focus)
      typing_.open_keyboard();
    mouse_.finish_press_on_field(*field_);
    if (const Element keyboard = typing_.keyboard(view, field_->field)) {
      roots_.push_back(keyboard);
      add_layer(screen, keyboard.node());
    }
  }

  // A question that is asked again starts again from its first focus.
  void forget_closed_modals(const std::string& screen) {
    std::erase_if(memories_[screen], [&](const auto& entry) {
      return std::ranges::count(layers_, &entry.second, &Layer::memory) == 0;
    });
  }

  bool offer_to_field(const std::vector<Action>& actions) {
    const Layer& top = layers_.back();
    const Node* focus = top.focused();
    if (!is_field(focus)) return false;
    const auto asked = [&](Action action) { return std::ranges::count(actions, action) > 0; };
    if (asked(Action::confirm) && view.device == Device::gamepad) {
      typing_.open_keyboard();
    } else if (asked(Action::confirm)) {
      const Callback& enter = focus->field.options.on_enter;
      enter ? enter() : static_cast<void>(cycle_focus(top, 1));
    } else if (asked(Action::back) && view.device == Device::keyboard && !top.modal() &&
               !focus->behaviour.takes_focus && !focus->behaviour.first_focus) {
      give_focus(top, nullptr);
    } else {
      return false;
    }
    return true;
  }

  Node* highlighted() const {
    return view.device == Device::mouse ? mouse_.over(layers_.back()) : layers_.back().focused();
  }

  void choose_tip() {
    const Node* refused = layers_.back().named(refusal_.what);
    const bool refusing = refused && !refused->behaviour.closed.empty() &&
                          seconds_ - refusal_.seconds < refusal_seconds;
    const Node* node =
        upwards(highlighted(), [](const Node& one) { return !one.explanation().empty(); });
    const std::string words = node ? node->explanation() : "";
    if (words != tip_.what) tip_ = {words, seconds_};
    tipped_ = refusing ? refused : seconds_ - tip_.seconds >= tip_delay ? node : nullptr;
  }

  Typesetter& typesetter_;
  Typing typing_;
  Mouse mouse_{typing_};
  // By screen, and then by the layer's name.
  std::map<std::string, std::map<std::string, Layer::Memory>> memories_;
  Elements roots_;
  std::vector<Layer> layers_;
  const Node* field_ = nullptr;  // That is being typed in, perhaps under the keyboard's layer.
  std::string field_key_;
  bool letter_is_spent_ = false;
  float seconds_ = 0;
  Since tip_;
  Since refusal_;
  const Node* tipped_ = nullptr;
};

Ui::Ui(Typesetter& typesetter, const Bindings& bindings, Clipboard clipboard)
    : state_(std::make_unique<State>(typesetter, bindings, std::move(clipboard))) {}
Ui::~Ui() = default;

void Ui::begin(const Frame& frame) { state_->begin(frame); }
const View& Ui::view() const { return state_->view; }
void Ui::lay_out(const std::string& screen, Element root) {
  state_->lay_out(screen, std::move(root));
}
void Ui::give(const Event& event) {
  std::visit([&](const auto& what) { state_->take(what, event.seconds); }, event.what);
}
void Ui::paint(Canvas& canvas) { state_->paint(canvas); }
Report Ui::report() const { return state_->report(); }

}  // namespace othismos
