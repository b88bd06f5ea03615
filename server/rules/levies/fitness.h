// A levy of ids, as one content sees it.
#pragma once

#include "server/rules/levies/book.h"

namespace othismos::levies {

wire::Levy ids_of(const phalanx::Levy& levy);

// Null for whatever the content lacks, even his grade.
phalanx::Recruit recruit_of(const Content& content, const wire::Levy::Man& man);

Verdict check_fit(const Content& content, const wire::Levy::Man& man);
Verdict check_fit(const Content& content, const wire::Levy& levy);

// Nothing if it is unfit.
std::optional<phalanx::Levy> fielded(const Content& content, const wire::Levy& levy);

// The chosen levy or, if that is unfit, its city's ready-made one. With no city, it is left to lot.
wire::Levy to_bring(const Content& content, const Book& book);

}  // namespace othismos::levies
