"""The turn-undead rules engine, through ctypes."""

import ctypes
import json
import sys
import threading
import weakref
from pathlib import Path

_LIBRARY_NAME = "turn_undead.dll" if sys.platform == "win32" else "libturn_undead.so"


class TurnUndeadError(Exception):
    """A JSON-RPC error. For invalid params, `code` is -32602 and `data["issues"]` has each path."""

    def __init__(self, message, code=None, data=None):
        super().__init__(message)
        self.code = code
        self.data = data


class TurnUndead:
    """One handle of the C library. Threads may share it; their calls run one at a time."""

    def __init__(self, library_directory=Path(__file__).parent):
        library = ctypes.CDLL(str(Path(library_directory).resolve() / _LIBRARY_NAME))
        library.turn_undead_open.restype = ctypes.c_void_p
        library.turn_undead_handle_rpc.argtypes = [ctypes.c_void_p, ctypes.c_char_p]
        library.turn_undead_handle_rpc.restype = ctypes.c_char_p
        library.turn_undead_close.argtypes = [ctypes.c_void_p]
        library.turn_undead_close.restype = None
        self._handle = library.turn_undead_open()
        if not self._handle:
            raise TurnUndeadError("turn_undead_open returned NULL")
        self._library = library
        self._lock = threading.Lock()
        self._finalizer = weakref.finalize(self, library.turn_undead_close, self._handle)
        # At exit, a daemon thread may still be inside a call.
        self._finalizer.atexit = False

    def call_method(self, method, /, **params):
        """Return the result of the JSON-RPC method `method`, or raise TurnUndeadError."""
        request = json.dumps({"jsonrpc": "2.0", "id": 1, "method": method, "params": params}, allow_nan=False)
        with self._lock:
            if not self._finalizer.alive:
                raise ValueError(f"cannot call {method}: the handle is closed")
            response_json = self._library.turn_undead_handle_rpc(self._handle, request.encode())
        response = json.loads(response_json)
        if "error" in response:
            raise TurnUndeadError(**response["error"])
        return response["result"]

    def close(self):
        """Free the handle. A second call does nothing."""
        with self._lock:
            self._finalizer()

    def __enter__(self):
        return self

    def __exit__(self, *exception_info):
        self.close()
