#include "learning/tensor_file.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <numeric>

#include "text/words.h"

namespace kibitzer::learning {
namespace {

using nlohmann::json;

constexpr uint64_t kMostHeaderBytes = 1 << 20;
constexpr double kMostRows = 1 << 22;
constexpr size_t kMostDimensions = 8;
constexpr int64_t kMostElements = int64_t{1} << 31;

InputError malformed() { return InputError(Message("model.malformed")); }

int64_t bytesIn(const TensorType& type) { return elementsIn(type.shape) * std::stoi(type.element.substr(1)) / 8; }

std::string textOf(const TensorType& type) { return text::excerpt(type.element) + learning::textOf(type.shape); }

std::vector<int64_t> countsFrom(const json& list) {
  if (!list.is_array() || list.size() > kMostDimensions) throw malformed();
  std::vector<int64_t> counts;
  for (const json& count : list) {
    if (!count.is_number_unsigned() || count.get<uint64_t>() > kMostElements) throw malformed();
    counts.push_back(count.get<int64_t>());
  }
  return counts;
}

}  // namespace

void TensorWriter::add(const std::string& name, TensorType type, const void* data, size_t size) {
  assert(std::ranges::count(entries_, name, &Entry::name) == 0);
  data_.append(static_cast<const char*>(data), size);
  entries_.push_back({name, std::move(type), data_.size()});
}

std::string TensorWriter::seal(const FileKind& kind) const {
  json header;
  for (const auto& [network, inputs] : inputs_) {
    json list = json::array();
    for (const Input& input : inputs) list.push_back(json::array({input.label(), input.shape}));
    header["__metadata__"][network] = list.dump();
  }
  for (size_t start = 0; const auto& [name, type, end] : entries_) {
    header[name] = {{"dtype", type.element}, {"shape", type.shape}, {"data_offsets", {start, end}}};
    start = end;
  }
  std::string text = header.dump();
  text.resize((text.size() + 7) / 8 * 8, ' ');
  ByteWriter payload;
  payload.put(uint64_t{text.size()});
  payload.putAll(std::span(text));
  payload.putAll(std::span(data_));
  return kibitzer::seal(kind, payload.bytes());
}

TensorReader::TensorReader(const FileKind& kind, std::string_view bytes, Version1Layout (*version1)()) {
  const Unsealed file = unseal(kind, bytes);
  version_ = file.version;
  try {
    file.version == 1 ? readVersion1(file.payload, version1()) : readSafetensors(file.payload);
  } catch (const json::exception&) {
    throw malformed();
  }
}

void TensorReader::readSafetensors(std::string_view payload) {
  ByteReader reader(payload);
  const auto length = reader.get<uint64_t>();
  if (length > std::min<uint64_t>(kMostHeaderBytes, reader.rest().size())) throw malformed();
  const json header = json::parse(reader.rest().substr(0, length));
  const std::string_view data = reader.rest().substr(length);
  for (const auto& [name, entry] : header.get_ref<const json::object_t&>()) {
    if (name == "__metadata__") {
      for (const auto& [network, text] : entry.get_ref<const json::object_t&>()) {
        // Other tools add notes of their own here, which are not lists.
        const json list = json::parse(text.get_ref<const std::string&>(), nullptr, false);
        if (!list.is_array()) continue;
        for (double rows = 0; const json& input : list) {
          const Shape shape = countsFrom(input.at(1));
          rows += std::accumulate(shape.begin(), shape.end(), 1.0, std::multiplies{});
          if (rows > kMostRows || std::ranges::count(shape, 0) > 0) throw malformed();
          inputs_[network].push_back({input.at(0), shape});
        }
      }
      continue;
    }
    const std::vector<int64_t> span = countsFrom(entry.at("data_offsets"));
    if (span.size() != 2 || span[0] > span[1] || span[1] > std::ssize(data)) throw malformed();
    unread_[name] = {{entry.at("dtype"), countsFrom(entry.at("shape"))}, data.substr(span[0], span[1] - span[0])};
  }
}

void TensorReader::readVersion1(std::string_view payload, Version1Layout layout) {
  const auto recordSize = [](const Version1Layout::Part& part) {
    int64_t size = 0;
    for (const Version1Layout::Field& field : part.fields) size += bytesIn(field.type);
    return size;
  };
  const Shape rest{Version1Layout::kRest};
  int64_t spare = std::ssize(payload);
  for (const auto& part : layout.parts) spare -= part.repeats == rest ? 0 : recordSize(part) * elementsIn(part.repeats);
  if (const auto part = std::ranges::find(layout.parts, rest, &Version1Layout::Part::repeats);
      part != layout.parts.end() && spare >= 0) {
    part->repeats = {spare / recordSize(*part)};
    spare %= recordSize(*part);
  }
  if (spare != 0) throw InputError(Message("model.wrong_size"));

  for (const auto& part : layout.parts) {
    const int64_t stride = recordSize(part);
    const std::string_view records = payload.substr(0, stride * elementsIn(part.repeats));
    payload.remove_prefix(records.size());
    for (int64_t offset = 0; const auto& [name, type] : part.fields) {
      Tensor tensor{type, records};
      tensor.type.shape.insert(tensor.type.shape.begin(), part.repeats.begin(), part.repeats.end());
      if (part.fields.size() > 1) {
        std::string& pieces = gathered_.emplace_back();
        for (int64_t at = offset; at < std::ssize(records); at += stride) pieces += records.substr(at, bytesIn(type));
        tensor.bytes = pieces;
      }
      if (!name.empty()) unread_[name] = std::move(tensor);
      offset += bytesIn(type);
    }
  }
  inputs_ = std::move(layout.inputs);
}

const RowMap& TensorReader::rowMap(const std::string& network, const Inputs& inputs) {
  return rowMaps_.try_emplace(network, inputs_[network], inputs).first->second;
}

int64_t TensorReader::lengthOf(const std::string& name) const {
  const auto found = unread_.find(name);
  return found == unread_.end() || found->second.type.shape.empty() ? 0 : found->second.type.shape[0];
}

std::string_view TensorReader::take(const std::string& name, const TensorType& type) {
  const auto taken = unread_.extract(name);
  if (!taken) throw InputError(Message("model.missing_tensor", {{"tensor", name}}));
  const Tensor& tensor = taken.mapped();
  if (tensor.type != type) {
    throw InputError(
        Message("model.tensor_type", {{"tensor", name}, {"found", textOf(tensor.type)}, {"wanted", textOf(type)}}));
  }
  if (std::ssize(tensor.bytes) != bytesIn(type)) throw malformed();
  return tensor.bytes;
}

void TensorReader::finish() const {
  if (!unread_.empty())
    throw InputError(Message("model.unknown_tensor", {{"tensor", text::excerpt(unread_.begin()->first)}}));
}

}  // namespace kibitzer::learning
