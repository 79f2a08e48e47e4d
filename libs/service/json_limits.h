#pragma once

#include <nlohmann/json.hpp>
#include <vector>

#include "service/json.h"

namespace kibitzer::service {

/// A SAX handler that keeps nothing, and throws InputError for JSON past kMaxJsonDepth or kMaxJsonKeys. The parser's
/// callback interface would need no second pass, but takes quadratic time on a long array of objects.
class JsonLimits : public nlohmann::json_sax<Json> {
 public:
  bool start_object(size_t /*size*/) override { return open(); }
  bool start_array(size_t /*size*/) override { return open(); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }
  bool key(std::string& /*name*/) override {
    if (++keysAtDepth_.back() > kMaxJsonKeys) throw InputError(Message("json.too_many_keys", {{"most", kMaxJsonKeys}}));
    return true;
  }
  bool parse_error(size_t /*byte*/, const std::string& /*token*/, const Json::exception& /*error*/) override {
    return false;
  }

  bool null() override { return true; }
  bool boolean(bool /*value*/) override { return true; }
  bool number_integer(int64_t /*value*/) override { return true; }
  bool number_unsigned(uint64_t /*value*/) override { return true; }
  bool number_float(double /*value*/, const std::string& /*text*/) override { return true; }
  bool string(std::string& /*value*/) override { return true; }
  bool binary(binary_t& /*value*/) override { return true; }

 protected:
  /// The number of objects and arrays that are open.
  size_t depth() const { return keysAtDepth_.size(); }

 private:
  bool open() {
    if (depth() == kMaxJsonDepth) throw InputError(Message("json.too_deep", {{"most", kMaxJsonDepth}}));
    keysAtDepth_.push_back(0);
    return true;
  }
  bool close() {
    keysAtDepth_.pop_back();
    return true;
  }

  std::vector<int> keysAtDepth_;
};

}  // namespace kibitzer::service
