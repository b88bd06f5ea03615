#include "client/modules/party/party_page.h"
#include "client/modules/party/screens.h"

namespace othismos {
namespace {

// The account's heroes: making, inspecting and equipping them.
class PartyModule : public Module {
 public:
  explicit PartyModule(const Services& services) : services_(services) {}

  void hear(const wire::ServerFrame& frame) override { model_.hear(frame); }
  void appear() override { model_.refresh(); }

  Page page(const View& view) override {
    const Lore* lore = services_.client.home_lore();
    return {.title = "Party",
            .subtitle = "Kept on " + services_.client.address(),
            .body = lore ? party_page(view, model_, *lore, services_.navigation) : Element()};
  }

 private:
  void send(const wire::PartyCommand& command) const {
    wire::ClientFrame frame;
    *frame.mutable_party() = command;
    services_.client.send(frame);
  }

  Services services_;
  PartyModel model_{[this](const wire::PartyCommand& command) { send(command); }};
};

}  // namespace

std::unique_ptr<Module> make_party(const Services& services) {
  return std::make_unique<PartyModule>(services);
}

}  // namespace othismos
