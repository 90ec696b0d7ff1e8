// Package network holds only tests: real carromctl processes that play each
// other across bridges and NATs made of Linux network namespaces.
//
// The tests run themselves again inside a namespace with no interface, and
// build their networks in there, so that no packet can leave the machine.
package network
