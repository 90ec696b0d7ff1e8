//go:build !linux

package lan

func askByIoctl() []Interface { return nil }
