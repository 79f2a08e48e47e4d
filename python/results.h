#pragma once

#include <pybind11/pybind11.h>

namespace kibitzer::python {

/// Has a class with `__getstate__` compare by that state, and pickle under every protocol.
void actAsValue(const pybind11::handle& type);

/// Adds the classes that calls return.
void defineResults(pybind11::module_& module);

}  // namespace kibitzer::python
