"""Leaving modules unloaded until they are used, so that the first screen does not wait for them."""

import sys
from importlib import import_module
from importlib.util import LazyLoader, find_spec, module_from_spec


def load_on_first_use(package: str, *names: str) -> None:
    """`from package import name` then costs nothing, while `from package.name import thing` loads it."""
    for name in names:
        spec = find_spec(f"{package}.{name}")
        assert spec and spec.loader, name
        spec.loader = LazyLoader(spec.loader)
        module = sys.modules[spec.name] = module_from_spec(spec)
        spec.loader.exec_module(module)
        setattr(sys.modules[package], name, module)


def load_without(name: str, *, optional: str) -> None:
    """Import a module as it is on a Python that lacks one of its optional parts."""
    if optional in sys.modules:
        return
    sys.modules[optional] = None  # type: ignore[assignment]  # the documented way to fail an import
    try:
        import_module(name)
    finally:
        del sys.modules[optional]
