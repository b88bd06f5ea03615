// The panels of the lobby. Each fills the room that it is given.
#pragma once

#include "client/modules/common/module.h"
#include "client/modules/lobby/match_form.h"

namespace othismos {

// Its rows are "match:ID", and hold "join:ID", "watch:ID", "return:ID" or "concede:ID".
Element match_list(const View& view, const Elements& first_rows,
                   const wire::List<wire::Table>& tables, const Services& services);

// Its first rows: the message of the day, open tournaments, the search for a rival, and challenges,
// whose buttons are "accept:ID" and "decline:ID".
Elements affairs(const Services& services, const wire::TournamentList& tournaments);
// Under it: "find-rival", which asks for a mode, and "watch-best".
Element rival_buttons(const Services& services, const Lore& lore, bool& choosing_mode);

// Its choosers have the names of the form's lines, and its button is "create". The picker of a
// levy is put in where one would be brought, here and at a table.
Element new_match_form(const View& view, MatchForm& form, const Lore& lore, Client& client,
                       const Element& levy_picker, const Element& mods);

// The form's line for them, with the button "mods". Nothing if the server has none.
Element mods_line(const Client& client, bool& picking);
// Its rows are "mod:ID".
Element mods_dialog(Client& client, bool& picking);

// Its rows are "seat:N", and hold "sit:N", "player:N" or "remove:N". Under them are "ready",
// "invite" and "leave".
Element table_seats(const View& view, const wire::Table& table, const Services& services,
                    const Element& levy_picker);

Element table_terms(const View& view, const wire::Table& table, const Lore& lore, Client& client);

}  // namespace othismos
