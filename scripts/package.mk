# Packages for players. docs/packaging.md says what each needs and gives.

.PHONY: licences icon

licences:
	go run ./packaging/tool licences

icon:
	go run ./packaging/tool icons .tools/icons
	cp .tools/icons/256.png Icon.png
