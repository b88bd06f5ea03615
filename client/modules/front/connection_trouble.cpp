#include "client/modules/front/connection_trouble.h"

namespace othismos {

Element connection_trouble(const Services& services) {
  Client& client = services.client;
  if (client.trouble().empty()) return {};
  const auto ask = [&client, &navigation = services.navigation] {
    navigation.ask({"Trust the new key?",
                    "Only if the operator of " + client.address() +
                        " says that its key has changed. It is then trusted with your players.",
                    "Trust it", [&client] { client.trust_new_certificate(); }});
  };
  const TextStyle style{.size = TextSize::small, .colour = palette::gold};
  const Button trust{.label = "Trust the new one", .size = TextSize::small};
  return row({picture("warning", 1.2_em), text(client.trouble(), style).name("trouble").grow(),
              client.distrusts() ? button("trust", trust, ask) : Element()})
      .pad(Space::normal, Space::tight)
      .fill(palette::panel)
      .border(palette::wine, 2);
}

}  // namespace othismos
