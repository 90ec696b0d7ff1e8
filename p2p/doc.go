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
// What players do goes in through the methods of [Table], and the snapshot's [Can]
// says which of them would be accepted. None waits for the disk or the network.
// Opening, listing and dropping tables use the disk, so keep those off a window's thread.
//
// Whoever holds a table thinks for its bots. When Can.Shoot is set, the shooter is
// either this device's player or, at the host, a bot: Seats[Game.Position().Turn].Player
// says which. [Table.Aim] and [Table.Shoot] serve for both. So it is with [Table.Place].
//
// The rules of a table are in machine.go and the host*.go and guest*.go files, which
// know no goroutine, socket, file or clock. table.go joins a machine to the world,
// with hosting.go or joining.go for the network and folder.go for the disk.
//
// Every error is, or wraps, a [Problem]. Problems, like [Phase], [Presence],
// [Fault] and [Phrase], are short codes that suit as keys of translations.
package p2p
