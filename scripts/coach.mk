# The coach. docs/coach.md says what these make and measure.

.PHONY: puzzles bench-coach

puzzles:
	go run ./coach/puzzle/generate -out coach/puzzle/puzzles.json

bench: bench-coach
bench-coach:
	go test -run '^$$' -bench . -benchtime 1x -cpu 1 ./coach ./ui/coach/clip
