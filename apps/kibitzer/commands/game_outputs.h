#pragma once

#include "output_file.h"

// The files that the games' own commands write.
namespace kibitzer::cli {

constexpr OutputKind kDotsBookOutput{.name = "output_kind.dots_book", .readBack = true, .magic = "KBZDOTSB"};
constexpr OutputKind kDotsModelOutput{.name = "output_kind.dots_model", .magic = "KBZDOTSM"};
constexpr OutputKind kDotsNetworkOutput{.name = "output_kind.dots_network", .readBack = true, .magic = "KBZDOTSN"};
constexpr OutputKind kCascadiaModelOutput{.name = "output_kind.cascadia_model", .magic = "KBZCMODL"};
constexpr OutputKind kLearningCurveOutput{
    .name = "output_kind.learning_curve", .recognises = [](std::string_view bytes) {
      return bytes.starts_with("<svg") && bytes.find("self-play games as") != std::string_view::npos;
    }};

}  // namespace kibitzer::cli
