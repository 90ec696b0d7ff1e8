//go:build !windows

package native

// Alert shows why the app cannot start, on a system where nobody sees what it prints.
func Alert(string) {}
