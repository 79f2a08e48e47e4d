#include "server/sync.h"

#include <nlohmann/json.hpp>

#include "service/json.h"

namespace kibitzer::server {
namespace {

using service::Json;

constexpr size_t kPageBytes = size_t{1} << 20;

struct SyncRequest {
  std::string database;
  int64_t since = 0;
  std::vector<StoredEntry> changes;
};

int64_t revisionIn(const Json& json) {
  if (!json.is_number_unsigned()) throw InputError(Message("store.wrong_revision"));
  return json.get<int64_t>();
}

SyncRequest readSyncRequest(std::string_view body) {
  const Json json = service::parseObject(body);
  try {
    SyncRequest request{json.at("database").get<std::string>(), revisionIn(json.at("since")), {}};
    for (const Json& change : json.at("changes").get_ref<const Json::array_t&>()) {
      request.changes.push_back({change.at("key").get<std::string>(), change.at("value").get<std::string>(),
                                 revisionIn(change.at("revision"))});
    }
    return request;
  } catch (const Json::exception&) {
    throw InputError(Message("store.wrong_request"));
  }
}

Json synchronise(Database& database, const SyncRequest& request) {
  // The revisions of another database mean nothing here, so its page starts by reading this one.
  const bool known = request.database == database.id();
  if (known) database.compareAndWrite(request.changes);
  const Database::Page page = database.writtenSince(known ? request.since : 0, kPageBytes);
  Json json{{"database", database.id()}, {"more", page.more}, {"entries", Json::array()}};
  for (const auto& [key, value, revision] : page.entries) {
    json["entries"].push_back({{"key", key}, {"value", value}, {"revision", revision}});
  }
  return json;
}

}  // namespace

Reply answerSync(Database& database, std::string_view body) {
  try {
    return Reply::withBody(200, "application/json", service::toLine(synchronise(database, readSyncRequest(body))));
  } catch (const InputError& error) {
    return Reply::plain(400, error.what());
  } catch (const std::exception& error) {
    return Reply::plain(507, error.what());
  }
}

}  // namespace kibitzer::server
