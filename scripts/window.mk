.PHONY: bench-window screenshot

bench: bench-window

bench-window: deps-test
	go test -run '^$$' -bench . -benchtime 1x ./ui/xvfb
	go test -run '^$$' -bench . ./ui/history

screenshot: deps-test
	go run ./scripts/screenshot docs/screenshot.png
