// The store as one transaction sees it, in narrow parts.
#pragma once

#include "server/store/tables/accounts.h"
#include "server/store/tables/bonds.h"
#include "server/store/tables/careers.h"
#include "server/store/tables/directory.h"
#include "server/store/tables/docket.h"
#include "server/store/tables/facts.h"
#include "server/store/tables/journal.h"
#include "server/store/tables/presences.h"
#include "server/store/tables/roster.h"
#include "server/store/tables/sanctions.h"
#include "server/store/tables/searches.h"
#include "server/store/tables/talk.h"
#include "server/store/tables/tournaments.h"

namespace othismos {

struct Tables {
  explicit Tables(Sql& connection) : sql(connection) {}

  // It has players, or a node that is running.
  bool holds_a_server() const;

  Sql& sql;
  AccountTable accounts{sql};
  Bonds bonds{sql};
  Careers careers{sql};
  Docket docket{sql};
  Sanctions sanctions{sql};
  Searches searches{sql};
  TalkTable talk{sql};
  TournamentTable tournaments{sql};
  Directory matches{sql};
  Facts facts{sql};
  Journal journal{sql};
  Presences presences{sql};
  Roster nodes{sql};
};

// Fills empty tables with all that others hold. No node of theirs is running in the copy.
void copy_tables(Tables& from, Tables& to);

}  // namespace othismos
