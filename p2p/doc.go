// Package p2p is tables for friends, each on their own device, over libp2p. It
// knows neither how a table is shown nor how a bot thinks. It opens no socket
// until [Host], [Join], [Resume] or [Browse] is called.
//
// A page for a table draws [Table.Snapshot], and draws it again on each signal
// from [Table.Changed]:
//
//	table, err := p2p.Host(options, rules) // or Join, or Resume
//	go func() {
//		for range table.Changed() {
//			show(table.Snapshot())
//		}
//	}()
//
// What players do goes in through the methods of [Table]. Nothing in this
// package waits for the network, so all of it may be called from the thread of
// a window. A method that changes the record saves it before returning, unless
// [Options.SaveInBackground] is set.
//
// Whoever holds a table thinks for its bots. When [Snapshot.CanShoot] is set,
// the shooter is either this device's player or, at the host, a bot:
// Seats[Game.Position().Turn].Player says which. [Table.Aim] and [Table.Shoot]
// serve for both. So it is with [Snapshot.CanPlace] and [Table.Place].
//
// Every error is, or wraps, a [Problem]. Problems, like [Phase], [Presence],
// [Fault] and [Phrase], are short codes that suit as keys of translations.
package p2p
