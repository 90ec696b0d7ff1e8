package native

import "golang.org/x/sys/windows"

// Alert shows why the app cannot start, on a system where nobody sees what it prints.
func Alert(text string) {
	if message, err := windows.UTF16PtrFromString(text); err == nil {
		_, _ = windows.MessageBox(0, message, nil, windows.MB_ICONERROR)
	}
}
