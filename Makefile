# Short names for the CMake presets. CONTRIBUTING.md describes each.
GAME ?= endless
TARGET ?= linux
PREFIX ?= /usr/local
# zsh and dash pass on the tilde of PREFIX=~/.local as it is.
WHOLE_PREFIX = $(subst <start>,,$(subst <start>~/,$(HOME)/,<start>$(PREFIX)))
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)

.PHONY: all run test bench installable install package site lint format clean

all:
	@scripts/need linux $(TARGET)
ifneq ($(TARGET),linux)
	cmake --preset linux
	cmake --build build/linux --target phosphor
endif
	cmake --preset $(TARGET)
	cmake --build build/$(TARGET)

run:
	@scripts/need linux
	cmake --preset linux
	cmake --build build/linux --target $(GAME)
	build/linux/bin/$(GAME) $(FLAGS)

test:
	@scripts/need linux test game
	cmake --preset linux -DPHOSPHOR_TESTS=ON
	cmake --build build/linux
	ctest --test-dir build/linux --output-on-failure --no-tests=error -j $(JOBS)

bench:
	@scripts/need linux bench web
	cmake --preset release
	cmake --build build/release --target phosphor_bench_all
	build/release/bin/phosphor_bench --json build/bench.json --details build/bench-details.json \
		$(if $(ONLY),"$(ONLY)")

# What is installed: the tool, and the engines for ENGINES. The tool builds others when it needs them.
install: ENGINES ?= linux
package: ENGINES ?= linux dos web windows
installable:
	@scripts/need linux $(ENGINES)
	cmake --preset linux -DPHOSPHOR_ENGINES="$(subst $() ,;,$(ENGINES))"
	cmake --build build/linux --target phosphor

install: installable
	cmake --install build/linux --prefix "$(WHOLE_PREFIX)"

ifeq ($(TARGET),windows)
# TOOL is a tool for this machine that is already built from this checkout.
package:
	@scripts/need linux dos web windows windows-tool
ifndef TOOL
	cmake --preset linux
	cmake --build build/linux --target phosphor
endif
	cmake --preset windows-tool
	cmake --build build/windows-tool --target phosphor
	scripts/pack-zip "$(or $(TOOL),build/linux/bin/phosphor)"
else
package: installable
	@scripts/need package
	scripts/pack-tarball
	umask 022 && cd build && cpack --config linux/CPackConfig.cmake
endif

# PACKAGES names packages that are already built. Without it, missing and stale ones are made.
site:
	@scripts/need linux web site
	site/build $(PACKAGES)

lint:
	@scripts/need linux test bench lint
	scripts/lint

format:
	git ls-files -z --cached --others --exclude-standard '*.c' '*.h' | xargs -0 clang-format -i

clean:
	rm -rf build
