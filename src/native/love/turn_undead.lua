--- The turn-undead rules engine, through LuaJIT's FFI.
local ffi = require("ffi")

ffi.cdef([[
typedef struct turn_undead turn_undead;
turn_undead *turn_undead_open(void);
const char *turn_undead_handle_rpc(turn_undead *, const char *request);
void turn_undead_close(turn_undead *);
]])

local LIBRARY_NAME = ffi.os == "Windows" and "turn_undead.dll" or "libturn_undead.so"

local TurnUndead = {}
TurnUndead.__index = TurnUndead

-- Libraries by path. LuaJIT unloads an unreferenced one, even before its handles' finalizers run.
local libraries = {}

local errorMetatable = {
  __tostring = function(rpcError)
    return rpcError.message
  end,
}

--- Opens a handle, which is freed by `close` or the garbage collector.
-- @param libraryDirectory the directory of the C library
-- @param json a module with `encode` and `decode`, such as dkjson or cjson
function TurnUndead.open(libraryDirectory, json)
  local path = libraryDirectory .. "/" .. LIBRARY_NAME
  libraries[path] = libraries[path] or ffi.load(path)
  local library = libraries[path]
  local handle = library.turn_undead_open()
  if handle == nil then
    error("turn_undead_open returned NULL", 2)
  end
  return setmetatable({ library = library, handle = ffi.gc(handle, library.turn_undead_close), json = json }, TurnUndead)
end

--- Returns the result of the JSON-RPC method `method`, or nil for a null result.
-- Raises the JSON-RPC error as a table with `code`, `message` and possibly `data`.
function TurnUndead:callMethod(method, params)
  if not self.handle then
    error("cannot call " .. method .. ": the handle is closed", 2)
  end
  local request = self.json.encode({ jsonrpc = "2.0", id = 1, method = method, params = params })
  local response = self.json.decode(ffi.string(self.library.turn_undead_handle_rpc(self.handle, request)))
  if response.error then
    error(setmetatable(response.error, errorMetatable))
  end
  if response.result == self.json.null then
    return nil
  end
  return response.result
end

--- Frees the handle. A second call does nothing.
function TurnUndead:close()
  if self.handle then
    self.library.turn_undead_close(ffi.gc(self.handle, nil))
    self.handle = nil
  end
end

return TurnUndead
