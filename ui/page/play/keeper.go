package play

import (
	"carrom/match"
	"carrom/store"
)

// keeper saves one game. It is used only by work on the disk's queue.
type keeper struct {
	store   *store.Store
	id      string
	slot    *store.Slot // claimed at the first save, so that a game never begun leaves nothing
	written *match.Game
}

// open claims the game first, so that no other window can play on after the reading.
func (k *keeper) open() (_ *match.Game, err error) {
	if k.slot, err = k.store.Claim(k.id); err != nil {
		return nil, err
	}
	if k.written, err = k.store.Read(k.id); err != nil {
		k.close()
	}
	return k.written, err
}

// save writes the whole game, which also makes up for any save that failed.
func (k *keeper) save(g *match.Game) (err error) {
	if g == k.written || g.Len() == 0 {
		return nil
	}
	if k.slot == nil {
		if k.slot, err = k.store.Claim(k.id); err != nil {
			return err
		}
	}
	if err = k.slot.Save(g); err == nil {
		k.written = g
	}
	return err
}

func (k *keeper) close() {
	if k.slot != nil {
		k.slot.Close()
	}
}
