# Builds the turn-undead C library. docs/native.md in the package is its manual.
#
#   make QUICKJS=PREFIX                      libturn_undead.so
#   make QUICKJS=PREFIX godot                the Godot 4 extension, in godot/addons/turn_undead/
#   make QUICKJS_SOURCE=DIR WINDOWS=1        turn_undead.dll; also with the godot target
#
# QUICKJS         where QuickJS is installed
# QUICKJS_SOURCE  QuickJS's source directory, to compile it here instead
# WINDOWS=1       cross-compiles with mingw-w64
# GURPS=1         adds the GURPS rule, which is for not-for-profit use only
# GODOT           the Godot executable, which writes gdextension_interface.h

QUICKJS ?= /usr/local
GODOT ?= godot
HOST_CC ?= cc
CFLAGS ?= -O2
LDFLAGS ?= -s

SCRIPT := $(if $(filter 1,$(GURPS)),turn-undead-gurps.js,turn-undead.js)

ifeq ($(WINDOWS),1)
  ifndef QUICKJS_SOURCE
    $(error WINDOWS=1 requires QUICKJS_SOURCE, the directory of QuickJS's source)
  endif
  CC := x86_64-w64-mingw32-gcc
  BUILD_DIRECTORY := build/windows
  LIBRARY := turn_undead.dll
  GODOT_LIBRARY := turn_undead_godot.dll
  # -static leaves no dependency on mingw's own DLLs.
  PLATFORM_FLAGS := -static -D_WIN32_WINNT=0x0602 -D__USE_MINGW_ANSI_STDIO
else
  BUILD_DIRECTORY := build/host
  LIBRARY := libturn_undead.so
  GODOT_LIBRARY := libturn_undead_godot.so
  PLATFORM_FLAGS := -fPIC
endif

ifdef QUICKJS_SOURCE
  QUICKJS_MODULES := quickjs dtoa libregexp libunicode cutils
  QUICKJS_FLAGS := -w -fwrapv -D_GNU_SOURCE -DCONFIG_VERSION='"$(shell cat "$(QUICKJS_SOURCE)/VERSION")"'
  QUICKJS_INCLUDE := $(QUICKJS_SOURCE)
  QUICKJS_LIBRARY := $(BUILD_DIRECTORY)/libquickjs.a
  QJSC := build/qjsc
  QUICKJS_TARGETS := $(QUICKJS_LIBRARY) $(QJSC)
else
  QUICKJS_INCLUDE := $(QUICKJS)/include/quickjs
  QUICKJS_LIBRARY := $(QUICKJS)/lib/quickjs/libquickjs.a
  QJSC := $(QUICKJS)/bin/qjsc
endif

# --exclude-libs hides QuickJS's symbols, so that a host may embed its own copy.
LINK = $(CC) $(CFLAGS) $(PLATFORM_FLAGS) -shared -I. -I"$(QUICKJS_INCLUDE)" -o $@ $(filter %.c,$^) \
  "$(QUICKJS_LIBRARY)" -Wl,--exclude-libs,ALL -lm -lpthread $(LDFLAGS)

$(LIBRARY): turn_undead.c turn_undead.h build/script_bytecode.c
	$(LINK)

godot: godot/addons/turn_undead/$(GODOT_LIBRARY)

godot/addons/turn_undead/$(GODOT_LIBRARY): godot_extension.c gdextension_interface.h \
  turn_undead.c turn_undead.h build/script_bytecode.c
	$(LINK)

gdextension_interface.h:
	"$(GODOT)" --headless --dump-gdextension-interface

# Always regenerated, so that a build without GURPS=1 never reuses the bytecode of one with it.
build/script_bytecode.c: $(SCRIPT) $(QUICKJS_TARGETS) FORCE
	@command -v "$(QJSC)" >/dev/null || { echo "$(QJSC) not found; set QUICKJS to QuickJS's prefix" >&2; exit 1; }
	mkdir -p build
	"$(QJSC)" -c -s -N script_bytecode -o $@ $(SCRIPT)

ifdef QUICKJS_SOURCE
$(QUICKJS_LIBRARY): $(QUICKJS_MODULES:%=$(BUILD_DIRECTORY)/%.o)
	$(shell $(CC) -print-prog-name=ar) rcs $@ $^

$(BUILD_DIRECTORY)/%.o: $(QUICKJS_SOURCE)/%.c
	mkdir -p $(@D)
	$(CC) $(CFLAGS) $(PLATFORM_FLAGS) $(QUICKJS_FLAGS) -c -o $@ $<

# Bytecode is specific to a QuickJS version, so qjsc is compiled from the same source.
$(QJSC): $(patsubst %,$(QUICKJS_SOURCE)/%.c,qjsc quickjs-libc $(QUICKJS_MODULES))
	mkdir -p $(@D)
	$(HOST_CC) $(QUICKJS_FLAGS) -o $@ $^ -lm -ldl -lpthread
endif

clean:
	rm -rf build *.so *.dll godot/addons/turn_undead/*.so godot/addons/turn_undead/*.dll

.PHONY: godot clean FORCE
