#pragma once

#include "client/modules/front/servers_model.h"
#include "client/ui/widgets.h"

namespace othismos {

// The model's form, as a modal layer. Empty if none is up.
Element server_dialog(ServersModel& model, const Client& client);

}  // namespace othismos
