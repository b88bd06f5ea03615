// A campaign's companies and pursuers, as stored.
#pragma once

#include "proto/stored.h"
#include "server/rules/campaign/forces.h"

namespace othismos::campaign {

stored::Body encode_body(const Body& body);
Body decode_body(const stored::Body& in);

void encode_company(const Company& company, stored::Company& out);
Company decode_company(const Content& content, const stored::Company& in);

void encode_pursuer(const Pursuer& pursuer, stored::Pursuer& out);
Pursuer decode_pursuer(const Content& content, const stored::Pursuer& in);

}  // namespace othismos::campaign
