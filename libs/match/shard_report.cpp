#include "match/shard_report.h"

#include <boost/iterator/transform_iterator.hpp>
#include <functional>
#include <iterator>
#include <utility>

#include "service/json_limits.h"

namespace kibitzer::match {
namespace {

using service::Json;

constexpr std::streamoff kMaxValueBytes = 1 << 20;

/// The report has the form {..., "shard": {"heading": {...}, "records": [{...}, ...]}}.
class ReportScanner final : public service::JsonLimits {
 public:
  explicit ReportScanner(std::istream& report) : report_(report) {}

  ShardReportLayout scan() {
    // The parser tells neither its position nor the size of the token that it is gathering, so we count its input.
    const auto counted = [this](char byte) {
      if (++bytesRead_ - valueStart_ > kMaxValueBytes) {
        throw InputError(Message("match_file.value_too_large", {{"mib", kMaxValueBytes >> 20}}));
      }
      // The parser would take this byte for the end of the file.
      if (byte == '\0') throw InputError(Message("match_file.invalid_json", {{"byte", bytesRead_}}));
      return byte;
    };
    using Bytes = std::istreambuf_iterator<char>;
    Json::sax_parse(boost::make_transform_iterator(Bytes(report_), std::cref(counted)),
                    boost::make_transform_iterator(Bytes(), std::cref(counted)), this);
    if (!hasShard_) throw InputError(Message("match_file.not_a_shard"));
    if (layout_.heading == 0) throw InputError(Message("match_file.no_heading"));
    if (layout_.firstRecord == 0) throw InputError(Message("match_file.no_records"));
    return layout_;
  }

  bool key(std::string& name) override {
    if (depth() == 1) {
      inShard_ = name == "shard";
      hasShard_ = hasShard_ || inShard_;
    }
    if (depth() == 2) member_ = name;
    if (!inShard_ || depth() <= 2) valueStart_ = bytesRead_;
    return JsonLimits::key(name);
  }

  bool start_object(size_t size) override {
    if (isAt("heading", 2)) layout_.heading = bytesRead_ - 1;
    if (isAt("records", 3)) valueStart_ = bytesRead_;
    return JsonLimits::start_object(size);
  }

  bool start_array(size_t size) override {
    if (isAt("records", 2)) layout_.firstRecord = bytesRead_;
    return JsonLimits::start_array(size);
  }

  bool parse_error(size_t byte, const std::string& /*token*/, const Json::exception& /*error*/) override {
    if (depth() == 0 && valueStart_ > 0) throw InputError(Message("match_file.trailing_text"));
    if (std::cmp_greater(byte, bytesRead_)) throw InputError(Message("match_file.cut_short"));
    throw InputError(Message("match_file.invalid_json", {{"byte", byte}}));
  }

 private:
  bool isAt(std::string_view member, size_t level) const { return inShard_ && depth() == level && member_ == member; }

  std::istream& report_;
  std::streamoff bytesRead_ = 0;
  std::streamoff valueStart_ = 0;
  bool inShard_ = false;
  bool hasShard_ = false;
  std::string member_;  ///< the latest key one level down
  ShardReportLayout layout_;
};

}  // namespace

ShardReportLayout scanShardReport(std::istream& report) { return ReportScanner(report).scan(); }

}  // namespace kibitzer::match
