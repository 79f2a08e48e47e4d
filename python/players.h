#pragma once

#include <pybind11/pybind11.h>

#include <vector>

#include "background_call.h"
#include "kibitzer/kibitzer.h"

namespace kibitzer::python {

/// Each of `bots` is a name, a Bot, a function, or a pair of a name and a function; the caller keeps them alive.
/// A saved match knows a function by its name alone, so it refuses one whose name does not tell it from others.
std::vector<api::Player> playersOf(const std::vector<pybind11::object>& bots, bool saved, BackgroundCall& background);

}  // namespace kibitzer::python
