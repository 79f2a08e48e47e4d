#pragma once

#include <pybind11/pybind11.h>

namespace kibitzer::python {

/// Adds the classes that calls return.
void defineResults(pybind11::module_& module);

}  // namespace kibitzer::python
