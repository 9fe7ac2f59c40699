"""Draws a model from several sides, with Kish's shared library and nothing but ctypes.

Usage: python3 turntable.py LIBKISH.SO MODEL FOLDER
"""

import ctypes
import math
import os
import sys
from collections.abc import Callable
from ctypes import POINTER, c_char, c_char_p, c_float, c_int, c_size_t, c_uint32, c_uint64, c_void_p
from pathlib import Path
from types import TracebackType

WIDTH, HEIGHT, VIEWS = 640, 480, 4


class Handle(ctypes.Structure):
    """A kish_scene, a kish_node, or any other handle."""

    _fields_ = (("id", c_uint64),)


class Orbit(ctypes.Structure):
    _fields_ = (("alpha", c_float), ("beta", c_float), ("radius", c_float), ("target", c_float * 3))


class Error(ctypes.Structure):
    _fields_ = (("code", c_int), ("message", c_char * 1024))


class KishError(Exception):
    def __init__(self, error: Error) -> None:
        super().__init__(error.message.decode(errors="replace"))


# As the headers declare them: the result, and the parameters that follow the engine.
SIGNATURES: dict[str, tuple[type | None, list[type]]] = {
    "destroy_engine": (None, []),
    "get_error": (POINTER(Error), []),
    "clear_error": (None, []),
    "create_offscreen": (Handle, [c_uint32, c_uint32]),
    "create_scene": (Handle, [Handle]),
    "load_gltf": (Handle, [c_char_p, c_void_p]),
    "get_asset_root": (Handle, [Handle]),
    "add_to_scene": (c_int, [Handle, Handle]),
    "create_studio_environment": (Handle, []),
    "set_environment": (c_int, [Handle, Handle]),
    "create_default_camera": (Handle, [Handle]),
    "get_orbit": (Orbit, [Handle]),
    "set_orbit": (c_int, [Handle, Orbit]),
    "render_frame": (c_int, [c_float]),
    "read_pixels": (c_int, [Handle, c_void_p, c_size_t]),
    "save_png": (c_int, [Handle, c_char_p]),
}


class Engine:
    """engine.NAME(...) calls kish_NAME(engine, ...), and raises KishError if that fails."""

    def __init__(self, library: str) -> None:
        self._library = ctypes.CDLL(library)
        for name, (result, parameters) in SIGNATURES.items():
            function = getattr(self._library, f"kish_{name}")
            function.restype, function.argtypes = result, [c_void_p, *parameters]
        self._library.kish_create_engine.restype = c_void_p
        error = Error()
        self._engine: int | None = self._library.kish_create_engine(None, ctypes.byref(error))
        if not self._engine:
            raise KishError(error)

    def __getattr__(self, name: str) -> Callable[..., ctypes.Structure]:
        if name not in SIGNATURES:
            raise AttributeError(name)

        def call(*arguments: object) -> ctypes.Structure:
            self._library.kish_clear_error(self._engine)
            result = getattr(self._library, f"kish_{name}")(self._engine, *arguments)
            error = self._library.kish_get_error(self._engine).contents
            if error.code:
                raise KishError(error)
            return result

        return call

    def __enter__(self) -> "Engine":
        return self

    def __exit__(self, kind: type | None, error: BaseException | None, trace: TracebackType | None) -> None:
        self._library.kish_destroy_engine(self._engine)


def draw_views(engine: Engine, model: Path, folder: Path) -> None:
    picture = engine.create_offscreen(WIDTH, HEIGHT)
    scene = engine.create_scene(picture)
    engine.add_to_scene(scene, engine.get_asset_root(engine.load_gltf(os.fsencode(model), None)))
    engine.set_environment(scene, engine.create_studio_environment())
    camera = engine.create_default_camera(scene)
    orbit = engine.get_orbit(camera)

    rgba = (c_uint32 * (WIDTH * HEIGHT))()  # numpy.frombuffer() would take it without a copy
    for view in range(VIEWS):
        engine.render_frame(0)
        engine.read_pixels(picture, rgba, ctypes.sizeof(rgba))
        path = folder / f"view-{view}.png"
        engine.save_png(picture, os.fsencode(path))
        print(f"{path}: the model covers {1 - rgba[:].count(rgba[0]) / len(rgba):.0%}")
        orbit.alpha += math.tau / VIEWS
        engine.set_orbit(camera, orbit)


def main() -> None:
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    try:
        with Engine(sys.argv[1]) as engine:
            draw_views(engine, Path(sys.argv[2]), Path(sys.argv[3]))
    except KishError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
