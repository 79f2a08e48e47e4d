#pragma once

#include "match/outcome.h"
#include "match/plan.h"
#include "service/json.h"

// The parts that the journals of matches and of tournaments are made of. The readers throw InputError or a JSON error.
namespace kibitzer::match {

std::string withChecksum(service::Json json);
service::Json withoutChecksum(service::Json json);

service::Json toJson(const Plan& plan);
Plan planOf(const service::Json& given, bool withFiles);

service::Json toJson(const Outcome& outcome);
Outcome outcomeOf(const service::Json& json, int players);

}  // namespace kibitzer::match
