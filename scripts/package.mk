# Packages for players. docs/packaging.md says what each needs and gives.

.PHONY: package-linux package-windows package-android package-macos licences icon
.PHONY: deps-package-test test-licences test-platforms test-workflows bench-start

package-linux: deps-run test-licences
	@scripts/package-deps.sh linux
	scripts/package-linux.sh

package-windows: test-licences
	@scripts/package-deps.sh windows
	scripts/package-windows.sh

package-android: test-licences
	scripts/package-android.sh

package-macos: deps-run test-licences
	scripts/package-macos.sh

licences:
	go run ./packaging/tool licences

icon:
	go run ./packaging/tool icons .tools/icons
	cp .tools/icons/256.png Icon.png

test-go: deps-package-test
deps-package-test:
	@scripts/package-deps.sh test

test: test-licences test-platforms test-workflows

test-licences:
	go run ./packaging/tool check-licences

# Only the linking is in question, so the compiler is spared from optimising.
test-platforms:
	go run ./packaging/tool typecheck
	GOOS=android GOARCH=arm64 CGO_ENABLED=0 go build -gcflags='all=-N -l -dwarf=false' -ldflags='-w -checklinkname=0' -o /dev/null ./cmd/carromctl

test-workflows: deps-package-test
	scripts/package-actionlint.sh
	shellcheck -x -P scripts scripts/package*.sh packaging/linux/install.sh packaging/android/go

bench: bench-start
bench-start: deps-test
	go test -run '^$$' -bench Start -benchtime 30x -timeout 30m ./packaging
