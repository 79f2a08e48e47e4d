#pragma once

#include <pybind11/pybind11.h>

namespace kibitzer::python {

/// Adds kibitzer._stepping, on which the package kibitzer.envs stands, and has that package load on its first use.
void defineStepping(pybind11::module_& module);

}  // namespace kibitzer::python
